"""The folded normal away from mu = 0, and fitted to data that are not folded normal."""

from functools import cache

import numpy as np

from orbitcheck import Simulation
from orbitcheck.models import fit_folded, folded, orbits

from .regular import chi_squared_law, expansion, relative_error, standardized

SETTING = {"mu_0": 3, "sigma_0": 2}


def fit(rng: np.random.Generator, n: int, replications: int, mu_0: float, sigma_0: float) -> dict[str, np.ndarray]:
    best = fit_folded(folded.sample(mu_0, sigma_0, (replications, n), rng))
    error = n**0.5 * np.column_stack((best.mu - abs(mu_0), best.sigma - sigma_0))
    distance = orbits.sign_distance((best.mu, best.sigma), (mu_0, sigma_0))
    information = folded.fisher_information(abs(mu_0), sigma_0)
    return standardized(error, information, ["mu", "sigma"]) | {"orbit_distance": distance}


def expand(rng: np.random.Generator, n: int, replications: int, mu_0: float, sigma_0: float) -> dict[str, np.ndarray]:
    y, information = folded.sample(mu_0, sigma_0, (replications, n), rng), folded.fisher_information(mu_0, sigma_0)
    best = fit_folded(y)
    error = n**0.5 * np.column_stack((best.mu - mu_0, best.sigma - sigma_0))
    score = folded.score(y, mu_0, sigma_0).sum(axis=1) / n**0.5
    curvature = -folded.hessian(y, (best.mu[:, None] + mu_0) / 2, (best.sigma[:, None] + sigma_0) / 2).mean(axis=1)
    return expansion(error, score, information) | {
        "hessian_error": relative_error(curvature, information),
        "mean_error": y.mean(axis=1) - folded.mean(mu_0, sigma_0),
        "variance_ratio": y.var(axis=1) / folded.variance(mu_0, sigma_0),
    }


@cache
def nearest_to_uniform() -> tuple[float, float]:
    """The folded normal nearest in KL to the uniform law on [0, 1], by quadrature and a general optimizer."""
    from scipy.optimize import minimize

    nodes, weights = np.polynomial.legendre.leggauss(64)
    mu, t = minimize(lambda p: -weights @ folded.log_density((nodes + 1) / 2, p[0], np.exp(p[1])), [0.5, -1.0]).x
    return mu, np.exp(t)


def misfit(rng: np.random.Generator, n: int, replications: int) -> dict[str, np.ndarray]:
    best = fit_folded(rng.random((replications, n)))
    return {"orbit_distance": orbits.sign_distance((best.mu, best.sigma), nearest_to_uniform())}


regular_folded = Simulation(
    "the joint maximizer in (mu, sigma), away from mu_0 = 0",
    fit,
    sizes=(400, 4000),
    replications=(1200, 15_000),
    setting=SETTING,
)
negative_mean = Simulation(
    "the joint maximizer, reported as (|mu|, sigma), for a negative mu_0",
    fit,
    sizes=(200, 2000),
    replications=(300, 1500),
    setting={"mu_0": -2, "sigma_0": 1},
)
folded_expansion = Simulation(
    "the joint maximizer with the score at the truth, and the Hessian halfway between the two",
    expand,
    sizes=(100, 2500),
    replications=(300, 1200),
    setting=SETTING,
    batch=20,
)
misspecified = Simulation(
    "a folded normal fitted to uniform data on [0, 1], against the minimizer of the KL divergence",
    misfit,
    sizes=(100, 10_000),
    replications=600,
)

jointly_normal = chi_squared_law(regular_folded, "error_form", 2, allowance=0.01)
