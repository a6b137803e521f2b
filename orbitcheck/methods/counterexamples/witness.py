"""From a suspected point to evidence that the kernel has accepted."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from math import floor, log2
from typing import Any, TypeGuard

import numpy as np

from orbitcheck.claims.evidence import Evidence, Kind
from orbitcheck.errors import InputError
from orbitcheck.formula.sentence import Relation, Sentence, is_elementary
from orbitcheck.formula.substitution import free_names, substitute
from orbitcheck.formula.text import text
from orbitcheck.formula.tree import Expr, Limit, Over, number, walk
from orbitcheck.kernel import FORMAT, Rejected
from orbitcheck.kernel.analysis import check_failure
from orbitcheck.kernel.analysis.bounds import Bounds
from orbitcheck.kernel.analysis.brackets import flattened
from orbitcheck.kernel.points import Point
from orbitcheck.kernel.rejection import malformed_is_rejected
from orbitcheck.methods.counterexamples.sweep import satisfied
from orbitcheck.methods.elementary import confirm
from orbitcheck.methods.precision.screen import Screen

METHOD = "counterexample search"
Hints = dict[str, list[Expr]]
_BOX_WORK = 100_000


def confirmed(sentence: Sentence, point: Point, hints: Hints | None = None) -> Evidence | None:
    """`hints` are places, by the name of a bound variable, where a supremum is large."""
    try:
        flat = flattened(sentence, point)
    except (InputError, LookupError, ValueError):
        return None
    if is_elementary(flat):
        return confirm(sentence, point, METHOD)
    relation = substitute(flat.relation, point)
    if not hints and satisfied(Screen(1), relation)[0]:
        return None
    for certificate in certificates([relation], point, hints or {}):
        if (sides := failing_sides(sentence, certificate)) is not None:
            return _evidence(certificate, sides, hints or {})
    return None


def failing_sides(sentence: Sentence, certificate: Mapping[str, Any]) -> tuple[Bounds, ...] | None:
    try:
        with malformed_is_rejected():
            return check_failure(sentence, certificate)
    except Rejected:
        return None


def certificates(relations: Sequence[Relation], point: Point, hints: Hints) -> Iterator[dict[str, Any]]:
    """Attempts to tell apart the sides of these relations, which have no free variable."""
    hints = {name: list(places) for name, places in hints.items()}
    for relation in relations:
        _add_peaks(relation, hints)
    screen = Screen(1)
    gap = min(abs(screen(each.left - each.right).value[0]) for each in relations)
    exponent = floor(log2(gap)) if 0 < gap < np.inf else -8
    common = {"format": FORMAT, "kind": "analysis", "point": written(point)}
    hinted = {name: [text(each) for each in dict.fromkeys(places)] for name, places in hints.items()}
    nodes = walk(relations[0])
    # A coarse tolerance suits a hard integrand, and a fine one an integral with a large factor.
    retries = [(3, _BOX_WORK // max(len(nodes), 40))] if any(map(_is_extreme, nodes)) else [(2, 0), (24, 0)]
    for finer, boxes in [(10, 0), *retries]:
        yield common | {"tolerance": exponent - finer, "boxes": boxes, "hints": hinted}


def _is_extreme(node: object) -> TypeGuard[Over]:
    return isinstance(node, Over) and node.operator in ("sup", "inf")


def _add_peaks(root: Expr | Relation, hints: Hints) -> None:
    for node in walk(root):
        if isinstance(node, Limit) and _is_extreme(node.body):
            hints.setdefault(node.body.variable.name, []).extend(map(number, (0, 1, -1)))
        elif _is_extreme(node) and not free_names(node):
            places = hints.setdefault(node.variable.name, [])
            places += [node.range.low] * node.range.includes_low + [node.range.high] * node.range.includes_high
            if np.isfinite(peak := Screen(1).peak(node)[0][0]):
                places.append(number(Fraction(f"{peak:.9g}")))
                _add_peaks(substitute(node.body, {node.variable.name: places[-1]}), hints)


def written(point: Point) -> dict[str, str]:
    return {name: text(value, power="**") for name, value in point.items()}


def described(sides: tuple[Bounds, ...]) -> dict[str, str]:
    return dict(zip(("left", "right"), map(_bounds_text, sides), strict=False))


def _bounds_text(bounds: Bounds) -> str:
    low, high = (each.str(6, radius=False) if each.is_finite() else "oo" if each > 0 else "-oo" for each in bounds)
    if low == high:
        return str(low)
    return f"at least {low}" if high == "oo" else f"at most {high}" if low == "-oo" else f"between {low} and {high}"


def place(witness: Mapping[str, str]) -> str:
    return ", ".join(f"{name} = {value}" for name, value in witness.items())


def _evidence(certificate: Mapping[str, Any], sides: tuple[Bounds, ...], hints: Hints) -> Evidence:
    witness, values = certificate["point"], described(sides)
    where = f" at {place(witness)}" if witness else ""
    summary = f"Undefined{where}."
    if sides:
        summary = f"False{where}: the left side is {values['left']}, and the right side is {values['right']}."
    argument = tuple(f"Take the bound variable {name} = {each}." for name, places in hints.items() for each in places)
    return Evidence(Kind.COUNTEREXAMPLE, METHOD, summary, "kernel", argument, witness, values, certificate)
