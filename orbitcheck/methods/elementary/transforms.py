"""Plans that apply an increasing function to both sides."""

from collections.abc import Iterator
from functools import partial
from math import lcm

from orbitcheck.formula.substitution import free_names
from orbitcheck.formula.tree import ONE, Expr, Variable, apply, walk
from orbitcheck.kernel.algebra import is_call
from orbitcheck.kernel.polynomials import fraction, term, tree
from orbitcheck.kernel.primitives import primitive
from orbitcheck.kernel.signs import NEGATIVE, NONNEGATIVE, NONZERO, NULL, POSITIVE
from orbitcheck.methods.elementary.lemmas import by_lemma
from orbitcheck.methods.elementary.solving import coefficients, grouped, is_multiple
from orbitcheck.methods.elementary.steps import EVIDENT, Goal, Site, Step, Then


def logarithm_plans(goal: Goal, first: bool) -> Iterator[Then]:
    """For one exponential against another. It is no first choice if more of them would end up inside the logs."""
    groups = grouped(goal.polynomial, lambda base: is_call(base, "exp") and bool(free_names(base)))
    inner = [node for each in groups.values() for base in each.atoms() for node in walk(base) if free_names(node)]
    if len(groups) == 2 and not (first and any(is_call(node, "exp", "erfc") for node in inner)):
        sides = {goal.region.samples.signs(each): each * term(1, part) for part, each in groups.items()}
        if sides.keys() == {POSITIVE, NEGATIVE}:
            yield partial(_by_logarithms, goal, tree(sides[POSITIVE]), tree(-sides[NEGATIVE]))


def _by_logarithms(goal: Goal, larger: Expr, smaller: Expr, site: Site) -> Step:
    logs = apply("log", larger), apply("log", smaller)
    new = apply("exp", logs[0]) - apply("exp", logs[1])
    return site.with_factors_signed([larger, smaller], lambda s: _through(s, goal, new, logs[0] - logs[1]))


def _through(site: Site, goal: Goal, new: Expr, inner: Expr) -> Step:
    """The goal is `new`, whose sign is evident from that of `inner`."""
    return site.rewriting(
        goal.expr, new, lambda s: s.having([(inner, goal.wanted)], lambda t: t.evident(new, goal.wanted))
    )


def exponential_plans(goal: Goal) -> Iterator[Then]:
    """For logarithms whose coefficients are small multiples of one another."""
    groups = grouped(goal.polynomial, lambda base: is_call(base, "log") and bool(free_names(base)))
    logs = {part: each for part, each in groups.items() if part}
    if not logs or any([exponent for _, exponent in part] != [1] for part in logs):
        return
    common = next(iter(logs.values()))
    if not all(is_multiple(each, common) for each in logs.values()):
        return
    ratios = [fraction(each.ordered()[0][1] / common.ordered()[0][1]) for each in logs.values()]
    seen, multiple = goal.region.samples.signs(common), lcm(*(ratio.denominator for ratio in ratios))
    if len(seen) == 1 and multiple * max(map(abs, ratios)) <= 12:
        divisor = tree(common * term(min(seen))) / multiple
        power = apply("exp", goal.expr / divisor)
        new = (apply("log", power) - apply("log", ONE)) * divisor
        yield lambda site: site.with_factors_signed([divisor], lambda s: _through(s, goal, new, power - ONE))


def root_plans(goal: Goal) -> Iterator[Then]:
    """Raise both sides to the power that removes a root."""
    samples = goal.region.samples
    for base in reversed(goal.polynomial.atoms()):
        groups = grouped(goal.polynomial, lambda each, base=base: each is base)  # type: ignore[misc]
        rooted = [part for part in groups if part and next(iter(part))[1].denominator != 1]
        if is_call(base, "exp") or not (free_names(base) or goal.wanted == NULL) or len(rooted) != 1:
            continue
        degree, root = next(iter(rooted[0]))[1].denominator, groups[rooted[0]] * term(1, rooted[0])
        rest = goal.polynomial - root
        if degree > 6 or len(rest.terms) ** degree > 20_000:
            continue
        if changing := [each for each in (groups[rooted[0]], rest) if samples.signs(each) == NONZERO]:
            yield partial(goal.by_cases, tree(changing[0]), (NONNEGATIVE, NEGATIVE))
        elif samples.signs(root) != samples.signs(rest):
            larger, smaller = (root, -rest) if samples.signs(root) == POSITIVE else (rest, -root)
            yield partial(_by_powers, goal, tree(larger), tree(smaller), degree)


def _by_powers(goal: Goal, larger: Expr, smaller: Expr, degree: int, site: Site) -> Step:
    u, v = Variable("u"), Variable("v")
    given = [(u, NONNEGATIVE), (v, NONNEGATIVE), (u**degree - v**degree, goal.wanted)]
    rooted = primitive((u**degree) ** (ONE / degree) - (v**degree) ** (ONE / degree))
    return site.instance(goal.expr, {"u": larger, "v": smaller}, given, u - v, lambda _: ["rewrite", rooted, EVIDENT])


def circle_plans(goal: Goal) -> Iterator[Then]:
    """A + B*cos(u) is not negative if A is not, and A^2 is at least B^2*(1 - sin(u)^2)."""
    for base in goal.polynomial.atoms():
        if is_call(base, "cos") and len(parts := coefficients(goal.polynomial, base)[1]) == 2:
            values = {"u": tree(parts[0]), "v": tree(parts[1]) * base}
            if goal.is_plausible(values["u"]) and goal.is_plausible(values["u"] ** 2 - values["v"] ** 2):
                lemma = "u + v > 0 if u >= 0; u^2 > v^2" if goal.is_strict else "u + v >= 0 if u >= 0; u^2 >= v^2"
                yield partial(by_lemma, goal.expr, lemma, values)
