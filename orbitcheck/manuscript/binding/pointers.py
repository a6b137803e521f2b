"""Finds what a `printed=` points at: an equation's number or label, a piece of LaTeX, or a few words."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property, lru_cache

from orbitcheck.manuscript.binding import wording
from orbitcheck.manuscript.binding.marks import Block, Mark, chains_of
from orbitcheck.manuscript.document import Manuscript, Row
from orbitcheck.manuscript.formulas import symbols

_TOKEN = re.compile(r"\\[A-Za-z]+|\\.|\S")
_LAYOUT = {"{", "}", r"\quad", r"\operatorname", *symbols.IGNORED, *symbols.TRANSPARENT, *symbols.DELIMITER_SIDES}
_SYNONYMS = symbols.SIGNS | symbols.LETTERS | dict.fromkeys(symbols.FRACTIONS, r"\frac")


class Pointers:
    def __init__(self, manuscript: Manuscript, blocks: Sequence[Block]) -> None:
        self._manuscript, self._blocks = manuscript, blocks

    def find(self, printed: str, near: Sequence[Block]) -> list[list[Mark]]:
        """The marks of each place that fits. Places in `near` hide all others."""
        name = printed.strip()
        name = name[1:-1] if re.fullmatch(r"\([^()]+\)", name) else name
        if name in self._named:
            return [self._named[name]]
        if re.fullmatch(r"\([A-Z]?[0-9.]+[a-z']?\)", printed.strip()):
            return []
        for blocks in (near, self._blocks):
            if places := _formulas_with(printed, blocks) or _sentences_with(printed, blocks):
                return places
        return []

    @cached_property
    def _named(self) -> dict[str, list[Mark]]:
        """By number and by label. A number on one row of a display names that chain, and a lone number all of it."""
        named: dict[str, list[Mark]] = {}
        for marks in (each for block in self._blocks for each in block.formulas):
            rows = marks[0].formula.rows if marks[0].formula else ()
            numbered = [row for row in rows if row.number or row.key]
            for row in numbered:
                own = [each for each in marks if each.row and row.latex in each.row.latex and each.row.line <= row.line]
                own = [each for each in own if each.row is own[-1].row] if len(numbered) > 1 else marks
                for name in filter(None, (row.number, row.key)):
                    named.setdefault(name, own)
        for target in self._manuscript.targets:
            if target.kind == "Equation" and target.key and target.number in named:
                named.setdefault(target.key, named[target.number])
        return {name: marks for name, marks in named.items() if marks}


def _formulas_with(piece: str, blocks: Sequence[Block]) -> list[list[Mark]]:
    wanted = _squeezed(piece.strip().strip("$"))
    rows: dict[tuple[int, Row], list[Mark]] = defaultdict(list)
    for block in blocks if wanted.strip() else ():
        for mark in block.marks:
            if mark.row and wanted in _squeezed(mark.row.latex):
                rows[id(mark.formula), mark.row].append(mark)
    return [_clause_with(wanted, marks) for marks in rows.values()]


def _clause_with(wanted: str, marks: list[Mark]) -> list[Mark]:
    """The one clause that has the piece, if the row's clauses can be told apart by their gaps. Else all of them."""
    parts = [part for part in re.split(r"\\q?quad", marks[0].place.latex) if _squeezed(part).strip(" ,")]
    chains = chains_of(marks)
    having = [at for at, part in enumerate(parts) if wanted in _squeezed(part)]
    return [marks[at] for at in chains[having[0]]] if len(parts) == len(chains) and len(having) == 1 else marks


@lru_cache(maxsize=1 << 16)
def _squeezed(latex: str) -> str:
    tokens = [token for token in _TOKEN.findall(latex) if token.strip() not in _LAYOUT]
    text = " ".join(_SYNONYMS.get(token, token) for token in tokens)
    return f" {text} ".replace(r"^ \prime", "'").replace(r"\prime", "'").replace(r" \quad ", " ")


def _sentences_with(piece: str, blocks: Sequence[Block]) -> list[list[Mark]]:
    wanted = f" {wording.words(piece)} "
    return [
        [each for each in block.marks if each.sentence == mark.sentence]
        for block in blocks
        for mark in block.marks
        if mark.text and wanted in f" {mark.text} "
    ]
