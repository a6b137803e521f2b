"""The order in which plans are tried."""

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
from orbitcheck.methods.elementary.linear import combination_plans
from orbitcheck.methods.elementary.monotone import constant_plans, monotone_plans
from orbitcheck.methods.elementary.one_variable import Line
from orbitcheck.methods.elementary.pivots import pivot_plans
from orbitcheck.methods.elementary.shifting import bernstein_plans, shift_plans
from orbitcheck.methods.elementary.solving import names_in
from orbitcheck.methods.elementary.steps import Goal, Site, Step, Stuck, Then
from orbitcheck.methods.elementary.substitutions import (
    generalizing_plans,
    half_angle_plans,
    naming_plans,
    reciprocal_plans,
    substitution_plans,
)
from orbitcheck.methods.elementary.sums import hypothesis_plans, square_plans, termwise_plans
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
    if goal.wanted == NULL:
        yield from (
            hypothesis_plans(goal, shrinking=True),
            half_angle_plans(goal),
            root_plans(goal),
            exponential_plans(goal),
        )
        yield from (constant_plans(goal), hypothesis_plans(goal, shrinking=False), _both_ways(goal))
    elif len(names) == 1:
        yield from _for_one_variable(goal, site, Line(goal, Variable(names[0])))
    elif names:
        yield from _for_several_variables(goal, site, names)


def _for_one_variable(goal: Goal, site: Site, line: Line) -> Iterator[Iterator[Then]]:
    functions = [node for node in walk(goal.expr) if is_call(node, *_TRANSCENDENTAL) and free_names(node)]
    if len(goal.polynomial.atoms()) <= 3:
        yield shift_plans(goal, site)
    if any(
        is_call(each, "exp") and each.arguments[0] is not line.variable
        for each in goal.polynomial.atoms()
        if free_names(each)
    ):
        yield logarithm_plans(goal, first=True)
    yield from (termwise_plans(goal), reciprocal_plans(goal, line.variable))
    if len(goal.region.names) > 1:
        yield combination_plans(goal, site, products=False)
        yield from (hypothesis_plans(goal, shrinking=True), line.projections())
    if not functions or any(is_compound(each) and set(walk(each)) & set(functions) for each in goal.polynomial.atoms()):
        yield root_plans(goal)
    if not functions:
        yield square_plans(goal)
    waves = (half_angle_plans(goal), square_plans(goal), circle_plans(goal), generalizing_plans(goal))
    periodic = line.oscillates() and line.variable not in goal.polynomial.atoms()
    yield from (*waves, line.plans()) if periodic else (line.plans(), *waves)
    yield from (root_plans(goal), pivot_plans(goal, remote=False), logarithm_plans(goal, first=False))
    yield from (exponential_plans(goal), pivot_plans(goal, remote=True), hypothesis_plans(goal, shrinking=False))


def _for_several_variables(goal: Goal, site: Site, names: list[str]) -> Iterator[Iterator[Then]]:
    is_algebraic = all(isinstance(each, Variable) or not free_names(each) for each in goal.polynomial.atoms())
    squares, roots = square_plans(goal), root_plans(goal)
    yield from (
        shift_plans(goal, site),
        combination_plans(goal, site, products=False),
        hypothesis_plans(goal, shrinking=True),
    )
    yield from (termwise_plans(goal), naming_plans(goal), logarithm_plans(goal, first=True))
    yield from (half_angle_plans(goal), substitution_plans(goal))
    if len(goal.polynomial.terms) <= 10:
        yield squares
    if not any(is_call(each, *_TRANSCENDENTAL) and free_names(each) for each in goal.polynomial.atoms()):
        yield roots
    if is_algebraic:
        yield from (bernstein_plans(goal, site), combination_plans(goal, site, products=True))
        yield _orderings(goal, names, _by_shifting)
    if not site.trail and has_margin_on_box(site, goal.expr, goal.wanted):
        yield _boxes(goal, site)
    yield from (pivot_plans(goal, remote=False), squares, monotone_plans(goal, critical=True), roots)
    yield from (
        monotone_plans(goal, critical=False),
        exponential_plans(goal),
        pivot_plans(goal, remote=True),
        circle_plans(goal),
    )
    yield from (
        _orderings(goal, names, Goal.afresh),
        _boxes(goal, site),
        hypothesis_plans(goal, shrinking=False),
        _splits(goal, names),
    )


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
