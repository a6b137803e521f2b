"""One spelling for all the trivial arrangements of a formula.

Terms and factors are sorted, quotients and roots become powers, and numbers are multiplied out. Nothing is cancelled,
so two formulas with the same canonical form have the same value and are defined at the same points.
"""

import hashlib
from fractions import Fraction
from functools import lru_cache
from math import prod

from orbitcheck.formula.definitions import Definition
from orbitcheck.formula.sentence import Relation
from orbitcheck.formula.tree import (
    ONE,
    Apply,
    Call,
    Constant,
    Derivative,
    E,
    Expr,
    Interval,
    Item,
    Limit,
    Number,
    Over,
    Variable,
)

Rational = Fraction | int
Factors = tuple[tuple[str, Rational], ...]
Terms = tuple[tuple[Factors, Rational], ...]
"""A sum of products of powers, each with its coefficient."""

_LONGEST_TEXT, _MOST_BITS = 200, 2_000


class Canonical:
    """Unless `commutative`, factors keep their order, except those under a negative or fractional power."""

    def __init__(self, commutative: bool) -> None:
        self.commutative = commutative
        self._product = lru_cache(maxsize=1 << 15)(self._write_product)
        self.text = lru_cache(maxsize=1 << 15)(self._text)
        self.terms = lru_cache(maxsize=1 << 15)(self._terms)

    def relation(self, relation: Relation) -> str:
        operator, sides = relation.operator, [self.text(relation.left), self.text(relation.right)]
        if operator in (">", ">="):
            operator, sides = operator.replace(">", "<"), sides[::-1]
        return f" {operator} ".join(sorted(sides) if operator in ("==", "!=") else sides)

    def definition(self, definition: Definition) -> str:
        return self.text(definition.body, tuple(each.name for each in definition.parameters))

    def _text(self, expr: Expr, bound: tuple[str, ...] = ()) -> str:
        return self._written(self.terms(expr, bound))

    def _written(self, terms: Terms) -> str:
        text = "+".join(sorted(f"{coefficient}{self._product(factors)}" for factors, coefficient in terms))
        return text if len(text) <= _LONGEST_TEXT else hashlib.sha256(text.encode()).hexdigest()

    def _write_product(self, factors: Factors) -> str:
        fixed = [] if self.commutative else [each for each in factors if each[1] > 0 and each[1].denominator == 1]
        moving = sorted(each for each in factors if each not in fixed)
        return "".join(f"*{base}^{exponent}" for base, exponent in moving + fixed)

    def _terms(self, expr: Expr, bound: tuple[str, ...]) -> Terms:
        if isinstance(expr, Number):
            return (((), expr.value.numerator if expr.value.denominator == 1 else expr.value),)
        if not isinstance(expr, Apply):
            return _symbol(f"exp({self.text(ONE)})" if expr is E else self._other(expr, bound))
        operator, operands = expr.operator, [self.terms(each, bound) for each in expr.arguments]
        if operator in ("+", "-"):
            return operands[0] + _scaled(operands[1], -1 if operator == "-" else 1)
        if operator == "neg":
            return _scaled(operands[0], -1)
        if operator in ("*", "/"):
            return self._times(operands[0], operands[1] if operator == "*" else self._power(operands[1], -1))
        if operator == "^" and expr.arguments[0] is E:
            operator, operands = "exp", operands[1:]
        elif operator == "sqrt" or (operator == "^" and _value(operands[1])):
            return self._power(operands[0], Fraction(1, 2) if operator == "sqrt" else _value(operands[1]))
        elif operator == "abs":
            operands = [self._unsigned(operands[0])]
        texts = [self._written(each) for each in operands]
        return _symbol(f"{operator}({','.join(sorted(texts) if operator in ('min', 'max') else texts)})")

    def _times(self, left: Terms, right: Terms) -> Terms:
        if _value(left) or _value(right):
            return _scaled(right, _value(left)) if _value(left) else _scaled(left, _value(right))
        (first, one), (second, other) = self._single(left), self._single(right)
        return ((first + second, one * other),)

    def _single(self, terms: Terms) -> tuple[Factors, Rational]:
        """A sum as one factor. Its common coefficient comes out, so that (a + b)/2 and (a + b)·½ stay alike."""
        if len(terms) == 1:
            return terms[0]
        scale = min(each if each > 0 else -each for _, each in terms) or 1
        texts = [(self._written(_scaled(terms, _inverse(each))), each) for each in (scale, -scale)]
        text, scale = min(texts)
        return ((f"({text})", 1),), scale

    def _power(self, base: Terms, exponent: Rational) -> Terms:
        if exponent.denominator == 1:
            factors, coefficient = self._single(base)
            size = max(coefficient.numerator.bit_length(), coefficient.denominator.bit_length()) * abs(int(exponent))
            # (x^-1)^-1 and (x^½)^2 are defined at fewer points than x.
            keeps_domain = all(
                (own > 0 or exponent > 0) and (own.denominator == 1 or abs(exponent) == 1) for _, own in factors
            )
            if coefficient and keeps_domain and size <= _MOST_BITS:
                scale = prod([coefficient if exponent > 0 else _inverse(coefficient)] * abs(int(exponent)))
                return ((tuple((text, own * exponent) for text, own in factors), scale),)
        return ((((f"[{self._written(base)}]", exponent),), 1),)

    def _unsigned(self, terms: Terms) -> Terms:
        return min(terms, _scaled(terms, -1), key=self._written)

    def _other(self, expr: Expr, bound: tuple[str, ...]) -> str:
        match expr:
            case Variable(name) if name in bound:
                return f"#{len(bound) - bound[::-1].index(name)}"
            case Variable(name) | Constant(name):
                return name
            case Item(family, index):
                return f"{self._other(family, bound)}({self.text(index, bound)})"
            case Call(name, arguments, primes):
                return name + "'" * primes + f"({','.join(self.text(each, bound) for each in arguments)})"
            case Derivative(body, variable):
                return f"diff({self.text(body, bound)},{self.text(variable, bound)})"
            case Over(operator, body, variable, span):
                ends = self.interval(span, bound, brackets=operator != "integral")
                return f"{operator}({self.text(body, (*bound, variable.name))};{ends})"
            case Limit(body, variable, target, side):
                return f"limit({self.text(body, (*bound, variable.name))};{self.text(target, bound)}{side})"
        raise TypeError(f"not an expression: {type(expr).__name__}")

    def interval(self, span: Interval, bound: tuple[str, ...] = (), brackets: bool = True) -> str:
        closed = (span.includes_low, span.includes_high, span.integer) if brackets else ""
        return f"{self.text(span.low, bound)},{self.text(span.high, bound)}{closed}"


def _symbol(text: str) -> Terms:
    return ((((text, 1),), 1),)


def _value(terms: Terms) -> Rational:
    """The number that the terms are, or 0 if they are anything else."""
    return terms[0][1] if len(terms) == 1 and not terms[0][0] else 0


def _inverse(value: Rational) -> Rational:
    return value if value in (1, -1) else Fraction(1) / value


def _scaled(terms: Terms, scale: Rational) -> Terms:
    return terms if scale == 1 else tuple((factors, coefficient * scale) for factors, coefficient in terms)


canonical = Canonical(commutative=True)
