from fractions import Fraction
from random import Random

import mpmath
import pytest

from orbitcheck.formula.tree import FUNCTIONS, PI, Apply, Number, Variable, apply, number
from orbitcheck.workflows.prove import sentences


@pytest.fixture
def sentence():
    """From `claim | domains | assumption | ...`."""

    def read(line):
        claim, *rest = line.split(" | ")
        return sentences(claim, rest[:1], rest[1:])[0]

    return read


class Oracle:
    """Random expressions in x and y, and their values in mpmath, which shares no code with the kernel."""

    EXPONENTS = (2, 2, 3, -1, -2, 0, Fraction(1, 2), Fraction(1, 3), Fraction(-3, 2))

    def __init__(self, seed):
        self.random = Random(seed)

    def rational(self):
        return Fraction(self.random.randint(-12, 12), self.random.choice((1, 2, 3, 4, 7)))

    def expression(self, depth, names="xy"):
        choose, roll = self.random.choice, self.random.random()
        if depth == 0 or roll < 0.1:
            return choose([*map(Variable, names * 3), number(self.rational()), number(choose((0, 1, 2))), PI])
        first = self.expression(depth - 1, names)
        if roll < 0.45:
            return apply(choose([*sorted(FUNCTIONS), *["exp", "log", "sqrt", "abs", "neg"] * 3]), first)
        if roll < 0.57:
            return first ** choose(self.EXPONENTS)
        return apply(choose([*"+-*+-*/^", "min", "max"]), first, self.expression(depth - 1, names))

    def value(self, expr, point):
        """None where it is undefined, or so near a singularity or so large that mpmath is no judge."""
        try:
            return self._value(expr, point)
        except (ArithmeticError, ValueError):
            return None

    def _value(self, expr, point):
        if isinstance(expr, Number | Variable):
            exact = expr.value if isinstance(expr, Number) else point[expr.name]
            return mpmath.mpf(exact.numerator) / exact.denominator
        if not isinstance(expr, Apply):
            return +mpmath.pi if expr is PI else +mpmath.e
        a, *others = (self._value(each, point) for each in expr.arguments)
        if expr.operator == "^" and (abs(others[0]) > 200 or (a == 0 and others[0] <= 0)):
            raise ArithmeticError
        operations = {"+": mpmath.fadd, "-": mpmath.fsub, "*": mpmath.fmul, "/": mpmath.fdiv, "^": mpmath.power}
        operations |= {"neg": mpmath.fneg, "abs": abs, "min": min, "max": max}
        result = (operations.get(expr.operator) or getattr(mpmath, expr.operator))(a, *others)
        if isinstance(result, mpmath.mpc) or not abs(result) < 1e6 or 0 < abs(result) < 1e-30:
            raise ArithmeticError
        return result


@pytest.fixture
def oracle():
    with mpmath.workdps(150):
        yield Oracle(2027)
