"""The mean value theorem, and rules for integrals, which are improper Riemann integrals over a range's interior."""

from functools import reduce

from orbitcheck.formula.definitions import Expansion
from orbitcheck.formula.derivative import differentiate
from orbitcheck.formula.sentence import Declaration, Family, Relation, Sentence
from orbitcheck.formula.substitution import free_names, fresh_variable, substitute
from orbitcheck.formula.tree import ONE, Derivative, Expr, Interval, Item, Limit, Over, Variable, apply, integers
from orbitcheck.kernel.lifting.goals import (
    INFINITE,
    canonical,
    conclude,
    defined,
    each_within,
    inhabited,
    opened,
    term,
    within,
)
from orbitcheck.kernel.lifting.ranges import interior, is_continuous
from orbitcheck.kernel.rejection import Rejected, require


def _span(integral: Over) -> Interval:
    require(integral.operator == "integral" and not integral.range.integer, "not an integral")
    return interior(integral.range)


def antiderivative(goal: Sentence, integral: Over, primitive: Expr, start: Expr, finish: Expr) -> list[Sentence]:
    """The primitive, in the variable that `opened` names, tends to `start` and `finish` at the ends."""
    inner, variable = opened(goal, span := _span(integral))
    conclude(goal, Relation("==", integral, finish - start))
    require(start not in INFINITE and finish not in INFINITE, "the integral diverges")
    ends = [
        Relation("==", Limit(primitive, variable, end, "" if end in INFINITE else side), value)
        for end, side, value in ((span.low, "+", start), (span.high, "-", finish))
    ]
    slope = Relation("==", differentiate(primitive, variable), term(integral, variable))
    return each_within(inner, slope, defined(primitive)) + each_within(goal, inhabited(span), *ends)


def split(goal: Sentence, integral: Over, middle: Expr) -> list[Sentence]:
    span = _span(integral)
    first, second = (
        Over("integral", integral.body, integral.variable, Interval(low, high, False, False, False))
        for low, high in ((span.low, middle), (middle, span.high))
    )
    conclude(goal, Relation("==", integral, first + second))
    return each_within(goal, defined(first), defined(second))


def dominated(goal: Sentence, integral: Over, bound: Expr) -> list[Sentence]:
    """A continuous function has an integral if a bound on its size has one."""
    inner, variable = opened(goal, span := _span(integral))
    conclude(goal, defined(integral))
    require(is_continuous(integral.body), "the integrand may not be continuous")
    size = Relation("<=", apply("abs", term(integral, variable)), bound)
    return [within(inner, size), within(goal, defined(Over("integral", bound, variable, span)))]


def mean_value(goal: Sentence, function: Expr, *pairs: Relation) -> list[Sentence]:
    """Each pair has two families of one size and one convex domain. The function's change from the right ones to the
    left ones is its differential at some point of those domains."""
    domains, inner = goal.domains, goal
    moved = {str(pair.left): Variable(str(pair.right)) for pair in pairs}
    between: dict[str, Variable] = {}
    sizes: dict[str, Expr] = {}
    for name, other in moved.items():
        if not isinstance(domain := domains[name], Family) or domains[other.name] is not domain:
            raise Rejected("a pair is not of two families with one domain")
        require(not domain.each.integer and free_names(domain).isdisjoint(moved), "a domain is not convex")
        between[name] = point = fresh_variable(name, inner.domains)
        sizes[point.name] = domain.size
        inner = Sentence((*inner.declarations, Declaration(point, domain)), goal.assumptions, goal.relation)
    require(
        len(set(sizes.values())) == 1 and free_names(function) <= set(domains), "sizes differ, or a name is unknown"
    )
    there = canonical(substitute(function, between))
    index = opened(inner, span := integers(ONE, next(iter(sizes.values()))))[1]
    slope = {name: Expansion({}, sizes)(Derivative(there, Item(between[name], index))) for name in moved}
    terms = [slope[name] * (Item(Variable(name), index) - Item(other, index)) for name, other in moved.items()]
    differential = Over("sum", reduce(Expr.__add__, terms), index, span)
    change = Relation("==", function - substitute(function, moved), differential)
    assuming = Sentence(inner.declarations, (*goal.assumptions, change), goal.relation)
    return [*each_within(inner, defined(differential), defined(there)), within(assuming, goal.relation)]
