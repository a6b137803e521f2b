"""Plans that write the goal in the gaps between all its atoms and their bounds."""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache

from orbitcheck.formula.substitution import free_names
from orbitcheck.formula.tree import Expr, Variable
from orbitcheck.kernel.algebra import atom, is_compound
from orbitcheck.kernel.polynomials import Polynomial, term, tree
from orbitcheck.kernel.rejection import require
from orbitcheck.kernel.signs import NONNEGATIVE, NONPOSITIVE, POSITIVE
from orbitcheck.methods.elementary.gaps import Gap, plain_gaps
from orbitcheck.methods.elementary.regions import Region
from orbitcheck.methods.elementary.solving import coefficients, grouped, horner, names_in
from orbitcheck.methods.elementary.steps import Goal, Site, Then
from orbitcheck.methods.elementary.sums import sum_plans

MOST_TERMS, MOST_HARD_COEFFICIENTS = 2_500, 30


def shift_plans(goal: Goal, site: Site) -> Iterator[Then]:
    """From one bound each. The goal is evident if no coefficient is then negative."""
    polynomial, _, gaps = _in_gaps(goal, site, both_sides=False)
    if gaps and _is_positive(polynomial) and goal.region.context.shows(new := tree(polynomial), goal.wanted):
        yield lambda inner: inner.rewriting(goal.expr, new, lambda last: last.evident(new, goal.wanted))


def bernstein_plans(goal: Goal, site: Site) -> Iterator[Then]:
    """From both bounds, where there are two. Each coefficient becomes a goal."""
    polynomial, divisor, gaps = _in_gaps(goal, site, both_sides=True)
    groups = grouped(polynomial, gaps.__contains__)
    hard = {each for each in groups.values() if not _is_positive(each)}
    if len(groups) > 1 and len(hard) <= MOST_HARD_COEFFICIENTS and all(map(goal.is_plausible, hard)):
        yield from sum_plans(
            goal, [[tree(each), tree(term(1, part))] for part, each in groups.items()], tree(divisor), []
        )


def _is_positive(polynomial: Polynomial) -> bool:
    return all(coefficient > 0 for coefficient in polynomial.terms.values())


def _in_gaps(goal: Goal, site: Site, both_sides: bool) -> tuple[Polynomial, Polynomial, list[Expr]]:
    """A polynomial in the gaps and the other atoms, the divisor that makes it the goal, and the gaps."""
    region, polynomial, divisor = goal.region, goal.polynomial, term(1)
    gaps: list[Expr] = []
    done: list[Expr] = []
    while not _is_positive(polynomial):
        left = [base for base in polynomial.atoms() if base not in gaps + done and free_names(base)]
        choices = {base: near for base in left if (near := _nearest(region, polynomial, base, done, both_sides))}
        if not choices:
            break
        needed = {inner for near in choices.values() for gap in near for inner in gap.bound.atoms()}
        base = max(reversed(choices), key=lambda each: each not in needed)
        near, parts = choices[base], coefficients(polynomial, base, whole=isinstance(base, Variable))[1]
        site.spend(len(polynomial.terms) * len(parts) / 150)
        require(len(polynomial.terms) * len(parts) <= MOST_TERMS, "too many terms")
        if len(near) == 2:
            low, high = (atom(gap.expr) for gap in near)
            polynomial = horner(parts, near[1].bound * low + near[0].bound * high, low + high)
            divisor *= atom(tree(near[1].bound - near[0].bound), len(parts) - 1)
        else:
            polynomial = horner(parts, near[0].bound + atom(near[0].expr) * term(near[0].side))
        done.append(base)
        gaps += [gap.expr for gap in near]
    return polynomial, divisor, gaps


def _nearest(region: Region, polynomial: Polynomial, base: Expr, done: list[Expr], both_sides: bool) -> list[Gap]:
    """The gap to write the atom in, or its two gaps; none if it is its own."""
    unit, parts = coefficients(polynomial, base, whole=isinstance(base, Variable))
    if not parts or (is_compound(base) and unit.denominator == 1):
        return []
    gaps = [gap for gap in _evident_gaps(region, base, unit) if not set(done) & set(gap.bound.atoms())]
    if both_sides:
        earlier = region.names[: max(map(region.names.index, free_names(base)))]
        gaps = [gap for gap in gaps if set(names_in(gap.bound)) <= set(earlier)]
    near = [gap for side in (1, -1) for gap in [each for each in gaps if each.side == side][:1]]
    if not (both_sides and len(near) == 2 and region.context.shows(tree(near[1].bound - near[0].bound), POSITIVE)):
        near = near[-1:] if region.context.shows(base, NONPOSITIVE) else near[:1]
    return [] if len(near) == 1 and not near[0].bound and near[0].side == 1 else near


@lru_cache(maxsize=64)
def _evident_gaps(region: Region, base: Expr, unit: Fraction) -> list[Gap]:
    """The smallest on the samples first."""
    context = region.context
    gaps = [
        gap
        for gap in plain_gaps(region, base, unit)
        if context.is_defined(gap.expr) and context.shows(gap.expr, NONNEGATIVE)
    ]
    if len({gap.side for gap in gaps}) == len(gaps):
        return gaps
    return sorted(gaps, key=lambda gap: sum(float(each.atan()) for each in region.samples(gap.expr)[:12]))
