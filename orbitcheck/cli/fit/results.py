"""Fits as plain data, ready for JSON, the summary and the plot."""

import argparse
from typing import Any

import numpy as np

from orbitcheck.models import fit_folded, fit_mixture
from orbitcheck.models.mixture.fit import require_enough
from orbitcheck.models.samples import as_samples


def folded(values: np.ndarray, options: argparse.Namespace) -> dict[str, Any]:
    fit = fit_folded(values)
    errors = fit.standard_errors
    return {
        "mu": fit.mu,
        "sigma": fit.sigma,
        "loglik": fit.loglik,
        "bic": fit.bic,
        "standard_errors": errors._asdict() if np.isfinite(errors).all() else None,
        "intervals": {"level": options.level, **fit.intervals(options.level)._asdict()},
        "other_maxima": [peak._asdict() for peak in fit.peaks[1:]],
    }


def mixture(values: np.ndarray, options: argparse.Namespace) -> dict[str, Any]:
    # A sieve or a penalty gives an answer even on constant data, but one that says nothing about them.
    require_enough(np.sort(as_samples(values)), options.k[-1])
    limits = {"min_sigma": options.min_sigma, "sieve": options.sieve, "ridge": options.ridge}
    # The largest k goes first, so that one past the limit is refused at once.
    fits = {k: fit_mixture(values, k, effort=options.effort, **limits) for k in reversed(options.k)}
    k, fit = min(fits.items(), key=lambda item: item[1].bic)
    errors = fit.standard_errors
    return {
        "k": k,
        **limits,
        "weights": fit.weights.tolist(),
        "means": fit.means.tolist(),
        "sigmas": fit.sigmas.tolist(),
        "loglik": fit.loglik,
        "objective": fit.objective,
        "bic": fit.bic,
        "standard_errors": errors and {name: part.tolist() for name, part in errors._asdict().items()},
        "at_bound": fit.at_bound.tolist(),
        "converged": fit.converged,
        "candidates": [
            {"k": k, "loglik": fits[k].loglik, "bic": fits[k].bic, "at_bound": bool(fits[k].at_bound.any())}
            for k in options.k
        ],
    }
