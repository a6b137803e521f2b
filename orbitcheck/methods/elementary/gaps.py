"""Bounds on a power of an atom, each as a gap that is not negative."""

from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from math import ceil, floor
from typing import NamedTuple

from orbitcheck.formula.parse import parse_expression
from orbitcheck.formula.substitution import free_names, substitute
from orbitcheck.formula.tree import ONE, ZERO, Apply, Expr, Variable, number
from orbitcheck.kernel.algebra import atom
from orbitcheck.kernel.polynomials import Polynomial, term, tree
from orbitcheck.kernel.primitives import primitive
from orbitcheck.kernel.signs import NONNEGATIVE, NONPOSITIVE
from orbitcheck.methods.elementary.lemmas import read_lemma
from orbitcheck.methods.elementary.regions import Region
from orbitcheck.methods.elementary.samples import exact, is_moderate
from orbitcheck.methods.elementary.steps import Stuck

# The function is on the left of each.
TANGENT_BOUNDS = {
    "exp": ("exp(u) >= 1 + u", "exp(u) >= 1 + u + u^2/2 if u >= 0", "exp(u) <= 1/(1 - u) if u < 1"),
    "log": ("log(u) <= u - 1 if u > 0", "log(u) >= 1 - 1/u if u > 0"),
    "sin": ("sin(u) <= u if u >= 0", "sin(u) >= -u if u >= 0", "sin(u) >= u if u <= 0", "sin(u) <= -u if u <= 0"),
    "cos": ("cos(u) >= 1 - u^2/2",),
    "atan": ("atan(u) <= u if u >= 0", "atan(u) >= u if u <= 0", "atan(u) < pi/2", "atan(u) > -pi/2"),
}


Lemma = tuple[str, dict[str, Expr]]
"""Its text, and the values of its variables."""


class Gap(NamedTuple):
    """The distance from a power of an atom to one of its bounds, which `side` says is below (1) or above (-1)."""

    bound: Polynomial
    side: int
    expr: Expr
    lemma: Lemma | None = None


def _gap(region: Region, power: Polynomial, value: Expr, side: int, lemma: Lemma | None = None) -> Gap:
    bound = region.form.of(primitive(value))
    return Gap(bound, side, tree((power - bound) * term(side)), lemma)


def plain_gaps(region: Region, base: Expr, unit: Fraction) -> list[Gap]:
    """From the hypotheses, from the sign, and from the range."""
    power, gaps = atom(base, unit), []
    stated = [(bound.value, side) for bound in region.bounds(base) for side in (1, -1) if bound.side != -side]
    if unit != 1:
        signs = region.context.signs(base)
        rising = 1 if signs <= NONNEGATIVE or unit % 2 == 1 else -1 if signs <= NONPOSITIVE else 0
        usable = [
            (value, side) for value, side in stated if unit % 2 == 1 or -rising not in region.context.signs(value)
        ]
        stated = [(value**unit, side * rising) for value, side in usable if rising]
    for end, side, rounded in zip(region.context.range(tree(power)), (1, -1), (floor, ceil), strict=True):
        if is_moderate(end) and abs(end) < 2**20 and not (stated and isinstance(base, Variable) and unit == 1):
            stated.append((number(Fraction(rounded(exact(end) * 64), 64)), side))
    for value, side in stated:
        with suppress(Stuck):
            gaps.append(_gap(region, power, value, side))
    return gaps


def further_gaps(region: Region, base: Expr, unit: Fraction) -> Iterator[Gap]:
    """A function at the bounds of its variables, and against its tangents."""
    power, whole = atom(base, unit), tree(atom(base, unit))
    if isinstance(base, Variable) or not free_names(base):
        return
    values: list[Expr] = [ZERO, ONE]
    for name in sorted(free_names(base)):
        values += [primitive(substitute(whole, {name: bound.value})) for bound in region.bounds(Variable(name))]
    for value in dict.fromkeys(values):
        if region.context.is_defined(value) and len(seen := region.samples.signs(whole - value)) == 1:
            yield _gap(region, power, value, min(seen))
    if isinstance(whole, Apply):
        argument = whole.arguments[0]
        for text in TANGENT_BOUNDS.get(whole.operator, ()):
            given = [(substitute(expr, {"u": argument}), signs) for expr, signs in read_lemma(text)[1]]
            if all(region.samples.signs(expr) <= signs for expr, signs in given):
                _, operator, other = text.partition(" if ")[0].split(" ", 2)
                bound = substitute(parse_expression(other), {"u": argument})
                yield _gap(region, power, bound, 1 if operator[0] == ">" else -1, (text, {"u": argument}))
