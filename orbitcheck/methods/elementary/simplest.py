"""From a point in balls to exact values that a person can check by hand."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from fractions import Fraction

from flint import arb

from orbitcheck.errors import InputError
from orbitcheck.formula.rational import rational_value
from orbitcheck.formula.substitution import free_names, substitute
from orbitcheck.formula.text import text
from orbitcheck.formula.tree import ONE, PI, ZERO, E, Expr, Number, Variable, apply, number, rebuild
from orbitcheck.kernel.algebra import is_call
from orbitcheck.kernel.balls import enclose
from orbitcheck.kernel.context import Context
from orbitcheck.kernel.primitives import primitive
from orbitcheck.kernel.rejection import Rejected
from orbitcheck.methods.elementary.samples import Samples, exact, is_moderate, simplest_between
from orbitcheck.methods.elementary.solving import simplified
from orbitcheck.methods.elementary.terrain import Point, Terrain

_HALF, _TEN = number(Fraction(1, 2)), number(10)
_PLAIN = [number(Fraction(each)) for each in ("0", "1", "-1", "2", "-2", "3", "1/2", "-1/2")]


def simplest(terrain: Terrain, point: Point, suits: Callable[[Samples], list[bool]]) -> dict[str, Expr] | None:
    """Round one coordinate at a time, as far as the point still suits."""
    values: dict[str, Expr] = {}
    for name in terrain.names * min(2, len(terrain.names)):
        earlier = {other: values[other] for other in terrain.names[: terrain.names.index(name)]}
        ends = _at([bound.value for bound in terrain.region.earlier_bounds(name)], earlier)
        choices = sorted(dict.fromkeys([*_PLAIN, *ends, *_roundings(point[name], ends)]), key=_length)
        balls = [enclose(each, {}) for each in choices]
        trials = terrain.settled([point | {name: each} for each in balls])
        moved = [not one.overlaps(other) for one, other in zip(balls, trials.columns[name], strict=True)]
        best = next((i for i, suiting in enumerate(suits(trials)) if suiting and not moved[i]), None)
        if best is None:
            return None
        values[name], point = choices[best], trials.point(best)
    return values


def identified(terrain: Terrain, point: Point, tolerance: float) -> dict[str, Expr] | None:
    """The shortest exact values that agree with the point to within the tolerance."""
    values: dict[str, Expr] = {}
    for name in terrain.names:
        near = point[name] + arb(0, tolerance) * (1 + abs(point[name]))
        if not is_moderate(near) or abs(near) > 2**80:
            return None
        marks = [
            each for each in (*terrain.landmarks[name], *map(Variable, values)) if enclose(each, point).overlaps(near)
        ]
        choices = _at(marks, values)
        for function, inverse in _SHAPES:
            if is_moderate(inner := inverse(near)):
                choices.append(function(number(simplest_between(exact(inner.lower()), exact(inner.upper())))))
        choices = [each for each in choices if enclose(each, {}).is_finite() and enclose(each, {}).overlaps(near)]
        values[name] = min(choices, key=_length)
        point = point | {name: enclose(values[name], {})}
    return values


def _times_pi(factor: Expr) -> Expr:
    value = rational_value(factor) or Fraction()
    top = PI if abs(value.numerator) == 1 else abs(value.numerator) * PI
    size = top if value.denominator == 1 else top / value.denominator
    return size if value > 0 else _negated(size)


def _negated(expr: Expr) -> Expr:
    """With the sign on the first factor, where it needs no brackets."""
    if is_call(expr, "*", "/"):
        return apply(expr.operator, _negated(expr.arguments[0]), expr.arguments[1])
    return number(-expr.value) if isinstance(expr, Number) else -expr


_SHAPES: list[tuple[Callable[[Expr], Expr], Callable[[arb], arb]]] = [
    (lambda value: value, lambda value: value),
    (_times_pi, lambda value: value / arb.pi()),
    (lambda value: E if value is ONE else apply("exp", value), arb.log),
    (lambda value: apply("log", value), arb.exp),
    (lambda value: apply("sqrt", value), lambda value: value * value),
    (lambda value: -apply("sqrt", value), lambda value: value * value),
]


def _with_sqrt(expr: Expr) -> Expr:
    expr = rebuild(expr, _with_sqrt)
    return apply("sqrt", expr.arguments[0]) if is_call(expr, "^") and expr.arguments[1] is _HALF else expr


def _length(expr: Expr) -> int:
    with suppress(ValueError):  # Python refuses to write out a very long integer.
        return len(text(expr))
    return 10**6


def _at(exprs: list[Expr], values: dict[str, Expr]) -> list[Expr]:
    found = []
    for expr in exprs:
        if free_names(expr) <= values.keys():
            with suppress(Rejected, InputError):
                closed = substitute(expr, values)
                plain = _with_sqrt(simplified(Context().form, closed))
                in_pi = Context().form.of(primitive(closed / PI)).constant()
                found.append(_times_pi(number(in_pi)) if in_pi else min(plain, closed, key=_length))
    return found


def _roundings(value: arb, ends: list[Expr]) -> Iterator[Expr]:
    """Nearby fractions, ever closer; and powers of ten from 0 and from each end."""
    for centre in dict.fromkeys(
        [ZERO, *ends, *([number(Fraction(round(2 * exact(value)), 2))] if 0.1 < abs(value) < 100 else [])]
    ):
        offset = value - enclose(centre, {})
        if offset > 0 or offset < 0:
            for size in _sizes(abs(offset)):
                yield _shifted(centre, size, offset > 0)
    if is_moderate(value):
        middle = exact(value)
        for bits in (1, 2, 3, 4, 6, 8, 10, 13, 16, 20, 25, 30, 36, 44, 54, 70, 100, 140, 180):
            yield number(simplest_between(middle - abs(middle) / 2**bits, middle + abs(middle) / 2**bits))
        yield number(middle)


def _sizes(distance: arb) -> Iterator[Expr]:
    exponent = int((distance.log() / arb(10).log()).mid().floor().unique_fmpz())
    if abs(exponent) > 5_000:
        yield apply("exp", number(int((distance.log().mid() + 0.5).floor().unique_fmpz())))
        return
    nearer = {exponent * k // 8 for k in range(1, 8)} | {exponent - 1, exponent, exponent + 1}
    for each in sorted(nearer, key=abs):
        yield number(Fraction(10) ** each) if abs(each) < 5 else _TEN**each if each > 0 else 1 / _TEN**-each
    if abs(exponent) >= 5:
        for places in (0, 1, 3, 7):
            digits = number(round(exact(distance) / Fraction(10) ** (exponent - places)))
            yield digits * _TEN ** (exponent - places) if exponent > places else digits / _TEN ** (places - exponent)


def _shifted(centre: Expr, size: Expr, upward: bool) -> Expr:
    if centre is ZERO:
        return size if upward else _negated(size)
    shifted = centre + size if upward else centre - size
    value = rational_value(shifted) if _length(shifted) < 100 else None
    return shifted if value is None else min(number(value), shifted, key=_length)
