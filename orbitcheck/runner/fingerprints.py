"""Hashes of everything that a result depends on: the engine, the libraries and the suite's code."""

import ast
import hashlib
import json
import os
import sys
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from orbitcheck.runner.loading import BASELINE_FILE

PACKAGE = Path(__file__).parent.parent
_ENGINE = ("formula", "kernel", "claims", "methods", "runner")
_INSTALLED = {"site-packages", "dist-packages"}
_NOT_DATA = {".py", ".pyc", ".tex", ".md", ".html", ".pdf", ".tmp"}


def fingerprint(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:32]


@cache
def engine_fingerprint() -> str:
    # An installed library's folder is named after its version.
    folders = [folder for folder in sys.path if Path(folder).name in _INSTALLED and Path(folder).is_dir()]
    libraries = sorted({path.name for folder in folders for path in Path(folder).glob("*-info")})
    sources = [file for package in _ENGINE for file in (PACKAGE / package).rglob("*.py")]
    return fingerprint(sys.version, libraries, _contents(sources))


class CodeFingerprints:
    """A file's fingerprint covers all that it imports, the suite's data files and the reference estimators."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._imports = cache(self._imported_files)
        self.of = cache(self._of)
        estimators = (PACKAGE / "models").rglob("*.py")
        self._common = _contents([*estimators, *data_files(folder)])

    def _of(self, file: Path) -> str:
        reached = [file]
        for each in reached:
            reached += [imported for imported in self._imports(each) if imported not in reached]
        return fingerprint(self._common, _contents(reached))

    def _imported_files(self, file: Path) -> list[Path]:
        found = [parent / "__init__.py" for parent in file.parents if parent.is_relative_to(self._folder)]
        for node in _import_statements(ast.parse(file.read_bytes()).body):
            if isinstance(node, ast.Import):
                found += [each for alias in node.names for each in _users_own_files(alias.name)]
            elif node.level == 0:
                found += _users_own_files(node.module or "")
            else:
                module = file.parents[node.level - 1].joinpath(*(node.module or "").split("."))
                for path in (module, *(module / alias.name for alias in node.names)):
                    found += [path.with_name(f"{path.name}.py"), path / "__init__.py"]
        return [each for each in dict.fromkeys(found) if each.is_file()]


def data_files(folder: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(folder):
        folders[:] = [
            name for name in folders if not name.startswith((".", "__")) and not _is_report(Path(parent, name))
        ]
        files = [Path(parent, name) for name in names if not name.startswith(".") and name != BASELINE_FILE]
        yield from (file for file in files if file.suffix not in _NOT_DATA)


def _is_report(folder: Path) -> bool:
    return (folder / "report.html").exists()


def _import_statements(block: list[ast.AST] | list[ast.stmt]) -> Iterator[ast.Import | ast.ImportFrom]:
    for node in block:
        if isinstance(node, ast.Import | ast.ImportFrom):
            yield node
        elif not isinstance(node, ast.expr):
            yield from _import_statements(list(ast.iter_child_nodes(node)))


def _users_own_files(module: str) -> list[Path]:
    """The sources of a package that has no version to stand for them."""
    package = module.partition(".")[0]
    if package == PACKAGE.name or package in sys.stdlib_module_names or (spec := find_spec(package)) is None:
        return []
    roots = list(map(Path, spec.submodule_search_locations or filter(None, [spec.origin])))
    own = [root for root in roots if _INSTALLED.isdisjoint(root.parts)]
    return [file for root in own for file in (root.rglob("*.py") if root.is_dir() else [root]) if file.suffix == ".py"]


def _contents(files: Iterable[Path]) -> list[tuple[str, str]]:
    return sorted((file.name, hashlib.sha256(file.read_bytes()).hexdigest()) for file in files)


@cache
def code_versions() -> str:
    """What two machines must share to simulate alike."""
    from importlib.metadata import version

    sources = [file for package in (*_ENGINE, "models") for file in (PACKAGE / package).rglob("*.py")]
    return fingerprint(version("numpy"), version("scipy"), _contents(sources))
