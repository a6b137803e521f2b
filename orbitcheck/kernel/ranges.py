"""Interval arithmetic with infinite ends. A range holds the values of a primitive wherever that is defined."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from flint import arb

from orbitcheck.formula.tree import PI, Apply, Expr, Number
from orbitcheck.kernel.balls import ball
from orbitcheck.kernel.signs import ANY, Signs

_ZERO, _ONE, _INFINITY = arb(0), arb(1), arb.pos_inf()


class Range(NamedTuple):
    """Both ends are exact, so they can be compared."""

    low: arb
    high: arb

    def signs(self) -> Signs:
        possible = {-1: self.low < 0, 0: self.low <= 0 <= self.high, 1: self.high > 0}
        return frozenset(sign for sign in possible if possible[sign])

    def meet(self, other: "Range") -> "Range":
        return Range(max(self.low, other.low), min(self.high, other.high))


EVERYTHING, _HALF_LINE, _UNIT = Range(-_INFINITY, _INFINITY), Range(_ZERO, _INFINITY), Range(-_ONE, _ONE)


def outward(low: arb, high: arb) -> Range:
    """An end that Arb could not enclose becomes infinite."""
    return Range(low.lower() if low.is_finite() else -_INFINITY, high.upper() if high.is_finite() else _INFINITY)


def with_signs(signs: Signs) -> Range:
    return Range(-_INFINITY if -1 in signs else _ZERO, _INFINITY if 1 in signs else _ZERO)


def plus(left: Range, right: Range) -> Range:
    return outward(left.low + right.low, left.high + right.high)


def _negated(span: Range) -> Range:
    return outward(-span.high, -span.low)


def _product(left: Range, right: Range) -> Range:
    lows, highs = [], []
    for one in left:
        for other in right:
            if one.is_zero() or other.is_zero():
                corner = Range(_ZERO, _ZERO)
            elif one.is_finite() and other.is_finite():
                corner = outward(value := one * other, value)
            else:
                corner = Range(end := _INFINITY if (one > 0) == (other > 0) else -_INFINITY, end)
            lows.append(corner.low)
            highs.append(corner.high)
    return Range(min(lows), max(highs))


def _reciprocal(span: Range) -> Range:
    if span.low < 0 < span.high:
        return EVERYTHING
    return outward(*(1 / end if end.is_finite() else _ZERO for end in (span.high, span.low)))


def _absolute(span: Range) -> Range:
    mirrored = _negated(span)
    return Range(max(span.low, mirrored.low, _ZERO), max(span.high, mirrored.high))


def _increasing(function: Callable[[arb], arb], span: Range) -> Range:
    return outward(function(span.low), function(span.high))


def _power(base: Range, exponent: Range) -> Range:
    if exponent.low == exponent.high and exponent.low.is_integer() and abs(exponent.low) < 2**30:
        count = abs(exponent.low.unique_fmpz())
        base = _reciprocal(base) if exponent.low < 0 else base
        return _increasing(lambda end: end**count, base if count % 2 else _absolute(base))
    if base.low < 0 and outward(exponent.low.ceil(), exponent.high).low <= exponent.high:
        return EVERYTHING  # The exponent may be a whole number.
    return _OPERATIONS["exp"](_product(exponent, _OPERATIONS["log"](base)))


def _wave(function: Callable[[arb], arb], span: Range) -> Range:
    if not (span.low.is_finite() and span.high.is_finite()):
        return _UNIT
    value = function(span.low.union(span.high))
    return outward(value, value).meet(_UNIT)


_OPERATIONS: dict[str, Callable[..., Range]] = {
    "+": plus,
    "-": lambda left, right: plus(left, _negated(right)),
    "*": _product,
    "/": lambda top, bottom: _product(top, _reciprocal(bottom)),
    "^": _power,
    "neg": _negated,
    "abs": _absolute,
    "min": lambda left, right: Range(*map(min, left, right)),
    "max": lambda left, right: Range(*map(max, left, right)),
    "exp": lambda span: _increasing(arb.exp, span).meet(_HALF_LINE),
    "log": lambda span: _increasing(arb.log, span),
    "sin": lambda span: _wave(arb.sin, span),
    "cos": lambda span: _wave(arb.cos, span),
    "asin": lambda span: _increasing(arb.asin, span.meet(_UNIT)),
    "atan": lambda span: _increasing(arb.atan, span),
    "erfc": lambda span: outward(span.high.erfc(), span.low.erfc()).meet(Range(_ZERO, arb(2))),
}


class Ranges:
    """The ranges of expressions, given bounds on some and the signs of others."""

    def __init__(self, bounds: Mapping[Expr, Range], known: Mapping[Expr, Signs]) -> None:
        self._bounds, self._known = bounds, known
        self._found: dict[Expr, Range] = {}

    def __call__(self, expr: Expr) -> Range:
        if expr not in self._found:
            span = self._from_parts(expr)
            if expr in self._bounds:
                span = span.meet(self._bounds[expr])
            if self._known.get(expr, ANY) != ANY:
                span = span.meet(with_signs(self._known[expr]))
            self._found[expr] = span
        return self._found[expr]

    def _from_parts(self, expr: Expr) -> Range:
        match expr:
            case Apply(name, arguments):
                return _OPERATIONS[name](*map(self, arguments))
            case Number(value):
                return outward(ball(value), ball(value))
        return outward(arb.pi(), arb.pi()) if expr is PI else EVERYTHING
