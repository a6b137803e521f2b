"""How a function of u behaves for all u past a start. This bounds tails, limits and suprema at an open end.

The contract: at each u >= start >= 3 where the function is defined, it equals

    factor * u^p * log(u)^q * exp(rate * u^r * log(u)^s)

for some numbers in the balls `factor` and `rate`, which may vary with u. (p, q) is its order, and (r, s) its speed.
"""

from collections.abc import Mapping
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from flint import arb

from orbitcheck.formula.parse import parse_expression
from orbitcheck.formula.rational import rational_value
from orbitcheck.formula.substitution import free_names, substitute
from orbitcheck.formula.tree import ONE, Apply, Expr, Variable
from orbitcheck.kernel.analysis.bounds import ANYWHERE, Bounds, on_balls
from orbitcheck.kernel.balls import ball, enclose

Order = tuple[Fraction, Fraction]
FLAT: Order = (Fraction(0), Fraction(0))
_REWRITTEN = {
    "-": "a + -b",
    "/": "a*b^-1",
    "sqrt": "a^(1/2)",
    "max": "(a + b + abs(a - b))/2",
    "min": "(a + b - abs(a - b))/2",
    "cosh": "(exp(a) + exp(-a))/2",
    "sech": "1/cosh(a)",
    "csch": "1/sinh(a)",
    "coth": "1/tanh(a)",
    "cot": "cos(a)/sin(a)",
    "csc": "1/sin(a)",
}
_SLOPES = {"sin": "cos(a)", "tan": "1/cos(a)^2", "sinh": "cosh(a)", "tanh": "sech(a)^2", "atan": "1/(1 + a^2)"}
"""Of functions that vanish at zero, which so equal their argument times a slope."""


class Unbounded(Exception):
    """The function has no such form that these rules can find."""


class Growth(NamedTuple):
    factor: arb
    order: Order = FLAT
    rate: arb = arb(0)
    speed: Order = FLAT


