"""The law of |X| for X ~ N(mu, sigma²). Arguments broadcast, and the sign of mu does not matter."""

import numpy as np
from numpy.typing import ArrayLike

from orbitcheck.models.numerics import NORMAL_REACH, gauss_legendre
from orbitcheck.models.samples import LOG_ROOT_TWO_PI, Floats, positive, whole_number

_HUGE = 1e300  # Ratios stop here, so that a product with zero is zero.


@np.errstate(over="ignore")
def in_sigmas(y: ArrayLike, mu: ArrayLike, sigma: ArrayLike) -> tuple[Floats, Floats, Floats]:
    """y, |mu| and y − |mu|, each divided by sigma."""
    y, centre, sigma = np.asarray(y, dtype=float), np.abs(mu, dtype=float), positive("sigma", sigma)
    return np.clip(y / sigma, -_HUGE, _HUGE), np.minimum(centre / sigma, _HUGE), (y - centre) / sigma


@np.errstate(over="ignore", invalid="ignore")
def log_density(y: ArrayLike, mu: ArrayLike, sigma: ArrayLike) -> Floats:
    value, centre, residual = in_sigmas(y, mu, sigma)
    reflection = np.log1p(np.exp(-2 * value * centre))
    inside = reflection - residual * (residual / 2) - np.log(sigma, dtype=float) - LOG_ROOT_TWO_PI
    return np.where(np.less(y, 0), -np.inf, inside)[()]


def density(y: ArrayLike, mu: ArrayLike, sigma: ArrayLike) -> Floats:
    return np.exp(log_density(y, mu, sigma))


def loglik(y: ArrayLike, mu: ArrayLike, sigma: ArrayLike) -> Floats:
    """The sum of the log-density over y's last axis. The parameters broadcast against its other axes."""
    return log_density(y, np.expand_dims(mu, -1), np.expand_dims(sigma, -1)).sum(axis=-1)


@np.errstate(over="ignore", invalid="ignore")
def cdf(y: ArrayLike, mu: ArrayLike, sigma: ArrayLike) -> Floats:
    from scipy.special import ndtr

    value, centre, residual = in_sigmas(np.maximum(y, 0), mu, sigma)
    # Near zero the two normal probabilities cancel, so there the density is integrated instead.
    nodes, weights = gauss_legendre()
    near_zero = value * (density(value[..., None] * nodes, centre[..., None], 1) @ weights)
    return np.where(value * (1 + centre) < 1, near_zero, ndtr(residual) - ndtr(-value - centre))[()]


def sf(y: ArrayLike, mu: ArrayLike, sigma: ArrayLike) -> Floats:
    return np.exp(log_sf(y, mu, sigma))


@np.errstate(divide="ignore")
def log_sf(y: ArrayLike, mu: ArrayLike, sigma: ArrayLike) -> Floats:
    from scipy.special import log_ndtr

    value, centre, residual = in_sigmas(y, mu, sigma)
    below = cdf(y, mu, sigma)
    return np.where(below < 0.5, np.log1p(-below), np.logaddexp(log_ndtr(-residual), log_ndtr(-value - centre)))[()]


def sample(mu: ArrayLike, sigma: ArrayLike, size: int | tuple[int, ...], rng: np.random.Generator | int) -> np.ndarray:
    draws = np.random.default_rng(rng).standard_normal(size)
    draws *= positive("sigma", sigma)
    draws += np.asarray(mu, dtype=float)
    return np.abs(draws, out=draws)


def mean(mu: ArrayLike, sigma: ArrayLike) -> Floats:
    return moment(1, mu, sigma)


def variance(mu: ArrayLike, sigma: ArrayLike) -> Floats:
    centre, _, lift = _folding(mu, sigma)
    return np.square(sigma, dtype=float) * (1 - lift * (2 * centre + lift))


def moment(order: int, mu: ArrayLike, sigma: ArrayLike) -> Floats:
    """E Y^order, for a whole order of zero or more."""
    order = whole_number("the order of a moment", order, least=0)
    centre, tail, lift = _folding(mu, sigma)
    size, spread = np.abs(mu, dtype=float), np.asarray(sigma, dtype=float)
    # Stein's identity couples E |X|^j with E sign(X)·|X|^j.
    plain, signed = [np.ones_like(centre), size + spread * lift], [1 - 2 * tail, size]
    for j in range(1, order):
        plain.append(size * signed[j] + j * spread * (spread * plain[j - 1]))
        signed.append(size * plain[j] + j * spread * (spread * signed[j - 1]))
    return plain[order][()]


def _folding(mu: ArrayLike, sigma: ArrayLike) -> tuple[Floats, Floats, Floats]:
    """|mu|/sigma, the probability that is folded over, and how many sigmas that lifts the mean."""
    from scipy.special import ndtr

    centre = np.minimum(in_sigmas(0, mu, sigma)[1], 2 * NORMAL_REACH)
    tail = ndtr(-centre)
    return centre, tail, 2 * (np.exp(-centre * centre / 2 - LOG_ROOT_TWO_PI) - centre * tail)
