"""The order in which plans are tried."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import combinations

from orbitcheck.formula.substitution import free_names
from orbitcheck.formula.tree import ONE, Expr, Variable
from orbitcheck.kernel.algebra import is_call
from orbitcheck.kernel.signs import NEGATIVE, NONNEGATIVE, NONPOSITIVE, NONZERO, NULL, POSITIVE
from orbitcheck.methods.elementary.bisection import bisect, is_bounded
from orbitcheck.methods.elementary.bounding import hypothesis_plans, pivot_plans, shift_plans, square_plans
from orbitcheck.methods.elementary.monotone import constant_plans, monotone_plans
from orbitcheck.methods.elementary.one_variable import Line
from orbitcheck.methods.elementary.solving import names_in
from orbitcheck.methods.elementary.steps import Goal, Site, Step, Stuck, Then
from orbitcheck.methods.elementary.transforms import (
    circle_plans,
    exponential_plans,
    generalizing_plans,
    half_angle_plans,
    logarithm_plans,
    root_plans,
    substitution_plans,
)


def plans(goal: Goal, site: Site) -> Iterator[Then]:
    for source in _sources(goal, site):
        site.spend(0.3 + len(goal.polynomial.terms) / 30)
        with suppress(Stuck):
            yield from source


def _sources(goal: Goal, site: Site) -> Iterator[Iterator[Then]]:
    names = names_in(goal.polynomial)
    if goal.wanted == NULL:
        yield from (hypothesis_plans(goal, True), half_angle_plans(goal), exponential_plans(goal))
        yield from (constant_plans(goal), hypothesis_plans(goal, False), _both_ways(goal))
        return
    yield shift_plans(goal)
    if len(names) == 1:
        variable = Variable(names[0])
        if any(
            is_call(each, "exp") and free_names(each) and each.arguments[0] is not variable
            for each in goal.polynomial.atoms()
        ):
            yield logarithm_plans(goal)
        yield hypothesis_plans(goal, True) if len(goal.region.names) > 1 else iter(())
        yield Line(goal, variable).plans()
        yield from (half_angle_plans(goal), square_plans(goal), root_plans(goal), pivot_plans(goal, False))
        yield from (circle_plans(goal), generalizing_plans(goal), logarithm_plans(goal))
        yield from (exponential_plans(goal), pivot_plans(goal, True), hypothesis_plans(goal, False))
        return
    yield from (hypothesis_plans(goal, True), logarithm_plans(goal), substitution_plans(goal), square_plans(goal))
    yield from (pivot_plans(goal, False), monotone_plans(goal, True), root_plans(goal), monotone_plans(goal, False))
    yield from (
        exponential_plans(goal),
        pivot_plans(goal, True),
        circle_plans(goal),
        _orderings(goal, names),
        _boxes(goal, site),
    )
    yield from (hypothesis_plans(goal, False), _splits(goal, names))


def _both_ways(goal: Goal) -> Iterator[Then]:
    facts = [(goal.expr, NONNEGATIVE), (goal.expr, NONPOSITIVE)]
    yield lambda site: site.having(facts, lambda inner: inner.evident(goal.expr, NULL))


def _boxes(goal: Goal, site: Site) -> Iterator[Then]:
    if is_bounded(site, goal.expr):
        yield lambda inner: bisect(inner, goal.expr, goal.wanted, 300 * (1 + inner.slack))


def _orderings(goal: Goal, names: list[str]) -> Iterator[Then]:
    """Take every order of the variables at once, as a symmetric inequality needs."""
    gaps = [x - y for x, y in combinations(map(Variable, names), 2)]

    def ordered(site: Site, left: list[Expr]) -> Step:
        left = [gap for gap in left if site.region.samples.signs(gap) == NONZERO]
        if not left:
            return site.prove(goal.expr, goal.wanted)
        return site.cases(left[0], (NONNEGATIVE, NEGATIVE), partial(ordered, left=left[1:]))

    if len(names) <= 4 and any(goal.region.samples.signs(gap) == NONZERO for gap in gaps):
        yield partial(ordered, left=gaps)


def _splits(goal: Goal, names: list[str]) -> Iterator[Then]:
    """At 0, where a sign changes or a division becomes possible, and at 1."""
    for name in names:
        variable = Variable(name)
        if len(goal.region.context.signs(variable)) > 1:
            yield partial(_split, goal, variable)
    for name in names:
        if goal.region.samples.signs(Variable(name) - ONE) == NONZERO:
            yield partial(_split, goal, Variable(name) - ONE)


def _split(goal: Goal, test: Expr, site: Site) -> Step:
    return site.cases(test, (POSITIVE, NEGATIVE, NULL), lambda inner: inner.prove(goal.expr, goal.wanted))