class Tail:
    def __init__(self, variable: Variable, start: int, values: Mapping[str, arb]) -> None:
        self._variable, self._start, self._values = variable, arb(start), values
        self.growth = cache(self._growth)

    def range(self, growth: Growth) -> Bounds:
        top = self._ceiling(growth)
        bottom = (1 / self._ceiling(_raised(growth._replace(factor=arb(1)), Fraction(-1)))).lower()
        return Bounds(bottom if bottom > 0 else arb(0), top).scaled(growth.factor)

    def mass(self, growth: Growth) -> arb:
        """Holds the integral from the start, and the sum over the integers after it."""
        p, q = growth.order
        power = Fraction(2) if p >= -1 else -p if q <= 0 else (1 - p) / 2
        ceiling = self._ceiling(growth._replace(order=(p + power, q)))
        return growth.factor * arb(0).union(ceiling * self._start ** ball(1 - power) / ball(power - 1))

    def _ceiling(self, growth: Growth) -> arb:
        """An upper bound, leaving out the factor: the value at the start, if it falls from there on."""
        (p, q), (r, s), rate, log = growth.order, growth.speed, growth.rate.upper(), self._start.log()
        exponent = rate * self._start ** ball(r) * log ** ball(s)
        # In log(u), the logarithm has at most this slope: the exponent's own slope only falls, since s is 0 or 1.
        slope = ball(p) + ball(max(q, Fraction(0))) / log + exponent * (ball(r) + ball(s) / log)
        if rate <= 0 and slope <= 0:
            return Bounds.of(self._start ** ball(p) * log ** ball(q) * exponent.exp()).high
        return ANYWHERE.high

    def _growth(self, expr: Expr) -> Growth:
        if expr is self._variable:
            return Growth(arb(1), (Fraction(1), Fraction(0)))
        if self._variable.name not in free_names(expr):
            growth = Growth(enclose(expr, self._values))
        elif isinstance(expr, Apply):
            growth = self._applied(expr.operator, expr.arguments[0], expr.arguments[-1])
        else:
            raise Unbounded
        if not (growth.factor.is_finite() and growth.rate.is_finite()):
            raise Unbounded
        if growth.factor.is_zero():
            return Growth(arb(0))
        return growth._replace(speed=FLAT) if growth.rate.is_zero() else growth

    def _applied(self, operator: str, a: Expr, b: Expr) -> Growth:
        if operator in _REWRITTEN:
            return self._through(_REWRITTEN[operator], a, b)
        growth = self.growth(a)
        match operator:
            case "+":
                return self._sum(growth, self.growth(b))
            case "*":
                return self._product(growth, self.growth(b))
            case "^":
                power = rational_value(b)
                return _raised(growth, power) if power else self._through("exp(b*log(a))", a, b)
            case "derivative":
                return growth
            case "neg" | "abs":
                return growth._replace(factor=on_balls(operator, growth.factor))
            case "log" if isinstance(a, Apply) and a.operator == "+" and a.arguments[0] is ONE:
                small = self.growth(a.arguments[1])
                slope = on_balls("/", arb(1), 1 + self.range(small).ball.union(0))
                if slope.is_finite() and small.order < FLAT:  # By the mean value theorem.
                    return small._replace(factor=small.factor * slope)
                return self._logarithm(growth)
            case "log":
                return self._logarithm(growth)
        return self._function(operator, a, growth)

    def _logarithm(self, growth: Growth) -> Growth:
        logs = Growth(ball(growth.order[0]), (FLAT[0], Fraction(1)))
        if growth.order[1]:  # log(log(u)) lies between 0 and log(u).
            logs = logs._replace(factor=logs.factor + ball(growth.order[1]) * arb(0).union(1))
        total = self._sum(Growth(growth.rate, growth.speed), logs)
        return self._sum(total, Growth(on_balls("log", growth.factor)))

    def _function(self, name: str, argument: Expr, growth: Growth) -> Growth:
        span = self.range(growth)
        if span.ball.is_finite():
            if name in _SLOPES and growth.order < FLAT:
                slope = enclose(parse_expression(_SLOPES[name]), {"a": span.ball.union(0)})
                return growth._replace(factor=growth.factor * slope)
            return Growth(on_balls(name, span.ball))
        if name == "exp" and growth.rate.is_zero() and growth.order > FLAT and growth.order[1] in (0, 1):
            return Growth(arb(1), FLAT, growth.factor, growth.order)
        if name == "exp":
            return Growth(on_balls(name, span.high).union(0))
        if name == "sinh":
            return self._through("(exp(a) - exp(-a))/2", argument, argument)
        if name == "erfc" and span.low > 0:
            bound = self._through("exp(-a^2)", argument, argument)
            return bound._replace(factor=bound.factor * arb(0).union(1))
        top = arb.pi() / 2 if name == "atan" else arb(1)
        if name in ("tanh", "atan", "erf"):
            low, high = (on_balls(name, end) if end.is_finite() else top * end.sgn() for end in span)
            return Growth(low.union(high))
        return Growth(arb(0, 1) if name in ("sin", "cos") else arb(1, 1) if name == "erfc" else arb.nan())

    def _through(self, rule: str, a: Expr, b: Expr) -> Growth:
        return self.growth(substitute(parse_expression(rule), {"a": a, "b": b}))

    def _product(self, first: Growth, second: Growth) -> Growth:
        order = (first.order[0] + second.order[0], first.order[1] + second.order[1])
        speed = max(first.speed, second.speed)
        rate = sum(self._at_order(each.rate, each.speed, speed) for each in (first, second))
        return Growth(first.factor * second.factor, order, rate, speed)

    def _sum(self, first: Growth, second: Growth) -> Growth:
        if first.factor.is_zero() or second.factor.is_zero():
            return second if first.factor.is_zero() else first
        for main, rest in ((first, second), (second, first)):
            share = self.range(self._product(rest, _raised(main._replace(factor=arb(1)), Fraction(-1)))).ball
            if share.is_finite():
                return main._replace(factor=main.factor + share)
        # A mean of two exponentials has a rate between theirs. With mixed signs, the larger rate bounds both.
        order, speed = max(first.order, second.order), max(first.speed, second.speed)
        a, b = (self._at_order(each.factor, each.order, order) for each in (first, second))
        rate, other = (self._at_order(each.rate, each.speed, speed) for each in (first, second))
        return Growth(a + b if a * b > 0 else a.union(0) + b.union(0), order, rate.union(other), speed)

    def _at_order(self, factor: arb, order: Order, higher: Order) -> arb:
        """The factor that gives the same values at a higher order."""
        if order == higher or factor.is_zero():
            return factor
        return self.range(Growth(factor, (order[0] - higher[0], order[1] - higher[1]))).ball


def _raised(growth: Growth, power: Fraction) -> Growth:
    order = (growth.order[0] * power, growth.order[1] * power)
    factor = on_balls("^", growth.factor, ball(power))
    if power > 0 and power.denominator > 1 and not factor.is_finite():  # Where a root is defined, its base is >= 0.
        factor = on_balls("^", growth.factor.upper(), ball(power)).union(0)
    return Growth(factor, order, growth.rate * ball(power), growth.speed)
