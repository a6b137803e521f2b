"""Enclosures of suprema by branch and bound."""

from collections.abc import Callable, Iterator
from heapq import heappop, heappush
from itertools import count

from flint import arb

from orbitcheck.formula.derivative import differentiate
from orbitcheck.kernel.analysis.bounds import ANYWHERE, Bounds, larger
from orbitcheck.kernel.analysis.ends import STARTS, End
from orbitcheck.kernel.balls import enclose


def supremum(lower: End, upper: End, floor: arb, tolerance: arb, boxes: int) -> Bounds:
    """`floor` is known not to exceed it."""
    (low, before), (high, after) = (_trimmed(end, floor + tolerance) for end in (lower, upper))
    if not (low < high and before < ANYWHERE.high and after < ANYWHERE.high):
        return Bounds(floor, ANYWHERE.high)
    over_box = _enclosure(lower)
    heap: list[tuple[arb, int, arb, arb]] = []
    numbers = count()
    pieces = [(low.lower(), high.upper())]
    while True:
        for start, stop in pieces:
            middle = ((start + stop) / 2).mid()
            at_middle, ceiling = over_box(middle, start.union(stop))
            if low < middle < high:
                floor = larger(floor, at_middle)
            heappush(heap, (ceiling.neg(exact=True), next(numbers), start, stop))
        top, _, start, stop = heappop(heap)
        ceiling = top.neg(exact=True)
        if ceiling < floor + tolerance or len(heap) >= boxes:
            return Bounds(floor, larger(ceiling, larger(before, after)))
        middle = ((start + stop) / 2).mid()
        pieces = [(start, middle), (middle, stop)]


def _trimmed(end: End, enough: arb) -> tuple[arb, arb]:
    """Where the boxes stop, and a bound on the values beyond."""
    if end.is_regular():
        return enclose(end.target, end.values), ANYWHERE.low
    start = next((start for start in STARTS if end.range(start).high < enough), STARTS[-1])
    return end.place(start), end.range(start).high


def _enclosure(end: End) -> Callable[[arb, arb], tuple[arb, arb]]:
    slope = differentiate(end.body, end.variable)

    def over_box(middle: arb, box: arb) -> tuple[arb, arb]:
        """A lower bound at the middle, and an upper bound on the box: directly, or by the mean value theorem."""
        at_middle = enclose(end.body, {**end.values, end.variable.name: middle})
        on_box = {**end.values, end.variable.name: box}
        direct = Bounds.of(enclose(end.body, on_box)).high
        if not direct.is_finite():
            return Bounds.of(at_middle).low, direct
        centred = Bounds.of(at_middle + enclose(slope, on_box) * (box - middle)).high
        return Bounds.of(at_middle).low, centred if centred < direct else direct

    return over_box


def cover(end: End, low: arb, high: arb, depth: int = 10) -> Iterator[arb]:
    """Enclosures of the function on pieces of an interval. All are finite only if it is defined throughout."""
    values = enclose(end.body, {**end.values, end.variable.name: low.union(high)})
    if values.is_finite() or not depth:
        yield values
    else:
        middle = ((low + high) / 2).mid()
        yield from cover(end, low, middle, depth - 1)
        yield from cover(end, middle, high, depth - 1)
