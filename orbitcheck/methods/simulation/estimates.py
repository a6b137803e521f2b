"""Estimates whose confidence intervals hold for every distribution and every number of replications."""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

Bounds = tuple[float, float]


class Estimate(NamedTuple):
    value: float
    bounds: Callable[[float], Bounds]
    """An interval that misses the true figure with at most the given probability."""


def proportion(events: np.ndarray) -> Estimate:
    """Clopper and Pearson's exact interval."""
    from scipy.special import betaincinv

    hits, misses = int(events.sum()), int((~events).sum())

    def bounds(level: float) -> Bounds:
        low = betaincinv(hits, misses + 1, level / 2) if hits else 0.0
        return low, 1 - betaincinv(misses, hits + 1, level / 2) if misses else 1.0

    return Estimate(hits / max(1, len(events)), bounds)


def quantile(values: np.ndarray, share: float, least: float = -math.inf) -> Estimate:
    """Bounded by order statistics, whose ranks come from the binomial law. No value can lie below `least`."""
    from scipy.special import bdtr

    count = len(values)
    ordered, ranks = np.concatenate(([least], np.sort(values), [math.inf])), np.arange(count)
    below, above = bdtr(ranks, count, share), bdtr(ranks, count, 1 - share)

    def bounds(level: float) -> Bounds:
        return float(ordered[np.sum(below <= level / 2)]), float(ordered[-1 - np.sum(above <= level / 2)])

    return Estimate(float(ordered[math.ceil(share * count)]), bounds)


def bounded_mean(values: np.ndarray, width: float) -> Estimate:
    """Maurer and Pontil's empirical Bernstein bound, for values in an interval of this width."""
    count, mean = len(values), float(values.mean())

    def bounds(level: float) -> Bounds:
        if count < 2:
            return -math.inf, math.inf
        rarity = math.log(4 / level)
        margin = math.sqrt(2 * values.var(ddof=1) * rarity / count) + 7 * width * rarity / (3 * (count - 1))
        return mean - margin, mean + margin

    return Estimate(mean, bounds)


def uniform_distance(observed: float, count: int, rounding: float) -> Estimate:
    """Of a distribution function from a fixed one, by the Dvoretzky–Kiefer–Wolfowitz inequality."""

    def bounds(level: float) -> Bounds:
        margin = math.sqrt(math.log(2 / level) / (2 * count)) + rounding
        return max(0.0, observed - margin), min(1.0, observed + margin)

    return Estimate(observed, bounds)


def difference(first: Estimate, second: Estimate) -> Estimate:
    def bounds(level: float) -> Bounds:
        (first_low, first_high), (second_low, second_high) = first.bounds(level / 2), second.bounds(level / 2)
        low, high = first_low - second_high, first_high - second_low
        return -math.inf if math.isnan(low) else low, math.inf if math.isnan(high) else high

    return Estimate(first.value - second.value, bounds)


def mapped(estimate: Estimate, rising: Callable[[float], float]) -> Estimate:
    def bounds(level: float) -> Bounds:
        low, high = estimate.bounds(level)
        return rising(low), rising(high)

    return Estimate(rising(estimate.value), bounds)


def largest_size(estimates: list[Estimate]) -> Estimate:
    """The largest absolute value among several figures."""

    def bounds(level: float) -> Bounds:
        each = [estimate.bounds(level / len(estimates)) for estimate in estimates]
        return max(max(low, -high, 0) for low, high in each), max(max(-low, high) for low, high in each)

    return Estimate(max(abs(estimate.value) for estimate in estimates), bounds)
