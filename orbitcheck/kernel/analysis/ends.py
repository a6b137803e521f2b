"""A function near one end of its range, seen as a function of u that tends to infinity."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from flint import arb

from orbitcheck.formula.substitution import substitute
from orbitcheck.formula.tree import INFINITY, Expr, Variable, apply, number
from orbitcheck.kernel.analysis.bounds import ANYWHERE, Bounds
from orbitcheck.kernel.analysis.growth import Tail, Unbounded
from orbitcheck.kernel.balls import enclose

STARTS = tuple(1 << bits for bits in (*range(2, 13), 16, 20, 28, 40, 64, 100))


@dataclass(frozen=True)
class End:
    body: Expr
    variable: Variable
    target: Expr
    from_above: bool
    values: Mapping[str, arb]

    @property
    def infinite(self) -> bool:
        return self.target in (INFINITY, -INFINITY)

    def is_regular(self) -> bool:
        """Whether the function is defined at the end and around it."""
        if self.infinite:
            return False
        around = enclose(self.target, self.values) + arb(0, 2.0**-60)
        return bool(enclose(self.body, {**self.values, self.variable.name: around}).is_finite())

    def place(self, start: int) -> arb:
        return enclose(self._place(number(start)), self.values)

    def range(self, start: int) -> Bounds:
        """Of the values between `place(start)` and the end."""
        tail = Tail(self.variable, start, self.values)
        try:
            return tail.range(tail.growth(self._function()))
        except Unbounded:
            return ANYWHERE

    def mass(self, start: int) -> arb:
        """Holds the integral between `place(start)` and the end."""
        tail = Tail(self.variable, start, self.values)
        try:
            return tail.mass(tail.growth(self._function() if self.infinite else self._function() / self.variable**2))
        except Unbounded:
            return arb.nan()

    def divergence(self) -> Bounds | None:
        """The value of an integral or a series that the function makes infinite here, by comparison with 1/x."""
        distance = apply("abs", self.variable if self.infinite else self.variable - self.target)
        weighted = replace(self, body=self.body * distance).range(STARTS[-1])
        infinity = ANYWHERE.high if weighted.low > 0 else ANYWHERE.low if weighted.high < 0 else None
        return None if infinity is None else Bounds(infinity, infinity)

    def _function(self) -> Expr:
        return substitute(self.body, {self.variable.name: self._place(self.variable)})

    def _place(self, u: Expr) -> Expr:
        if self.infinite:
            return u if self.target is INFINITY else -u
        return self.target + 1 / u if self.from_above else self.target - 1 / u
