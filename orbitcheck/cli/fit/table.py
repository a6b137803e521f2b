"""The layout of a CSV or text file: what separates its cells, and where its header and data begin."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import Any, NamedTuple

from orbitcheck.cli.fit.numbers import SPREADSHEET_ERROR, is_number, is_text
from orbitcheck.errors import InputError

ONE_COLUMN = "\0"  # A separator that text never holds
_PREVIEW = 400  # lines that decide the layout
_LONGEST_LINE = 10_000  # characters of a line that decide the separator
_COMMENT = re.compile(rf"```|(?!{SPREADSHEET_ERROR}|#[,;\t])#")
_MISTYPED_NUMBER = re.compile(r"^\W*\d|\b\d+[.,]\d")


class Row(NamedTuple):
    number: int
    cells: list[str]

    def cell(self, position: int) -> str:
        return self.cells[position] if position < len(self.cells) else ""


class Layout(NamedTuple):
    separator: str
    header: Row  # Number 0 and no cells if there is none
    numeric: list[int]  # The positions of the columns that hold mostly numbers
    preview: list[Row]  # The first rows of data


def rows(lines: Sequence[str], separator: str) -> Iterator[tuple[int, list[str]]]:
    """The line number and cells of each row, without empty rows and empty cells at the end."""
    # The extra empty line is a row of its own unless a quotation mark has swallowed the rest of the file.
    reader, ended = _reader(chain(lines, [""]), separator), 0
    try:
        for raw in reader:
            number, ended = ended + 1, reader.line_num
            if raw and ended > len(lines):
                raise InputError(f"row {number}: a quotation mark is left open")
            cells = list(map(str.strip, raw))
            while cells and not cells[-1]:
                cells.pop()
            if cells:
                yield number, cells
    except csv.Error as error:
        raise InputError(f"row {ended + 1}: {error}; is a quotation mark left open?") from None


def _reader(lines: Iterable[str], separator: str) -> Any:
    if separator == " ":
        lines = (line.replace("\t", " ").strip() for line in lines)
    return csv.reader(lines, delimiter=separator, skipinitialspace=True)


def _split(line: str, separator: str) -> list[str]:
    return [cell.strip() for cell in next(_reader([line[:_LONGEST_LINE]], separator), [])]


def without_comments(lines: list[str]) -> list[str]:
    """Comments become empty lines, which keeps the rows' numbers. #N/A and its like are cells, and so is a lone #."""
    return ["" if line[:1] in "#`" and _COMMENT.match(line) else line for line in lines]


def find_layout(lines: Sequence[str], name: str | None, decimal: str | None) -> Layout:
    separator = _separator(lines, name, decimal)
    preview = [Row(*row) for row in islice(rows(lines, separator), _PREVIEW)]
    body = [row for row in preview if any(map(is_number, row.cells))]
    numeric = [
        position
        for position in range(max((len(row.cells) for row in body), default=0))
        if _mostly_numbers([row.cell(position) for row in body])
    ]
    if not numeric:
        raise InputError("no column holds numbers" if preview else "the file is empty")
    header = _header(preview, numeric, name)
    data = [row for row in preview if row.number > header.number]
    if separator in " \t" and header.cells and all(len(row.cells) == len(header.cells) + 1 for row in data):
        header.cells.insert(0, "")  # R gives its column of row names no heading.
    return Layout(separator, header, numeric, data)


def _mostly_numbers(cells: list[str]) -> bool:
    return sum(map(is_number, cells)) > sum(map(is_text, cells[1:]))


def _header(preview: list[Row], numeric: list[int], name: str | None) -> Row:
    """The row that holds the name asked for, or else the last row of words above the first row of numbers."""
    above: list[Row] = []
    for row in preview:
        cells = [row.cell(position) for position in numeric]
        unnamed_index = not above and not row.cells[0] and all(other.cells[0] for other in preview[1:])
        if any(cells) and not any(map(is_text, cells)) and not unnamed_index:
            break
        above.append(row)
    named = [row for row in preview if name and not is_number(name) and name in row.cells]
    worded = [
        row for row in above if all(is_text(row.cell(position)) or not row.cell(position) for position in numeric)
    ]
    if named and (named[0] in above or not worded):
        return named[0]
    while len(worded) > 1 and any(_MISTYPED_NUMBER.search(worded[-1].cell(position)) for position in numeric):
        worded.pop()
    if worded:
        return worded[-1]
    return above[0] if above else Row(0, [])


def _separator(lines: Sequence[str], name: str | None, decimal: str | None) -> str:
    preview = list(islice(filter(str.strip, lines), _PREVIEW))
    if preview and (declared := re.fullmatch(r'"?sep=([^"])"?', preview[0].strip("\r\n"))):
        return declared[1]
    for separator in "\t;|":
        if _holds_numbers(preview, separator):
            return separator
    texts = [line.strip() for line in preview]
    whole = [text for text in texts if is_number(text.strip('"'))]
    if 2 * len(whole) >= sum(any(map(str.isdigit, text)) for text in texts) and whole:
        return _one_column_or_more(whole, texts[: texts.index(whole[0])], name, decimal)
    if 2 * sum(all(map(is_number, text.split())) and " " in text for text in texts) > len(texts):
        return " "
    return next((separator for separator in ", " if _holds_numbers(preview, separator)), ONE_COLUMN)


def _holds_numbers(preview: list[str], separator: str) -> bool:
    """Whether most lines with a digit in them are split by the separator into cells of which one is a number."""
    with_digits = [line for line in preview if any(map(str.isdigit, line))]
    split = (_split(line, separator) for line in with_digits if separator in line)
    return 2 * sum(any(map(is_number, cells)) for cells in split) > len(with_digits)


def _one_column_or_more(numbers: list[str], above: list[str], name: str | None, decimal: str | None) -> str:
    """Each line reads as one number, but `3,5` and `1 250` are also two cells each. A header tells which."""
    for separator in ", ":
        if all(separator in text and '"' not in text for text in numbers) and separator != decimal:
            if above:
                return separator if any(_split(above[-1], separator)[1:]) else ONE_COLUMN
            if separator == " " or name:
                return separator
            if decimal is None and not any(re.search(r",0\d", text) for text in numbers):
                raise InputError(
                    f"{numbers[0]!r} may be one number or two columns: add --decimal , for one, or --column 1 or 2"
                )
    return ONE_COLUMN
