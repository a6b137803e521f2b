"""Limits, suprema, integrals and series in mpmath. Each raises Unknown rather than guess.

mpmath's own `limit` and `nsum` extrapolate, and so give values to what diverges.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import accumulate, pairwise
from math import inf

from orbitcheck.methods.precision.estimates import (
    Estimate,
    Imprecise,
    NoValue,
    Real,
    Unknown,
    context,
    exact,
    operate,
    rounded,
    size,
)

Function = Callable[[Real], Estimate]
_RUNGS = (24, 48, 96, 192)
_QUADRATURE_BITS, _GOLDEN_STEPS, _TERMS = 64, 45, 200


def limit(function: Function, target: Real, side: str) -> Estimate:
    if context.isinf(target) or side:
        return _approach(function, target, -1 if side == "-" or target == inf else 1)
    above, below = (_approach(function, target, direction) for direction in (1, -1))
    if above.value != below.value and (inf in (abs(above.value), abs(below.value)) or operate("-", above, below).sign):
        raise NoValue
    return Estimate(above.value, max(above.error, below.error))


def _approach(function: Function, target: Real, direction: int) -> Estimate:
    """Each rung squares the distance, so that even a logarithm is seen to diverge."""

    def at(exponent: int, factor: int = 1) -> Estimate:
        step = direction * context.ldexp(factor, -exponent)
        return function(-1 / step if context.isinf(target) else target + step)

    if context.prec < 2 * _RUNGS[-1]:
        raise Imprecise
    values = [at(rung) for rung in _RUNGS]
    if size(values[-1].value) == inf:
        return values[-1]
    steps = [operate("-", later, earlier) for earlier, later in pairwise(values)]
    if steps[-1].sign and all(a.sign == b.sign and abs(b.value) > 0.9 * abs(a.value) for a, b in pairwise(steps)):
        # An oscillation may pass the rungs by chance, but hardly the points beside them too.
        if any(operate("-", at(_RUNGS[-1], factor), values[-2]).sign != steps[-1].sign for factor in (3, 5, 7, 11)):
            raise Unknown
        return exact(steps[-1].sign * inf)
    if steps[-1].sign and abs(steps[-1].value) > 0.6 * abs(steps[-2].value):
        raise Unknown
    return rounded(values[-1].value, size(steps[-1].value) + 1, steps[-1].error)


def supremum(function: Function, cuts: Sequence[Real], closed: tuple[bool, bool]) -> Estimate:
    """`cuts` are the two ends, with the landmarks between them."""
    low, high = cuts[0], cuts[-1]
    samples: dict[Real, Estimate] = {}
    for place in [*cuts[1 - closed[0] : len(cuts) - 1 + closed[1]], *_grid(low, high)]:
        if (value := samples.setdefault(place, function(place))).value == inf:
            return value
    ends = [(low, 1)] * (not closed[0]) + [(high, -1)] * (not closed[1])
    limits = []
    places = sorted(samples)
    for end, direction in ends:
        outer, inner = places[::direction][:2]
        if samples[outer].value >= samples[inner].value:
            limits.append(_approach(function, end, direction))
            if limits[-1].value == inf:
                return limits[-1]
    best = max(range(len(places)), key=lambda number: samples[places[number]].value)
    summit = _golden_section(function, places[max(best - 1, 0)], places[min(best + 1, len(places) - 1)])
    return max(*limits, summit, samples[places[best]], key=lambda each: each.value)


def _grid(low: Real, high: Real) -> list[Real]:
    steps = [context.mpf(2) ** exponent for exponent in (-24, -12, -6, -4, -3, -2, -1, 0, 1, 2, 3, 4, 6, 12, 24)]
    if context.isinf(low):
        return [high - step for step in steps] if high != inf else [context.zero, *steps, *(-step for step in steps)]
    return [low + (step if high == inf else (high - low) * step / (1 + step)) for step in steps]


def _golden_section(function: Function, low: Real, high: Real) -> Estimate:
    share = 1 / context.phi
    inner = low + share * (high - low)
    best = other = function(inner)
    for _ in range(_GOLDEN_STEPS):
        probe = low + share * (inner - low)
        other, before = function(probe), other
        if max(size(best.value - each.value) for each in (other, before)) < size(best.value) - 40:
            break
        if other.value > best.value:
            high, inner, best, other = inner, probe, other, best
        else:
            low, high = high, probe
    return rounded(best.value, best.error, size(best.value - other.value) + 4, size(best.value) - 38)


def integral(function: Function, cuts: Sequence[Real]) -> Estimate:
    if cuts[0] == cuts[-1]:
        return exact(0)
    finite = next((cut for cut in cuts if not context.isinf(cut)), 0)
    far = [finite + context.sign(end) * 2**48 for end in (cuts[0], cuts[-1]) if context.isinf(end)]
    if any(size(function(place).value) > -48 for place in far):
        return _divergence(function, cuts[0], cuts[-1])
    working, noise = context.prec, -inf
    samples: dict[Real, Real] = {}

    def integrand(place: Real) -> Real:
        nonlocal noise
        if place in (cuts[0], cuts[-1]):
            return context.zero
        with context.workprec(working):
            samples[place], error = function(place)
        noise = max(noise, error)
        return samples[place]

    with context.workprec(_QUADRATURE_BITS):
        value, error = context.quad(integrand, cuts, error=True, maxdegree=5)
    # The rule stops short of each end, and its own estimate ignores what lies beyond.
    outermost = [(cuts[0], min(samples)), (cuts[-1], max(samples))]
    beyond = [size(samples[place] * (place if context.isinf(end) else place - end)) + 6 for end, place in outermost]
    places = sorted(samples)
    mass = size(context.fsum((b - a) * min(abs(samples[a]), abs(samples[b])) for a, b in pairwise(places)))
    if max(beyond) > mass - 12:
        return _divergence(function, cuts[0], cuts[-1])
    return rounded(value, size(context.mpf(error)) + 2, mass + 8 - _QUADRATURE_BITS, noise, *beyond)


def _divergence(function: Function, low: Real, high: Real) -> Estimate:
    """An integral is infinite if the function does not fall faster than 1/x, or rises as fast as that at an end."""
    signs = set()
    for end, direction in ((low, 1), (high, -1)):

        def weighted(place: Real, end: Real = end) -> Estimate:
            return operate("*", exact(abs(place if context.isinf(end) else place - end)), function(place))

        signs.add(_approach(weighted, end, direction).sign or 0)
    if signs == {0}:
        raise Unknown
    if signs == {1, -1}:
        raise NoValue
    return exact(sum(signs) * inf)


def series(term: Function, first: int) -> Estimate:
    """For terms that die out quickly, alternate, or fall smoothly."""
    terms = [term(context.mpf(index)) for index in range(first, first + _TERMS)]
    sums = list(accumulate(terms, lambda total, each: operate("+", total, each)))
    late = [each.value for each in terms[-20:]]
    largest = max(map(size, late))
    far = max(size(term(context.mpf(first + (1 << bits))).value) + bits for bits in (10, 14, 19))
    if max(largest, far) < size(sums[-1].value) - 60:
        return rounded(sums[-1].value, sums[-1].error, largest + 10, far)
    if all(a * b < 0 for a, b in pairwise(late)):
        return _alternating_sum(term, [each.value for each in sums[-20:]])
    if not all(a * b > 0 for a, b in pairwise(late)):
        raise Unknown
    if sign := _approach(lambda index: operate("*", exact(index), term(index)), context.inf, -1).sign:
        return exact(sign * inf)
    with suppress(NoValue):
        return operate("+", sums[-1], _smooth_tail(term, context.mpf(first + _TERMS) - 0.5))
    raise Unknown


def _alternating_sum(term: Function, sums: list[Real]) -> Estimate:
    if _approach(lambda index: operate("abs", term(index)), context.inf, -1).sign:
        raise NoValue
    while len(sums) > 2:
        sums = [(a + b) / 2 for a, b in pairwise(sums)]
    return rounded(sums[0], size(sums[0] - sums[1]) + 2)


def _smooth_tail(term: Function, start: Real) -> Estimate:
    """The midpoint form of the Euler-Maclaurin formula, with u = 1/sqrt(index) so that the range is finite."""
    area = integral(lambda u: operate("*", term(u**-2), rounded(2 * u**-3)), [context.zero, 1 / context.sqrt(start)])
    a, b, c, d = (term(start + shift).value for shift in (-1.5, -0.5, 0.5, 1.5))
    return rounded(area.value + (c - b) / 24, area.error, size(d - 3 * c + 3 * b - a) - 6)
