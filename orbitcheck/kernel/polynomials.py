"""Polynomials over the rationals whose unknowns, the atoms, are expressions, and whose exponents are rational.

An atom has a negative exponent only where it is not zero, and a fractional one only where it is not negative.
"""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import lru_cache, reduce
from itertools import chain
from math import gcd, lcm
from typing import Any

from flint import fmpq, fmpq_mpoly_ctx

from orbitcheck.formula.tree import ONE, ZERO, Apply, Expr, apply, number
from orbitcheck.kernel.rejection import require

MOST_PRODUCTS, MOST_BITS, MOST_DEGREE, MOST_FACTORED_TERMS = 40_000, 100_000, 80, 1_500

Exponent = Fraction | int
Monomial = frozenset[tuple[Expr, Exponent]]
UNIT: Monomial = frozenset()


@lru_cache(maxsize=1 << 16)
def rank(expr: Expr) -> tuple[Any, ...]:
    """A fixed order on expressions, the simpler first."""
    if not isinstance(expr, Apply):
        return 1, type(expr).__name__, expr.fields()
    parts = tuple(map(rank, expr.arguments))
    return 1 + sum(part[0] for part in parts), expr.operator, parts


def monomial(powers: Iterable[tuple[Expr, Exponent]]) -> Monomial:
    total: dict[Expr, Exponent] = {}
    for atom, exponent in powers:
        total[atom] = total[atom] + exponent if atom in total else exponent
    return frozenset((atom, int(power) if power.denominator == 1 else power) for atom, power in total.items() if power)


@lru_cache(maxsize=1 << 17)
def times(left: Monomial, right: Monomial) -> Monomial:
    return monomial((*left, *right))


def raised(powers: Monomial, exponent: Exponent) -> Monomial:
    return monomial((atom, power * exponent) for atom, power in powers)


@lru_cache(maxsize=1 << 16)
def in_order(powers: Monomial) -> list[tuple[Expr, Exponent]]:
    return sorted(powers, key=lambda pair: rank(pair[0]))


@lru_cache(maxsize=1 << 16)
def _monomial_rank(powers: Monomial) -> tuple[Any, ...]:
    return tuple((rank(atom), exponent) for atom, exponent in reversed(in_order(powers)))


def fraction(value: fmpq) -> Fraction:
    return Fraction(int(value.p), int(value.q))


