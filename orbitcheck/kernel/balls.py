"""Ball arithmetic at the current precision. A finite result holds the value at every point of the input balls."""

import operator
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import cache

from flint import arb, fmpq

from orbitcheck.formula.tree import FUNCTIONS, PI, Apply, E, Expr, Number, Variable

NAN = arb.nan()


def ball(value: Fraction | int) -> arb:
    return arb(fmpq(value.numerator, value.denominator))


def power(base: arb, exponent: arb) -> arb:
    if base > 0:
        return base**exponent
    if not exponent.is_integer():
        return base if base.is_zero() and exponent > 0 else NAN
    if base < 0:
        return base**exponent
    # Arb gives no power of a ball that is centred on 0.
    return arb(0, base.abs_upper() ** exponent) if exponent > 0 else NAN


OPERATIONS: dict[str, Callable[..., arb]] = {
    **{name: getattr(arb, name) for name in FUNCTIONS - {"abs"} | {"min", "max"}},
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "^": power,
    "neg": operator.neg,
    "abs": abs,
    "derivative": lambda rule, body: rule if body.is_finite() else NAN,
}


def enclose(root: Expr, balls: Mapping[str, arb]) -> arb:
    """Finite only if the expression is defined throughout the balls."""

    @cache
    def value(expr: Expr) -> arb:
        match expr:
            case Apply(name, arguments):
                values = [value(each) for each in arguments]
                return OPERATIONS[name](*values) if all(each.is_finite() for each in values) else NAN
            case Number(exact):
                return ball(exact)
            case Variable(name):
                return balls[name]
        return arb.pi() if expr is PI else arb.const_e() if expr is E else NAN

    return value(root)
