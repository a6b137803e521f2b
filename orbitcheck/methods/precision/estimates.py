"""Arithmetic in mpmath that keeps count of its error, so that cancellation and absorption cannot go unnoticed."""

from fractions import Fraction
from math import inf
from typing import Any, NamedTuple

from mpmath import MPContext

context = MPContext()
"""Our own, so that nobody else's precision changes."""
Real = Any
_BOUNDED_COST = frozenset({"log", "sqrt", "atan", "asin", "acos", "asinh", "acosh", "atanh"})
"""The others take longer as their argument grows; above 600 bits, mpmath's exponential takes seconds."""


class Estimate(NamedTuple):
    value: Real
    error: float
    """About 2 to this power; -inf if the value is exact."""

    @property
    def sign(self) -> int | None:
        if self.value == 0:
            return 0 if self.error == -inf else None
        return (1 if self.value > 0 else -1) if size(self.value) > self.error + 3 else None


class Unknown(ArithmeticError):
    """No value was found, though there may be one."""


class Imprecise(Unknown):
    """A higher precision may find one."""


class NoValue(ArithmeticError):
    """The expression seems to be undefined."""


def size(value: Real) -> float:
    """The binary exponent."""
    _, mantissa, exponent, bits = value._mpf_
    if not mantissa:
        return inf if exponent else -inf
    return exponent + bits


def exact(value: Real) -> Estimate:
    return Estimate(context.mpf(value), -inf)


def rounded(value: Real, *errors: float) -> Estimate:
    return Estimate(value, max(size(value) - context.prec, -inf, *errors) + 1)


def fraction(value: Fraction) -> Estimate:
    nearest = context.mpf(value.numerator) / value.denominator
    fits = value.denominator.bit_count() == 1 and value.numerator.bit_length() <= context.prec
    return exact(nearest) if fits else rounded(nearest)


def operate(operator: str, *arguments: Estimate) -> Estimate:
    a, a_error = arguments[0]
    b, b_error = arguments[-1]
    if operator == "neg":
        return Estimate(-a, a_error)
    if inf in (size(a), size(b)):
        raise Unknown
    match operator:
        case "+":
            return rounded(a + b, a_error, b_error)
        case "-":
            return rounded(a - b, a_error, b_error)
        case "*":
            return rounded(a * b, plus(a_error, max(size(b), b_error)), plus(b_error, size(a)))
        case "/":
            _require_nonzero(arguments[1])
            ratio = a / b
            return rounded(ratio, plus(a_error, 1 - size(b)), plus(b_error, plus(size(ratio), 1 - size(b))))
        case "^":
            return _power(*arguments)
        case "abs":
            return Estimate(abs(a), a_error)
        case "min" | "max":
            chosen = (min if operator == "min" else max)(arguments)
            return chosen if operate("-", *arguments).sign else Estimate(chosen.value, max(a_error, b_error))
    return _function(operator, arguments[0])


def plus(first: float, second: float) -> float:
    """Adds exponents, which may be integers too large for a float."""
    return -inf if -inf in (first, second) else first + second


def _require_nonzero(divisor: Estimate) -> None:
    if not divisor.sign:
        raise NoValue if divisor.sign == 0 else Imprecise


def _power(base: Estimate, exponent: Estimate) -> Estimate:
    if exponent.error == -inf and context.isint(exponent.value) and abs(exponent.value) < 1 << 20:
        count = int(exponent.value)
        if count <= 0 and not base.sign:
            raise Imprecise if base.sign is None else NoValue if count else Unknown
        value = base.value**count
        if not base.sign:
            return rounded(value, plus(base.error, 4) * count)
        return rounded(value, plus(base.error, size(value) - size(base.value) + count.bit_length()))
    if base.sign == 0 and exponent.sign:
        return base if exponent.sign > 0 else operate("/", base, base)
    if base.sign == -1:
        whole = context.nint(exponent.value)
        if operate("-", exponent, exact(whole)).sign:
            raise NoValue
        if exponent.error > -10:
            raise Imprecise
        flipped = _power(operate("neg", base), exact(whole))
        return operate("neg", flipped) if whole % 2 else flipped
    if not base.sign:
        raise Imprecise if base.sign is None else Unknown
    return _function("exp", operate("*", exponent, _function("log", base)))


def _function(name: str, argument: Estimate) -> Estimate:
    """The error is the change in the function when its argument moves by the argument's error."""
    largest = 30 if context.prec > 600 else 200 if name.startswith("erf") else 1000
    if name not in _BOUNDED_COST and max(size(argument.value), argument.error) > largest:
        raise Unknown
    value = _real_value(name, argument.value)
    changes = []
    if argument.error > -inf:
        shift = context.ldexp(1, int(max(argument.error, plus(size(argument.value), 2 - context.prec))))
        nearby = argument.sign and argument.error < -10
        moved = [_real_value(name, argument.value + each) for each in ([shift] if nearby else [shift, -shift])]
        if any((each is None) != (value is None) for each in moved) or (value is None and not argument.sign):
            raise Imprecise
        changes = [size(each - value) for each in moved if each is not None]
    if value is None:
        raise NoValue
    return rounded(value, *changes)


def _real_value(name: str, argument: Real) -> Real | None:
    try:
        value = getattr(context, name)(argument)
    except ZeroDivisionError:
        return None
    return value if isinstance(value, context.mpf) and size(value) != inf else None
