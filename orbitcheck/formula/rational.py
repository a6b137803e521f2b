"""Exact values of expressions made of numbers alone."""

import operator
from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache

from orbitcheck.errors import InputError
from orbitcheck.formula.tree import Apply, Expr, Number

MOST_BITS = 100_000

_OPERATIONS: dict[str, Callable[..., Fraction]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "^": operator.pow,
    "neg": operator.neg,
    "abs": operator.abs,
    "min": min,
    "max": max,
}


@lru_cache(maxsize=1 << 14)
def rational_value(expr: Expr) -> Fraction | None:
    """None unless it is defined and plainly rational. Numbers past MOST_BITS are refused before they are computed."""
    if isinstance(expr, Number):
        return expr.value
    if not isinstance(expr, Apply) or expr.operator not in _OPERATIONS:
        return None
    values = [value for value in map(rational_value, expr.arguments) if value is not None]
    if len(values) < len(expr.arguments) or (expr.operator == "/" and values[1] == 0):
        return None
    bits = [max(abs(value.numerator), value.denominator).bit_length() for value in values]
    if expr.operator == "^":
        base, exponent = values
        if exponent.denominator != 1 or (base == 0 and exponent <= 0):
            return None
        bits = [(bits[0] - 1) * abs(exponent.numerator)]
    if sum(bits) > MOST_BITS:
        raise InputError(f"a number in the formula is too large (the limit is {MOST_BITS:,} bits)")
    return _OPERATIONS[expr.operator](*values)
