"""The search for the highest maximum: explore on coarse bins, then polish the best finds on fine ones.

Every fit climbs from four partitions of the data. A deeper search grows the mixture one component at a time, keeping
several rivals, and then swaps components for as long as that pays. No step is random.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from orbitcheck.models.mixture import moves
from orbitcheck.models.mixture.binning import (
    Binned,
    binned,
    finely_binned,
    spacing,
    stacked,
    without_spikes,
)
from orbitcheck.models.mixture.criteria import Criterion
from orbitcheck.models.mixture.distribution import loglik
from orbitcheck.models.mixture.misfit import CHANCE_MISFIT, misfit
from orbitcheck.models.mixture.newton import Pace, Summits, climb
from orbitcheck.models.mixture.objective import em_step
from orbitcheck.models.mixture.starts import partition_starts


class Depth(NamedTuple):
    bins: int
    rivals: int
    insertions: int


EFFORTS = ("quick", "standard", "thorough")
SMALL_SAMPLE = 5000  # Up to this size, chance features of the data often decide which maximum is highest.
_DEPTHS = {"standard": Depth(bins=256, rivals=4, insertions=8), "thorough": Depth(bins=600, rivals=10, insertions=24)}
_MANY_COMPONENTS = 8  # Beyond this, each start costs so much that fewer rivals are kept.
_COARSE_BINS, _FINE_POINTS, _MOST_POINTS = 72, 512, 2**17
_SCOUT = Pace(gain=1e-2, lag=3.0, steps=40, fresh=True)
_EXPLORE = Pace(gain=1e-4, lag=10.0, steps=50, fresh=True)
_POLISH = Pace(gain=1e-7, lag=1.0, steps=500, fresh=False)
_MOST_CELLS = 2**16  # of fits × components × points in one climb


class Found(NamedTuple):
    theta: np.ndarray
    loglik: float
    converged: bool


def best_of(scores: np.ndarray) -> np.ndarray:
    """The candidates' indices, best first."""
    return np.argsort(-scores, kind="stable")


