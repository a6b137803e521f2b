"""Plans that move one variable to where the goal is least."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from operator import mul

from orbitcheck.formula.derivative import differentiate
from orbitcheck.formula.substitution import free_names, substitute
from orbitcheck.formula.tree import ONE, ZERO, Expr, Variable, apply, rebuild, walk
from orbitcheck.kernel.algebra import NormalForm, is_call
from orbitcheck.kernel.polynomials import Monomial, Polynomial, fraction, term, tree
from orbitcheck.kernel.primitives import primitive
from orbitcheck.kernel.signs import NEGATIVE, NONNEGATIVE, NONZERO, NULL, POSITIVE
from orbitcheck.methods.elementary.samples import seen_signs
from orbitcheck.methods.elementary.solving import coefficients, factored, grouped, names_in, roots
from orbitcheck.methods.elementary.steps import Goal, Site, Step, Stuck, Then

_ALGEBRAIC_DERIVATIVE = ("log", "atan", "asin", "erfc")


def isolating_divisors(goal: Goal, variable: Variable) -> list[Polynomial]:
    """The coefficients of what a derivative removes or simplifies, once it stands alone."""
    moving = [base for base in reversed(goal.polynomial.atoms()) if variable.name in free_names(base)]
    chosen: list[Expr] = [base for base in moving if is_call(base, *_ALGEBRAIC_DERIVATIVE)]
    if not chosen and any(is_call(base, "exp") for base in moving):
        chosen = [base for base in moving if is_call(base, "sin", "cos")] or [variable]
    found = [top for base in chosen for top in coefficients(goal.polynomial, base)[1][1:][-1:]]
    exponentials = grouped(goal.polynomial, lambda base: base in moving and is_call(base, "exp"))
    if sum(is_call(base, "exp") for base in moving) > 1 and len(exponentials) <= 4:
        found += [term(1, part) for part in exponentials]
    return list(dict.fromkeys(each if variable.name in names_in(each) else term(1) for each in found))


def divided(goal: Goal, divisor: Polynomial) -> Expr:
    """The goal over the divisor, with its logarithms gathered, since only together may they have a limit."""
    form = goal.region.form
    groups = grouped(goal.polynomial, lambda base: is_call(base, *_ALGEBRAIC_DERIVATIVE) and bool(free_names(base)))
    parts: list[Expr] = []
    logs: dict[Monomial, Expr] = {}
    for part, coefficient in groups.items():
        if [(is_call(base, "log"), exponent) for base, exponent in part] == [(True, 1)]:
            argument = next(iter(part))[0].fields()[1][0]
            for powers, scale in coefficient.ordered():
                logs[powers] = logs.get(powers, ONE) * argument ** fraction(scale)
        else:
            parts.append(factored(form, tree(coefficient) / tree(divisor)) * tree(term(1, part)))
    parts += [
        factored(form, tree(term(1, powers)) / tree(divisor)) * apply("log", each) for powers, each in logs.items()
    ]
    return primitive(sum(parts[1:], parts[0]))


def tidied(form: NormalForm, expr: Expr) -> Expr:
    """With the algebra between its functions done, so that its limit is easier to see."""
    if any(is_call(node, *_ALGEBRAIC_DERIVATIVE) for node in walk(expr)):
        return rebuild(expr, partial(tidied, form))
    return factored(form, expr)


def over(site: Site, goal: Goal, divisor: Polynomial, then: Callable[[Site, Expr], Step]) -> Step:
    """Prove the goal divided by something positive."""
    if divisor == term(1) and sum(is_call(each, "log") for each in goal.polynomial.atoms()) < 2:
        return then(site, goal.expr)
    quotient, factor = divided(goal, divisor), tree(divisor)
    return site.with_factors_signed(
        [factor], lambda s: s.as_product(goal.expr, quotient, factor, goal.wanted, lambda t: then(t, quotient))
    )


def from_start(goal: Goal, variable: Variable, start: Expr, site: Site, expr: Expr) -> Step:
    """The expression is least at the start, on whichever side of it the variable lies."""
    gap = variable - start

    def one_side(inner: Site) -> Step:
        context = inner.region.context
        if context.is_empty or (context.shows(gap, NULL) and next(inner.region.equalities(), None)):
            return inner.prove(expr, goal.wanted)
        value = primitive(substitute(expr, {variable.name: start}))
        if not inner.region.samples.is_finite(value) and 0 in context.signs(gap):
            return inner.cases(gap, (NONZERO, NULL), one_side)
        if not goal.is_strict:
            return inner.monotone(expr, variable, start, goal.wanted, goal.wanted)
        if inner.region.samples.signs(value) or not inner.region.samples.is_finite(value):
            with suppress(Stuck):
                return inner.monotone(expr, variable, start, POSITIVE, NONNEGATIVE)
        if 0 in context.signs(gap):
            return inner.having([(gap, inner.region.samples.signs(gap) - NULL)], strictly)
        return strictly(inner)

    def strictly(inner: Site) -> Step:
        return inner.monotone(expr, variable, start, NONNEGATIVE, POSITIVE)

    def sides(inner: Site) -> Step:
        if not inner.region.context.signs(gap) >= NONZERO:
            return one_side(inner)
        return inner.cases(gap, (POSITIVE, NEGATIVE, NULL) if goal.is_strict else (NONNEGATIVE, NEGATIVE), one_side)

    return site.defining([start], sides)


def monotone_plans(goal: Goal, critical: bool) -> Iterator[Then]:
    """From a bound of the variable, or from a zero of the derivative."""
    region = goal.region
    for name in sorted(names_in(goal.polynomial), key=lambda each: _entanglement(goal, each)):
        variable = Variable(name)
        for divisor in dict.fromkeys([*isolating_divisors(goal, variable), term(1)]):
            if len(seen := region.samples.signs(divisor)) == 1:
                with suppress(Stuck):
                    yield from _moves(goal, variable, divisor * term(min(seen)), critical)


def _entanglement(goal: Goal, name: str) -> tuple[int, int]:
    region = goal.region
    bounding = sum(name in free_names(b.value) for other in region.names for b in region.earlier_bounds(other))
    return bounding, sum(name in free_names(base) for base in goal.polynomial.atoms())


def _moves(goal: Goal, variable: Variable, divisor: Polynomial, critical: bool) -> Iterator[Then]:
    region, samples = goal.region, goal.region.samples
    expr = goal.expr if divisor == term(1) else divided(goal, divisor)
    rate = primitive(differentiate(expr, variable))
    if critical:
        starts = [*roots(region.form, rate, variable), ZERO, ONE, *map(Variable, names_in(goal.polynomial))]
        starts = starts if samples.signs(rate) == NONZERO else []
    else:
        starts = [bound.value for bound in region.bounds(variable)] + [ZERO]
    for start in dict.fromkeys(starts):
        if start is variable or not samples.is_finite(start):
            continue
        change = seen_signs(list(map(mul, samples(variable - start), samples(rate))))
        if change <= POSITIVE and goal.is_plausible(primitive(substitute(expr, {variable.name: start}))):
            yield partial(over, goal=goal, divisor=divisor, then=partial(from_start, goal, variable, start))
            return


def constant_plans(goal: Goal) -> Iterator[Then]:
    """For an identity: the derivative vanishes, and so does one value."""
    region = goal.region
    for name in names_in(goal.polynomial):
        variable = Variable(name)
        divisor = next(iter(isolating_divisors(goal, variable)), term(1))
        if len(seen := region.samples.signs(divisor)) != 1:
            divisor, seen = term(1), POSITIVE
        starts = [each for each in (ZERO, ONE, -ONE) if region.samples.signs(variable - each) == NONZERO]
        starts += [bound.value for bound in region.bounds(variable)]
        for start in map(primitive, starts):
            yield partial(
                over, goal=goal, divisor=divisor * term(min(seen)), then=partial(from_start, goal, variable, start)
            )
