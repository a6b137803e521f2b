"""The folded normal at mu = 0, with both parameters estimated."""

import numpy as np

from orbitcheck import LimitLaw, Probability, Rate, Simulation
from orbitcheck.models import fit_folded, folded, orbits

from .known_sigma import QUARTER_LAW

EIGHTH_LAW = "sigma_0*(sqrt(6)*max(W, 0))^(1/4)"
EIGHTH_IN_WORDS = "With σ unknown, n^(1/8)·|μ̂|/σ₀ tends in law to (√6·W₊)^(1/4), for a standard normal W."


def fit(rng: np.random.Generator, n: int, replications: int, sigma_0: float) -> dict[str, np.ndarray]:
    y = folded.sample(0, sigma_0, (replications, n), rng)
    best, m_2 = fit_folded(y), np.vecdot(y, y) / n
    best_at_zero = n * (np.log(2 / np.pi / m_2) - 1) / 2
    return {
        "mu_hat": best.mu,
        "sigma_hat": best.sigma,
        "m_2": m_2,
        "log_LR": best.loglik - best_at_zero,
        "orbit_distance": orbits.sign_distance((best.mu, best.sigma), (0, sigma_0)),
    }


def wald(rng: np.random.Generator, n: int, replications: int, sigma_0: float) -> dict[str, np.ndarray]:
    """Squared Wald statistics for mu = 0, from the observed information. They are 0 where the estimate is."""
    y = folded.sample(0, sigma_0, (replications, n), rng)
    mu, best = folded.best_mu(y, sigma_0), fit_folded(y)
    known = -folded.hessian(y, mu[:, None], sigma_0).sum(axis=1)
    joint = -folded.hessian(y, best.mu[:, None], best.sigma[:, None]).sum(axis=1)
    efficient = joint[:, 0, 0] - joint[:, 0, 1] ** 2 / joint[:, 1, 1]
    return {"wald_known": mu**2 * known[:, 0, 0], "wald_unknown": best.mu**2 * efficient}


unknown_sigma = Simulation(
    "the joint maximizer in (mu, sigma), for mu_0 = 0",
    fit,
    sizes=(250, 2500, 25_000),
    replications=(8000, 8000, 5000),
    setting={"sigma_0": 1},
)
wald_intervals = Simulation(
    "Wald intervals for mu at mu_0 = 0, with sigma known and unknown",
    wald,
    sizes=(100, 1000),
    replications=(600, 3000),
    setting={"sigma_0": 1},
    batch=50,
)

# What the paper says of the joint maximizer, in several places, and what holds instead.
quarter_rate = Rate(unknown_sigma, "mu_hat", order="n^(-1/4)", quantile=0.9, allowance=0.04)
eighth_rate = Rate(
    unknown_sigma,
    "mu_hat",
    order="n^(-1/8)",
    quantile=0.9,
    allowance=0.04,
    rivals={"the paper's rate n^(-1/4)": "n^(-1/4)", "no convergence": "1"},
)
root_n_sigma = Rate(unknown_sigma, "sigma_hat - sigma_0", at_most="n^(-1/2)", quantile=0.9, allowance=0.05)
quarter_sigma = Rate(
    unknown_sigma,
    "sigma_hat - sigma_0",
    order="n^(-1/4)",
    quantile=0.9,
    allowance=0.05,
    rivals={"the paper's rate n^(-1/2)": "n^(-1/2)", "no convergence": "1"},
)
quarter_limit = LimitLaw(
    unknown_sigma, "n^(1/4)*mu_hat", to=QUARTER_LAW, allowance=0.05, rivals={"the n^(1/8) law": f"n^(1/8)*{EIGHTH_LAW}"}
)
eighth_limit = LimitLaw(
    unknown_sigma,
    "n^(1/8)*mu_hat",
    to=EIGHTH_LAW,
    allowance=0.04,
    rivals={
        "the paper's n^(1/4) law": f"n^(-1/8)*{QUARTER_LAW}",
        "half the variance": f"sqrt(1/2)*{EIGHTH_LAW}",
        "one and a half times the variance": f"sqrt(3/2)*{EIGHTH_LAW}",
    },
)
atom_at_zero = Probability(unknown_sigma, "mu_hat == 0", to="1/2", allowance=0.03, rivals={"no atom": "0"})
