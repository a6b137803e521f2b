"""A formula at many points at once, in double precision, with a running estimate of the error."""

import math
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import lru_cache, reduce

import numpy as np

from orbitcheck.formula.rational import rational_value
from orbitcheck.formula.substitution import free_names
from orbitcheck.formula.tree import INFINITY, Apply, Constant, Expr, Number, Over, Variable, apply
from orbitcheck.methods.precision.columns import ROUNDING, Array, Column, Curve, exactly
from orbitcheck.methods.precision.landmarks import landmarks
from orbitcheck.methods.precision.peaks import highest
from orbitcheck.methods.precision.quadrature import integrate

_UNDERFLOW = 1e-307
_UNKNOWN = Column(np.array(np.nan), np.array(np.nan))
_FUNCTIONS: dict[str, Callable[..., Array]] = {
    "erf": np.vectorize(math.erf, otypes=[float]),
    "erfc": np.vectorize(math.erfc, otypes=[float]),
    "cot": lambda x: 1 / np.tan(x),
    "sec": lambda x: 1 / np.cos(x),
    "csc": lambda x: 1 / np.sin(x),
    "coth": lambda x: 1 / np.tanh(x),
    "sech": lambda x: 1 / np.cosh(x),
    "csch": lambda x: 1 / np.sinh(x),
}


class Screen:
    """Where a value is undefined, overflows or cannot be found, its error is not finite."""

    def __init__(self, size: int, columns: Mapping[str, Column] | None = None) -> None:
        self.size = size
        self._known: dict[Expr, Column] = {Variable(name): column for name, column in (columns or {}).items()}

    def assign(self, name: str, column: Column) -> None:
        self._known[Variable(name)] = column

    def __call__(self, expr: Expr) -> Column:
        with np.errstate(all="ignore"):
            value, error = self._column(expr)
        if value.shape == error.shape == (self.size,):
            return Column(value, error)
        return Column(np.full(self.size, value), np.full(self.size, error))

    def peak(self, extreme: Over) -> tuple[Array, Column]:
        """Where a supremum or an infimum is approached, and its value."""
        body = extreme.body if extreme.operator == "sup" else -extreme.body
        with np.errstate(all="ignore"):
            place, (value, error) = highest(self._curve(body, extreme))
        return place, Column(value if extreme.operator == "sup" else -value, error)

    def _column(self, expr: Expr) -> Column:
        column = self._known.get(expr)
        if column is None:
            column = self._known[expr] = self._compute(expr)
        return column

    def _compute(self, expr: Expr) -> Column:
        match expr:
            case Apply("^", (base, exponent)) if (power := rational_value(exponent)) is not None and power:
                return _power(self._column(base), _constant(power).value)
            case Apply("log", (Apply("+" | "*" | "/" | "exp" | "cosh") as argument,)):
                direct = _apply("log", self._column(argument))
                if (direct.error < 1e-6).all():
                    return direct
                other = self._logarithm(argument)
                better = (other.error < direct.error) | ~np.isfinite(direct.error) & np.isfinite(other.error)
                return Column(np.where(better, other.value, direct.value), np.where(better, other.error, direct.error))
            case Apply(operator, arguments):
                return _apply(operator, *map(self._column, arguments))
            case Number(value):
                return _constant(value)
            case Constant(name):
                return exactly(np.inf) if expr is INFINITY else _rounded(np.array(getattr(np, name.lower())), 0.0)
            case Over("integral", body):
                return integrate(self._curve(body, expr))
            case Over("sup" | "inf"):
                return self.peak(expr)[1]
        return _UNKNOWN

    def _logarithm(self, expr: Expr) -> Column:
        """Without forming the number, which may overflow or underflow, as a density does in its tails."""
        match expr:
            case Apply("*" | "/" as operator, arguments):
                return _apply("+" if operator == "*" else "-", *map(self._logarithm, arguments))
            case Apply("exp", (argument,)):
                return self._column(argument)
            case Apply("cosh", (argument,)):
                return self._logarithm((apply("exp", argument) + apply("exp", -argument)) / 2)
            case Apply("+", arguments):
                parts = [self._logarithm(each) for each in arguments]
                total = np.logaddexp(parts[0].value, parts[1].value)
                shares = [np.where(value == -np.inf, 0, error * np.exp(value - total)) for value, error in parts]
                return _rounded(total, sum(shares) + ROUNDING)
        return _apply("log", self._column(expr))

    def _curve(self, body: Expr, over: Over) -> Curve:
        fixed = {part: self(part) for part in _parts_without(body, over.variable)}

        def at(owners: Array, places: Array) -> Column:
            inner = Screen(len(owners), {over.variable.name: exactly(places)})
            inner._known |= {part: Column(value[owners], error[owners]) for part, (value, error) in fixed.items()}
            return inner(body)

        marks, centres = (
            np.reshape([self(each).value for each in found], (len(found), self.size)).T
            for found in (landmarks(over.body, over.variable), landmarks(over.body, over.variable, ()))
        )
        low, high = self(over.range.low).value, self(over.range.high).value
        infinite = (over.range.low is -INFINITY, over.range.high is INFINITY)
        return Curve(at, low, high, infinite, marks, centres)


