"""Intervals with exact ends, which may be infinite."""

from typing import NamedTuple

from flint import arb

from orbitcheck.formula.tree import Apply, Variable
from orbitcheck.kernel.balls import enclose

_ARGUMENTS = (Variable("a"), Variable("b"))


class Bounds(NamedTuple):
    low: arb
    high: arb

    @staticmethod
    def of(ball: arb) -> "Bounds":
        return Bounds(ball.lower(), ball.upper()) if ball.is_finite() else ANYWHERE

    @property
    def ball(self) -> arb:
        return self.low.union(self.high) if self.low.is_finite() and self.high.is_finite() else arb.nan()

    @property
    def is_infinity(self) -> bool:
        return bool(self.low == self.high and not self.low.is_finite())

    def negated(self) -> "Bounds":
        return Bounds(self.high.neg(exact=True), self.low.neg(exact=True))

    def scaled(self, factor: arb) -> "Bounds":
        if factor < 0:
            return self.negated().scaled(-factor)
        if factor > 0 and factor.is_finite():
            if self.is_infinity:
                return self
            return Bounds(Bounds.of(self.low * factor).low, Bounds.of(self.high * factor).high)
        return Bounds.of(self.ball * factor)

    def shows(self, operator: str, other: "Bounds") -> bool:
        """Whether the relation is certain. False means only that it is not."""
        if operator == "==":
            return self.shows("<=", other) and other.shows("<=", self)
        if operator == "!=":
            return self.shows("<", other) or other.shows("<", self)
        if operator in (">", ">="):
            return other.shows(operator.replace(">", "<"), self)
        return bool(self.high < other.low or (operator == "<=" and self.high <= other.low))


ANYWHERE = Bounds(arb.neg_inf(), arb.pos_inf())


def on_balls(operator: str, *arguments: arb) -> arb:
    """Not finite unless the operation is defined on the whole of the balls."""
    if not all(each.is_finite() for each in arguments):
        return arb.nan()
    variables = _ARGUMENTS[: len(arguments)]
    return enclose(
        Apply(operator, variables), {each.name: ball for each, ball in zip(variables, arguments, strict=True)}
    )


def combine(operator: str, *arguments: Bounds) -> Bounds:
    """Holds the result wherever it is defined."""
    balls = [each.ball for each in arguments]
    first, second = arguments[0], arguments[-1]
    match operator:
        case "-":
            return combine("+", first, second.negated())
        case "min":
            return combine("max", first.negated(), second.negated()).negated()
        case "max":
            return Bounds(larger(first.low, second.low), larger(first.high, second.high))
        case "+" if first.is_infinity or second.is_infinity:
            return first if first.is_infinity else second
        case _ if all(ball.is_finite() for ball in balls):
            return Bounds.of(on_balls(operator, *balls))
        case "*":
            return first.scaled(balls[1]) if balls[1].is_finite() else second.scaled(balls[0])
        case "/":
            return first.scaled(on_balls("/", arb(1), balls[1]))
        case "abs":
            return Bounds(larger(larger(first.low, first.negated().low), arb(0)), ANYWHERE.high)
        case "+" | "exp" | "log" | "sqrt":
            lows, highs = zip(*arguments, strict=True)
            return Bounds(Bounds.of(on_balls(operator, *lows)).low, Bounds.of(on_balls(operator, *highs)).high)
    return ANYWHERE


def larger(first: arb, second: arb) -> arb:
    """Of two exact numbers."""
    return first if first > second else second
