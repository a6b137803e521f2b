"""Splits a display into rows, and takes out what is not mathematics: alignment marks, labels and tags."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import pairwise

from orbitcheck.manuscript.document import Row, Target

NUMBERED_BY_ROW = {"align", "alignat", "flalign", "xalignat", "gather", "eqnarray", "IEEEeqnarray"}
NUMBERED_ONCE = {"equation", "multline", "dmath"}
DISPLAYS = NUMBERED_BY_ROW | NUMBERED_ONCE | {"displaymath"}
NEXT_NUMBER = r"\theequation"  # as a \tag, it asks for the next number
_PAIRED_COLUMNS = {"align", "alignat", "flalign", "xalignat", "aligned", "alignedat"}
_WITH_ARGUMENT = {"alignat", "xalignat", "alignedat", "IEEEeqnarray"}

_ARGUMENT = r"\s*\{((?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*)\}"
LABEL = re.compile(rf"\\label(?:\[\w*\])?{_ARGUMENT}")
_TAG = re.compile(rf"\\tag(?:\*?{_ARGUMENT}|\s*(\d))|\\eqno\s*\{{?\(([^()]*)\)\}}?")
_INTERTEXT = re.compile(rf"\\(?:short)?intertext{_ARGUMENT}")
_ROW_ENDED_BY_INTERTEXT = re.compile(r"(\S)(?<!\\\\)(?<![a-z][a-z]\])(?=\s*+\\(?:short)?intertext\b)")
_UNNUMBERED = re.compile(r"\\(?:nonumber|notag|IEEEnonumber)(?![A-Za-z])")
_LAYOUT = re.compile(r"\\(?:qedhere|allowdisplaybreaks|displaybreak|MoveEqLeft)(?![A-Za-z])(?:\[[\d.]+\])?")
_STRUCTURE = re.compile(r"\\\\\*?(?:\[\s*-?[\d.]+\s*[a-z]{2}\s*\])?|\\(?:begin|end)(?![A-Za-z])|\\.|[{}&]", re.S)
_WRAPPER = re.compile(
    r"\s*\\begin\s*\{(split|aligned|alignedat|gathered|multlined)\}(?:\[[tbc]\])?"
    r"((?:(?!\\begin\s*\{\1\}).)*)\\end\s*\{\1\}([\s.,;]*)",
    re.S,
)
_SPACING = r"(?:\s|~|\{\}|\\[,;:! ]|\\q?quad|\\(?:h?phantom|hspace\*?)\s*\{[^{}]*\})*+"
_CONNECTIVE = (
    r"(?:[=<>+\-/≤≥]|:=|\\(?:[lg]eq?(?:slant|q)?|[lg]t|neq?|ll|gg|approx|equiv|sim(?:eq)?|asymp|(?:less|gtr)sim|propto"
    r"|(?:prec|succ)(?:eq)?|su[bp]set(?:eq)?|coloneqq|triangleq|to|x?rightarrow|times|cdot|pm"
    r"|stackrel|overset|underset|mathrel)(?![A-Za-z]))"
)
_OPENS_WITH_CONNECTIVE = re.compile(rf"{_SPACING}(?:\\(?:left|[bB]igg?l?)\.{_SPACING})?{_CONNECTIVE}")
_ENDS_WITH_CONNECTIVE = re.compile(rf"{_CONNECTIVE}{_SPACING}$")
_INDENTED = re.compile(r"\s*&[\s&]*\\(?:q?quad|h?phantom|hspace)")
_RELATION = re.compile(r"[=<>≤≥]|\\[lg]eq?(?:slant)?(?![A-Za-z])")


def one_line(latex: str) -> str:
    """Single spaces, and none at the ends. A backslash that thereby loses its space goes too."""
    latex = " ".join(latex.split())
    return latex[:-1].rstrip() if (len(latex) - len(latex.rstrip("\\"))) % 2 else latex


def split_rows(
    source: str, environment: str, *, file: str, line: int, next_number: Callable[[], str] | None = None
) -> tuple[list[Row], list[tuple[str, Row]]]:
    """The rows of a display, and each \\label in it with the row whose number it takes.

    `next_number` steps the equation counter; without it only \\tag gives numbers.
    """
    name = environment.rstrip("*")
    source = _ROW_ENDED_BY_INTERTEXT.sub(r"\1\\\\", _without_argument(source, name))
    rows: list[Row] = []
    labels: list[tuple[str, Row]] = []
    waiting: list[str] = []
    for unit in _split(source, "\\\\") if name in NUMBERED_BY_ROW else [source]:
        number = _number(unit, next_number, numbered=name != "displaymath" and name == environment)
        waiting += [key.strip() for key in LABEL.findall(unit)]
        unit_rows = list(_rows(unit, name, file, line))
        line += unit.count("\n")
        first = unit_rows[0] if unit_rows else Row(latex="", file=file, line=line)
        if number:  # amsmath hands the label of an unnumbered row to the next numbered one
            first = replace(first, number=number, key=waiting[0] if waiting else "")
            labels += [(key, first) for key in waiting]
            waiting = []
        rows += [first, *unit_rows[1:]] if unit_rows else []
    rows = rows or [Row(latex="", file=file, line=line)]
    if waiting and not rows[0].key:
        rows[0] = replace(rows[0], key=waiting[0])
    return _linked(rows), labels + [(key, replace(rows[0], number="")) for key in waiting]


def equation_targets(rows: list[Row], labels: list[tuple[str, Row]]) -> list[Target]:
    keyed = labels + [("", row) for row in rows if row.number and not row.key]
    return [Target(kind="Equation", number=row.number, key=key, file=row.file, line=row.line) for key, row in keyed]


def _without_argument(source: str, name: str) -> str:
    return re.sub(rf"\A{_ARGUMENT}", "", source) if name in _WITH_ARGUMENT else source


def _number(unit: str, next_number: Callable[[], str] | None, *, numbered: bool) -> str:
    if tag := _TAG.search(unit):
        text = one_line(tag[tag.lastindex or 0]).strip("$")
        return next_number() if next_number and text == NEXT_NUMBER else text
    return next_number() if next_number and numbered and not _UNNUMBERED.search(unit) else ""


def _blank(match: re.Match[str]) -> str:
    return " " + "\n" * match[0].count("\n")


def _rows(unit: str, name: str, file: str, line: int) -> Iterator[Row]:
    intertext = one_line(" ".join(_INTERTEXT.findall(unit)))
    for pattern in (LABEL, _TAG, _INTERTEXT, _UNNUMBERED, _LAYOUT):
        unit = pattern.sub(_blank, unit)
    if wrapper := _WRAPPER.fullmatch(unit):
        line += unit.count("\n", 0, wrapper.start(2))
        name, unit = wrapper[1], _without_argument(wrapper[2], wrapper[1]) + wrapper[3]
    for position, part in enumerate(_split(unit, "\\\\")):
        if latex := _without_alignment(part, name):
            start = line + part.count("\n", 0, len(part) - len(part.lstrip()))
            broken = position > 0 and name in ("multline", "multlined")
            indented = _INDENTED.match(part) and (_OPENS_WITH_CONNECTIVE.match(latex) or not _RELATION.search(latex))
            yield Row(latex=latex, continues=broken or bool(indented), intertext=intertext, file=file, line=start)
            intertext = ""
        line += part.count("\n")


def _split(source: str, separator: str) -> list[str]:
    """Split at each separator that stands outside all braces and environments."""
    parts, start, depth = [], 0, 0
    for mark in _STRUCTURE.finditer(source):
        depth += (mark[0] in ("{", r"\begin")) - (mark[0] in ("}", r"\end"))
        if depth == 0 and mark[0].startswith(separator):
            parts.append(source[start : mark.start()])
            start = mark.end()
    return [*parts, source[start:]]


def _without_alignment(row: str, name: str) -> str:
    """Every second & of an `align` parts two clauses, unless a relation stands next to it. The others only align."""
    first, *cells = _split(row, "&")
    for position, cell in enumerate(cells):
        parts_clauses = name in _PAIRED_COLUMNS and position % 2 == 1 and first.strip()
        joined = _OPENS_WITH_CONNECTIVE.match(cell) or _ENDS_WITH_CONNECTIVE.search(first[-40:])
        first += (r" \qquad " if parts_clauses and not joined else " ") + cell
    return one_line(first)


def _linked(rows: list[Row]) -> list[Row]:
    """Mark the rows that carry on the one above."""
    linked, has_relation = [replace(rows[0], continues=False)], False
    for above, row in pairwise(rows):
        has_relation = bool(_RELATION.search(above.latex)) or (has_relation and linked[-1].continues)
        opening = _OPENS_WITH_CONNECTIVE.match(row.latex)
        # After a finished relation, "-a = b" is a new one, whereas "- a" alone is the rest of a long sum.
        negated = opening and opening[0].endswith("-") and has_relation and _RELATION.search(row.latex)
        unfinished = _ENDS_WITH_CONNECTIVE.search(above.latex[-40:]) or _leaves_a_bracket_open(above.latex)
        linked.append(replace(row, continues=True) if (opening and not negated) or unfinished else row)
    return linked


def _leaves_a_bracket_open(latex: str) -> bool:
    return sum(map(latex.count, ("(", "[", r"\{"))) > sum(map(latex.count, (")", "]", r"\}")))
