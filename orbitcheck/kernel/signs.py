"""Sets of possible signs, which are all that the kernel ever knows of an expression."""

from collections.abc import Iterable
from fractions import Fraction
from functools import cache

from flint import arb

Signs = frozenset[int]

NEGATIVE, NULL, POSITIVE = frozenset({-1}), frozenset({0}), frozenset({1})
NONPOSITIVE, NONNEGATIVE, NONZERO = NEGATIVE | NULL, POSITIVE | NULL, NEGATIVE | POSITIVE
ANY, IMPOSSIBLE = NONZERO | NULL, NULL - NULL
OF_RELATION = {"<": NEGATIVE, "<=": NONPOSITIVE, "==": NULL, "!=": NONZERO, ">=": NONNEGATIVE, ">": POSITIVE}


@cache
def of_sum(left: Signs, right: Signs) -> Signs:
    return IMPOSSIBLE.union(*(ANY if one * other < 0 else {one or other} for one in left for other in right))


@cache
def of_product(left: Signs, right: Signs) -> Signs:
    return frozenset(one * other for one in left for other in right)


def opposite(signs: Signs) -> Signs:
    return of_product(NEGATIVE, signs)


def of_power(base: Signs, exponent: Fraction | int) -> Signs:
    """Where the power is defined."""
    base &= (NONZERO if exponent <= 0 else ANY) & (ANY if exponent.denominator == 1 else NONNEGATIVE)
    return base if exponent.numerator % 2 else frozenset(map(abs, base))


def of_ball(value: arb) -> Signs:
    if not value.is_finite():
        return ANY
    return POSITIVE if value > 0 else NEGATIVE if value < 0 else NULL if value.is_zero() else ANY


def read(signs: Iterable[int]) -> Signs:
    return ANY.intersection(signs)
