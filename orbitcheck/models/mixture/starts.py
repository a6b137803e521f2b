"""Starting points that depend on the data alone: ways to divide the ordered points among k components."""

from functools import cache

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
    """The best groups with variances of their own, the k-means groups, and the groups of `_quantile_groups`."""
    runs = Runs(sample)
    grain = np.maximum(spacing(sample.points) / runs.unit / 4, 1e-100) ** 2
    variances = runs.variances + np.minimum(grain, grain[:, None])
    costs = runs.counts * np.stack((np.log(variances / runs.counts**2), runs.variances))
    costs[:, ~runs.exists] = np.inf
    optimal, cumulative = _cheapest_partitions(costs, k), runs.counts[0] / runs.counts[0, -1]
    from_shares, to_shares = _quantile_groups(k)
    firsts = np.vstack((optimal[:, :-1], cumulative.searchsorted(from_shares, "right")))
    lasts = np.maximum(np.vstack((optimal[:, 1:] - 1, cumulative.searchsorted(to_shares))), firsts)
    counts, means, _ = runs.moments(firsts, lasts)
    log_sigmas = np.maximum(np.log(variances[firsts, lasts]) / 2 + np.log(runs.unit), LEAST_LOG_SIGMA)
    return np.stack((np.log(counts / counts.sum(axis=1, keepdims=True)), means, log_sigmas), axis=1)


@cache
def _quantile_groups(k: int) -> tuple[np.ndarray, np.ndarray]:
    """The shares of the data at which groups begin and end: side by side, and one within another."""
    even = np.arange(k + 1) / k
    return np.stack((even[:-1], even[:-1] / 2)), np.stack((even[1:], 1 - even[:-1] / 2))


def _cheapest_partitions(costs: np.ndarray, k: int) -> np.ndarray:
    """For each table of costs by (first, last) point, the k + 1 boundaries of the runs of least total cost."""
    tables, size = np.arange(len(costs)), costs.shape[-1]
    if size < k:
        return np.tile(np.arange(k + 1) * size // k, (len(costs), 1))
    best, choices = costs[:, 0], []
    by_last = costs[:, 1:].mT.copy()
    for _ in range(k - 1):
        totals = best[:, None, :-1] + by_last
        choices.append(totals.argmin(axis=-1))
        best = totals[tables[:, None], np.arange(size), choices[-1]]
    boundaries = np.zeros((len(costs), k + 1), dtype=int)
    boundaries[:, k] = size
    for run in range(k - 1, 0, -1):
        boundaries[:, run] = choices[run - 1][tables, boundaries[:, run + 1] - 1] + 1
    return boundaries
