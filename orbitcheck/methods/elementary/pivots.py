"""Plans that replace one atom by its bounds."""

from collections.abc import Iterator, Sequence
from functools import partial

from orbitcheck.formula.substitution import free_names
from orbitcheck.formula.tree import ONE, Expr, Variable
from orbitcheck.kernel.algebra import atom, is_call
from orbitcheck.kernel.polynomials import Polynomial, term, tree
from orbitcheck.kernel.signs import NONNEGATIVE, NONZERO, NULL, POSITIVE
from orbitcheck.methods.elementary.gaps import Gap, further_gaps, plain_gaps
from orbitcheck.methods.elementary.solving import coefficients, horner, is_multiple, names_in
from orbitcheck.methods.elementary.steps import Goal, Site, Step, Then
from orbitcheck.methods.elementary.sums import as_sum, sum_plans


def _divided(parts: Sequence[Polynomial], root: Polynomial) -> tuple[Polynomial, list[Polynomial]]:
    """The value at the root, and the quotient by the unknown less the root."""
    quotient = [term(0)]
    for part in reversed(parts):
        quotient.append(quotient[-1] * root + part)
    return quotient[-1], quotient[-2:0:-1]


def pivot_plans(goal: Goal, remote: bool) -> Iterator[Then]:
    """The goal at a bound, plus the gap times a quotient; or at two bounds, plus both gaps times a quotient."""
    region = goal.region
    bounding = {each for name in region.names for b in region.earlier_bounds(name) for each in free_names(b.value)}
    atoms = goal.polynomial.atoms()[::-1]
    for base in sorted(atoms, key=lambda each: isinstance(each, Variable) and each.name in bounding):
        signed = isinstance(base, Variable) and not region.context.signs(base) >= NONZERO
        unit, parts = coefficients(goal.polynomial, base, whole=signed)
        if not parts or not free_names(base):
            continue
        gaps = {gap.expr: gap for gap in (*further_gaps(region, base, unit), *plain_gaps(region, base, unit))}
        familiar = {*names_in(goal.polynomial), *region.names[: max(map(region.names.index, free_names(base)))]}
        usable = [gap for gap in gaps.values() if _is_remote(gap, base, familiar) == remote]
        usable = [gap for gap in usable if gap.lemma or not is_multiple(goal.polynomial, region.form.of(gap.expr))]
        usable = [gap for gap in usable if goal.is_plausible(horner(parts, gap.bound))]
        usable.sort(key=lambda gap: (not gap.lemma, len(gap.bound.atoms()), len(gap.bound.terms)))
        yield from _pivots(goal, atom(base, unit), parts, usable)


def _is_remote(gap: Gap, base: Expr, familiar: set[str]) -> bool:
    """A tangent loses much, and a bound by a later variable may lead in a circle."""
    return (bool(gap.lemma) and not is_call(base, "sin")) or not familiar.issuperset(names_in(gap.bound))


def _pivots(goal: Goal, power: Polynomial, parts: list[Polynomial], gaps: list[Gap]) -> Iterator[Then]:
    for gap in gaps:
        value, quotient = _divided(parts, gap.bound)
        rest = horner(quotient, power) * term(gap.side)
        if goal.is_plausible(rest):
            yield from sum_plans(goal, [[tree(value)], [gap.expr, tree(rest)]], ONE, [gap])
            return
    for low, high in [(low, high) for low in gaps for high in gaps if low.side > high.side][:2]:
        at_low, quotient = _divided(parts, low.bound)
        rest = -horner(_divided(quotient, high.bound)[1], power)
        width = tree(high.bound - low.bound)
        if goal.is_plausible(rest):
            at_high = tree(horner(parts, high.bound))
            products = [[tree(at_low), high.expr], [at_high, low.expr], [low.expr, high.expr, width, tree(rest)]]
            yield partial(_between, goal, products, low, high, width)
            return


def _between(goal: Goal, products: list[list[Expr]], low: Gap, high: Gap, width: Expr, site: Site) -> Step:
    if not site.region.context.shows(width, POSITIVE) and NULL < site.region.context.signs(width) <= NONNEGATIVE:
        return site.cases(width, (POSITIVE, NULL), lambda inner: inner.prove(goal.expr, goal.wanted))
    if not goal.is_strict:
        return as_sum(goal, products, width, [low, high], [], site)

    def strictly(inner: Site) -> Step:
        if inner.region.context.shows(high.expr, POSITIVE):
            return as_sum(goal, products, width, [low, high], products[0], inner)
        fact = (low.expr, POSITIVE)
        rest = width - high.expr
        step = inner.having(
            [(width, POSITIVE)], lambda s: s.rewriting(low.expr, rest, lambda t: t.evident(rest, POSITIVE))
        )
        return inner.having([fact], partial(as_sum, goal, products, width, [high], products[1]), {fact: step})

    return site.having([(high.expr, NONNEGATIVE)], lambda s: s.cases(high.expr, (POSITIVE, NULL), strictly))
