"""The sieve and ridge estimators of a mixture of two normal laws."""

from collections.abc import Callable, Sequence
from functools import cache

import numpy as np

from orbitcheck import Simulation
from orbitcheck.models import MixtureFit, fit_mixture, mixture, orbits

from .regular import expansion, relative_error, standardized

TRUTH = ((0.4, 0.6), (-1.5, 1.0), (0.6, 0.8))
TRUTH_IN_WORDS = "0.4·N(−1.5, 0.6²) + 0.6·N(1, 0.8²)"
COORDINATES = ["weight", "mu_1", "mu_2", "t_1", "t_2"]
UNCERTIFIED = "Each fit is the best local maximum from several starts, and is not certified to be global."
SIEVE = {"m": 2, "epsilon": 0.05}

Statistics = dict[str, np.ndarray]
Parameters = Sequence[np.ndarray]


def free(weights: np.ndarray, means: np.ndarray, sigmas: np.ndarray) -> np.ndarray:
    """The five free coordinates: one weight, the means and the log sigmas."""
    return np.concatenate((weights[..., :1], means, np.log(sigmas)), axis=-1)


def parameters(point: np.ndarray) -> Parameters:
    return np.array([point[0], 1 - point[0]]), point[1:3], np.exp(point[3:])


TRUE_POINT = free(*np.array(TRUTH))


def scaled_error(best: MixtureFit) -> np.ndarray:
    return best.n**0.5 * (free(best.weights, best.means, best.sigmas) - TRUE_POINT)


def describe(best: MixtureFit) -> Statistics:
    return standardized(scaled_error(best), mixture.fisher_information(*TRUTH), COORDINATES) | {
        "orbit_distance": orbits.permutation_distance((best.weights, best.means, best.sigmas), TRUTH),
        "components_at_a_bound": best.at_bound.sum(axis=1),
        "smallest_sigma": best.sigmas.min(axis=1),
    }


def sieve_fit(rng: np.random.Generator, n: int, replications: int, m: float, epsilon: float) -> Statistics:
    return describe(fit_mixture(mixture.sample(*TRUTH, (replications, n), rng), 2, sieve=(m, epsilon), effort="quick"))


def sieve_expansion(rng: np.random.Generator, n: int, replications: int, m: float, epsilon: float) -> Statistics:
    x, information = mixture.sample(*TRUTH, (replications, n), rng), mixture.fisher_information(*TRUTH)
    error = scaled_error(fit_mixture(x, 2, sieve=(m, epsilon), effort="quick"))
    score = np.array([mixture.score(row, *TRUTH).sum(axis=0) for row in x]) / n**0.5
    return expansion(error, score, information)


def sieve_curvature(rng: np.random.Generator, n: int, replications: int, m: float, epsilon: float) -> Statistics:
    def curvature(sample: np.ndarray, point: np.ndarray, step: float = 1e-6) -> np.ndarray:
        points = point + step * np.eye(6, 5, k=-1)
        slopes = np.array([mixture.score(sample, *parameters(each)).mean(axis=0) for each in points])
        return (slopes[0] - slopes[1:]) / step

    x = mixture.sample(*TRUTH, (replications, n), rng)
    halfway = TRUE_POINT + scaled_error(fit_mixture(x, 2, sieve=(m, epsilon), effort="quick")) / (2 * n**0.5)
    curvatures = np.array(list(map(curvature, x, halfway)))
    return {"hessian_error": relative_error(curvatures, mixture.fisher_information(*TRUTH))}


def overlapping_fit(rng: np.random.Generator, n: int, replications: int, m: float, epsilon: float) -> Statistics:
    x = mixture.sample((0.5, 0.5), (0, 1), (1, 1), (replications, n), rng)
    return {"smallest_sigma": fit_mixture(x, 2, sieve=(m, epsilon)).sigmas.min(axis=1)}


def ridge_fit(rng: np.random.Generator, n: int, replications: int, c: float, power: float) -> Statistics:
    return describe(fit_mixture(mixture.sample(*TRUTH, (replications, n), rng), 2, ridge=c / n**power, effort="quick"))


def ridge_spike_hunt(rng: np.random.Generator, n: int, replications: int, power: float) -> Statistics:
    return describe(fit_mixture(mixture.sample(*TRUTH, (replications, n), rng), 2, ridge=1 / n**power))


@cache
def penalized_target(penalty: float) -> Parameters:
    """The maximizer of M − λ·g, by quadrature and a general optimizer, from the truth and from the origin."""
    from scipy.optimize import minimize

    def loss(point: np.ndarray) -> float:
        return float(mixture.kl(TRUTH, parameters(point)) + penalty * point[1:] @ point[1:])

    starts, bounds = (TRUE_POINT, [0.1, -0.1, 0.1, 0, 0]), [(1e-6, 1 - 1e-6), *[(-3, 3)] * 4]
    return parameters(min((minimize(loss, start, bounds=bounds) for start in starts), key=lambda found: found.fun).x)


def fixed_ridge_fit(rng: np.random.Generator, n: int, replications: int, penalty: float) -> Statistics:
    best = fit_mixture(mixture.sample(*TRUTH, (replications, n), rng), 2, ridge=penalty, effort="quick")
    to_target = orbits.permutation_distance((best.weights, best.means, best.sigmas), penalized_target(penalty))
    return describe(best) | {"distance_to_target": to_target}


def fitted(
    estimator: str, draw: Callable[..., Statistics], plan: dict[int, int], setting: dict[str, float], batch: int = 128
) -> Simulation:
    """`plan` gives the replications at each size."""
    return Simulation(
        f"{estimator}, on samples from {TRUTH_IN_WORDS}",
        draw,
        sizes=list(plan),
        replications=list(plan.values()),
        setting=setting,
        batch=batch,
        caveat=UNCERTIFIED,
    )


sieve = fitted("the sieve maximizer", sieve_fit, {400: 300, 10_000: 3600}, SIEVE)
sieve_with_score = fitted("the sieve maximizer and the score", sieve_expansion, {200: 200, 3200: 600}, SIEVE)
sieve_with_hessian = fitted(
    "the Hessian halfway from the truth to the sieve maximizer", sieve_curvature, {100: 200, 1600: 400}, SIEVE
)
small_overlapping = Simulation(
    "the sieve maximizer with a search for narrow maxima, on small samples from ½·N(0, 1) + ½·N(1, 1)",
    overlapping_fit,
    sizes=(50, 100),
    replications=(24, 60),
    setting={"m": 4, "epsilon": 0.01},
    batch=100,
    caveat=UNCERTIFIED,
)
RIDGE = "the ridge maximizer with λ = c/n^power"
light_ridge = fitted(RIDGE, ridge_fit, {400: 200, 6400: 720}, {"c": 1, "power": 0.9})
heavy_ridge = fitted(RIDGE, ridge_fit, {1600: 200, 6400: 200, 25_600: 400}, {"c": 0.2, "power": 0.25})
barely_ridge = fitted(
    "the ridge maximizer with λ = 1/n^power, with a search for narrow maxima",
    ridge_spike_hunt,
    {50: 20, 200: 60},
    {"power": 0.9},
    batch=30,
)
fixed_ridge = fitted("the ridge maximizer with a fixed λ", fixed_ridge_fit, {400: 240, 6400: 400}, {"penalty": 0.02})
