"""The folded normal at mu = 0, with sigma known."""

import numpy as np

from orbitcheck import LimitLaw, Simulation
from orbitcheck.models import folded

QUARTER_LAW = "2^(1/4)*sigma_0*sqrt(max(W, 0))"


def coefficients(y: np.ndarray, sigma_0: float) -> tuple[np.ndarray, np.ndarray]:
    """Z_n and b_n of (42)."""
    n, squares = y.shape[-1], y * y
    return (squares.sum(axis=-1) - n * sigma_0**2) / n**0.5, np.vecdot(squares, squares) / (12 * n * sigma_0**8)


def contrast(y: np.ndarray, t: np.ndarray, sigma_0: float) -> np.ndarray:
    """Phi_n, with a row for each t."""
    heights = [folded.loglik(y, mu, sigma_0) for mu in t / y.shape[-1] ** 0.25]
    return np.array(heights) - folded.loglik(y, 0, sigma_0)


def fit(rng: np.random.Generator, n: int, replications: int, sigma_0: float) -> dict[str, np.ndarray]:
    y = folded.sample(0, sigma_0, (replications, n), rng)
    z, b = coefficients(y, sigma_0)
    return {"mu_hat": folded.best_mu(y, sigma_0), "Z_n": z, "b_n": b}


def remainders(rng: np.random.Generator, n: int, replications: int, sigma_0: float, u: float) -> dict[str, np.ndarray]:
    y, t = folded.sample(0, sigma_0, (replications, n), rng), np.linspace(u / 4, u, 4)
    (z, b), heights, t = coefficients(y, sigma_0), contrast(y, t, sigma_0), t[:, None]
    quadratic = z * t**2 / (2 * sigma_0**4)
    remainder = np.abs(heights - quadratic + b * t**4)
    return {
        "sup_R_n": remainder.max(axis=0),
        "sup_R_n_over_n_mu4": (remainder / t**4).max(axis=0),
        "sup_Phi_n_minus_Psi_Z_n": np.abs(heights - quadratic + t**4 / (4 * sigma_0**4)).max(axis=0),
        "sum_Y6": ((y * y) ** 3).sum(axis=1),
    }


def nested(rng: np.random.Generator, n: int, replications: int, sigma_0: float) -> dict[str, np.ndarray]:
    y, statistics = folded.sample(0, sigma_0, (replications, 2 * n), rng), {}
    for size, sample in {"n": y[:, :n], "2n": y}.items():
        statistics[f"Z_{size}"] = coefficients(sample, sigma_0)[0]
        statistics[f"Phi_{size}"] = contrast(sample, np.ones(1), sigma_0)[0]
        statistics[f"T_{size}"] = sample.shape[1] ** 0.25 * folded.best_mu(sample, sigma_0)
    return statistics


def quarter_law(simulation: Simulation) -> LimitLaw:
    return LimitLaw(simulation, "n^(1/4)*mu_hat", to=QUARTER_LAW, allowance=0.015)


def at_scale(sigma_0: float) -> Simulation:
    says = "the maximizer in mu at a known sigma, for mu_0 = 0"
    return Simulation(says, fit, sizes=(100, 1000), replications=(1000, 5000), setting={"sigma_0": sigma_0})


known_sigma = Simulation(
    "the maximizer in mu at a known sigma, for mu_0 = 0",
    fit,
    sizes=(40, 400, 4000),
    replications=(3000, 3000, 12_000),
    setting={"sigma_0": 1.5},
)
window = Simulation(
    "the contrast at mu_0 = 0 and its remainder, on the window |mu| ≤ u·n^(-1/4)",
    remainders,
    sizes=(100, 1000, 10_000),
    replications=400,
    setting={"sigma_0": 1.5, "u": 1},
    caveat="Each supremum is taken over four points of the window, its end included.",
)
doubling = Simulation(
    "the first n and the first 2n observations of one sequence at mu_0 = 0, with the contrast at t = 1",
    nested,
    sizes=(50, 3200),
    replications=(2400, 2000),
    setting={"sigma_0": 1},
)
