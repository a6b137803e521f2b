"""Finding a suite and importing its files."""

import hashlib
import sys
import traceback
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module, invalidate_caches
from importlib.machinery import FileFinder, ModuleSpec, SourceFileLoader
from importlib.util import find_spec, module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType

from orbitcheck.claims import statement
from orbitcheck.claims.suite import Suite, reading_order
from orbitcheck.errors import InputError

LOCAL_SUITE = Path("lemmas")
BASELINE_FILE = "baseline.json"
BUNDLED_PACKAGE = "orbitcheck_lemmas"


class _SuiteLoader(SourceFileLoader):
    def path_stats(self, path: str) -> dict[str, int]:
        """Bytecode is normally keyed by size and whole seconds, which misses a quick edit of one digit."""
        source = Path(path).read_bytes()
        return {"mtime": zlib.crc32(source), "size": len(source)}


def bundled_suite() -> Path:
    spec = find_spec(BUNDLED_PACKAGE)
    assert spec is not None and spec.origin is not None
    return Path(spec.origin).parent


def find_suite(given: Path | None) -> Path:
    folder = given or (LOCAL_SUITE if LOCAL_SUITE.is_dir() else bundled_suite())
    if not folder.is_dir():
        raise InputError(f"{folder} is not a folder; a suite is a folder of Python files")
    return folder.resolve()


def suite_files(folder: Path) -> list[Path]:
    """The Python files that make up the suite. Tests and hidden folders beside them are not part of it."""

    def belongs(path: Path) -> bool:
        hidden = any(part.startswith(".") for part in path.relative_to(folder).parts)
        return not hidden and path.name != "conftest.py" and not path.name.startswith("test_")

    return sorted(filter(belongs, folder.rglob("*.py")))


def load_suite(folder: Path) -> Suite:
    """Import the folder afresh as a package, so that its files can use relative imports."""
    package = f"orbitcheck_suite_{hashlib.sha256(bytes(folder)).hexdigest()[:12]}"
    for name in [name for name in sys.modules if name.partition(".")[0] == package]:
        del sys.modules[name]
    invalidate_caches()
    statement.written.clear()
    files = suite_files(folder)
    for parent in {str(parent) for file in files for parent in file.parents if parent.is_relative_to(folder)}:
        sys.path_importer_cache[parent] = FileFinder(parent, (_SuiteLoader, [".py"]))
    with _importing(folder):
        root = _import_root(folder, package)
        for file in files:
            parts = file.relative_to(folder).with_suffix("").parts
            import_module(".".join([package, *parts]).removesuffix(".__init__"))
    statements = tuple(sorted(statement.written, key=lambda each: reading_order(each.label)))
    return Suite(folder, statements, getattr(root, "TITLE", ""), getattr(root, "NOTES_BY", ""))


def _import_root(folder: Path, package: str) -> ModuleType:
    initializer = folder / "__init__.py"
    loader = _SuiteLoader(package, str(initializer))
    spec = (
        spec_from_file_location(package, initializer, loader=loader)
        if initializer.exists()
        else ModuleSpec(package, None)
    )
    assert spec is not None
    spec.submodule_search_locations = [str(folder)]
    root = sys.modules[package] = module_from_spec(spec)
    if initializer.exists():
        loader.exec_module(root)
    return root


@contextmanager
def _importing(folder: Path) -> Iterator[None]:
    try:
        yield
    except (Exception, SystemExit) as error:
        frames = [
            each for each in traceback.extract_tb(error.__traceback__) if Path(each.filename).is_relative_to(folder)
        ]
        place = f"{frames[-1].filename}:{frames[-1].lineno}" if frames else folder
        cause = error if isinstance(error, InputError) else f"{type(error).__name__}: {error}"
        if isinstance(error, SyntaxError):
            place, cause = f"{error.filename}:{error.lineno}", f"SyntaxError: {error.msg}"
        raise InputError(f"{place}: {cause}") from None
