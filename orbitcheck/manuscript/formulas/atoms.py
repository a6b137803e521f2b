"""A formula as it looks on the page: rows of atoms, each with its scripts."""

from collections.abc import Callable, Collection, Iterator
from typing import Literal, NamedTuple

from orbitcheck.errors import InputError

Kind = Literal["letter", "number", "word", "prose", "sign", "fence", "fraction", "root", "other"]


class Atom(NamedTuple):
    """A letter's text has its accents and font ("y_bar"), and a fence's is its two brackets ("(]")."""

    kind: Kind
    text: str
    parts: "tuple[Row, ...]" = ()
    sub: "Row" = ()
    sup: "Row" = ()
    primes: int = 0
    lean: str = ""
    """How it was set: "l" or "r" for a bar known to open or close, "space" for a number with a space after it."""

    @property
    def has_scripts(self) -> bool:
        return bool(self.sub or self.sup or self.primes)

    @property
    def bare(self) -> "Atom":
        return Atom(self.kind, self.text, self.parts)

    def is_sign(self, texts: Collection[str]) -> bool:
        return self.kind == "sign" and self.text in texts and self is not END


Row = tuple[Atom, ...]
COMMAS = frozenset({",", ";"})
END = Atom("sign", "")


class Unreadable(InputError):
    """The formula has no single reading. The message names the symbol that stopped the reader."""

    def __init__(self, symbol: Atom | Row, problem: str) -> None:
        shown = written((symbol,) if isinstance(symbol, Atom) else symbol)
        self.symbol = shown if len(shown) <= 60 else shown[:60] + "…"
        super().__init__(f"{self.symbol!r} {problem}" if shown else f"an empty place {problem}")


def sign(text: str) -> Atom:
    return Atom("sign", text)


def written(row: Row) -> str:
    """One plain spelling for all the ways to typeset a row."""
    return " ".join(map(_written_atom, row))


def _written_atom(atom: Atom) -> str:
    text = atom.text
    if atom.kind == "fence":
        text = text[0] + written(atom.parts[0]) + text[1]
    elif atom.parts:
        text += "".join(f"{{{written(part)}}}" for part in atom.parts)
    for mark, script in (("_", atom.sub), ("^", atom.sup)):
        if script:
            inner = written(script)
            text += mark + (inner if inner.isalnum() else f"{{{inner}}}")
    return text + "'" * atom.primes


def split(row: Row, separators: Collection[str] = COMMAS) -> tuple[list[Row], list[Atom]]:
    """The cells between separators, and the separators."""
    cuts = [position for position, atom in enumerate(row) if atom.kind == "sign" and atom.text in separators]
    if not cuts:
        return [row], []
    cells = [row[start + 1 : end] for start, end in zip([-1, *cuts], [*cuts, len(row)], strict=True)]
    return cells, [row[cut] for cut in cuts]


def all_atoms(row: Row) -> Iterator[Atom]:
    for atom in row:
        yield atom
        for inner in (*atom.parts, atom.sub, atom.sup):
            if inner:
                yield from all_atoms(inner)


def rebuilt(row: Row, change: Callable[[Atom], Atom]) -> Row:
    """The row with every atom changed, the innermost first."""

    def inner(atom: Atom) -> Atom:
        if not (atom.parts or atom.sub or atom.sup):
            return atom
        parts = tuple(rebuilt(part, change) for part in atom.parts)
        return atom._replace(parts=parts, sub=rebuilt(atom.sub, change), sup=rebuilt(atom.sup, change))

    return tuple(change(inner(atom)) for atom in row)
