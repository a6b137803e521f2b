"""Time the estimators beside SciPy and scikit-learn on one thread, and check that they never fit worse.

Usage: python benchmarks/estimators.py [SEED]. Needs the `benchmarks` extra. Exits with 1 if a target is missed.
"""

import sys
import time
import tracemalloc
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
from scipy.stats import foldnorm
from sklearn.mixture import GaussianMixture
from threadpoolctl import threadpool_limits

from orbitcheck.models import fit_folded, fit_mixture, folded, mixture

Race = tuple[float, float, float]  # Our seconds, the peer's, and our least lead in log-likelihood
SLACK = 1e-5
rng = np.random.default_rng(int(sys.argv[1]) if len(sys.argv) > 1 else 0)


def timed(call: Callable[[], Any]) -> tuple[float, Any]:
    """The least CPU time of the calls that fit in a fifth of a second, and the result."""
    seconds: list[float] = []
    while sum(seconds) < 0.2:
        started = time.process_time()
        result = call()
        seconds.append(time.process_time() - started)
    return min(seconds), result


def race_folded(size: int | tuple[int, int]) -> Race:
    y = folded.sample(rng.uniform(0, 3), 1, size, rng)
    ours, fit = timed(lambda: fit_folded(y))
    theirs, peers = timed(lambda: [foldnorm.fit(row, floc=0) for row in np.atleast_2d(y)])
    shape, _, scale = np.transpose(peers)
    return ours, theirs, np.min(folded.loglik(y, fit.mu, fit.sigma) - folded.loglik(y, shape * scale, scale))


def race_mixture(n: int, most: int, gaps: tuple[float, float], **settings: float) -> Race:
    k = int(rng.integers(2, most + 1))
    x = mixture.sample(rng.dirichlet([8] * k), np.arange(k) * rng.uniform(*gaps), rng.uniform(0.7, 1.3, k), n, rng)
    ours, fit = timed(lambda: fit_mixture(x, k))
    theirs, peer = timed(lambda: GaussianMixture(k, random_state=0, **settings).fit(x[:, None]))
    return ours, theirs, mixture.loglik(x, fit.weights, fit.means, fit.sigmas) - n * peer.score(x[:, None])


JOBS: list[tuple[str, Callable[[], Race], int, int]] = [  # name, race, samples, target ratio
    ("Folded, n = 100", partial(race_folded, 100), 5, 20),
    ("Folded, n = 10⁴", partial(race_folded, 10**4), 5, 30),
    ("Folded, n = 10⁶", partial(race_folded, 10**6), 3, 50),
    ("Folded, 1,000 samples of n = 100", partial(race_folded, (1000, 100)), 3, 100),
    ("Mixture, k ≤ 5, n = 10⁴", partial(race_mixture, 10**4, 5, (2, 6)), 15, 2),
    ("Mixture, k ≤ 5, n = 10⁶", partial(race_mixture, 10**6, 5, (2, 6)), 3, 10),
    ("Mixture, overlapping, n = 10⁴", partial(race_mixture, 10**4, 3, (1, 1.5), tol=1e-10, max_iter=20_000), 3, 100),
]


def compare() -> bool:
    print(
        "| Job | orbitcheck | Peer | Median ratio | Target | Least lead in log-likelihood |", "|---" * 6 + "|", sep="\n"
    )
    met = True
    for name, race, samples, target in JOBS:
        ours, theirs, leads = np.transpose([race() for _ in range(samples)])
        ratio = np.median(theirs / ours)
        met &= bool(ratio >= target and leads.min() >= -SLACK)
        times = " | ".join(f"{1000 * np.median(seconds):.4g} ms" for seconds in (ours, theirs))
        print(f"| {name} | {times} | {ratio:.1f}× | {target}× | {leads.min():.2g} |", flush=True)
    return met


def scale() -> bool:
    print(
        "\n| Fit | n = 10⁵ | n = 10⁶ | n = 10⁷ | Peak memory at 10⁷, over the data's size |", "|---" * 5 + "|", sep="\n"
    )
    fits: list[tuple[str, Callable[[np.ndarray], Any], np.ndarray]] = [
        ("Folded", fit_folded, folded.sample(1, 1, 10**7, rng)),
        ("Mixture, k = 3", partial(fit_mixture, k=3), mixture.sample([0.2, 0.3, 0.5], [0, 3, 7], [1] * 3, 10**7, rng)),
    ]
    met = True
    for name, fit, data in fits:
        times = " | ".join(f"{1000 * timed(partial(fit, data[: 10**power]))[0]:.3g} ms" for power in (5, 6, 7))
        tracemalloc.start()
        fit(data)
        share = tracemalloc.get_traced_memory()[1] / data.nbytes
        tracemalloc.stop()
        met &= share <= 4
        print(f"| {name} | {times} | {share:.2f}× more |")
    return met


if __name__ == "__main__":
    with threadpool_limits(1):
        sys.exit(0 if all([compare(), scale()]) else 1)
