"""Distances between orbits of a finite group, and between sets.

The generic functions only compare the metric's values, so they are exact on fractions. A group is an iterable of
functions, each mapping a point to its image.
"""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import permutations
from typing import Any

import numpy as np

from orbitcheck.errors import InputError
from orbitcheck.models.samples import Floats, positive

Point = Any
Action = Callable[[Point], Point]
Metric = Callable[[Point, Point], Any]


def euclidean(a: Point, b: Point) -> float:
    return math.dist(np.ravel(a), np.ravel(b))


def orbit(point: Point, group: Iterable[Action]) -> list[Point]:
    images: list[Point] = []
    for image in (act(point) for act in group):
        if not any(np.all(image == seen) for seen in images):
            images.append(image)
    return images


def set_distance(point: Point, targets: Iterable[Point], metric: Metric = euclidean) -> Any:
    """The distance to the nearest target; infinite if there is none."""
    return min((metric(point, target) for target in targets), default=math.inf)


def orbit_distance(a: Point, b: Point, group: Iterable[Action], metric: Metric = euclidean) -> Any:
    return set_distance(a, (act(b) for act in group), metric)


def directed_hausdorff(sources: Iterable[Point], targets: Iterable[Point], metric: Metric = euclidean) -> Any:
    """How far the worst source lies from the targets; zero if there is no source."""
    targets = list(targets)
    return max((set_distance(source, targets, metric) for source in sources), default=0)


def hausdorff(first: Iterable[Point], second: Iterable[Point], metric: Metric = euclidean) -> Any:
    first, second = list(first), list(second)
    return max(directed_hausdorff(first, second, metric), directed_hausdorff(second, first, metric))


def _times_sign(sign: int, point: Point) -> Point:
    return (sign * point[0], *point[1:])


def _relabel(order: Sequence[int], point: Point) -> Point:
    return tuple(tuple(part[label] for label in order) for part in point)


SIGN_GROUP: tuple[Action, ...] = (partial(_times_sign, 1), partial(_times_sign, -1))


def permutation_group(k: int) -> list[Action]:
    """All k! relabellings of a point such as (weights, means, scales)."""
    return [partial(_relabel, order) for order in permutations(range(k))]


def sign_distance(a: Point, b: Point) -> Floats:
    """The orbit distance between (mu, sigma) pairs under mu → −mu. The parts may be arrays."""
    return np.hypot(np.abs(a[0]) - np.abs(b[0]), np.subtract(a[1], b[1]))


def best_permutation(a: Point, b: Point) -> np.ndarray:
    """The order of b's components that lies nearest to a's. Each is (weights, means, sigmas), or a batch of them."""
    return _assign(_component_distances(a, b))


def permutation_distance(a: Point, b: Point) -> Floats:
    """The orbit distance between mixtures (weights, means, sigmas), Euclidean in weights, means and log sigmas."""
    distances = _component_distances(a, b)
    matched = np.take_along_axis(distances, _assign(distances)[..., None], axis=-1)
    return np.hypot.reduce(matched[..., 0], axis=-1)


def _component_distances(a: Point, b: Point) -> np.ndarray:
    first, second = (np.stack((point[0], point[1], np.log(positive("sigmas", point[2]))), axis=-1) for point in (a, b))
    if first.shape[-2] != second.shape[-2]:
        raise InputError(f"cannot match {first.shape[-2]} components with {second.shape[-2]}")
    return np.hypot.reduce(first[..., :, None, :] - second[..., None, :, :], axis=-1)


def _assign(distances: np.ndarray) -> np.ndarray:
    from scipy.optimize import linear_sum_assignment

    orders = np.empty(distances.shape[:-1], dtype=int)
    for index in np.ndindex(distances.shape[:-2]):
        # Squares may overflow or vanish, so a first matching finds the scale on which the second is decided.
        pairs = distances[index]
        scale = pairs[linear_sum_assignment(pairs)].max() or np.finfo(float).tiny
        orders[index] = linear_sum_assignment((np.minimum(pairs, scale * len(pairs)) / scale) ** 2)[1]
    return orders
