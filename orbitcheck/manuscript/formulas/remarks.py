"""Remarks between the links of a chain, such as "(by Markov)", which would otherwise cut it in two."""

from orbitcheck.manuscript.formulas.atoms import Atom, Row, sign
from orbitcheck.manuscript.formulas.symbols import COMPARISONS, GAP

_GIVING_REASONS = ("by", "from", "using", "see", "cf.", "via")


def remarks_aside(row: Row) -> Row:
    """A reason in words alone is dropped. Any other remark may be a condition, so it is kept, at the end."""
    if not any(atom.kind == "prose" or atom.text == GAP for atom in row):
        return row
    kept: list[Atom] = []
    aside: list[Atom] = []
    start = 0
    while start < len(row):
        end = _end_of_remark(row, start)
        following = next((atom for atom in row[end : end + 3] if atom.text != GAP), None) if end > start else None
        is_inside_chain = following is not None and following.is_sign(COMPARISONS) and bool(kept)
        remark = row[start].parts[0] if row[start].kind == "fence" else row[start:end]
        if end > start and _is_reason(remark):
            kept, start = [*kept, sign(GAP)], end
        elif is_inside_chain:
            aside, start = [*aside, sign(GAP), *remark], end
        else:
            kept.append(row[start])
            start += 1
    return (*kept, *aside)


def _end_of_remark(row: Row, start: int) -> int:
    """Or `start`, if none begins there."""
    first = row[start]
    if first.text == "()" and first.kind == "fence":
        return start + any(atom.kind == "prose" for atom in first.parts[0][:1] if row[start - 1].text == GAP)
    if first.kind != "prose":
        return start
    if not first.text.startswith("("):
        return start + 1
    closing = (
        at for at in range(start, len(row)) if row[at].kind == "prose" and row[at].text.rstrip(".,").endswith(")")
    )
    return next(closing, start - 1) + 1


def _is_reason(remark: Row) -> bool:
    return len(remark) == 1 and remark[0].text.lstrip("( ").lower().partition(" ")[0] in _GIVING_REASONS
