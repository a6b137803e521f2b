"""The files of a LaTeX project: which may be read, where an include is found, and what the .aux and .bib hold."""

import re
from os.path import relpath
from pathlib import Path
from stat import S_ISVTX

from orbitcheck.errors import InputError
from orbitcheck.manuscript.latex.expansion.tokens import Token, tokenize
from orbitcheck.manuscript.sources import read_main_source, read_source

_REPOSITORY = (".git", ".hg", ".svn")
_TOP_OF_A_DOWNLOAD = ("README.md", "README", "README.txt", "LICENSE", ".gitignore", "latexmkrc", ".latexmkrc")
_CHECKOUT_SECONDS = 60  # files of one checkout are written within this time of each other


def _root(folder: Path) -> Path:
    """The repository's top folder. A download has no .git, so its top is known by the files usually kept there."""
    private: list[Path] = []
    for ancestor in (folder, *folder.parents[:-1]):
        if ancestor == Path.home() or ancestor.stat().st_mode & S_ISVTX:  # sticky: a shared folder for temporary files
            break
        private.append(ancestor)
    versioned = [top for top in private if any((top / name).exists() for name in _REPOSITORY)]
    if versioned:
        return versioned[0]
    downloaded = [top for top in private[:4] if any((top / name).exists() for name in _TOP_OF_A_DOWNLOAD)]
    return downloaded[-1] if downloaded else folder


class Project:
    def __init__(self, main: Path) -> None:
        self.main = main.resolve()
        self._tokens = {self.main: tokenize(read_main_source(main, any_bytes=True), main.name)}
        self.root = _root(self.main.parent)

    @property
    def files(self) -> list[Path]:
        return list(self._tokens)

    def tokens(self, path: Path) -> list[Token]:
        if path not in self._tokens:
            name = Path(relpath(path, self.main.parent)).as_posix()
            self._tokens[path] = tokenize(read_source(path, any_bytes=True), name)
        return self._tokens[path]

    def find(self, name: str, suffix: str, folder: Path, at: Token) -> Path | None:
        """Look beside the importing file, then where TeX would be run from: the main file's folder, or the top."""
        bases = dict.fromkeys((folder, self.main.parent, (self.main.parent / at[1]).parent, self.root))
        names = (name + suffix, name) if suffix == ".tex" or name.endswith(suffix) else (name + suffix,)
        try:
            candidates = [(base / file).resolve() for base in bases for file in names]
            found = next((path for path in candidates if path.is_relative_to(self.root) and path.is_file()), None)
        except (OSError, RuntimeError):  # a name too long for the file system, or a loop of links
            return None
        if found is None and suffix != ".bib" and not candidates[0].is_relative_to(self.root):
            raise InputError(f"{at[1]}:{at[2]}: {name} is outside the paper's repository, {self.root}")
        return found

    def bibliography_keys(self, name: str, at: Token) -> set[str] | None:
        path = self.find(name, ".bib", self.main.parent, at)
        return (
            None if path is None else set(re.findall(r"@\w+\s*[{(]\s*([^,\s]+)\s*,", read_source(path, any_bytes=True)))
        )

    def compiled_numbers(self) -> dict[str, str]:
        """Each label's number in the main .aux and those it includes, unless a source was edited since."""
        main = self.main.with_suffix(".aux")
        if not main.is_file() or not main.resolve().is_relative_to(self.root):
            return {}
        if main.stat().st_mtime + _CHECKOUT_SECONDS < max(path.stat().st_mtime for path in self.files):
            return {}

        def included(match: re.Match[str]) -> str:
            path = (self.main.parent / match[1]).resolve()
            return read_source(path, any_bytes=True) if path.is_relative_to(self.root) and path.is_file() else ""

        text = re.sub(r"\\@input\{([^{}]{1,200}\.aux)\}", included, read_source(main, any_bytes=True))
        labels = re.findall(r"\\newlabel\{([^{}]*)\}\{\{\{?([\w.-]+)\}", text)
        return dict(labels)
