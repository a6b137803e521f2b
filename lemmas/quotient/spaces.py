"""Generated finite metric spaces, group actions and objectives, all in exact arithmetic."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import combinations, product
from typing import Any

from hypothesis import strategies as st

from orbitcheck import Property
from orbitcheck.models import orbits

Values = Sequence[Fraction]
Permutation = tuple[int, ...]


@dataclass(frozen=True)
class Space:
    """The points 0, 1, 2 and so on, their distances, and a group that permutes them."""

    distances: tuple[tuple[int, ...], ...]
    group: tuple[Permutation, ...]

    @property
    def points(self) -> range:
        return range(len(self.distances))

    @property
    def pairs(self) -> list[tuple[int, int]]:
        return [(a, b) for a in self.points for b in self.points]

    def d(self, a: int, b: int) -> int:
        return self.distances[a][b]

    def d_G(self, a: int, b: int) -> int:
        return self._orbit_distances[a, b]

    def orbit(self, point: int) -> frozenset[int]:
        return frozenset(g[point] for g in self.group)

    def project(self, points: Iterable[int]) -> set[frozenset[int]]:
        return set(map(self.orbit, points))

    def d_bar(self, first: frozenset[int], second: frozenset[int]) -> int:
        return self.d_G(min(first), max(second))

    def invariant(self, values: Values) -> Values:
        return [values[min(self.orbit(point))] for point in self.points]

    def outside(self, centres: Iterable[int], radius: Fraction | int, metric: Callable[[int, int], int]) -> list[int]:
        """The complement of an open neighbourhood."""
        centres = list(centres)
        return [point for point in self.points if orbits.set_distance(point, centres, metric) >= radius]

    @cached_property
    def _orbit_distances(self) -> dict[tuple[int, int], int]:
        actions = [g.__getitem__ for g in self.group]
        return {(a, b): orbits.orbit_distance(a, b, actions, self.d) for a, b in self.pairs}

    def __str__(self) -> str:
        distances = ", ".join(f"d({a}, {b}) = {self.d(a, b)}" for a, b in combinations(self.points, 2))
        moves = [", ".join(f"{a}→{b}" for a, b in enumerate(g) if a != b) for g in self.group[1:]]
        return f"points {list(self.points)}; {distances}; the group has the identity" + "".join(
            f", ({m})" for m in moves
        )


@st.composite
def spaces(draw: st.DrawFn, isometric: bool = True) -> Space:
    size = draw(st.integers(2, 5))
    group = _generated(draw(st.lists(st.permutations(range(size)).map(tuple), max_size=2 if size < 5 else 1)), size)
    lengths = {frozenset(pair): draw(st.integers(1, 4)) for pair in combinations(range(size), 2)}
    movers = group if isometric else group[:1]
    d = [[max(lengths.get(frozenset((g[a], g[b])), 0) for g in movers) for b in range(size)] for a in range(size)]
    for via, a, b in product(range(size), repeat=3):  # Shortest paths give the triangle inequality.
        d[a][b] = min(d[a][b], d[a][via] + d[via][b])
    return Space(tuple(map(tuple, d)), group)


def _generated(generators: list[Permutation], size: int) -> tuple[Permutation, ...]:
    group = [tuple(range(size))]
    for element in group:
        for generator in generators:
            if (composed := tuple(generator[point] for point in element)) not in group:
                group.append(composed)
    return tuple(group)


@dataclass(frozen=True)
class Problem:
    """An objective `q` with whole values, and a `noise` of at most 1 in size to perturb it with."""

    space: Space
    q: Values
    noise: Values

    @property
    def maximizers(self) -> list[int]:
        return argmax(self.q)

    def perturbed(self, size: Fraction) -> Values:
        return [value + size * noise for value, noise in zip(self.q, self.noise, strict=True)]

    def eventual(self, sign: int = 1) -> Values:
        """`q ± noise/n` has the same maximizers for every n > 2, so one such n gives the limit exactly."""
        return self.perturbed(Fraction(sign, 3))

    def gap(self, outside: list[int]) -> Fraction | None:
        return max(self.q) - max(self.q[point] for point in outside) if outside else None

    def __str__(self) -> str:
        return f"{self.space}; objective ({', '.join(map(str, self.q))}); noise ({', '.join(map(str, self.noise))})"


@st.composite
def problems(draw: st.DrawFn, invariant: bool = False, any_noise: bool = False) -> Problem:
    space = draw(spaces())
    q: Values = [Fraction(draw(st.integers(-2, 2))) for _ in space.points]
    noise: Values = [Fraction(draw(st.integers(-2, 2)), 2) for _ in space.points]
    if invariant:
        return Problem(space, space.invariant(q), noise if any_noise else space.invariant(noise))
    return Problem(Space(space.distances, space.group[:1]), q, noise)


radii = st.integers(1, 6).map(lambda halves: Fraction(halves, 2))
subsets = st.frozensets(st.integers(0, 4), min_size=1)
shares = st.integers(0, 4).map(lambda quarters: Fraction(quarters, 4))


def within(space: Space, subset: frozenset[int]) -> set[int]:
    return {point % len(space.points) for point in subset}


def argmax(values: Values) -> list[int]:
    return [point for point, value in enumerate(values) if value == max(values)]


def is_pseudometric(points: Iterable[int], distance: Callable[[int, int], int]) -> bool:
    return all(
        distance(a, a) == 0 <= distance(a, b) == distance(b, a) <= distance(a, c) + distance(c, b)
        for a, b, c in product(points, repeat=3)
    )


def for_all(
    holds: Callable[..., bool | None], explain: Callable[..., dict[str, Any]] | None = None, **given: Any
) -> Property:
    """A claim that comes with `explain` is one we doubt. Its search stops at the first failure, so it may run long."""
    scope = "metric spaces of up to 5 points, with their groups of permutations"
    return Property(holds, given, exact=True, explain=explain, examples=1000 if explain else 100, scope=scope)
