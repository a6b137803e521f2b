"""Cuts a formula into clauses, and each clause into links: two sides with one relation between them."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from orbitcheck.manuscript.formulas.atoms import COMMAS, END, Atom, Row, all_atoms, rebuilt, sign, split, written
from orbitcheck.manuscript.formulas.layout import lay_out
from orbitcheck.manuscript.formulas.remarks import remarks_aside
from orbitcheck.manuscript.formulas.symbols import ARROWS, GAP, RELATIONS

_CONNECTIVES = RELATIONS | {"+", "·", "×", "/"}
_FILLER_WORDS = frozenset({"for", "all", "every", "each", "any", "and", "where", "with"})
SUPPOSING_WORDS = frozenset({"for", "if", "when", "whenever", "provided", "as", "on"})
_SIGN_CHOICES = ({"±": "+", "∓": "-"}, {"±": "-", "∓": "+"})
_INFINITIES = ("∞", "+ ∞", "- ∞")


class Link(NamedTuple):
    """Without a relation it is a mere mention, or words set inside a display, and all of it is in `left`."""

    left: Row
    relation: Atom = END
    right: Row = ()
    approach: Row = ()
    """For an arrow, what follows "as": `σ ↓ 0`."""
    alias: Row = ()
    """The name that the link before has just given to the left side, as `g` in `g := a + b ≤ c`."""
    supposed: bool = False
    """It follows a word such as "for" or "if", inside the formula."""

    @property
    def asserts(self) -> bool:
        return self.relation is not END

    @property
    def is_condition(self) -> bool:
        """Whether it has the look of one: `y ≥ 0`, `t ∈ ℝ`, or anything after "for"."""
        sides = [[atom for atom in side if not atom.is_sign("+-,…")] for side in (self.left, self.right)]
        is_plain = all(not (atom.parts or atom.sup or atom.kind == "word") for side in sides for atom in side)
        is_short = min(map(len, sides)) <= 1 and max(map(len, sides)) <= 2
        return self.supposed or self.relation.text == "∈" or (is_plain and is_short)

    @property
    def atoms(self) -> Row:
        approach = (Atom("prose", "as"), *self.approach) if self.approach else ()
        return (*self.left, self.relation, *self.right, *approach) if self.asserts else self.left

    def __str__(self) -> str:
        return written(self.atoms)


Clause = tuple[Link, ...]


@lru_cache(maxsize=1 << 14)
def clauses(latex: str) -> tuple[Clause, ...]:
    """`x ∈ (a, b]` becomes `a < x ≤ b`, and a clause with ± inside it is given once for each sign."""
    found: list[Clause] = []
    words = ""
    for piece in _pieces(remarks_aside(lay_out(latex))):
        if piece[0].kind == "prose":
            words = piece[0].text
            continue
        if words == "as" and found and found[-1][-1].relation.is_sign(ARROWS):
            found[-1] = (*found[-1][:-1], found[-1][-1]._replace(approach=piece))
        else:
            supposed = not SUPPOSING_WORDS.isdisjoint(words.split())
            found += _worded(words)
            for row in _each_sign(piece, latex):
                found.append(tuple(link._replace(supposed=True) if supposed else link for link in _links(row)))
        words = ""
    return (*found, *_worded(words))


def _worded(words: str) -> list[Clause]:
    kept = " ".join(word for word in words.lower().strip(",.;").split() if word not in _FILLER_WORDS)
    return [(Link((Atom("prose", kept),)),)] if kept else []


def _pieces(row: Row) -> Iterator[Row]:
    """Words, and the stretches of mathematics between them, each cut into its clauses."""
    start, words = 0, ""
    for position, atom in enumerate((*row, Atom("prose", ""))):
        if atom.kind == "prose":
            if stretch := _trimmed(row[start:position]):
                yield from [(Atom("prose", words),)] if words else []
                yield from _conditions_apart(stretch, words)
                words = ""
            start, words = position + 1, f"{words} {atom.text}".strip()
    yield from [(Atom("prose", words),)] if words else []


def _conditions_apart(row: Row, words: str) -> list[Row]:
    """Sets off the condition in `∀x > 0: a ≤ b`, and in `a ≤ b (x > 0)`."""
    last = row[-1]
    is_set_off = last.text == "()" and not last.has_scripts and len(row) > 1 and row[-2].is_sign((",", GAP))
    if is_set_off and _has_relation(last.parts[0]) and _has_relation(row[:-1]):
        trailing = [piece for each in _separated(_trimmed(last.parts[0])) for piece in ((Atom("prose", "for"),), each)]
        return _separated(_trimmed(row[:-1])) + trailing
    cells, _ = split(row, ":")
    if words.startswith("for") and len(cells) == 2 and all(map(_has_relation, cells)):
        return [piece for cell in cells for piece in _separated(_trimmed(cell))]
    return _separated(row)


def _trimmed(row: Row) -> Row:
    while row and row[-1].is_sign((",", ";", ".", ":", GAP)):
        row = row[:-1]
    while row and row[0].is_sign((",", ";", GAP)):
        row = row[1:]
    return row


def _separated(row: Row) -> list[Row]:
    """A comma or a gap parts two clauses only if each has a relation, so `a, b > 0` and `j = 1, …, k` stay whole."""
    cells, separators = split(row, COMMAS | {GAP})
    found, comma = [cells[0]], None
    for separator, cell in zip(separators, cells[1:], strict=True):
        comma = separator if separator.text != GAP else comma
        if not cell:
            continue
        last = found[-1]
        continued = not comma and (cell[0].is_sign(_CONNECTIVES) or last[-1].is_sign(_CONNECTIVES | {"-"}))
        listed = not _has_relation(cell) and (cell[0].kind in ("number", "sign") or last[-1].text == "…")
        if continued or listed or not _has_relation(last):
            found[-1] = (*last, *([comma] if comma else []), *cell)
        else:
            found.append(cell)
        comma = None
    if len(found) > 1 and not _has_relation(found[-1]):
        found[-2:] = [(*found[-2], sign(","), *found[-1])]
    return found


def _has_relation(row: Row) -> bool:
    return any(atom.is_sign(RELATIONS) for atom in row)


def _each_sign(row: Row, latex: str) -> list[Row]:
    """At the top level, as in `x = ±1`, the sign means "or", and is left for the reader to refuse."""
    if not any(mark in latex for mark in (r"\pm", r"\mp", "±", "∓")) or not _has_relation(row):
        return [row]
    if any(atom.is_sign("±∓") for atom in row) or not any(atom.is_sign("±∓") for atom in all_atoms(row)):
        return [row]
    return [_signed(row, choice) for choice in _SIGN_CHOICES]


def _signed(row: Row, choice: dict[str, str]) -> Row:
    return rebuilt(row, lambda atom: atom._replace(text=choice.get(atom.text, atom.text)))


def _links(row: Row) -> Iterator[Link]:
    sides, relations = split(row, RELATIONS)
    if not relations:
        yield Link(row)
    alias: Row = ()
    for relation, (left, right) in zip(relations, pairwise(sides), strict=True):
        yield from (relation.text == "∈" and _bounds(left, right)) or [Link(left, relation, right, alias=alias)]
        alias = left if relation.text == ":=" else ()


def _bounds(member: Row, interval: Row) -> list[Link]:
    """The inequalities that the finite ends of an interval make, or nothing if this is no interval."""
    if len(interval) != 1 or interval[0].text not in ("()", "(]", "[)", "[]") or interval[0].has_scripts:
        return []
    ends, _ = split(interval[0].parts[0])
    if len(ends) != 2:
        return []
    opening, closing = interval[0].text[0], interval[0].text[1]
    low = Link(ends[0], sign("≤" if opening == "[" else "<"), member)
    high = Link(member, sign("≤" if closing == "]" else "<"), ends[1])
    return [link for link, end in zip((low, high), ends, strict=True) if written(end) not in _INFINITIES]