def maximize(samples: np.ndarray, k: int, criterion: Criterion, effort: str) -> list[Found]:
    """The best maximum found for each row of sorted samples."""
    coarse = [_for_exploring(x, _COARSE_BINS + 8 * k, criterion) for x in samples]
    scouted = _climb_each(coarse, [partition_starts(sample, k) for sample in coarse], criterion, _SCOUT)
    finalists = [_leaders(summits, 3, _SCOUT.lag) for summits in scouted]
    size = _FINE_POINTS * (1 + k // 6)
    found = _polish(samples, finalists, criterion, size)
    for row, x in enumerate(samples):
        if k > 1 and _needs_depth(effort, x, found[row].theta, criterion):
            rivals = _explore(x, finalists[row], criterion, _DEPTHS[effort])
            [found[row]] = _polish(x[None], [np.concatenate((rivals, found[row].theta[None]))], criterion, size)
    return found


def _for_exploring(x: np.ndarray, size: int, criterion: Criterion) -> Binned:
    return binned(x, size) if criterion.wants_spikes else without_spikes(binned(x, size))


def _needs_depth(effort: str, x: np.ndarray, theta: np.ndarray, criterion: Criterion) -> bool:
    if effort == "standard" and len(x) > SMALL_SAMPLE and not criterion.wants_spikes:
        return misfit(x, theta) > CHANCE_MISFIT
    return effort != "quick"


def _explore(x: np.ndarray, scouted: np.ndarray, criterion: Criterion, depth: Depth) -> np.ndarray:
    sample, k = _for_exploring(x, depth.bins, criterion), scouted.shape[-1]
    windows = moves.Windows(sample, criterion)
    rivals = max(1, depth.rivals * min(k, _MANY_COMPONENTS) ** 2 // k**2)

    def ascend(*starts: np.ndarray) -> Summits:
        return _climb_each([sample], [np.concatenate(starts)], criterion, _EXPLORE)[0]

    def grown(fits: np.ndarray) -> list[np.ndarray]:
        return [
            starts for theta in fits for starts in (windows.insertions(theta, depth.insertions), moves.splits(theta))
        ]

    summits = ascend(partition_starts(sample, 1)[:1])
    for size in range(2, k + 1):
        extra = [scouted] if size == k else []
        summits = ascend(*grown(_leaders(summits, rivals)), partition_starts(sample, size), *extra)
    record = -np.inf
    while k > 2 and summits.value.max() > record + 1e-2:
        record, leaders = summits.value.max(), _leaders(summits, 2 * depth.rivals)
        smaller = ascend(*map(moves.removals, leaders[: 1 + rivals // 3]))
        summits = ascend(*grown(_leaders(smaller, 2 * rivals)), leaders)
    return _leaders(summits, 2 * depth.rivals)


def _leaders(summits: Summits, count: int, lag: float = np.inf) -> np.ndarray:
    """The best few fits that differ in value."""
    order = best_of(summits.value)
    values = summits.value[order]
    wanted = np.abs(values - values[0]) <= lag
    wanted[1:] &= np.abs(values[1:] - values[:-1]) > 2e-3
    return summits.theta[order[wanted][:count]]


def _climb_each(
    samples: Sequence[Binned], starts: Sequence[np.ndarray], criterion: Criterion, pace: Pace
) -> list[Summits]:
    table, theta = stacked(samples), np.concatenate(starts)
    owners = np.repeat(np.arange(len(samples)), [len(own) for own in starts])
    size = max(8, _MOST_CELLS // (theta.shape[-1] * table.points.shape[-1]))
    parts = []
    for first in range(0, len(theta), size):
        rows = owners[first : first + size]
        parts.append(climb(theta[first : first + size], table.take(rows), rows - rows[0], criterion, pace))
    summits = Summits(*map(np.concatenate, zip(*parts, strict=True)))
    return [summits.take(owners == row) for row in range(len(samples))]


def _polish(samples: np.ndarray, finalists: Sequence[np.ndarray], criterion: Criterion, size: int) -> list[Found]:
    """Converge on fine bins, and on finer ones for any sample whose exact likelihood shows that they were too wide."""
    n, fine = samples.shape[1], [finely_binned(x, size) for x in samples]
    pace = _POLISH if criterion.wants_spikes else _POLISH._replace(lag=np.inf)
    winners = [
        summits.take(best_of(summits.value - _spike_credit(summits.theta, sample, criterion))[:1])
        for sample, summits in zip(fine, _climb_each(fine, finalists, criterion, pace), strict=True)
    ]
    final = em_step(np.concatenate([winner.theta for winner in winners]), stacked(fine), criterion)
    found = []
    for row, (theta, winner) in enumerate(zip(final, winners, strict=True)):
        exact = float(loglik(samples[row], np.exp(theta[0]), theta[1], np.exp(theta[2])))
        error = abs(exact - n * criterion.penalty(theta) - winner.value[0])
        # An error e in the likelihood costs a component of N observations about e²/N.
        if error**2 > 1e-7 * (1 + n * np.exp(theta[0].min())) and size < min(n, _MOST_POINTS):
            found += _polish(samples[row : row + 1], finalists[row : row + 1], criterion, 4 * size)
        else:
            found.append(Found(theta, exact, bool(winner.converged[0])))
    return found


def _spike_credit(theta: np.ndarray, sample: Binned, criterion: Criterion) -> np.ndarray | float:
    """What each fit gains from components narrower than the data can resolve, unless such spikes are wanted."""
    if criterion.wants_spikes or len(theta) == 1:
        return 0.0
    nearest = np.abs(sample.points - theta[:, 1, :, None]).argmin(axis=-1)
    narrowing = np.maximum(np.log(0.4 * spacing(sample.points)[nearest]) - theta[:, 2], 0)
    return sample.counts.sum() * np.vecdot(np.exp(theta[:, 0]), narrowing)
