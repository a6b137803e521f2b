"""Looking for a point where a sentence fails: at simple values, at many scales, and downhill from the best of them."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations_with_replacement, islice, product
from random import Random

from flint import arb, arb_mat

from orbitcheck.formula.substitution import free_names, fresh_variable
from orbitcheck.formula.tree import Variable, walk
from orbitcheck.kernel.algebra import is_call
from orbitcheck.methods.elementary.regions import at_odds
from orbitcheck.methods.elementary.samples import Samples
from orbitcheck.methods.elementary.solving import roots
from orbitcheck.methods.elementary.terrain import Point, Terrain

_SIMPLE = [arb(each) for each in (0, 1, -1, 2, 0.5, -2, -0.5, 3, -3, 10, -10, 0.125, -0.125)]


_NUDGE = arb(2.0**-70)


def first_look(terrain: Terrain, seed: int) -> Samples:
    """Simple values and ends, then a scatter at moderate scales."""
    names, random = terrain.names, Random(seed)
    width = max(2, min(len(_SIMPLE) + 3, round(60 ** (1 / max(len(names), 1)))))
    rows = sorted(islice(product(range(width), repeat=len(names)), 64), key=sum)
    rows += [(choice,) * len(names) for choice in range(width, 8)]
    count = len(rows) + (24 if len(names) == 1 else 60)

    def place(name: str, index: int, low: arb | None, high: arb | None) -> arb:
        if index < len(rows) or random.random() < 0.25:
            choices = _simple_values(low, high)
            value = choices[
                (rows[index][names.index(name)] if index < len(rows) else random.randrange(8)) % len(choices)
            ]
        else:
            octaves = random.choice((-20, 20)) if index % 5 == 0 else random.gauss(0, random.choice((1, 3, 8)))
            value = at_odds(_short(octaves), random.random() < 0.5, low, high)
        return terrain.clamped(name, value, low, high)

    return terrain.region.placed(count if names else 1, place)


def _simple_values(low: arb | None, high: arb | None) -> list[arb]:
    inner = [each for each in _SIMPLE if (low is None or each > low) and (high is None or each < high)]
    middle = [at_odds(arb(1), False, low, high)] if len(inner) < 3 else []
    return [*inner[:1], *(end for end in (low, high) if end is not None), *inner[1:], *middle]


def _short(octaves: float) -> arb:
    """About 2 to this power, with few digits."""
    return arb((round(8 * 2 ** (octaves % 1)), int(octaves // 1) - 3))


def _scales(terrain: Terrain) -> list[arb]:
    exponents = [1, 2, 3, 4, 5, 6, 8, 10, 13, 16, 20, 25, 32, 45]
    exponents += [each * terrain.digits // 4 + 2 for each in (1, 2, 3, 4, 6, 8, 12) if each * terrain.digits > 180]
    return [arb(10) ** each for each in exponents]


def along_axis(terrain: Terrain, point: Point, name: str, fine: bool) -> Samples:
    """The whole range of one variable, in order, crowded at every scale around its ends, its value and landmarks."""
    here = terrain.settled([point])
    low, high = (_tightest(terrain, here, name, side) for side in (1, -1))
    steps = range(-60, 61) if fine else range(-8, 9)
    odds = [arb(2 ** (step / (8 if fine else 1))) for step in steps]
    values = [at_odds(each, turned, low, high) for each in odds for turned in {False, low is None and high is None}]
    scales = _scales(terrain)[:: 1 if fine else 2]
    centres = [each for each in (low, high, point[name], arb(0)) if each is not None]
    marks = [here(each)[0] for each in terrain.landmarks[name]] + [arb.pi() * k / 2 for k in range(-4, 5) if fine]
    marks += [point[other] for other in terrain.names]
    values += [centre + side / scale for centre in centres + marks[: 6 * fine] for scale in scales for side in (1, -1)]
    far = [*scales, *(arb(10**k).exp() for k in (3, 4, 5, 7, 9))]
    values += [
        *centres,
        *marks,
        *far,
        *(-each for each in far),
        *(side / each for each in far[-5:] for side in (1, -1)),
    ]
    if fine and low is not None and high is not None:
        values += [low + (high - low) * k / 128 for k in range(1, 128)]
    kept = [
        each
        for each in values
        if each.is_finite() and not (low is not None and each < low) and not (high is not None and each > high)
    ]
    ordered = sorted(kept, key=arb.mid)
    distinct = [
        each for each, before in zip(ordered, [None, *ordered], strict=False) if before is None or each > before
    ]
    return terrain.settled([point | {name: each} for each in distinct])


def _tightest(terrain: Terrain, here: Samples, name: str, side: int) -> arb | None:
    values = [here(bound.value)[0] for bound in terrain.region.earlier_bounds(name) if bound.side != -side]
    return max(values, key=lambda each: (side * each).mid(), default=None)


def dips(heights: Sequence[arb]) -> list[int]:
    """The inner local minima, the lowest first."""
    found = [i for i in range(1, len(heights) - 1) if heights[i - 1] > heights[i] <= heights[i + 1]]
    return sorted(found, key=heights.__getitem__)


def zoom(terrain: Terrain, ends: tuple[Point, Point], name: str, relative: bool, rounds: int) -> Samples:
    """Close in on the lowest point between two that differ in one variable. Each round gains two bits or so."""
    low, high = ends[0][name], ends[1][name]
    for _ in range(rounds):
        values = [(low + (high - low) * k / 8).mid() for k in range(9)]
        samples = terrain.settled([ends[0] | {name: each} for each in values])
        heights = terrain.heights(samples, relative)
        best = min(range(9), key=heights.__getitem__)
        if heights[best] < 0:
            break
        low, high = values[max(best - 1, 0)], values[min(best + 1, 8)]
    return samples.where([index == best for index in range(9)])


def descend(terrain: Terrain, point: Point, relative: bool) -> Samples:
    """Newton's method on differences, taking the best of several dampings, down to a minimum or a violation."""
    names, here = terrain.names, terrain.settled([point])
    pairs = list(combinations_with_replacement(range(len(names)), 2))

    def moved(steps: Sequence[Mapping[int, arb]]) -> tuple[Samples, list[arb]]:
        start = here.point(0)
        shifts = [{names[i]: (start[names[i]] + step * sizes[i]).mid() for i, step in each.items()} for each in steps]
        samples = terrain.settled([start | each for each in shifts])
        return samples, terrain.heights(samples, relative)

    for _ in range(25 if len(names) <= 4 else 6):
        sizes = [abs(each) + 2.0**-6 for each in here.point(0).values()]
        singles = [{i: _NUDGE} for i in range(len(names))]
        _, (base, *heights) = moved([{}, *singles, *({i: _NUDGE, j: _NUDGE * (1 + (i == j))} for i, j in pairs)])
        curvature = arb_mat(len(names), len(names))
        for (i, j), height in zip(pairs, heights[len(names) :], strict=True):
            curvature[i, j] = curvature[j, i] = _finite((height - heights[i] - heights[j] + base) / _NUDGE**2)
        slope = arb_mat([[_finite((base - each) / _NUDGE)] for each in heights[: len(names)]])
        steps: list[dict[int, arb]] = [{}]
        for damping in (2.0**-12, 2.0**-3, 4):
            weight = max(abs(each).mid() for each in slope.entries()) * damping
            identity = arb_mat([[weight * (i == j) for j in range(len(names))] for i in range(len(names))])
            step = (curvature + identity).solve(slope, nonstop=True).entries()
            steps += [{i: _finite(each) * share for i, each in enumerate(step)} for share in (1, 0.25)]
        samples, heights = moved(steps)
        best = heights.index(min(heights))
        here = samples.where([index == best for index in range(samples.size)])
        if heights[best] < 0 or not heights[best] < base - abs(base) * 2.0**-30:
            break
    return here


