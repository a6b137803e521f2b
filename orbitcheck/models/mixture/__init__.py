"""Mixtures of normal distributions on the line, and their maximum-likelihood fits."""

from orbitcheck.models.mixture.distribution import (
    cdf,
    density,
    log_density,
    loglik,
    mean,
    moment,
    responsibilities,
    sample,
    sf,
    variance,
)
from orbitcheck.models.mixture.fit import MixtureFit, fit_mixture
from orbitcheck.models.mixture.information import expectation, fisher_information, gradient, kl, score
from orbitcheck.models.mixture.steps import ridge_step, sieve_step

__all__ = [
    "MixtureFit",
    "cdf",
    "density",
    "expectation",
    "fisher_information",
    "fit_mixture",
    "gradient",
    "kl",
    "log_density",
    "loglik",
    "mean",
    "moment",
    "responsibilities",
    "ridge_step",
    "sample",
    "score",
    "sf",
    "sieve_step",
    "variance",
]
