"""Exact M-steps. From each component's responsibility-weighted count, mean and standard deviation, on the last axis,
they give the weights, means and log sigmas that maximize the expected complete-data criterion."""

import numpy as np
from numpy.typing import ArrayLike

from orbitcheck.models.numerics import falling_root

Step = tuple[np.ndarray, np.ndarray, np.ndarray]

LEAST_LOG_SIGMA = -690.0  # About 1e-300: floating point can go little further.
_LOG_TWO = np.log(2)


def floored_weights(counts: np.ndarray, least: float) -> np.ndarray:
    """max(least, count/ν), with ν such that the weights sum to 1."""
    largest_first = np.cumsum(np.sort(counts, axis=-1)[..., ::-1], axis=-1)
    left_for_them = 1 - least * np.arange(counts.shape[-1] - 1, -1, -1)
    return np.maximum(least, counts * (left_for_them / largest_first).min(axis=-1, keepdims=True))


@np.errstate(divide="ignore")
def floor_step(counts: np.ndarray, means: np.ndarray, deviations: np.ndarray, min_log_sigma: float) -> Step:
    """With a lower bound on sigma alone."""
    return counts / counts.sum(axis=-1, keepdims=True), means, np.maximum(np.log(deviations), min_log_sigma)


@np.errstate(divide="ignore")
def sieve_step(counts: ArrayLike, means: ArrayLike, deviations: ArrayLike, m: float, eps: float) -> Step:
    """With weights of at least eps, and means and log sigmas in [−m, m]."""
    inside = np.clip(np.asarray(means, dtype=float), -m, m)
    log_sigmas = np.clip(np.log(np.hypot(deviations, means - inside)), -m, m)
    return floored_weights(np.asarray(counts, dtype=float), eps), inside, log_sigmas


@np.errstate(all="ignore")
def ridge_step(counts: ArrayLike, means: ArrayLike, deviations: ArrayLike, lam: float) -> Step:
    """With the penalty n·lam·Σ(mean² + log² sigma), where n is the sum of the counts."""
    counts, means, deviations = np.broadcast_arrays(*np.asarray((counts, means, deviations), dtype=float))
    weights = counts / counts.sum(axis=-1, keepdims=True)
    component = _RidgeComponent(lam / np.maximum(weights, 1e-100), np.log(np.abs(means)), np.log(deviations))
    log_sigmas = component.best_log_sigma()
    return weights, means / (1 + np.exp(component.log_shrinkage(log_sigmas))), log_sigmas


class _RidgeComponent:
    """The criterion −t − s²·exp(−2t)/2 − ρt² − ρx̄²/(1 + w), for t = log sigma, w = 2ρ·exp(2t), mu = x̄/(1 + w).

    It is convex on at most one interval, so it has at most two modes. Logarithms keep any unit in range.
    """

    def __init__(self, rho: np.ndarray, log_mean: np.ndarray, log_deviation: np.ndarray) -> None:
        self.rho, self.log_twice_rho = rho, np.log(2 * rho)
        self.log_mean_square, self.log_variance = np.maximum(2 * log_mean, -3000), np.maximum(2 * log_deviation, -3000)

    def best_log_sigma(self) -> np.ndarray:
        low = np.maximum(np.maximum(-0.5 / self.rho, np.minimum(self.log_variance / 2, 0)), LEAST_LOG_SIGMA)
        high = np.maximum(np.logaddexp(self.log_variance, self.log_mean_square) / 2, 0)
        left, right = inner = np.clip(self._inflections(low), low, high)
        rising = self._rise(inner)[0] > 0
        has_left, has_right = ~rising[0] | (left == high), rising[1] | (right == low)
        lows = np.stack((np.where(has_left, low, left), right))
        highs = np.stack((left, np.where(has_right, high, right)))
        modes = falling_root(self._rise, lows, highs, np.clip(self.log_variance / 2, lows, highs), scale=1)
        heights = self._height(modes)
        return np.where(has_right & (~has_left | (heights[1] > heights[0])), modes[1], modes[0])

    def log_shrinkage(self, t: np.ndarray) -> np.ndarray:
        return self.log_twice_rho + 2 * t

    def _height(self, t: np.ndarray) -> np.ndarray:
        mean_cost = self.rho * np.exp(self.log_mean_square - np.logaddexp(0, self.log_shrinkage(t)))
        return -t - np.exp(self.log_variance - 2 * t) / 2 - self.rho * t * t - mean_cost

    def _rise(self, t: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """A nearly linear function with the sign of the criterion's slope, and its derivative."""
        log_w = self.log_shrinkage(t)
        log_bias = self.log_mean_square - 2 * np.logaddexp(0, -log_w)
        log_error = np.logaddexp(self.log_variance, log_bias)
        growth = 4 * np.exp(log_bias - log_error) / (1 + np.exp(log_w)) - 2
        value = np.logaddexp(0, log_error - 2 * t) - np.log(2 + 2 * self.rho * t)
        return value, growth / (1 + np.exp(2 * t - log_error)) - self.rho / (1 + self.rho * t)

    def _convexity(self, log_w: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """log of x̄²w²(1 − w)/((s² + w/2)(1 + w)³), positive where the criterion is convex, and two derivatives."""
        w, rest = np.exp(log_w), -np.expm1(log_w)
        log_sum = np.logaddexp(self.log_variance, log_w - _LOG_TWO)
        share = np.exp(log_w - _LOG_TWO - log_sum)
        value = self.log_mean_square + 2 * log_w + np.log(rest) - log_sum - 3 * np.log1p(w)
        return value, 2 - w / rest - share - 3 * w / (1 + w), -w / rest**2 - share * (1 - share) - 3 * w / (1 + w) ** 2

    def _inflections(self, low: np.ndarray) -> np.ndarray:
        """The ends of the convex interval, as values of t; the same point twice if there is none."""
        start = np.full_like(low, -1.0)
        peak = falling_root(lambda log_w: self._convexity(log_w)[1:], np.log(0.2), np.log(0.5), start)
        excess = np.maximum(self._convexity(peak)[0], 0)
        lows = np.stack((np.where(excess > 0, peak - 2 * excess - 10, peak), peak))
        highs = np.stack((peak, np.where(excess > 0, -1e-12, peak)))
        direction = np.array([-1, 1]).reshape(2, *[1] * low.ndim)

        def falling(log_w: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
            value, slope, _ = self._convexity(log_w)
            return direction * value, direction * slope

        starts = np.clip(np.stack((peak - excess - 1, peak * np.exp(-excess) / 4)), lows, highs)
        return (falling_root(falling, lows, highs, starts, scale=1) - self.log_twice_rho) / 2
