"""The order in which plans are tried. A source that is listed twice gives its plans at the earlier place."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import combinations

from orbitcheck.formula.substitution import free_names
from orbitcheck.formula.tree import ONE, Expr, Variable, walk
from orbitcheck.kernel.algebra import is_call, is_compound
from orbitcheck.kernel.signs import NEGATIVE, NONNEGATIVE, NONPOSITIVE, NONZERO, NULL, POSITIVE
from orbitcheck.methods.elementary.bisection import bisect, has_margin_on_box, is_bounded
from orbitcheck.methods.elementary.constants import algebraic_plans, angle_plans
from orbitcheck.methods.elementary.linear import combination_plans
from orbitcheck.methods.elementary.monotone import constant_plans, monotone_plans
from orbitcheck.methods.elementary.one_variable import Line
from orbitcheck.methods.elementary.pivots import pivot_plans
from orbitcheck.methods.elementary.shifting import bernstein_plans, shift_plans
from orbitcheck.methods.elementary.solving import names_in
from orbitcheck.methods.elementary.squares import gram_plans
from orbitcheck.methods.elementary.steps import Goal, Site, Step, Stuck, Then
from orbitcheck.methods.elementary.substitutions import (
    generalizing_plans,
    half_angle_plans,
    naming_plans,
    reciprocal_plans,
    substitution_plans,
)
from orbitcheck.methods.elementary.sums import hypothesis_plans, lagrange_plans, square_plans, termwise_plans
from orbitcheck.methods.elementary.transforms import (
    circle_plans,
    exponential_plans,
    logarithm_plans,
    root_plans,
)

_TRANSCENDENTAL = ("exp", "log", "sin", "cos", "atan", "asin", "erfc")


def plans(goal: Goal, site: Site) -> Iterator[Then]:
    for source in _sources(goal, site):
        site.spend(0.3 + len(goal.polynomial.terms) / 30)
        with suppress(Stuck):
            yield from source


def _sources(goal: Goal, site: Site) -> Iterator[Iterator[Then]]:
    names = names_in(goal.polynomial)
    if goal.wanted == NULL or not (names or goal.is_strict):  # A constant that shows no sign may be 0.
        return _for_an_identity(replace(goal, wanted=NULL))
    if len(names) == 1:
        return _for_one_variable(goal, site, Line(goal, Variable(names[0])))
    return _for_several_variables(goal, site, names) if names else iter(())


def _for_an_identity(goal: Goal) -> Iterator[Iterator[Then]]:
    yield hypothesis_plans(goal, shrinking=True)
    yield half_angle_plans(goal)
    yield root_plans(goal)
    if not names_in(goal.polynomial):
        yield angle_plans(goal)
        yield algebraic_plans(goal)
    yield exponential_plans(goal)
    yield constant_plans(goal)
    yield hypothesis_plans(goal, shrinking=False)
    yield _both_ways(goal)


def _for_one_variable(goal: Goal, site: Site, line: Line) -> Iterator[Iterator[Then]]:
    atoms = [each for each in goal.polynomial.atoms() if free_names(each)]
    functions = {node for node in walk(goal.expr) if is_call(node, *_TRANSCENDENTAL) and free_names(node)}
    squares, roots = square_plans(goal), root_plans(goal)
    waves = (half_angle_plans(goal), squares, circle_plans(goal), generalizing_plans(goal))
    if len(goal.polynomial.atoms()) <= 3:
        yield shift_plans(goal, site)
    if any(is_call(each, "exp") and each.arguments[0] is not line.variable for each in atoms):
        yield logarithm_plans(goal, first=True)
    yield termwise_plans(goal)
    yield reciprocal_plans(goal, line.variable)
    if len(goal.region.names) > 1:
        yield combination_plans(goal, site, products=False)
        yield hypothesis_plans(goal, shrinking=True)
        yield line.projections()
    if not functions or any(is_compound(each) and functions.intersection(walk(each)) for each in atoms):
        yield roots
    if not functions:
        yield squares
    yield from (*waves, line.plans()) if line.oscillates() and line.variable not in atoms else (line.plans(), *waves)
    yield roots
    yield pivot_plans(goal, remote=False)
    yield logarithm_plans(goal, first=False)
    yield exponential_plans(goal)
    yield pivot_plans(goal, remote=True)
    yield hypothesis_plans(goal, shrinking=False)


def _for_several_variables(goal: Goal, site: Site, names: list[str]) -> Iterator[Iterator[Then]]:
    atoms = [each for each in goal.polynomial.atoms() if free_names(each)]
    squares, roots = square_plans(goal), root_plans(goal)
    yield shift_plans(goal, site)
    yield combination_plans(goal, site, products=False)
    yield hypothesis_plans(goal, shrinking=True)
    yield termwise_plans(goal)
    yield naming_plans(goal)
    yield logarithm_plans(goal, first=True)
    yield half_angle_plans(goal)
    yield substitution_plans(goal)
    if len(goal.polynomial.terms) <= 10:
        yield squares
    if not any(is_call(each, *_TRANSCENDENTAL) for each in atoms):
        yield roots
    if all(isinstance(each, Variable) for each in atoms):
        yield bernstein_plans(goal, site)
        yield combination_plans(goal, site, products=True)
        yield _orderings(goal, names, _by_shifting)
    if len(site.trail) <= 1:
        yield gram_plans(goal, site)
        yield lagrange_plans(goal)
    if not site.trail and has_margin_on_box(site, goal.expr, goal.wanted):
        yield _boxes(goal, site)
    yield pivot_plans(goal, remote=False)
    yield squares
    yield monotone_plans(goal, critical=True)
    yield roots
    yield monotone_plans(goal, critical=False)
    yield exponential_plans(goal)
    yield pivot_plans(goal, remote=True)
    yield circle_plans(goal)
    yield _orderings(goal, names, Goal.afresh)
    yield _boxes(goal, site)
    yield hypothesis_plans(goal, shrinking=False)
    yield _splits(goal, names)


def _both_ways(goal: Goal) -> Iterator[Then]:
    facts = [(goal.expr, NONNEGATIVE), (goal.expr, NONPOSITIVE)]
    yield lambda site: site.having(facts, lambda inner: inner.evident(goal.expr, NULL))


def _boxes(goal: Goal, site: Site) -> Iterator[Then]:
    if is_bounded(site, goal.expr):
        yield lambda inner: bisect(inner, goal.expr, goal.wanted, 150 * 4**inner.slack)


def _orderings(goal: Goal, names: list[str], finish: Callable[[Goal, Site], Step]) -> Iterator[Then]:
    """Take every order of the variables at once, as a symmetric inequality needs."""
    variables = list(map(Variable, names))
    gaps = [x - y for x, y in combinations(variables, 2)]
    if finish is _by_shifting and len(names) <= 3:  # Order them by size, whatever their signs.
        gaps = [*variables, *gaps, *(x + y for x, y in combinations(variables, 2))]

    def ordered(site: Site, left: list[Expr]) -> Step:
        left = [gap for gap in left if site.region.samples.signs(gap) == NONZERO]
        if not left:
            return finish(goal, site)
        return site.cases(left[0], (NONNEGATIVE, NEGATIVE), partial(ordered, left=left[1:]))

    if len(names) <= 4 and any(goal.region.samples.signs(gap) == NONZERO for gap in gaps):
        yield partial(ordered, left=gaps)


def _by_shifting(goal: Goal, site: Site) -> Step:
    for plan in shift_plans(replace(goal, region=site.region), site):
        return plan(site)
    raise Stuck


def _splits(goal: Goal, names: list[str]) -> Iterator[Then]:
    """At 0, where a sign changes or a division becomes possible, and at 1."""
    tests: list[Expr] = [each for each in map(Variable, names) if len(goal.region.context.signs(each)) > 1]
    tests += [each - ONE for each in map(Variable, names) if goal.region.samples.signs(each - ONE) == NONZERO]
    yield from (partial(goal.by_cases, test, (POSITIVE, NEGATIVE, NULL)) for test in tests)
