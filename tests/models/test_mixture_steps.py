"""The exact M-steps against brute force, and Newton's derivatives against finite differences."""

import numpy as np
import pytest
from scipy.optimize import minimize

from orbitcheck.models import mixture
from orbitcheck.models.mixture import binning, criteria, objective


def ridge_criterion(mu, t, rho, mean, deviation):
    return -t - ((deviation * np.exp(-t)) ** 2 + ((mean - mu) * np.exp(-t)) ** 2) / 2 - rho * (mu**2 + t**2)


def test_the_ridge_step_finds_the_higher_mode():
    rng, t, two_modes = np.random.default_rng(0), np.linspace(-60, 15, 6001), 0
    for _ in range(250):
        counts, lam = rng.uniform(1, 50, 4), 10 ** rng.uniform(-2, 1)
        means, deviations = rng.normal(0, 10 ** rng.uniform(-1, 2, 4)), 10 ** rng.uniform(-3, 1, 4) * [0, 1, 1, 1]
        weights, *best = mixture.ridge_step(counts, means, deviations, lam)
        rho = lam / weights
        shrinkage = 2 * rho * np.exp(2 * t[:, None])
        grid = ridge_criterion(means / (1 + shrinkage), t[:, None], rho, means, deviations)
        assert np.all(ridge_criterion(*best, rho, means, deviations) >= grid.max(axis=0) - 1e-9)
        two_modes += np.sum(((grid[1:-1] > grid[:-2]) & (grid[1:-1] > grid[2:])).sum(axis=0) == 2)
    assert two_modes > 25


@pytest.mark.parametrize("unit", [1e-200, 1e200])
def test_the_ridge_step_holds_in_extreme_units(unit):
    _, [mu], [t] = mixture.ridge_step([10], [3 * unit], [unit], 1e-4)
    assert np.hypot(unit / np.exp(t), (3 * unit - mu) / np.exp(t)) ** 2 == pytest.approx(1 + 2e-4 * t)


@pytest.mark.parametrize("seed", range(8))
def test_the_sieve_step_matches_a_constrained_optimizer(seed):
    rng = np.random.default_rng(seed)
    counts, means, deviations = rng.dirichlet([0.6] * 3), rng.normal(0, 2, 3), rng.lognormal(0, 1.5, 3)

    def loss(theta):
        weights, mu, t = np.reshape(theta, (3, 3))
        return -counts @ (np.log(weights) + ridge_criterion(mu, t, 0, means, deviations))

    total = {"type": "eq", "fun": lambda theta: theta[:3].sum() - 1}
    rival = minimize(loss, [1 / 3] * 9, bounds=[(0.2, 1)] * 3 + [(-1, 1)] * 6, constraints=total, tol=1e-12)
    weights, *rest = step = mixture.sieve_step(counts, means, deviations, 1, 0.2)
    assert weights.sum() == pytest.approx(1) and weights.min() >= 0.2 and np.abs(rest).max() <= 1
    assert loss(step) == pytest.approx(rival.fun, abs=1e-7)


def test_newton_uses_the_true_derivatives_on_blurred_bins():
    data = binning.stacked([binning.binned(np.sort(np.random.default_rng(0).normal(size=300)), 16)])
    theta = np.array([[-1, -0.5], [-0.6, 0.7], [-0.3, 0.2]])
    units = np.array([[1, 1], np.exp(theta[2]), [1, 1]])

    def at(offset):
        return objective.expand((theta + units * offset.reshape(3, 2))[None], data, criteria.with_floor(1e-9), 300)

    steps, here = 1e-4 * np.eye(6), at(np.zeros(6))
    slopes = [(at(a).value - at(-a).value) / 2e-4 for a in steps]
    bends = [
        (at(a + b).value - at(a - b).value - at(b - a).value + at(-a - b).value) / 4e-8 for a in steps for b in steps
    ]
    assert here.gradient.ravel() == pytest.approx(np.ravel(slopes), abs=1e-4)
    assert here.hessian.ravel() == pytest.approx(np.ravel(bends), abs=1e-3)
