"""Likelihood-ratio intervals: the extremes of mu and sigma over the region where the likelihood is near its maximum.

Along a line of constant tilt the likelihood has one peak and a closed form, so the region is swept tilt by tilt.
It may have several parts; an interval covers them all.
"""

from statistics import NormalDist
from typing import NamedTuple

import numpy as np

from orbitcheck.errors import InputError
from orbitcheck.models.folded import profile
from orbitcheck.models.folded.profile import Summary
from orbitcheck.models.numerics import falling_root


class Intervals(NamedTuple):
    mu: tuple[float, float]
    sigma: tuple[float, float]


# The four ends (lower mu, upper mu, lower sigma, upper sigma) are sought together, one in each row.
_SIDES = np.array([[-1.0], [1.0], [-1.0], [1.0]])
_IS_MU = np.array([[True], [True], [False], [False]])
_SWEEP = (1 - np.cos(np.linspace(0, np.pi, 33))) / 2


def likelihood_ratio_intervals(summary: Summary, peaks: list[tuple[float, float]], n: int, level: float) -> Intervals:
    if not 0 < level < 1:
        raise InputError(f"the confidence level must lie between 0 and 1, not {level:g}")
    tilts = np.array([tilt for tilt, _ in peaks])
    heights = _heights(summary, tilts)
    threshold = heights.max() - NormalDist().inv_cdf((1 - level) / 2) ** 2 / (2 * n)
    rivals = tilts[heights >= threshold]
    first, last = _tilt_range(summary, rivals, threshold)
    sweep = np.tile(np.union1d(first + (last - first) * _SWEEP, rivals), (4, 1))
    ends = np.full(4, -np.inf)
    for _ in range(4):
        reach = _signed_reach(summary, sweep, threshold)
        ends = np.maximum(ends, reach.max(axis=1))
        around = np.clip(reach.argmax(axis=1)[:, None] + [-1, 1], 0, sweep.shape[1] - 1)
        left, right = np.take_along_axis(sweep, around, axis=1).T
        sweep = np.linspace(left, right, 25, axis=1)
    lower_mu, upper_mu, lower_sigma, upper_sigma = (ends * _SIDES[:, 0]).tolist()
    return Intervals((lower_mu if first else 0.0, upper_mu), (lower_sigma, upper_sigma))


def _heights(summary: Summary, tilts: np.ndarray) -> np.ndarray:
    losses = profile.reflection_loss(tilts[..., None] * summary.points)
    return profile.height(summary, tilts, (losses * summary.weights).sum(axis=-1))


def _tilt_range(summary: Summary, rivals: np.ndarray, threshold: float) -> tuple[float, float]:
    """The least and greatest tilt whose profile reaches the threshold. Beyond the outermost rivals it crosses once."""
    beyond = np.array([2 * rivals[-1] + 1])
    while _heights(summary, beyond) >= threshold:
        beyond *= 4
    direction = np.array([-1.0, 1.0])

    def margin(tilts: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        slopes = profile.shortfall(summary, *profile.variance_and_mu(tilts)) - profile.reflected_mass(summary, tilts)
        return direction * (_heights(summary, tilts) - threshold), direction * slopes

    reaches_zero = _heights(summary, np.zeros(1))[0] >= threshold
    low, high = np.array([0, rivals[-1]]), np.array([0 if reaches_zero else rivals[0], beyond[0]])
    return tuple(falling_root(margin, low, high, (low + high) / 2))


def _signed_reach(summary: Summary, tilts: np.ndarray, threshold: float) -> np.ndarray:
    """For each tilt, how far the region extends towards its row's end, signed so that more is further out."""
    slack = _heights(summary, tilts) - threshold
    room = np.maximum(slack, 0)
    variance, _ = profile.variance_and_mu(tilts)

    def remaining(size: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The room left after multiplying both mu and sigma² by exp(±size)."""
        shift = _SIDES * size
        drop = (shift - np.expm1(shift)) / 2 + 2 * np.sinh(shift / 2) ** 2 / variance
        return room - drop, _SIDES * (np.expm1(shift) / 2 - np.sinh(shift) / variance)

    start = np.sqrt(room / (0.5 / variance - 0.25))
    shift = _SIDES * falling_root(remaining, 0 * room, 2 * (room + start), start, scale=1e-6)
    mu, sigma = profile.parameters(summary, tilts)
    reach = np.where(_IS_MU, mu + mu * np.expm1(shift), sigma * np.exp(shift / 2))
    return np.where(slack > -1e-12, _SIDES * reach, -np.inf)
