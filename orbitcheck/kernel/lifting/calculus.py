"""The mean value theorem, and rules for integrals, which are improper Riemann integrals over a range's interior."""

from functools import reduce

from orbitcheck.formula.derivative import differentiate, differentiate_in_item
from orbitcheck.formula.sentence import Declaration, Family, Relation, Sentence
from orbitcheck.formula.substitution import free_names, fresh_variable, substitute
from orbitcheck.formula.tree import ONE, Expr, Interval, Item, Limit, Over, Variable, apply, integers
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
from orbitcheck.kernel.rejection import require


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
    """Each pair has two variables, or families, of one convex domain. The function's change from the left ones to the
    right ones is its differential at some point of those domains."""
    domains, inner = goal.domains, goal
    moved = {str(pair.left): pair.right for pair in pairs}
    between: dict[str, Expr] = {}
    for name, other in moved.items():
        span = domain.each if isinstance(domain := domains[name], Family) else domain
        require(isinstance(other, Variable) and domains[other.name] is domain, "a pair has two domains")
        require(not span.integer and free_names(domain).isdisjoint(moved), "a domain is not convex")
        between[name] = variable = fresh_variable(name, inner.domains)
        inner = Sentence((*inner.declarations, Declaration(variable, domain)), goal.assumptions, goal.relation)
    require(free_names(function) <= set(domains), "the function uses a name that is not declared")
    there = canonical(substitute(function, between))
    terms: list[Expr] = []
    spans = {integers(ONE, domain.size) for name in moved if isinstance(domain := domains[name], Family)}
    require(len(spans) <= 1 and len({type(domains[name]) for name in moved}) == 1, "the pairs are not of one kind")
    index = fresh_variable("i", inner.domains)
    for name, other in moved.items():
        start, finish, point = (Item(each, index) if spans else each for each in (Variable(name), other, between[name]))
        sizes = {str(between[name]): span.high for span in spans}
        slope = differentiate_in_item(there, point, sizes) if spans else differentiate(there, point)
        terms.append(apply("derivative", slope, there) * (start - finish))
    differential = reduce(Expr.__add__, terms)
    differential = Over("sum", differential, index, spans.pop()) if spans else differential
    change = Relation("==", function - substitute(function, moved), differential)
    assuming = Sentence(inner.declarations, (*goal.assumptions, change), goal.relation)
    return [*each_within(inner, defined(differential), defined(there)), within(assuming, goal.relation)]
