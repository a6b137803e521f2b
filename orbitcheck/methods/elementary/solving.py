"""Taking polynomials apart, and guessing their roots. Whoever uses a root checks it."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import lru_cache
from math import gcd, lcm
from typing import Any

from orbitcheck.formula.substitution import free_names
from orbitcheck.formula.tree import Apply, Expr, Variable, apply
from orbitcheck.kernel.algebra import NormalForm, is_call, is_compound
from orbitcheck.kernel.polynomials import UNIT, Monomial, Polynomial, in_order, raised, term, times, tree
from orbitcheck.kernel.primitives import primitive
from orbitcheck.kernel.rejection import Rejected

_INVERSES = {"exp": "log", "log": "exp", "atan": "tan", "asin": "sin", "sin": "asin", "cos": "acos"}


def names_in(polynomial: Polynomial) -> list[str]:
    return sorted(frozenset().union(*map(free_names, polynomial.atoms())))


def grouped(polynomial: Polynomial, chosen: Callable[[Expr], bool]) -> dict[Monomial, Polynomial]:
    """The coefficient of each monomial in the chosen atoms."""
    groups: dict[Monomial, list[Any]] = {}
    for powers, coefficient in polynomial.ordered():
        part = frozenset(each for each in powers if chosen(each[0]))
        groups.setdefault(part, []).append((powers - part, coefficient))
    return {part: Polynomial(terms) for part, terms in groups.items()}


@lru_cache(maxsize=1 << 12)
def coefficients(
    polynomial: Polynomial, base: Expr, most: int = 40, whole: bool = False
) -> tuple[Fraction, list[Polynomial]]:
    """A unit u and the coefficients of the powers of `base^u`; none if a power is negative or past `most`.

    The unit is as large as can be, or with `whole` at most 1.
    """
    groups = {dict(part).get(base, 0): each for part, each in grouped(polynomial, lambda atom: atom is base).items()}
    step, parts = gcd(whole, *(each.numerator for each in groups)) or 1, lcm(*(each.denominator for each in groups))
    by_degree = {int(exponent * parts) // step: each for exponent, each in groups.items()}
    if not groups or min(by_degree) < 0 or max(by_degree) > most:
        return Fraction(step, parts), []
    return Fraction(step, parts), [by_degree.get(degree, Polynomial()) for degree in range(max(by_degree) + 1)]


def horner(parts: Sequence[Polynomial], value: Polynomial, below: Polynomial | None = None) -> Polynomial:
    """At the value; or at `value/below`, times the power of `below` that clears it."""
    result, scale = term(0), term(1)
    for part in reversed(parts):
        result = result * value + (part * scale if below else part)
        scale = scale * below if below else scale
    return result


def is_multiple(polynomial: Polynomial, of: Polynomial) -> bool:
    """By a rational number."""
    powers, scale = next(iter(of.terms.items()), (UNIT, 0))
    return powers in polynomial.terms and polynomial * term(scale) == of * term(polynomial.terms[powers])


def bases(form: NormalForm, expr: Expr) -> list[Expr]:
    """The factors, the simplest first."""
    return [base for base, _ in in_order(form.factored(form.of(expr))[1])]


def factored(form: NormalForm, expr: Expr) -> Expr:
    return tree(term(*form.factored(form.of(expr))))


def simplified(form: NormalForm, expr: Expr) -> Expr:
    polynomial = form.tidy(form.of(primitive(expr)))
    return tree(form.tidy(term(*form.factored(polynomial))) if len(polynomial.terms) > 1 else polynomial)


def roots(form: NormalForm, expr: Expr, variable: Variable, depth: int = 4) -> Iterator[Expr]:
    """Values of the variable at which a factor of the expression may vanish."""
    with suppress(Rejected):
        for base in bases(form, primitive(expr)) if depth else ():
            if variable.name in free_names(base):
                for value in _roots_of_factor(form, form.of(base), variable, depth):
                    with suppress(Rejected):
                        yield simplified(form, value)


def _roots_of_factor(form: NormalForm, polynomial: Polynomial, variable: Variable, depth: int) -> Iterator[Expr]:
    groups = grouped(polynomial, lambda atom: variable.name in free_names(atom))
    if len(groups) == 1 and len(part := next(iter(groups))) == 1:
        if not is_call(base := next(iter(part))[0], "exp"):
            yield from _preimages(form, base, tree(term(0)), variable, depth)
    elif len(groups) == 2:
        (first, above), (second, below) = groups.items()
        ratio, value = times(first, raised(second, -1)), -tree(below) / tree(above)
        if len(ratio) > 1 or is_call(next(iter(ratio))[0], "exp"):
            yield from roots(form, apply("log", tree(term(1, ratio))) - apply("log", value), variable, depth - 1)
            return
        ((base, exponent),) = ratio
        root = value ** (1 / Fraction(exponent))
        for each in (root, -root) if exponent % 2 == 0 else (root,):
            yield from _preimages(form, base, each, variable, depth)
    elif names_in(polynomial) == [variable.name] and groups.keys() == {
        UNIT,
        *(frozenset({(variable, n)}) for n in (1, 2)),
    }:
        constant, linear, square = map(tree, coefficients(polynomial, variable)[1])
        spread = apply("sqrt", linear**2 - 4 * square * constant)
        yield from ((-linear + spread) / (2 * square), (-linear - spread) / (2 * square))


def _preimages(form: NormalForm, base: Expr, value: Expr, variable: Variable, depth: int) -> Iterator[Expr]:
    if base is variable:
        yield value
    elif is_compound(base):
        yield from roots(form, base - value, variable, depth - 1)
    elif isinstance(base, Apply) and base.operator in _INVERSES:
        yield from roots(form, base.arguments[0] - apply(_INVERSES[base.operator], value), variable, depth - 1)
