"""A sorted sample as a few hundred weighted points, so that the cost of a search does not grow with its size."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from orbitcheck.models.samples import two_point_rule

_SPLIT_ROUNDS = 3
_NEIGHBOURS = 4


class Binned(NamedTuple):
    """Each point stands for `counts` observations, spread about it with standard deviation `blurs`.

    The observations of a point share their responsibilities. That bounds the likelihood from below, so a component
    gains nothing by collapsing onto a bin.
    """

    points: np.ndarray
    counts: np.ndarray
    blurs: np.ndarray

    def take(self, rows: np.ndarray | slice) -> "Binned":
        return Binned(self.points[rows], self.counts[rows], self.blurs[rows])


def stacked(samples: Sequence[Binned]) -> Binned:
    """A row for each sample, padded with points that count for nothing."""
    table = np.zeros((3, len(samples), max(len(sample.points) for sample in samples)))
    for row, sample in enumerate(samples):
        table[0, row] = sample.points[0]
        table[:, row, : len(sample.points)] = sample
    return Binned(*table)


def distinct_count(x: np.ndarray) -> int:
    return 1 + int(np.count_nonzero(x[1:] != x[:-1]))


def binned(x: np.ndarray, size: int) -> Binned:
    """At most about `size` points, in order. They are exact if the sample has no more distinct values than that."""
    if distinct_count(x) <= size:
        starts = np.concatenate(([0], np.flatnonzero(x[1:] != x[:-1]) + 1))
        return Binned(x[starts], _counts(starts, len(x)).astype(float), np.zeros(len(starts)))
    starts = _bin_starts(x, size)
    counts, span = _counts(starts, len(x)), x[-1] - x[0]
    excess = np.repeat(x[starts], counts)
    np.subtract(x, excess, out=excess)
    excess /= span
    means = np.add.reduceat(excess, starts) / counts
    squares = np.add.reduceat(np.square(excess, out=excess), starts) / counts
    return Binned(x[starts] + span * means, counts.astype(float), span * np.sqrt(np.abs(squares - means * means)))


def finely_binned(x: np.ndarray, size: int) -> Binned:
    """Unblurred points, on which the likelihood's error is of third order in the bins' width."""
    if distinct_count(x) <= size:
        return binned(x, size)
    bins = binned(x, size // 2)
    points, counts = two_point_rule(bins.counts, bins.points, bins.blurs)
    order = points.argsort()
    return Binned(points[order], counts[order], np.zeros(len(points)))


def spacing(points: np.ndarray) -> np.ndarray:
    """The mean gap in the tightest run of five points that holds each point: the detail that the data can resolve."""
    run = min(_NEIGHBOURS, len(points) - 1)
    gaps = (points[run:] - points[: len(points) - run]) / max(run, 1)
    tightest = np.full(len(points), np.inf)
    for first in range(run + 1):
        covered = tightest[first : first + len(gaps)]
        np.minimum(covered, gaps, out=covered)
    return tightest


def without_spikes(sample: Binned) -> Binned:
    """Blurred so that a component on one value, or on a chance cluster of a few, gains no more than a wider one."""
    return sample._replace(blurs=np.maximum(sample.blurs, spacing(sample.points) / 4))


def _counts(starts: np.ndarray, n: int) -> np.ndarray:
    return np.concatenate((starts[1:], [n])) - starts


def _bin_starts(x: np.ndarray, size: int) -> np.ndarray:
    """Quantiles, each cut at the middle of its range to open any gap, and then the widest bins cut again and again."""
    n, parts = len(x), size // 4
    quantiles = x[np.arange(parts) * n // parts]
    starts, ends = x.searchsorted(quantiles), x.searchsorted(quantiles, "right")
    starts = _merged(starts, ends[ends - starts > 1 + n // size], n)
    for round_ in range(1 + _SPLIT_ROUNDS):
        counts = _counts(starts, n)
        firsts = x[starts]
        widths = x[starts + counts - 1] - firsts
        share = (size - len(starts)) // (_SPLIT_ROUNDS + 1 - round_) if round_ else len(starts)
        chosen = (-widths * counts**0.25).argsort()[: max(share, 0)]
        starts = _merged(starts, x.searchsorted(firsts[chosen] + widths[chosen] / 2, "right"), n)
    return starts


def _merged(starts: np.ndarray, cuts: np.ndarray, n: int) -> np.ndarray:
    positions = np.concatenate((starts, cuts, [n]))
    positions.sort()
    return positions[:-1][positions[:-1] != positions[1:]]
