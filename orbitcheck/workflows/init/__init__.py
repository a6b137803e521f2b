"""Drafts a suite from a manuscript.

`wording` tells hypotheses from assertions. `passages` follows them through the text, and `hypotheses` keeps what is in
force. `claims` reads each assertion there. `outline` gathers it all by statement, and `writing` turns it into Python.
"""

import tempfile
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from orbitcheck.errors import InputError
from orbitcheck.files import write_text
from orbitcheck.manuscript import read_manuscript
from orbitcheck.manuscript.document import Statement
from orbitcheck.workflows.init.outline import outline
from orbitcheck.workflows.init.writing.source import suite_source


@dataclass(frozen=True)
class Drafted:
    statements: int
    definitions: int
    claims: int
    unread: int


def draft_suite(paper: Path, folder: Path) -> Drafted:
    _refuse_overwriting(folder)
    manuscript = read_manuscript(paper)
    entries = outline(manuscript)
    if not entries:
        raise InputError(f"{paper} has no numbered statement and no formula to check; is it the main file?")
    _create(folder, suite_source(manuscript.title, entries))
    return Drafted(
        statements=sum(isinstance(each.subject, Statement) for each in entries),
        definitions=len({meaning for each in entries for meaning in each.harvest.meanings}),
        claims=sum(len(each.harvest.claims) for each in entries),
        unread=len({unread.place for each in entries for unread in each.harvest.unread}),
    )


def _refuse_overwriting(folder: Path) -> None:
    try:
        is_taken = any(folder.iterdir())
    except FileNotFoundError:
        is_taken = folder.is_symlink()
    except OSError as error:
        raise InputError(f"cannot write to the folder {folder}: {error.strerror}") from None
    if is_taken:
        raise InputError(f"{folder} already exists, and init overwrites nothing; name a new folder with --suite")


def _create(folder: Path, files: Mapping[PurePosixPath, str]) -> None:
    """The suite is written beside its place, and moved there once it is whole."""
    target = folder.resolve()
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".orbitcheck-") as scratch:
            whole = Path(scratch, "suite")
            for name, source in files.items():
                write_text(whole / name, source)
            for each in sorted(whole.iterdir()) if target.exists() else [whole]:
                each.rename(target / each.relative_to(whole))
    except OSError as error:
        raise InputError(f"cannot write to the folder {folder}: {error.strerror}") from None
