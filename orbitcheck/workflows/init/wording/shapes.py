"""What can be told from the look of a clause, before any symbol has a meaning."""

from collections.abc import Iterable

from orbitcheck.manuscript.formulas.atoms import Atom, Row, all_atoms, split
from orbitcheck.manuscript.formulas.links import Clause
from orbitcheck.manuscript.formulas.names import name_of

INDEX_LETTERS = ("i", "j", "k", "l", "ell", "t")
MOST_SYMBOLS_IN_A_BOUND = 6


def symbols(row: Row) -> list[Atom]:
    """The letters of `x`, `x, y`, `(x, y)` or `a_1, …, a_n`. Nothing if the row is more than a list of them."""
    if len(row) == 1 and row[0].text == "()" and not row[0].has_scripts:
        row = row[0].parts[0]
    cells = [cell for cell in split(row)[0] if not is_ellipsis(cell)]
    plain = all(len(cell) == 1 and cell[0].kind == "letter" and (name_of(cell[0]) or cell[0].sub) for cell in cells)
    return [cell[0] for cell in cells] if plain else []


def is_ellipsis(row: Row) -> bool:
    return len(row) == 1 and row[0].text == "…"


def without_bars(row: Row) -> Row:
    return row[0].parts[0] if len(row) == 1 and row[0].text == "||" and not row[0].has_scripts else row


def sides(clause: Clause) -> list[Row]:
    return [side for link in clause for side in (link.left, link.right) if side]


def subjects(clause: Clause) -> list[Atom]:
    """The letters that stand alone on a side, as t does in `0 < |t| < 1/b`."""
    return [atom for side in sides(clause) for atom in symbols(without_bars(side))]


def is_range(clause: Clause) -> bool:
    """Whether it only says where a letter runs, as `x > 0`, `0 < t < 1/b` and `i = 1, …, n` do."""
    named = {atom.text for atom in subjects(clause)}
    ends = [list(all_atoms(side)) for side in sides(clause) if not symbols(without_bars(side))]
    is_short = clause[0].relation.text == "∈" or all(len(end) <= MOST_SYMBOLS_IN_A_BOUND for end in ends)
    is_apart = all(atom.text not in named for end in ends for atom in end)
    return bool(named) and is_short and is_apart


def index_of(atom: Atom) -> str:
    """The i of `a_i`."""
    return atom.sub[0].text if len(atom.sub) == 1 and atom.sub[0].text in INDEX_LETTERS else ""


def shifted_subscripts(rows: Iterable[Row]) -> frozenset[tuple[str, str]]:
    """("S", "n") for `S_{n+1}`."""
    shifted = (atom for row in rows for atom in all_atoms(row) if len(atom.sub) == 3 and atom.sub[1].is_sign("+-"))
    return frozenset((atom.text, atom.sub[0].text) for atom in shifted if atom.sub[0].kind == "letter")


def stem(atom: Atom) -> str:
    """The name of the family that this would be a member of."""
    return name_of(atom._replace(sub=(), sup=()))