def _finite(value: arb) -> arb:
    return value.mid() if value.is_finite() else arb(0)


def closer_look(terrain: Terrain, seed: int) -> Iterator[tuple[Samples, bool]]:
    """Ever more points, each batch marked with whether it is only near a minimum that may be an exact tie."""
    start, several = first_look(terrain, seed), len(terrain.names) > 1
    yield start, False
    ranked = {}
    for relative in (True, False):
        heights = terrain.heights(start, relative)
        ranked[relative] = sorted((i for i in range(start.size) if heights[i].is_finite()), key=heights.__getitem__)
    starts = [
        (index, relative)
        for pair in zip(*ranked.values(), strict=False)
        for index, relative in zip(pair, ranked, strict=True)
    ]
    scattered = [(index, True) for index in reversed(range(start.size)) if index in ranked[True]]
    mixed = [each for pair in zip(starts, scattered, strict=False) for each in pair]
    for index, relative in dict.fromkeys(mixed or [(start.size - 1, True)]) if several else starts[:2] or [(0, True)]:
        point = start.point(index)
        if several:
            yield descend(terrain, point, relative), True
        if several and terrain.rim:
            yield descend(terrain.rim, point, relative), True
        for name in terrain.names:
            line = along_axis(terrain, point, name, fine=not several)
            yield line, False
            heights = terrain.heights(line, relative)
            found = [line.where([i == heights.index(min(heights)) for i in range(line.size)])] if line.size else []
            for dip in dips(heights)[: 1 if several else 5]:
                rounds = (12 if several else 24) + terrain.digits
                found.append(zoom(terrain, (line.point(dip - 1), line.point(dip + 1)), name, relative, rounds))
                yield found[-1], True
            if found:
                point = min(found, key=lambda each: terrain.heights(each, relative)[0]).point(0)
        if several:
            yield descend(terrain, point, relative), True
    if len(terrain.names) == 1:
        yield from _crests(terrain, Variable(terrain.names[0]))


def _crests(terrain: Terrain, variable: Variable) -> Iterator[tuple[Samples, bool]]:
    """Thousands of quarter turns of a wave, since waves of unrelated periods peak together only rarely."""
    waves = [node for node in walk(terrain.margin) if is_call(node, "sin", "cos") and free_names(node)]
    phase = fresh_variable("t", terrain.names)
    inverses = (each for wave in waves for each in roots(terrain.region.form, wave.arguments[0] - phase, variable))
    for inverse, first, side in product(islice(inverses, 2), range(0, 4_000, 500), (1, -1)):
        phases = [arb.pi() * side * turn / 2 for turn in range(first, first + 500)]
        values = Samples({phase.name: phases}, len(phases))(inverse)
        if (inside := terrain.region.inside(Samples({variable.name: values}, len(values)))).size:
            yield inside, False
