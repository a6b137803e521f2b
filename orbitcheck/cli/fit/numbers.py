"""Numbers as people write them: with a decimal point or comma, grouped digits, or a typographic minus."""

import re
from collections.abc import Iterable
from contextlib import suppress

import numpy as np

SPREADSHEET_ERROR = r"#N/A|#[A-Z/0]+[!?]"
_MISSING = re.compile(rf"n/?a|[-+]?(nan|inf|infinity)|null|none|-|\?|{SPREADSHEET_ERROR}", re.IGNORECASE)
_GAPS = " '’\u00a0\u202f\u2009"


def _pattern(mark: str, grouping: str) -> re.Pattern[str]:
    groups = rf"[1-9]\d{{0,2}}(?:[{grouping}{_GAPS}]\d{{3}})+|[1-9]\d?(?:[{grouping}]\d\d)+[{grouping}]\d{{3}}"
    return re.compile(rf"[-+−–]?(?:(?:{groups}|\d+)(?:[{mark}]\d*)?|[{mark}]\d+)(?:[eE][-+−]?\d+)?")


_PATTERNS = {".": _pattern(".", ","), ",": _pattern(",", ".")}
_TO_PLAIN = {mark: str.maketrans(f"−–{mark}", "--.", grouping + _GAPS) for mark, grouping in (".,", ",.")}


def parse(cell: str, mark: str) -> float | None:
    """The number in a cell whose decimal mark is `mark`, or None."""
    return float(cell.translate(_TO_PLAIN[mark])) if _PATTERNS[mark].fullmatch(cell) else None


def parse_all(cells: list[str], mark: str) -> np.ndarray:
    """NaN for each cell that is not a number."""
    if re.fullmatch(rf"[-+0-9eE{mark}]*", "".join(cells)):
        with suppress(ValueError):
            return np.array(cells if mark == "." else [cell.replace(mark, ".") for cell in cells], dtype=float)
    return np.array([parse(cell, mark) for cell in cells], dtype=float)


def is_number(cell: str) -> bool:
    return any(pattern.fullmatch(cell) for pattern in _PATTERNS.values())


def is_text(cell: str) -> bool:
    return bool(cell) and not is_number(cell) and not _MISSING.fullmatch(cell)


def evident_mark(cells: Iterable[str]) -> str | None:
    """The decimal mark of the first cell that can be read in only one way."""
    for cell in cells:
        if "," in cell or "." in cell:
            marks = [mark for mark, pattern in _PATTERNS.items() if pattern.fullmatch(cell)]
            if len(marks) == 1:
                return marks[0]
    return None
