"""Making a counterexample simple enough to check by hand, one variable at a time."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from math import floor, log10

from orbitcheck.formula.rational import rational_value
from orbitcheck.formula.tree import Expr, number
from orbitcheck.methods.counterexamples.space import Recipe, Space, resolved
from orbitcheck.methods.precision.estimates import context
from orbitcheck.methods.precision.evaluate import Evaluation

_SIMPLEST = [Fraction(each) for each in ("0", "1", "-1", "2", "-2", "1/2", "-1/2", "3", "-3")]
FirstFailing = Callable[[Sequence[Recipe]], Recipe | None]


def shrink(space: Space, recipe: Recipe, first_failing: FirstFailing) -> Recipe:
    tried: set[tuple[Expr, ...]] = set()
    for _ in range(2):
        for coordinate in space.coordinates:
            if coordinate.equation is None:
                options = [recipe | {coordinate.name: each} for each in _simpler(resolved(recipe)[coordinate.name])]
                options = [each for each in options if tuple(each.values()) not in tried]
                tried.update(tuple(each.values()) for each in options)
                recipe = (first_failing(options) if options else None) or recipe
    return recipe


def _simpler(current: Expr) -> list[Expr]:
    """Simplest first, up to the current value."""
    exact, simpler = rational_value(current), []
    for value in dict.fromkeys([*_SIMPLEST, *_roundings(approximation(current) if exact is None else exact)]):
        if value == exact:
            break
        simpler.append(number(value))
    return list(simpler)


def approximation(expr: Expr) -> Fraction:
    with context.workprec(200):
        return Fraction(context.nstr(Evaluation()(expr).value, 30))


def _roundings(value: Fraction) -> Iterator[Fraction]:
    if value:
        unit = leading_unit(value)
        yield from (sign * unit for sign in (1, 10, -1, -10) if sign * value > 0)
        yield value.limit_denominator(6)
        yield from (round(value / unit, digits) * unit for digits in (0, 1, 2, 3, 5, 8, 12))


def leading_unit(value: Fraction) -> Fraction:
    """The power of ten of its first digit."""
    return Fraction(10) ** floor(log10(abs(value.numerator)) - log10(value.denominator))
