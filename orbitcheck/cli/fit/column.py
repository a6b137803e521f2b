"""One column of numbers from a file. What cannot be read in exactly one way is refused, with its row."""

import re
from itertools import chain
from pathlib import Path
from statistics import median_high
from typing import NamedTuple

import numpy as np

from orbitcheck.cli.fit import numbers, table
from orbitcheck.cli.fit.table import Layout
from orbitcheck.errors import InputError
from orbitcheck.files import read_text

_MOST_LISTED = 12
_SUMMARY_LABEL = re.compile(r"(grand |sub)?(totals?|sum|mean|average):?", re.IGNORECASE)


class Column(NamedTuple):
    name: str | None
    values: np.ndarray
    rows: list[int]  # The line of the file that each value is on
    header_row: int


def read_column(path: Path, name: str | None = None, decimal: str | None = None) -> Column:
    lines = table.without_comments(read_text(path).split("\n"))
    try:
        layout = table.find_layout(lines, name, decimal)
        position = _named_position(layout, name) if name else _only_position(layout)
        rows, cells = _cells(lines, layout, position)
        values = _values(rows, cells, decimal or _decimal_mark(rows, cells, layout))
    except InputError as error:
        raise InputError(f"{path}{',' if str(error).startswith('row ') else ':'} {error}") from None
    return Column(layout.header.cell(position) or None, values, rows, layout.header.number)


def _named_position(layout: Layout, name: str) -> int:
    headings, width = layout.header.cells, max((len(row.cells) for row in layout.preview), default=0)
    exact = [position for position, heading in enumerate(headings) if heading == name]
    found = exact or [position for position, heading in enumerate(headings) if _plain(heading) == _plain(name)]
    if len(found) > 1:
        raise InputError(
            f"columns {' and '.join(str(one + 1) for one in found)} are all named {name!r}: give a position"
        )
    if found:
        return found[0]
    if name.isdecimal() and 1 <= int(name[:9]) <= width:
        return int(name) - 1
    raise InputError(f"there is no column {name!r}; those with numbers are {_listed(layout, layout.numeric)}")


def _plain(heading: str) -> list[str]:
    return heading.casefold().replace("_", " ").split()


def _only_position(layout: Layout) -> int:
    positions = layout.numeric
    if len(positions) > 1 and layout.header.cells[:1] == [""] and _counts_rows(layout):
        positions = positions[1:]
    if len(positions) > 1:
        raise InputError(f"several columns hold numbers ({_listed(layout, positions)}): choose one with --column")
    return positions[0]


def _counts_rows(layout: Layout) -> bool:
    labels = [row.cells[0] for row in layout.preview]
    return any(labels == [str(first + step) for step in range(len(labels))] for first in (0, 1))


def _listed(layout: Layout, positions: list[int]) -> str:
    names = [repr(layout.header.cell(one)) if layout.header.cell(one) else str(one + 1) for one in positions]
    return ", ".join(names if len(names) <= _MOST_LISTED else [*names[:_MOST_LISTED], "..."])


def _cells(lines: list[str], layout: Layout, position: int) -> tuple[list[int], list[str]]:
    """The column's cells and their rows. It may be shorter than its neighbours, but may have no holes."""
    lengths = [len(row.cells) for row in layout.preview] or [0]
    usual_length = median_high(lengths)
    width = len(layout.header.cells) or usual_length
    # Cells that are out of place would put another column's numbers into this one.
    least = usual_length if layout.separator == " " else 0
    rows, cells, start = [], [], layout.header.number
    for number, row in table.rows(lines, layout.separator):
        if number > start and row != layout.header.cells:
            if not least <= len(row) <= width:
                raise InputError(f"row {number}: found {len(row)} cells where the table has {width} columns")
            rows.append(number)
            cells.append(row[position] if position < len(row) else "")
            last = row
    if rows and _SUMMARY_LABEL.fullmatch(last[0]) and not _SUMMARY_LABEL.fullmatch(layout.preview[0].cells[0]):
        raise InputError(f"row {rows[-1]}: {last[0]!r} looks like a summary and not an observation; remove that row")
    while cells and not cells[-1]:
        cells.pop()
    return rows[: len(cells)], cells


def _decimal_mark(rows: list[int], cells: list[str], layout: Layout) -> str:
    if mark := numbers.evident_mark(chain(cells, *(row.cells for row in layout.preview))):
        return mark
    # Files with semicolons come from places that write decimal commas.
    usual, unusual = (",", ".") if layout.separator == ";" else (".", ",")
    for row, cell in zip(rows, cells, strict=True):
        if unusual in cell and numbers.is_number(cell):
            readings = [f"{numbers.parse(cell, mark):g} (add --decimal {mark})" for mark in ".,"]
            raise InputError(f"row {row}: {cell!r} may mean {' or '.join(readings)}")
    return usual


def _values(rows: list[int], cells: list[str], mark: str) -> np.ndarray:
    values = numbers.parse_all(cells, mark)
    if not np.isfinite(values).all():
        first = np.flatnonzero(~np.isfinite(values))[0]
        raise InputError(f"row {rows[first]}: {_fault(cells[first], mark)}")
    return values


def _fault(cell: str, mark: str) -> str:
    if not cell:
        return "the cell is empty; fill it or remove the row"
    if not numbers.is_number(cell):
        expected = "a number" if numbers.is_text(cell) else "a finite number"
        return f"{cell[:40]!r} is not {expected}; correct it or remove the row"
    if numbers.parse(cell, mark) is None:
        return f"{cell[:40]!r} does not use the decimal mark {mark!r} of the other rows"
    return f"{cell[:40]!r} is too large"
