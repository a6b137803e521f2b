"""Expressions as Laurent polynomials in their other parts. The kernel checks whatever is concluded from them."""

import zlib
from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import lru_cache, reduce
from typing import Any

from orbitcheck.formula.rational import rational_value
from orbitcheck.formula.sentence import Relation
from orbitcheck.formula.substitution import free_names
from orbitcheck.formula.tree import ONE, ZERO, Apply, Expr, Node, Variable, apply, children, number, rebuild

Monomial = tuple[tuple[Expr, int], ...]
Polynomial = dict[Monomial, Fraction]
UNIT: Polynomial = {(): Fraction(1)}
MOST_TERMS = 120


@lru_cache(maxsize=1 << 16)
def order(node: Node) -> tuple[int, int]:
    """A key that puts small nodes first, and is the same in every process."""
    keys = [order(child) for child in children(node)]
    labels = [field for field in node.fields() if not isinstance(field, Node | tuple)]
    spelled = [hash(label) if isinstance(label, Fraction) else label for label in labels]
    return 1 + sum(size for size, _ in keys), zlib.crc32(repr((spelled, keys)).encode())


def size(node: Node) -> int:
    return order(node)[0]


def total(terms: Iterable[tuple[Monomial, Fraction]]) -> Polynomial:
    result: Polynomial = {}
    for monomial, coefficient in terms:
        result[monomial] = result.get(monomial, 0) + coefficient
    return {monomial: coefficient for monomial, coefficient in result.items() if coefficient}


def plus(first: Polynomial, second: Polynomial, scale: int = 1) -> Polynomial:
    return total([*first.items(), *((monomial, scale * each) for monomial, each in second.items())])


def _merged(first: Monomial, second: Monomial) -> Monomial:
    powers = dict(first)
    for atom, power in second:
        powers[atom] = powers.get(atom, 0) + power
    return tuple((atom, powers[atom]) for atom in sorted(powers, key=order) if powers[atom])


def times(first: Polynomial, second: Polynomial) -> Polynomial:
    return total((_merged(a, b), x * y) for a, x in first.items() for b, y in second.items())


def over(top: Polynomial, monomial: Monomial, coefficient: Fraction = Fraction(1)) -> Polynomial:
    return times(top, {tuple((atom, -power) for atom, power in monomial): 1 / coefficient})


def _atom(expr: Expr, power: int = 1) -> Polynomial:
    return {((expr, power),): Fraction(1)}


@lru_cache(maxsize=1 << 14)
def polynomial(expr: Expr, power: int = 1) -> Polynomial:
    """Of `expr^power`. The result is shared, so it must not be changed."""
    value = rational_value(expr)
    if value is not None and (value or power > 0):
        return total([((), value**power)])
    match expr:
        case Apply("derivative", (inner, _)) | Apply("log", (Apply("exp", (inner,)),)):
            return polynomial(inner, power)
        case Apply("sqrt" | "abs" as function, (inner,)) if power % 2 == 0:
            return polynomial(inner, power // 2 if function == "sqrt" else power)
        case Apply("exp", (inner,)) if not polynomial(inner):
            return UNIT
        case Apply("neg", (inner,)):
            return plus({}, polynomial(inner, power), -1 if power % 2 else 1)
        case Apply("*" | "/" as operator, (left, right)):
            factors = polynomial(left, power), polynomial(right, power if operator == "*" else -power)
            if len(factors[0]) * len(factors[1]) <= MOST_TERMS:
                return times(*factors)
        case Apply("^", (base, exponent)):
            whole = rational_value(exponent)
            if whole and whole.denominator == 1 and abs(whole * power) <= 64:
                return polynomial(base, power * int(whole))
        case Apply("+" | "-" as operator, (left, right)):
            terms = plus(polynomial(left), polynomial(right), 1 if operator == "+" else -1)
            if len(terms) == 1 and power < 0:
                terms, power = over(UNIT, *next(iter(terms.items()))), -power
            if power == 1 or (power > 0 and len(terms) ** power <= MOST_TERMS):
                expanded = reduce(times, [terms] * power)
                return expanded if power == 1 else polynomial(expression(expanded))
    return _atom(expr, power)


@lru_cache(maxsize=1 << 14)
def product(monomial: Monomial, coefficient: Fraction = Fraction(1)) -> Expr:
    def joined(sign: int, leading: int) -> Expr:
        factors = [atom if power == sign else atom ** abs(power) for atom, power in monomial if power * sign > 0]
        factors = [number(leading)] * (leading != 1) + factors
        return reduce(Expr.__mul__, factors) if factors else ONE

    if not monomial:
        return number(coefficient)
    top, bottom = joined(1, coefficient.numerator), joined(-1, coefficient.denominator)
    return top if bottom is ONE else top / bottom


def sides(terms: Polynomial) -> tuple[Expr, Expr]:
    """The terms that are subtracted, and those that are added."""
    ordered = sorted(terms.items(), key=lambda each: [(order(atom), power) for atom, power in each[0]])

    def side(sign: int) -> Expr:
        chosen = [product(monomial, sign * value) for monomial, value in ordered if value * sign > 0]
        return reduce(Expr.__add__, chosen) if chosen else ZERO

    return side(-1), side(1)


def expression(terms: Polynomial) -> Expr:
    negative, positive = sides(terms)
    return positive if negative is ZERO else -negative if positive is ZERO else positive - negative


def gap_of(relation: Relation) -> Polynomial:
    return plus(polynomial(relation.right), polynomial(relation.left), -1)


def atoms(terms: Polynomial) -> list[Expr]:
    """Largest first."""
    return sorted({atom for monomial in terms for atom, _ in monomial}, key=order, reverse=True)


def grouped(terms: Polynomial, belongs: Callable[[Expr], bool]) -> dict[Monomial, Polynomial]:
    """As a polynomial in the atoms that belong, with the others in its coefficients."""
    groups: dict[Monomial, Polynomial] = {}
    for monomial, coefficient in terms.items():
        inside = tuple(factor for factor in monomial if belongs(factor[0]))
        groups.setdefault(inside, {})[tuple(factor for factor in monomial if factor not in inside)] = coefficient
    return groups


def in_variable(terms: Polynomial, variable: Variable) -> dict[Monomial, Polynomial]:
    return grouped(terms, lambda atom: variable.name in free_names(atom))


def in_atom(terms: Polynomial, atom: Expr) -> dict[int, Polynomial]:
    """The coefficient of each power."""
    return {key[0][1] if key else 0: each for key, each in grouped(terms, lambda other: other is atom).items()}


@lru_cache(maxsize=1 << 14)
def tidy(expr: Expr) -> Any:
    """Multiplied out, also inside functions, so that equal parts tend to be one node."""
    return expression(polynomial(rebuild(expr, tidy))) if isinstance(expr, Apply) else expr


def in_exponentials(expr: Expr) -> Expr:
    match expr:
        case Apply("cosh" | "sinh" as name, (argument,)):
            return apply("+" if name == "cosh" else "-", apply("exp", argument), apply("exp", -argument)) / 2
    return rebuild(expr, in_exponentials) if isinstance(expr, Apply) else expr
