"""The exact normal form: a polynomial that equals an expression in primitives wherever that is defined.

Its atoms are variables, pi, functions of simpler arguments, and the numbers and sums that stand under a root or in
a denominator.
"""

from collections.abc import Callable
from fractions import Fraction
from typing import TypeGuard

from flint import fmpq

from orbitcheck.formula.parse import parse_expression
from orbitcheck.formula.substitution import free_names
from orbitcheck.formula.tree import PI, Apply, Expr, Number, Variable, apply, number
from orbitcheck.kernel.polynomials import (
    UNIT,
    Exponent,
    Monomial,
    Polynomial,
    factors,
    fraction,
    in_order,
    monomial,
    raised,
    term,
    times,
    total,
    tree,
)
from orbitcheck.kernel.primitives import primitive
from orbitcheck.kernel.rejection import Rejected, require
from orbitcheck.kernel.signs import NONNEGATIVE, NONPOSITIVE, POSITIVE, Signs

MOST_MULTIPLE, MOST_ANGLES, MOST_REWRITINGS = 12, 3, 60

_SINES = ("0", "(6^(1/2) - 2^(1/2))/4", "1/2", "2^(1/2)/2", "3^(1/2)/2", "(6^(1/2) + 2^(1/2))/4", "1")
"""Of the multiples of pi/12."""
Rotation = tuple[Polynomial, Polynomial]
"""A sine and a cosine."""


def atom(expr: Expr, exponent: Exponent = 1) -> Polynomial:
    return term(1, [(expr, exponent)])


def is_compound(expr: Expr) -> bool:
    return isinstance(expr, Number) or (isinstance(expr, Apply) and expr.operator in ("+", "-", "*", "/", "neg"))