def _parts_without(body: Expr, variable: Variable) -> set[Expr]:
    """The largest parts that stay the same along the curve, so that each is computed once."""
    parts: set[Expr] = {Variable(name) for name in free_names(body) - {variable.name}}
    pending, seen = [body], {body}
    while pending:
        if variable.name not in free_names(node := pending.pop()):
            parts.update([node] if isinstance(node, Over) or free_names(node) else [])
        elif isinstance(node, Apply):
            pending += set(node.arguments) - seen
            seen.update(node.arguments)
    return parts


@lru_cache(maxsize=1024)
def _constant(value: Fraction) -> Column:
    if abs(value) > 1e308:
        return _UNKNOWN
    nearest = float(value)
    return exactly(nearest) if nearest == value else _rounded(np.array(nearest), _UNDERFLOW)


def _rounded(value: Array, error: Array | float) -> Column:
    return Column(value, error + ROUNDING * np.abs(value))


def _power(base: Column, exponent: Array) -> Column:
    size = np.abs(base.value)
    moved = np.maximum(size + np.sign(exponent) * base.error, 0)
    return _rounded(base.value**exponent, np.abs(moved**exponent - size**exponent) + _UNDERFLOW * np.sign(size))


def _apply(operator: str, first: Column, second: Column = _UNKNOWN) -> Column:
    (a, a_error), (b, b_error) = first, second
    match operator:
        case "+":
            return _rounded(a + b, a_error + b_error)
        case "-":
            return _rounded(a - b, a_error + b_error)
        case "*":
            underflow = _UNDERFLOW * np.logical_and(a, b)
            return _rounded(a * b, a_error * (np.abs(b) + b_error) + b_error * np.abs(a) + underflow)
        case "/":
            ratio = a / b
            spread = (a_error + np.abs(ratio) * b_error) / np.maximum(np.abs(b) - b_error, 0)
            return _rounded(ratio, spread + _UNDERFLOW * (a != 0))
        case "^":
            value, error = _power(first, b)
            through_exponent = np.where(a == 0, np.where(b > 0, 0, np.nan), value * np.log(np.abs(a)) * b_error)
            return Column(value, error + np.abs(through_exponent))
        case "neg":
            return Column(-a, a_error)
        case "abs":
            return Column(np.abs(a), a_error)
        case "min" | "max":
            return Column((np.minimum if operator == "min" else np.maximum)(a, b), np.maximum(a_error, b_error))
        case "derivative":
            return Column(a, np.where(np.isnan(b), np.nan, a_error))
    function = _FUNCTIONS.get(operator) or getattr(np, operator)
    value = function(a)
    spread = reduce(np.maximum, (np.abs(function(a + shift) - value) for shift in (a_error, -a_error)))
    return _rounded(value, spread + _UNDERFLOW * (np.abs(a) > 20))
