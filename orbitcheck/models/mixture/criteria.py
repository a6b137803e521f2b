"""What a fit maximizes: the likelihood above a floor on sigma, on a sieve, or less a ridge penalty.

The search holds a fit as an array `theta` whose last two axes are (log weights, means, log sigmas) by component.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np

from orbitcheck.errors import InputError
from orbitcheck.models.mixture import steps
from orbitcheck.models.samples import positive

LEAST_WEIGHT = 1e-200


@dataclass(frozen=True)
class Criterion:
    m_step: Callable[[np.ndarray, np.ndarray, np.ndarray], steps.Step]
    lower: np.ndarray
    upper: np.ndarray
    min_weight: float = 0.0
    ridge: float = 0.0
    wants_spikes: bool = True  # Whether a component on a few tied or close values is as good as its likelihood says

    def maximize(self, counts: np.ndarray, means: np.ndarray, deviations: np.ndarray) -> np.ndarray:
        weights, means, log_sigmas = self.m_step(counts, means, deviations)
        return np.stack((np.log(np.maximum(weights, LEAST_WEIGHT)), means, log_sigmas), axis=-2)

    def project(self, theta: np.ndarray) -> np.ndarray:
        weights = np.exp(theta[..., 0, :])
        if self.min_weight:
            theta[..., 0, :] = np.log(steps.floored_weights(weights, self.min_weight))
        else:
            theta[..., 0, :] -= np.log(np.add.reduce(weights, axis=-1, keepdims=True))
        return np.minimum(np.maximum(theta, self.lower), self.upper)

    def penalty(self, theta: np.ndarray) -> np.ndarray | float:
        """For each observation."""
        return self.ridge * np.square(theta[..., 1:, :]).sum(axis=(-1, -2)) if self.ridge else 0.0

    def touches_bound(self, theta: np.ndarray) -> np.ndarray:
        return ((theta <= self.lower + 1e-12) | (theta >= self.upper - 1e-12)).any(axis=-2)


def _column(log_weight: float, mean: float, log_sigma: float) -> np.ndarray:
    return np.array([[log_weight], [mean], [log_sigma]])


def with_floor(min_sigma: float, *, wants_spikes: bool = True) -> Criterion:
    least = float(np.log(positive("min_sigma", min_sigma)))
    if least < steps.LEAST_LOG_SIGMA - 1:
        raise InputError(f"min_sigma must be at least 1e-300, not {min_sigma:g}")
    return Criterion(
        partial(steps.floor_step, min_log_sigma=least),
        _column(np.log(LEAST_WEIGHT), -np.inf, least),
        _column(np.inf, np.inf, np.inf),
        wants_spikes=wants_spikes,
    )


def on_sieve(m: float, eps: float, k: int) -> Criterion:
    positive("the sieve's m", m)
    if not 0 < eps <= 1 / k:
        raise InputError(f"the sieve's least weight must be above 0 and at most 1/k = {1 / k:g}, not {eps:g}")
    return Criterion(
        lambda counts, means, deviations: _representable(*steps.sieve_step(counts, means, deviations, m, eps)),
        _column(np.log(max(eps, LEAST_WEIGHT)), -m, max(-m, steps.LEAST_LOG_SIGMA)),
        _column(np.inf, m, m),
        min_weight=eps,
    )


def with_ridge(lam: float) -> Criterion:
    positive("the ridge penalty", lam)
    return Criterion(
        lambda counts, means, deviations: steps.ridge_step(counts, means, deviations, lam),
        _column(np.log(LEAST_WEIGHT), -np.inf, steps.LEAST_LOG_SIGMA),
        _column(np.inf, np.inf, np.inf),
        ridge=lam,
    )


def _representable(weights: np.ndarray, means: np.ndarray, log_sigmas: np.ndarray) -> steps.Step:
    return weights, means, np.maximum(log_sigmas, steps.LEAST_LOG_SIGMA)
