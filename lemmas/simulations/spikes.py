"""A normal location family with a narrow normal spike on one observation."""

import numpy as np

from orbitcheck import Simulation
from orbitcheck.models import fit_mixture

from .mixtures import UNCERTIFIED

LOG_PEAK = -np.log(2 * np.pi) / 2


def base_fit(y: np.ndarray) -> np.ndarray:
    """The log-density of each observation under the best N(η, 1) with |η| ≤ 1."""
    return LOG_PEAK - (y - y.mean(axis=1, keepdims=True).clip(-1, 1)) ** 2 / 2


def gain_from_a_spike(y: np.ndarray, log_q: np.ndarray, power: float) -> np.ndarray:
    n = y.shape[1]
    log_spike = LOG_PEAK - ((y - y[:, :1]) * n**power) ** 2 / 2 + power * np.log(n)
    return np.logaddexp(np.log1p(-1 / n), log_spike - np.log(n) - log_q).sum(axis=1)


def spike(rng: np.random.Generator, n: int, replications: int, power: float) -> dict[str, np.ndarray]:
    y = rng.standard_normal((replications, n))
    log_q = base_fit(y)
    extremes = {"log_min_q": log_q.min(axis=1), "log_max_q": log_q.max(axis=1)}
    return extremes | {"gain": gain_from_a_spike(y, log_q, power), "log_q_1": log_q[:, 0]}


def spike_or_bump(rng: np.random.Generator, n: int, replications: int, power: float) -> dict[str, np.ndarray]:
    y = rng.standard_normal((replications, n))
    log_q, wide = base_fit(y), fit_mixture(y, 2, min_sigma=0.25, effort="quick")
    return {"gain": gain_from_a_spike(y, log_q, power), "wide_gain": wide.loglik - log_q.sum(axis=1)}


spiked = Simulation(
    "the gain over the best N(η, 1), |η| ≤ 1, from a normal spike of weight 1/n and width n^(-power) on Y₁",
    spike,
    sizes=(50, 500, 5000),
    replications=900,
    setting={"power": 2.0},
)
contest = Simulation(
    "the gain from a normal spike of width n^(-power), against the best mixture of two normals no narrower than 1/4",
    spike_or_bump,
    sizes=(30, 1000),
    replications=400,
    setting={"power": 3.0},
    caveat=UNCERTIFIED,
)
