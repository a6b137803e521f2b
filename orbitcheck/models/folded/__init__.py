"""The folded normal distribution, |N(mu, sigma²)|, and its maximum-likelihood fit."""

from orbitcheck.models.folded.distribution import (
    cdf,
    density,
    log_density,
    log_sf,
    loglik,
    mean,
    moment,
    sample,
    sf,
    variance,
)
from orbitcheck.models.folded.fit import FoldedFit, fit_folded
from orbitcheck.models.folded.fixed_sigma import best_mu, profile_loglik
from orbitcheck.models.folded.information import expectation, fisher_information, hessian, kl, score

__all__ = [
    "FoldedFit",
    "best_mu",
    "cdf",
    "density",
    "expectation",
    "fisher_information",
    "fit_folded",
    "hessian",
    "kl",
    "log_density",
    "log_sf",
    "loglik",
    "mean",
    "moment",
    "profile_loglik",
    "sample",
    "score",
    "sf",
    "variance",
]