class NormalForm:
    """`signs` says what is known of an atom. It removes absolute values, as in sqrt(x^2) and log(x*y)."""

    def __init__(self, signs: Callable[[Expr], Signs], wider: "NormalForm | None" = None) -> None:
        """The forms found in a `wider` context are kept, unless they lacked a sign that may now be known."""
        self._signs, self._lacked_sign = signs, False
        inherits = wider is not None and not wider._lacked_sign
        self._forms: dict[Expr, Polynomial] = dict(wider._forms) if wider and inherits else {}
        self._products: dict[Polynomial, tuple[fmpq, Monomial]] = dict(wider._products) if wider and inherits else {}

    def of(self, expr: Expr) -> Polynomial:
        if expr not in self._forms:
            self._forms[expr] = self._of(expr)
        return self._forms[expr]

    def factored(self, polynomial: Polynomial) -> tuple[fmpq, Monomial]:
        """As one term. Its coefficient is 0 if the polynomial vanishes."""
        if polynomial not in self._products:
            self._products[polynomial] = self._factored(polynomial)
        return self._products[polynomial]

    def _of(self, expr: Expr) -> Polynomial:
        match expr:
            case Number(value):
                return term(value)
            case Apply("*", (left, right)):
                return self.of(left) and self.of(left) * self.of(right)
            case Apply("/", (top, bottom)):
                return self.of(top) * self.of(bottom**-1)
            case Apply("^", (Variable() as base, Number(count))) if count.denominator == 1:
                return atom(base, count)
            case Apply("^", (base, exponent)):
                return self._power(base, exponent)
            case Apply("min" | "max" as extreme, (left, right)):
                return self.of(apply("+" if extreme == "max" else "-", left + right, apply("abs", left - right)) / 2)
            case Apply("+" | "-" as operator, (left, right)):
                return self.of(left) + (self.of(right) if operator == "+" else -self.of(right))
            case Apply(name, (argument,)):
                return self._function(name, self.of(argument))
        return atom(expr)

    def _function(self, name: str, argument: Polynomial) -> Polynomial:
        match name:
            case "neg":
                return -argument
            case "abs":
                return self._root(argument, 1)
            case "exp":
                return self._exp(argument)
            case "log":
                return self._log(argument)
            case "sin" | "cos":
                return self._rotation(self.tidy(argument))[name == "cos"]
        return self._odd(name, self.tidy(argument))

    def _factored(self, polynomial: Polynomial) -> tuple[fmpq, Monomial]:
        outside = UNIT
        while polynomial:
            content = polynomial.content()
            outside, inside = times(outside, content), polynomial * term(1, raised(content, -1))
            if (polynomial := self.tidy(inside)) == inside:
                scale, found = factors(inside) if len(inside.terms) > 1 else (inside.terms[UNIT], UNIT)
                return scale, times(outside, found)
        return fmpq(), UNIT

    def tidy(self, polynomial: Polynomial) -> Polynomial:
        """Multiply out whole powers of sums, and divide numerators by denominators as far as they go."""
        for _ in range(MOST_REWRITINGS):
            changes = {powers: found for powers in polynomial.terms if (found := self._rewritten(powers)) is not None}
            if not changes:
                return polynomial
            kept = Polynomial(each for each in polynomial.terms.items() if each[0] not in changes)
            polynomial = total([kept, *(new * term(polynomial.terms[old]) for old, new in changes.items())])
        raise Rejected("a polynomial is too large")

    def _rewritten(self, powers: Monomial) -> Polynomial | None:
        for base, exponent in reversed(in_order(powers)):
            match base:
                case Variable():
                    continue
                case Apply("abs", (inner,)) if exponent >= 2:
                    return term(1, [*powers, (base, -2 * (exponent // 2))]) * self.of(inner) ** (2 * (exponent // 2))
                case Apply("cos", (angle,)) if exponent >= 2:
                    square = term(1) - atom(apply("sin", angle), 2)
                    return term(1, [*powers, (base, -2 * (exponent // 2))]) * square ** (exponent // 2)
                case Number() if exponent < 0:
                    return term(1, [*powers, (base, -(exponent // 1))]) * term(1 / base.value) ** -(exponent // 1)
                case _ if is_compound(base) and exponent >= 1:
                    return term(1, [*powers, (base, -(exponent // 1))]) * self.of(base) ** (exponent // 1)
                case _ if is_compound(base) and exponent <= -1:
                    lead, scale = self.of(base).ordered()[0]
                    if lead and all(0 < power <= dict(powers).get(each, 0) for each, power in lead):
                        rest = self.of(base) - term(scale, lead)
                        return term(1 / scale, times(powers, raised(lead, -1))) * (atom(base) - rest)
        return None

    def _power(self, base: Expr, exponent: Expr) -> Polynomial:
        value, count = self.of(base), self.tidy(self.of(exponent)).constant()
        if count is None and self._signs(base) <= POSITIVE:
            return self._exp(self.of(exponent) * self._log(value))
        if count is None:
            self._lacked_sign = True
            return value and atom(tree(self.tidy(value)) ** tree(self.tidy(self.of(exponent))))
        if count.denominator != 1:
            return self._root(value, count)
        if 0 <= count <= 4:
            return value ** int(count)
        scale, powers = self.factored(value)
        return term(scale if count > 0 else 1 / _nonzero(scale)) ** abs(int(count)) * term(1, raised(powers, count))

    def _root(self, value: Polynomial, exponent: Exponent) -> Polynomial:
        """A power of the absolute value."""
        scale, powers = self.factored(value)
        if scale == 0 or exponent == 1:
            return term(abs(scale), self._magnitudes(powers))
        return term(1, raised(times(_primes(scale), self._magnitudes(powers)), exponent))

    def _magnitudes(self, powers: Monomial) -> Monomial:
        def magnitude(base: Expr, exponent: Exponent) -> Expr:
            if exponent.denominator != 1 or self._signs(base) <= NONNEGATIVE:
                return base
            if self._signs(base) <= NONPOSITIVE:
                return tree(-self.of(base))
            self._lacked_sign = True
            return apply("abs", base)

        return monomial((magnitude(base, exponent), exponent) for base, exponent in powers)

    def _log(self, value: Polynomial) -> Polynomial:
        scale, powers = self.factored(value)
        return total(
            term(exponent) * (self.of(base.arguments[0]) if is_call(base, "exp") else atom(apply("log", base)))
            for base, exponent in times(_primes(_nonzero(scale)), self._magnitudes(powers))
        )

    def _exp(self, argument: Polynomial) -> Polynomial:
        def base(powers: Monomial) -> Expr:
            inner = tree(term(1, powers))
            return inner.arguments[0] if is_call(inner, "log") else apply("exp", inner)

        return term(1, [(base(powers), fraction(scale)) for powers, scale in self.tidy(argument).terms.items()])

    def _rotation(self, angle: Polynomial) -> Rotation:
        if len(angle.terms) > MOST_ANGLES:
            return atom(apply("sin", tree(angle))), atom(apply("cos", tree(angle)))
        sine, cosine = term(0), term(1)
        for powers, scale in angle.terms.items():
            count, (step_sine, step_cosine) = self._steps(tree(term(1, powers)), abs(fraction(scale)))
            step_sine = step_sine if scale > 0 else -step_sine
            for _ in range(count):
                sine, cosine = sine * step_cosine + cosine * step_sine, cosine * step_cosine - sine * step_sine
        return self.tidy(sine), self.tidy(cosine)

    def _steps(self, angle: Expr, scale: Fraction) -> tuple[int, Rotation]:
        """`scale * angle` as a whole number of equal turns."""
        if angle is PI and (12 * scale).denominator == 1:
            return 1, (self._sine(int(12 * scale)), self._sine(int(12 * scale) + 6))
        count = scale.numerator if scale.numerator <= MOST_MULTIPLE else 1
        match angle:
            case Apply("asin", (sine,)) if scale == count:
                return count, (self.of(sine), self.of((1 - sine**2) ** Fraction(1, 2)))
            case Apply("atan", (slope,)) if scale == count:
                cosine = self.of((1 + slope**2) ** Fraction(-1, 2))
                return count, (self.of(slope) * cosine, cosine)
        step = tree(self.of(angle) * term(scale / count))
        return count, (atom(apply("sin", step)), atom(apply("cos", step)))

    def _sine(self, twelfths: int) -> Polynomial:
        value = self.of(primitive(parse_expression(_SINES[min(twelfths % 12, -twelfths % 12)])))
        return value if twelfths % 24 < 12 else -value

    def _odd(self, name: str, argument: Polynomial) -> Polynomial:
        """asin, atan or erfc, which are odd about their value at 0."""
        centre = term(int(name == "erfc"))
        if not argument:
            return centre
        if name != "erfc" and not free_names(tree(argument)):
            for twelfths in range(-6, 7):
                scaled = argument * self._sine(twelfths + 6) if name == "atan" else argument
                if not self.factored(scaled - self._sine(twelfths))[0]:
                    return term(Fraction(twelfths, 12), [(PI, 1)])
        if argument.ordered()[0][1] < 0:
            return centre + centre - atom(apply(name, tree(-argument)))
        return atom(apply(name, tree(argument)))


def is_call(expr: object, *names: str) -> TypeGuard[Apply]:
    return isinstance(expr, Apply) and expr.operator in names


def _nonzero(value: fmpq) -> fmpq:
    require(value != 0, "an expression is nowhere defined")
    return value


def _primes(value: fmpq) -> Monomial:
    """The absolute value, with its small prime factors apart."""
    powers: list[tuple[Expr, Exponent]] = []
    for whole, side in ((abs(value.p), 1), (value.q, -1)):
        found = whole.factor_smooth(16) if whole.bit_length() <= 2_000 else [(whole, 1)]
        powers += [(number(int(prime)), side * int(count)) for prime, count in found]
    return monomial(powers)
