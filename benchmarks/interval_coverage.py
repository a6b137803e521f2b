"""Measure how often the folded normal's 95% intervals cover the truth, beside Wald intervals.

Usage: python benchmarks/interval_coverage.py [REPLICATIONS]
"""

import sys

import numpy as np

from orbitcheck.models import fit_folded, folded

RATIOS = (0, 0.25, 0.5, 0.75, 1, 1.5, 2, 3)
SIZES = (20, 100, 1000)
NORMAL_QUANTILE = 1.959964


def coverage(mu: float, n: int, replications: int) -> np.ndarray:
    """The percentages for mu and sigma: by likelihood ratio, then by Wald, which misses where it does not exist."""
    samples, truth = (
        folded.sample(mu, 1, (replications, n), np.random.default_rng([n, int(100 * mu)])),
        np.array([mu, 1]),
    )
    ends = np.array([fit_folded(y).intervals() for y in samples])
    fits = fit_folded(samples)
    errors = np.abs(np.transpose([fits.mu, fits.sigma]) - truth) / np.transpose(fits.standard_errors)
    return 100 * np.hstack(((ends[..., 0] <= truth) & (truth <= ends[..., 1]), errors <= NORMAL_QUANTILE)).mean(axis=0)


if __name__ == "__main__":
    replications = int(sys.argv[1]) if len(sys.argv) > 1 else 2000
    print("| μ/σ | " + " | ".join(f"n = {n}" for n in SIZES) + " | Wald, n = 100 |")
    print("|---" * (len(SIZES) + 2) + "|")
    for ratio in RATIOS:
        results = {n: coverage(ratio, n, replications) for n in SIZES}
        pairs = [*(results[n][:2] for n in SIZES), results[100][2:]]
        print(f"| {ratio} | " + " | ".join(f"{mu:.1f}, {sigma:.1f}" for mu, sigma in pairs) + " |", flush=True)
