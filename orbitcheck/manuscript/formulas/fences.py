"""Pairs brackets and bars. Whatever finds no partner stays a bare sign, which the reader then refuses."""

from orbitcheck.manuscript.formulas.atoms import Atom, Row, sign

_OPENING, _CLOSING, _BARS = frozenset("([{"), frozenset(")]}"), frozenset("|‖")
DELIMITERS = _OPENING | _CLOSING | _BARS


def paired(atoms: list[Atom]) -> Row:
    rows: list[list[Atom]] = [[]]  # Each row but the first starts with the delimiter that opened it.
    for atom in atoms:
        if atom.kind != "sign" or atom.text not in DELIMITERS:
            rows[-1].append(atom)
        elif atom.text in _CLOSING:
            while len(rows) > 1 and rows[-1][0].text in _BARS:
                _abandon(rows)
            _close(rows, atom)
        elif atom.text in _BARS and len(rows) > 1 and _closes(atom, rows[-1]):
            _close(rows, atom)
        elif atom.has_scripts or atom.lean == "r":
            rows[-1].append(atom)
        else:
            rows.append([atom])
    while len(rows) > 1:
        _abandon(rows)
    return tuple(rows[0])


def _closes(bar: Atom, row: list[Atom]) -> bool:
    if row[0].text != bar.text or bar.lean == "l" or (row[0].lean == "l" and bar.lean != "r"):
        return False
    last = row[-1]
    return bar.lean == "r" or last.kind not in ("sign", "word") or (last.text in ("·", "∞", "!") and len(row) > 1)


def _close(rows: list[list[Atom]], closing: Atom) -> None:
    if len(rows) == 1 or ("{" in rows[-1][0].text) != ("}" in closing.text) or _could_nest(rows):
        rows[-1].append(closing)
        return
    opening, *inside = rows.pop()
    rows[-1].append(Atom("fence", opening.text + closing.text, (tuple(inside),), *closing[3:6]))


def _could_nest(rows: list[list[Atom]]) -> bool:
    """Whether this is the end of `|a|b|-c|`, which is as likely one pair of bars around another as two in a row."""
    opening, *inside = rows[-1]
    before = rows[-2]
    if opening.text not in _BARS or opening.lean or not (inside and before and inside[0].is_sign(("+", "-"))):
        return False
    return before[-1].kind not in ("sign", "word") and any(atom.text == opening.text * 2 for atom in before)


def _abandon(rows: list[list[Atom]]) -> None:
    opening, *inside = rows.pop()
    rows[-1] += [sign(opening.text), *inside]
