"""All the statements about one paper."""

import re
from dataclasses import dataclass
from pathlib import Path

from orbitcheck.claims.statement import Claim, Statement
from orbitcheck.errors import InputError
from orbitcheck.formula.definitions import suggestion


@dataclass(frozen=True)
class Suite:
    """`title` and `notes_by` come from TITLE and NOTES_BY in the suite's `__init__.py`."""

    folder: Path
    statements: tuple[Statement, ...]
    title: str = ""
    notes_by: str = ""

    def __post_init__(self) -> None:
        if not self.statements:
            raise InputError(f"{self.folder} has no Statement")
        seen: dict[str, Statement] = {}
        for statement in self.statements:
            for key in {statement.name, statement.label}:
                if (first := seen.setdefault(key, statement)) is not statement:
                    raise InputError(f"{statement.origin}: {key!r} is already taken at {first.origin}")
        for statement in self.statements:
            for cited in statement.cites:
                if cited not in seen:
                    hint = suggestion(cited, list(seen))
                    raise InputError(f"{statement.origin}: cites {cited!r}, which the suite lacks{hint}")

    @property
    def claims(self) -> list[Claim]:
        return [claim for statement in self.statements for claim in statement.claims.values()]


def reading_order(label: str) -> tuple[object, ...]:
    """Sorts labels as a paper would: the abstract, then section by section, with appendices last."""
    kind, _, number = label.rpartition(" ")
    if not kind or not re.fullmatch(r"([0-9]+|[A-Z])(\.[0-9]+)*", number):
        return (0 if label == "Abstract" else 3, label)
    pieces = [(piece.isalpha(), len(piece), piece) for piece in number.split(".")]
    is_section = kind in ("Section", "Appendix", "Chapter")
    return (1, pieces[0], not is_section, pieces, kind) if is_section or len(pieces) > 1 else (2, pieces, kind)
