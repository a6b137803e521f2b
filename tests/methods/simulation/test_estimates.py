"""Every interval misses its figure at most as often as it says, on skewed laws and laws with atoms."""

import numpy as np
import pytest

from orbitcheck.methods.simulation import estimates

LEVEL, TRIALS = 0.1, 1000


def distance_from_uniform(values):
    ordered, ranks = np.sort(values), np.arange(len(values))
    return max(np.max(ordered - ranks / len(values)), np.max((ranks + 1) / len(values) - ordered))


CASES = {
    "proportion": (lambda rng: estimates.proportion(rng.random(30) < 0.1), 0.1),
    "quantile": (lambda rng: estimates.quantile(rng.exponential(size=40), 0.75), np.log(4)),
    "quantile at an atom": (lambda rng: estimates.quantile(rng.integers(0, 3, 40), 0.5), 1),
    "mean": (lambda rng: estimates.bounded_mean(rng.random(50) ** 9, 1), 0.1),
    "distance": (lambda rng: estimates.uniform_distance(distance_from_uniform(rng.random(50)), 50, 0), 0),
    "difference": (
        lambda rng: estimates.difference(*(estimates.proportion(rng.random(60) < p) for p in (0.6, 0.2))),
        0.4,
    ),
    "largest size": (
        lambda rng: estimates.largest_size([estimates.quantile(rng.normal(mu, 1, 30), 0.5) for mu in (1, -1, 0)]),
        1,
    ),
}


@pytest.mark.parametrize("name", CASES)
def test_an_interval_keeps_its_level(name):
    estimate, truth = CASES[name]
    rng = np.random.default_rng(1)
    low, high = np.array([estimate(rng).bounds(LEVEL) for _ in range(TRIALS)]).T
    assert np.mean((truth < low) | (high < truth)) <= LEVEL
    assert np.median(high - low) < 2.1


def test_the_ranks_of_a_median_are_the_textbook_ones():
    assert estimates.quantile(np.arange(1.0, 101), 0.5).bounds(0.05) == (40, 61)


def test_no_events_give_the_exact_bound():
    assert estimates.proportion(np.zeros(10, bool)).bounds(0.05) == pytest.approx((0, 1 - 0.025**0.1))