class Polynomial:
    __slots__ = ("terms",)

    def __init__(self, terms: Iterable[tuple[Monomial, fmpq]] = ()) -> None:
        total: dict[Monomial, fmpq] = {}
        for powers, coefficient in terms:
            total[powers] = total[powers] + coefficient if powers in total else coefficient
        self.terms = {powers: coefficient for powers, coefficient in total.items() if coefficient}

    def __bool__(self) -> bool:
        return bool(self.terms)

    def __hash__(self) -> int:
        return hash(frozenset(self.terms))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Polynomial) and self.terms == other.terms

    def __add__(self, other: "Polynomial") -> "Polynomial":
        return Polynomial((*self.terms.items(), *other.terms.items()))

    def __neg__(self) -> "Polynomial":
        return Polynomial((powers, -coefficient) for powers, coefficient in self.terms.items())

    def __sub__(self, other: "Polynomial") -> "Polynomial":
        return self + -other

    def __mul__(self, other: "Polynomial") -> "Polynomial":
        require(len(self.terms) * len(other.terms) <= MOST_PRODUCTS, "a polynomial is too large")
        return Polynomial((times(a, b), c * d) for a, c in self.terms.items() for b, d in other.terms.items())

    def __pow__(self, count: int) -> "Polynomial":
        require(all(each.height_bits() * count <= MOST_BITS or abs(each) == 1 for each in self.terms.values()), "size")
        if count <= 1:
            return self if count else term(1)
        half = self ** (count // 2)
        return half * half * self if count % 2 else half * half

    def ordered(self) -> list[tuple[Monomial, fmpq]]:
        """The leading term first."""
        return sorted(self.terms.items(), key=lambda each: _monomial_rank(each[0]), reverse=True)

    def atoms(self) -> list[Expr]:
        return sorted({atom for powers in self.terms for atom, _ in powers}, key=rank)

    def constant(self) -> Fraction | None:
        return fraction(self.terms.get(UNIT, fmpq())) if self.terms.keys() <= {UNIT} else None

    def content(self) -> Monomial:
        """The least power of each atom."""
        exponents: dict[Expr, list[Exponent]] = {}
        for atom, exponent in chain.from_iterable(self.terms):
            exponents.setdefault(atom, []).append(exponent)
        return monomial((atom, min(row + [0] * (len(row) < len(self.terms)))) for atom, row in exponents.items())


def term(coefficient: fmpq | Exponent, powers: Iterable[tuple[Expr, Exponent]] = ()) -> Polynomial:
    return Polynomial([(monomial(powers), fmpq(coefficient.numerator, coefficient.denominator))])


def total(parts: Iterable[Polynomial]) -> Polynomial:
    return Polynomial(each for part in parts for each in part.terms.items())


@lru_cache(maxsize=1 << 14)
def tree(polynomial: Polynomial) -> Expr:
    """As an expression in primitives: its positive terms, less its negative ones."""
    terms = polynomial.ordered()
    plus = [_term_tree(fraction(coefficient), powers) for powers, coefficient in terms if coefficient > 0]
    minus = [_term_tree(fraction(-coefficient), powers) for powers, coefficient in terms if coefficient < 0]
    return sum_of(plus) if not minus else sum_of(plus) - sum_of(minus) if plus else -sum_of(minus)


def sum_of(parts: list[Expr]) -> Expr:
    if len(parts) > 8:  # Halving keeps the tree shallow.
        return sum_of(parts[: len(parts) // 2]) + sum_of(parts[len(parts) // 2 :])
    return reduce(Expr.__add__, parts) if parts else ZERO


@lru_cache(maxsize=1 << 16)
def _term_tree(coefficient: Fraction, powers: Monomial) -> Expr:
    above: list[Expr] = [number(coefficient)] * (coefficient != 1)
    below: list[Expr] = []
    exponents: list[Expr] = []
    for atom, exponent in in_order(powers):
        if isinstance(atom, Apply) and atom.operator == "exp":
            inner = atom.arguments[0]
            exponents.append(inner if exponent == 1 else number(exponent) if inner is ONE else exponent * inner)
        else:
            (above if exponent > 0 else below).append(atom if abs(exponent) == 1 else atom ** max(exponent, -exponent))
    above += [apply("exp", sum_of(exponents))] if exponents else []
    product = reduce(Expr.__mul__, above) if above else ONE
    return product / reduce(Expr.__mul__, below) if below else product


@lru_cache(maxsize=1 << 14)
def factors(polynomial: Polynomial) -> tuple[fmpq, Monomial]:
    """For a polynomial without content. Each factor becomes an atom. One too large to factor is kept whole."""
    atoms = polynomial.atoms()[::-1]
    rows = [dict(powers) for powers in polynomial.terms]
    units = {atom: _unit([row[atom] for row in rows if atom in row]) for atom in atoms}
    degrees = [tuple(row.get(atom, 0) // units[atom] for atom in atoms) for row in rows]
    if len(rows) > MOST_FACTORED_TERMS or max(map(max, degrees)) > MOST_DEGREE:
        leading = polynomial.ordered()[0][1]
        return leading, monomial([(tree(polynomial * term(1 / leading)), 1)])
    ring = fmpq_mpoly_ctx.get(("x", len(atoms)), "lex")
    scale, found = ring.from_dict(dict(zip(degrees, polynomial.terms.values(), strict=True))).factor()
    return scale, monomial((tree(_from_flint(factor, units)), int(count)) for factor, count in found)


def _unit(exponents: list[Exponent]) -> Exponent:
    """The power of an atom that stands for one unknown in FLINT."""
    parts = lcm(*(each.denominator for each in exponents))
    finest = Fraction(1, parts) if parts > 1 else 1
    return finest if max(exponents) <= 24 * finest else finest * gcd(*(each.numerator for each in exponents))


def _from_flint(factor: Any, units: Mapping[Expr, Exponent]) -> Polynomial:
    return Polynomial(
        (monomial((atom, units[atom] * int(n)) for atom, n in zip(units, degrees, strict=True) if n), coefficient)
        for degrees, coefficient in factor.terms()
    )
