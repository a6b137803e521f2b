"""Rules for integrals, which are improper Riemann integrals over the interior of a range."""

from orbitcheck.formula.derivative import differentiate
from orbitcheck.formula.sentence import Relation, Sentence
from orbitcheck.formula.tree import Expr, Interval, Limit, Over, apply
from orbitcheck.kernel.lifting.goals import INFINITE, conclude, defined, each_within, inhabited, opened, term, within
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
