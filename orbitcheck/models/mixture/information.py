"""Derivatives of a mixture's log-density in (weights, means, log sigmas), and expectations under it."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np
from numpy.typing import ArrayLike

from orbitcheck.models.mixture.distribution import Mixture, as_mixture, log_density, residuals, responsibilities
from orbitcheck.models.numerics import normal_expectation
from orbitcheck.models.samples import LOG_ROOT_TWO_PI, Floats

_LANDMARKS = np.array([-8, -4, -2, 0, 2, 4, 8])


def gradient(x: ArrayLike, weights: ArrayLike, means: ArrayLike, sigmas: ArrayLike) -> np.ndarray:
    """In all k weights as if they were free, then the k means and the k log sigmas, on a new last axis."""
    law = as_mixture(weights, means, sigmas)
    return _standard_gradient(x, law) / _units(law, len(law.weights))


def score(x: ArrayLike, weights: ArrayLike, means: ArrayLike, sigmas: ArrayLike) -> np.ndarray:
    """The gradient in the 3k − 1 free parameters: the last weight is one less the others."""
    return _without_last_weight(gradient(x, weights, means, sigmas))


def fisher_information(weights: ArrayLike, means: ArrayLike, sigmas: ArrayLike) -> np.ndarray:
    """The information in one observation, in the parameters of `score`."""
    law = as_mixture(weights, means, sigmas)
    units = _units(law, len(law.weights) - 1)
    return _standard_information(law) / units / units[:, None]


def standard_errors(law: Mixture, n: int) -> Mixture | None:
    """Of the weights, means and sigmas estimated from n observations; None if the information is singular."""
    k, information = len(law.weights), _standard_information(law)
    scale = np.sqrt(np.outer(information.diagonal(), information.diagonal()))
    if not scale.all() or np.linalg.eigvalsh(information / scale)[0] < 1e-10:
        return None
    covariance = np.linalg.inv(information / scale) / scale / n
    errors = np.sqrt(np.insert(covariance.diagonal(), k - 1, covariance[: k - 1, : k - 1].sum())).reshape(3, k)
    return Mixture(errors[0], errors[1] * law.sigmas, errors[2] * law.sigmas)


def expectation(
    function: Callable[[np.ndarray], np.ndarray], weights: ArrayLike, means: ArrayLike, sigmas: ArrayLike
) -> Floats:
    """E function(X) by quadrature. `function` maps a vector to an array whose first axis is the vector's."""
    law = as_mixture(weights, means, sigmas)
    return _average(lambda mean, offsets: function(mean + offsets), law, law)


def kl(truth: Sequence[ArrayLike], other: Sequence[ArrayLike]) -> float:
    """The Kullback–Leibler divergence from one mixture (weights, means, sigmas) to another."""
    first, second = as_mixture(*truth), as_mixture(*other)

    def log_ratio(mean: float, offsets: np.ndarray) -> np.ndarray:
        return log_density(offsets, *_seen_from(mean, first)) - log_density(offsets, *_seen_from(mean, second))

    return float(_average(log_ratio, first, first, second))


def _average(function: Callable[[float, np.ndarray], np.ndarray], law: Mixture, *features: Mixture) -> Floats:
    """E function(a component's mean, X less that mean). The two stay apart to keep distant components sharp."""
    total = 0.0
    for weight, mean, sigma in zip(*law, strict=True):
        breaks = np.concatenate([(one.means - mean)[:, None] + one.sigmas[:, None] * _LANDMARKS for one in features])
        if weight:
            total += weight * normal_expectation(partial(_stretched, function, mean, sigma), breaks.ravel() / sigma)
    return total


def _stretched(function: Callable[[float, np.ndarray], np.ndarray], mean: float, sigma: float, z: np.ndarray) -> Floats:
    return function(mean, sigma * z)


def _seen_from(origin: float, law: Mixture) -> Mixture:
    return law._replace(means=law.means - origin)


@np.errstate(over="ignore", invalid="ignore", divide="ignore")
def _standard_gradient(x: ArrayLike, law: Mixture) -> np.ndarray:
    """With each mean measured in its own sigma, so that no entry depends on the unit."""
    shares = responsibilities(x, *law)
    z = np.clip(residuals(x, law), -1e308, 1e308).T.reshape(shares.shape)
    if_absent = np.exp(-z * z / 2 - np.log(law.sigmas) - LOG_ROOT_TWO_PI - log_density(x, *law)[..., None])
    in_weights = np.where(law.weights > 0, shares / law.weights, if_absent)
    return np.concatenate((in_weights, shares * z, shares * z * z - shares), axis=-1)


def _standard_information(law: Mixture) -> np.ndarray:
    def outer_score(mean: float, offsets: np.ndarray) -> np.ndarray:
        scores = _without_last_weight(_standard_gradient(offsets, _seen_from(mean, law)))
        return scores[:, :, None] * scores[:, None, :]

    return _average(outer_score, law, law)


def _without_last_weight(gradients: np.ndarray) -> np.ndarray:
    k = gradients.shape[-1] // 3
    return np.concatenate((gradients[..., : k - 1] - gradients[..., k - 1 : k], gradients[..., k:]), axis=-1)


def _units(law: Mixture, weight_count: int) -> np.ndarray:
    return np.concatenate((np.ones(weight_count), law.sigmas, np.ones_like(law.sigmas)))
