"""Starting points that depend on the data alone: ways to divide the ordered points among k components."""

import numpy as np

from orbitcheck.models.mixture.binning import Binned, spacing
from orbitcheck.models.mixture.steps import LEAST_LOG_SIGMA


class Runs:
    """The count, mean and standard deviation of every run of consecutive points, indexed by its first and last."""

    def __init__(self, sample: Binned) -> None:
        self.unit = max(sample.points[-1] - sample.points[0], abs(sample.points[0]) * 1e-15, 1e-300)
        index = np.arange(len(sample.points))
        self.exists = index >= index[:, None]
        masses = sample.counts * self.exists
        # Offsets from each run's own first point keep narrow, distant groups accurate.
        offsets = (sample.points - sample.points[:, None]) / self.unit
        self.counts = np.maximum(masses.cumsum(axis=1), 0.5)
        self._points = sample.points
        self._shifts = (masses * offsets).cumsum(axis=1) / self.counts
        squares = (masses * (offsets * offsets + (sample.blurs / self.unit) ** 2)).cumsum(axis=1) / self.counts
        self.variances = np.abs(squares - self._shifts**2)

    def moments(self, first: np.ndarray, last: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        means = self._points[first] + self.unit * self._shifts[first, last]
        return self.counts[first, last], means, self.unit * np.sqrt(self.variances[first, last])


def partition_starts(sample: Binned, k: int) -> np.ndarray:
    """Four starts: the best groups with their own variances, the k-means groups, equal groups, and nested scales."""
    runs, size = Runs(sample), len(sample.points)
    grain = np.maximum(spacing(sample.points) / runs.unit / 4, 1e-100) ** 2
    variances = runs.variances + np.minimum(grain, grain[:, None])
    costs = runs.counts * np.stack((np.log(variances / runs.counts**2), runs.variances))
    costs[:, ~runs.exists] = np.inf
    equal = runs.counts[0].searchsorted(np.arange(k) * runs.counts[0, -1] / k, "right")
    firsts = np.vstack((_cheapest_partitions(costs, k), equal))
    lasts = np.maximum(np.hstack((firsts[:, 1:], np.full((3, 1), size))) - 1, firsts)
    tails = runs.counts[0].searchsorted(np.arange(k) * runs.counts[0, -1] / (2 * k), "right")
    inner_ends = runs.counts[0].searchsorted(runs.counts[0, -1] * (1 - np.arange(k) / (2 * k)))
    firsts, lasts = np.vstack((firsts, tails)), np.vstack((lasts, np.maximum(inner_ends, tails)))
    counts, means, _ = runs.moments(firsts, lasts)
    log_sigmas = np.maximum(np.log(variances[firsts, lasts]) / 2 + np.log(runs.unit), LEAST_LOG_SIGMA)
    return np.stack((np.log(counts / counts.sum(axis=1, keepdims=True)), means, log_sigmas), axis=1)


def _cheapest_partitions(costs: np.ndarray, k: int) -> np.ndarray:
    """For each table of costs by (first, last) point, the first points of the k runs of least total cost."""
    tables, size = np.arange(len(costs)), costs.shape[-1]
    if size < k:
        return np.tile(np.arange(k) * size // k, (len(costs), 1))
    best, choices = costs[:, 0], []
    by_last = costs[:, 1:].mT.copy()
    for _ in range(k - 1):
        totals = best[:, None, :-1] + by_last
        choices.append(totals.argmin(axis=-1))
        best = totals[tables[:, None], np.arange(size), choices[-1]]
    firsts, last = np.zeros((len(costs), k), dtype=int), np.full(len(costs), size - 1)
    for run in range(k - 1, 0, -1):
        last = choices[run - 1][tables, last]
        firsts[:, run] = last + 1
    return firsts
