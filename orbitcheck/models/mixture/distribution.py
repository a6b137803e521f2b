"""A mixture of k normal laws, given by k weights, means and sigmas. Observations may have any shape."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from orbitcheck.errors import InputError
from orbitcheck.models.samples import BLOCK, LOG_ROOT_TWO_PI, Floats, blocks, positive, whole_number

NEGLIGIBLE = -600.0  # Exponentials of less than this change no sum, and near underflow they are several times slower.


class Mixture(NamedTuple):
    weights: np.ndarray
    means: np.ndarray
    sigmas: np.ndarray


def as_mixture(weights: ArrayLike, means: ArrayLike, sigmas: ArrayLike) -> Mixture:
    law = Mixture(np.asarray(weights, dtype=float), np.asarray(means, dtype=float), positive("sigmas", sigmas))
    if law.weights.ndim != 1 or not law.weights.shape == law.means.shape == law.sigmas.shape:
        raise InputError("weights, means and sigmas must be lists of the same length")
    if not (abs(law.weights.sum() - 1) < 1e-6 and law.weights.min() >= 0):
        raise InputError(f"weights must be zero or more and sum to 1, not {law.weights}")
    return law


def exponentiate(terms: np.ndarray, floor: float = NEGLIGIBLE) -> tuple[np.ndarray, np.ndarray]:
    """Turn log terms by (..., component, point) into relative terms in place. Give their sum and log-sum-exp."""
    top = np.maximum.reduce(terms, axis=-2)
    terms -= np.maximum(top, -1e308)[..., None, :]
    total = np.add.reduce(np.exp(np.maximum(terms, floor, out=terms), out=terms), axis=-2)
    return total, np.log(total) + top


@np.errstate(over="ignore")
def residuals(x: ArrayLike, law: Mixture) -> np.ndarray:
    """(x − mean)/sigma, with a row for each component and a column for each observation."""
    z = np.asarray(x, dtype=float).ravel() - law.means[:, None]
    z /= law.sigmas[:, None]
    return z


@np.errstate(over="ignore", divide="ignore")
def _log_terms(z: np.ndarray, law: Mixture) -> np.ndarray:
    z *= -0.5 * z
    z += (np.log(law.weights) - np.log(law.sigmas) - LOG_ROOT_TWO_PI)[:, None]
    return z


def log_density(x: ArrayLike, weights: ArrayLike, means: ArrayLike, sigmas: ArrayLike) -> Floats:
    law, result = as_mixture(weights, means, sigmas), np.empty(np.shape(x))
    for block, target in zip(blocks(np.ravel(x), BLOCK // 4), blocks(result.reshape(-1), BLOCK // 4), strict=True):
        target[:] = exponentiate(_log_terms(residuals(block, law), law))[1]
    return result[()]


def density(x: ArrayLike, weights: ArrayLike, means: ArrayLike, sigmas: ArrayLike) -> Floats:
    return np.exp(log_density(x, weights, means, sigmas))


def loglik(x: ArrayLike, weights: ArrayLike, means: ArrayLike, sigmas: ArrayLike) -> Floats:
    """The sum of the log-density over x's last axis."""
    return log_density(np.atleast_1d(x), weights, means, sigmas).sum(axis=-1)


def responsibilities(x: ArrayLike, weights: ArrayLike, means: ArrayLike, sigmas: ArrayLike) -> np.ndarray:
    """The probability that each observation came from each component, on a new last axis."""
    law = as_mixture(weights, means, sigmas)
    z = np.clip(residuals(x, law), -1e308, 1e308)
    # Where even the nearest component's square would overflow, only the order of the distances matters.
    z /= np.maximum(1, 1e-100 * np.abs(z[law.weights > 0]).min(axis=0))
    terms = _log_terms(z, law)
    total, _ = exponentiate(terms, floor=-np.inf)
    return (terms / total).T.reshape(*np.shape(x), len(terms))


def cdf(x: ArrayLike, weights: ArrayLike, means: ArrayLike, sigmas: ArrayLike) -> Floats:
    from scipy.special import ndtr

    law = as_mixture(weights, means, sigmas)
    return np.minimum(law.weights @ ndtr(residuals(x, law)), 1).reshape(np.shape(x))[()]


def sf(x: ArrayLike, weights: ArrayLike, means: ArrayLike, sigmas: ArrayLike) -> Floats:
    return cdf(-np.asarray(x, dtype=float), weights, -np.asarray(means, dtype=float), sigmas)


def sample(
    weights: ArrayLike, means: ArrayLike, sigmas: ArrayLike, size: int | tuple[int, ...], rng: np.random.Generator | int
) -> np.ndarray:
    law, generator = as_mixture(weights, means, sigmas), np.random.default_rng(rng)
    uniform = generator.random(size)
    members = sum((uniform >= edge for edge in np.cumsum(law.weights[:-1])), start=np.zeros(size, dtype=int))
    return law.means[members] + law.sigmas[members] * generator.standard_normal(size)


def mean(weights: ArrayLike, means: ArrayLike, sigmas: ArrayLike) -> float:
    return moment(1, weights, means, sigmas)


def variance(weights: ArrayLike, means: ArrayLike, sigmas: ArrayLike) -> float:
    law = as_mixture(weights, means, sigmas)
    offsets = law.means - law.means[law.weights.argmax()]
    return moment(2, weights, offsets - law.weights @ offsets, sigmas)


def moment(order: int, weights: ArrayLike, means: ArrayLike, sigmas: ArrayLike) -> float:
    """E X^order, for a whole order of zero or more."""
    law = as_mixture(weights, means, sigmas)
    previous, current = np.zeros_like(law.means), np.ones_like(law.means)
    for j in range(whole_number("the order of a moment", order, least=0)):
        previous, current = current, law.means * current + j * law.sigmas * (law.sigmas * previous)
    return float(law.weights @ current)
