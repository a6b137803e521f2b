"""Expressions evaluated at many points at once. Samples guide the search, and prove nothing."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from itertools import compress
from math import ceil, floor
from operator import add, mul

from flint import arb

from orbitcheck.formula.tree import Apply, Expr, Variable
from orbitcheck.kernel.balls import OPERATIONS, ball, enclose, power
from orbitcheck.kernel.polynomials import Monomial, Polynomial
from orbitcheck.kernel.rejection import require
from orbitcheck.kernel.signs import Signs

Column = list[arb]


class Samples:
    def __init__(self, columns: Mapping[str, Column], size: int) -> None:
        self.columns, self.size = columns, size
        self._values: dict[Expr | Monomial, Column] = {}

    def __call__(self, value: Expr | Polynomial) -> Column:
        if isinstance(value, Polynomial):
            total = [arb(0)] * self.size
            for powers, coefficient in value.terms.items():
                total = list(map(add, total, map(arb(coefficient).__mul__, self._monomial(powers))))
            return total
        if value not in self._values:
            self._values[value] = self._evaluate(value)
        return self._values[value]

    def _evaluate(self, expr: Expr) -> Column:
        match expr:
            case Apply(operator, arguments):
                return list(map(OPERATIONS[operator], *map(self, arguments)))
            case Variable(name):
                return self.columns[name]
        return [enclose(expr, {})] * self.size

    def _monomial(self, powers: Monomial) -> Column:
        if powers not in self._values:
            if len(powers) == 1:
                ((base, exponent),) = powers
                column = self(base) if exponent == 1 else list(map(power, self(base), [ball(exponent)] * self.size))
            else:
                column = [arb(1)] * self.size
                for each in powers:
                    column = list(map(mul, column, self._monomial(frozenset({each}))))
            self._values[powers] = column
        return self._values[powers]

    def signs(self, value: Expr | Polynomial) -> Signs:
        """The strict signs that are seen. A value that is 0 everywhere shows none."""
        return seen_signs(self(value))

    def is_finite(self, value: Expr) -> bool:
        """At most points, since a few may overflow."""
        return 4 * sum(each.is_finite() for each in self(value)) >= 3 * self.size

    def where(self, kept: Sequence[bool]) -> "Samples":
        return Samples({name: list(compress(column, kept)) for name, column in self.columns.items()}, sum(kept))

    def point(self, index: int) -> dict[str, arb]:
        return {name: column[index] for name, column in self.columns.items()}


def samples_at(points: Sequence[Mapping[str, arb]], names: Iterable[str]) -> Samples:
    return Samples({name: [point[name] for point in points] for name in names}, len(points))


_ZERO = arb(0)


def sign_of(value: arb) -> int:
    """0 unless a sign is certain."""
    return 1 if value > _ZERO else -1 if value < _ZERO else 0


def seen_signs(column: Column) -> Signs:
    return frozenset([1] * any(map(_ZERO.__lt__, column)) + [-1] * any(map(_ZERO.__gt__, column)))


def exact(value: arb) -> Fraction:
    """The midpoint."""
    require(is_moderate(value), "a number is too large or too small to write out")
    mantissa, exponent = value.mid().man_exp()
    return int(mantissa) * Fraction(2) ** int(exponent)


def is_moderate(value: arb) -> bool:
    return value.is_finite() and all(abs(end.man_exp()[1]) < 20_000 for end in (value.mid(), value.rad()))


def simplest_between(low: Fraction, high: Fraction) -> Fraction:
    """The fraction with the least denominator in the closed interval."""
    low, high = min(low, high), max(low, high)
    if high < 0:
        return -simplest_between(-high, -low)
    wholes = []
    while ceil(low) > high:
        wholes.append(floor(low))
        low, high = 1 / (high - wholes[-1]), 1 / (low - wholes[-1])
    result = Fraction(max(ceil(low), 0))
    for whole in reversed(wholes):
        result = whole + 1 / result
    return result
