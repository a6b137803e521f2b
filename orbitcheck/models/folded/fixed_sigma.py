"""The likelihood at a known sigma, where it has one maximizer with mu ≥ 0."""

import numpy as np
from numpy.typing import ArrayLike

from orbitcheck.errors import InputError
from orbitcheck.models.folded.distribution import loglik
from orbitcheck.models.numerics import falling_root
from orbitcheck.models.samples import BLOCK, Floats, positive, require_non_negative


def best_mu(y: ArrayLike, sigma: ArrayLike) -> Floats:
    """The maximizer mu ≥ 0 for the sample on y's last axis. Sigma broadcasts against y's other axes."""
    y, sigma = np.atleast_1d(np.asarray(y, dtype=float)), positive("sigma", sigma)
    if not y.size:
        raise InputError("there are no data")
    if not 0 <= y.min() <= y.max() < np.inf:
        require_non_negative(y)
    n, shape = y.shape[-1], np.broadcast_shapes(y.shape[:-1], sigma.shape)
    rows, sigmas = np.broadcast_to(y, (*shape, n)).reshape(-1, n), np.broadcast_to(sigma, shape).ravel()
    size = max(1, 2 * BLOCK // n)
    found = [
        _solve_rows(rows[start : start + size], sigmas[start : start + size]) for start in range(0, len(rows), size)
    ]
    return np.concatenate(found).reshape(shape)[()]


def profile_loglik(y: ArrayLike, sigma: ArrayLike) -> Floats:
    """The log-likelihood at sigma, maximized over mu."""
    return loglik(y, best_mu(y, sigma), sigma)


def _solve_rows(y: np.ndarray, sigma: np.ndarray) -> np.ndarray:
    """The positive root of mean(y·tanh(y·mu/sigma²)) = mu, which exists if the mean square exceeds sigma²."""
    n = y.shape[1]
    unit = np.ldexp(0.5, np.frexp(np.maximum(y.max(axis=1), sigma))[1])
    y, variance = y / unit[:, None], np.maximum((sigma / unit) ** 2, 1e-200)
    excess = np.vecdot(y, y) / n - variance
    found, live = np.zeros(len(y)), excess > 0
    y, variance, excess = y[live], variance[live], excess[live]
    squares, mean = y * y, y.mean(axis=1)

    def score_over_mu(mu: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        terms = y * (mu / variance)[:, None]
        ratio = np.vecdot(np.tanh(terms, out=terms), y) / (n * mu)
        terms *= terms
        return ratio - 1, (np.vecdot(np.subtract(1, terms, out=terms), squares) / (n * variance) - ratio) / mu

    # The series of tanh gives the root to leading order near zero, where the equation itself is lost in rounding.
    series = np.sqrt(3 * excess * variance * (excess + variance) * n / np.vecdot(squares, squares))
    low, high = np.where(excess < 1e-9 * variance, series, (0 * mean, mean))
    found[live] = falling_root(score_over_mu, low, high, np.where(excess < variance, np.minimum(series, mean), mean))
    return found * unit
