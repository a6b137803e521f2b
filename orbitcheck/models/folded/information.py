"""Derivatives of the folded normal's log-density in (mu, sigma), and expectations under it."""

from collections.abc import Callable
from functools import partial

import numpy as np
from numpy.typing import ArrayLike

from orbitcheck.models.folded.distribution import in_sigmas
from orbitcheck.models.numerics import NORMAL_REACH, normal_expectation
from orbitcheck.models.samples import Floats, positive


@np.errstate(over="ignore")
def _standard_terms(y: ArrayLike, mu: ArrayLike, sigma: ArrayLike) -> tuple[Floats, Floats, Floats, Floats, Floats]:
    """In units of sigma: y, its residual, y·|mu|, the probability that y was reflected, and the score in |mu|."""
    value, centre, residual = in_sigmas(y, mu, sigma)
    product = np.minimum(value * centre, 400)
    reflected = 1 / (1 + np.exp(2 * product))
    # The first form keeps its precision near mu = 0, and the second far from it.
    pull = np.where(product < 1, value * np.tanh(product) - centre, residual - 2 * value * reflected)
    return value, residual, product, reflected, pull


def score(y: ArrayLike, mu: ArrayLike, sigma: ArrayLike) -> np.ndarray:
    """The gradient of one observation's log-density, on a new last axis."""
    _, residual, product, reflected, pull = _standard_terms(y, mu, sigma)
    in_sigma = residual**2 - 1 + 4 * product * reflected
    return np.stack((np.sign(mu) * pull, in_sigma), axis=-1) / np.expand_dims(sigma, -1)


def hessian(y: ArrayLike, mu: ArrayLike, sigma: ArrayLike) -> np.ndarray:
    """The second derivatives of one observation's log-density, on two new last axes."""
    value, residual, product, reflected, pull = _standard_terms(y, mu, sigma)
    sech_squared = 4 * reflected * (1 - reflected)
    in_mu = value * (value * sech_squared) - 1
    mixed = -2 * np.sign(mu) * (pull + product * (value * sech_squared))
    in_sigma = 1 - 3 * residual**2 - 12 * product * reflected + 4 * product**2 * sech_squared
    scale = np.expand_dims(sigma, (-1, -2))
    return np.stack((in_mu, mixed, mixed, in_sigma), axis=-1).reshape(*np.shape(mixed), 2, 2) / scale / scale


def expectation(function: Callable[[np.ndarray], np.ndarray], mu: float, sigma: float) -> Floats:
    """E function(Y) by quadrature. `function` maps a vector to an array whose first axis is the vector's."""
    return normal_expectation(lambda z: function(np.abs(abs(mu) + sigma * z)), [-in_sigmas(0, mu, sigma)[1]])


@partial(np.vectorize, signature="(),()->(2,2)")
def fisher_information(mu: float, sigma: float) -> np.ndarray:
    """The information in one observation. It is singular at mu = 0."""
    centre = np.copysign(min(in_sigmas(0, mu, sigma)[1], NORMAL_REACH), mu)

    def outer_score(y: np.ndarray) -> np.ndarray:
        scores = score(y, centre, 1)
        return scores[:, :, None] * scores[:, None, :]

    return expectation(outer_score, centre, 1) / sigma / sigma


@partial(np.vectorize, signature="(),(),(),()->()")
@np.errstate(over="ignore", invalid="ignore")
def kl(mu0: float, sigma0: float, mu: float, sigma: float) -> float:
    """The Kullback–Leibler divergence from the law with (mu0, sigma0) to the one with (mu, sigma)."""
    centre0 = in_sigmas(0, mu0, sigma0)[1]
    _, centre, shift = in_sigmas(abs(mu0), mu, sigma)
    ratio = positive("sigma", sigma0) / sigma

    def log_ratio(z: np.ndarray) -> np.ndarray:
        value, residual = np.abs(centre0 + z), np.maximum(z, -2 * centre0 - z)
        reflections = np.log1p(np.exp(-2 * value * centre0)) - np.log1p(np.exp(-2 * centre * value * ratio))
        return ((residual * ratio + shift) ** 2 - residual**2) / 2 + reflections

    return np.log(float(sigma)) - np.log(float(sigma0)) + normal_expectation(log_ratio, [-centre0])
