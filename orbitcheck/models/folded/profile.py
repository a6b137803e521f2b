"""The likelihood as a function of one variable, the tilt t = mu/sigma², with sigma maximized out.

Data are measured in their root mean square. Then the best variance at a tilt is v = 2/(1 + √(1 + 4t²)), and mu = t·v.
Everything is written in differences from the sample mean, which stay accurate when the data lie far from zero.
The functions serve one sample, with scalars, and a batch, with a leading axis.
"""

from typing import NamedTuple

import numpy as np

from orbitcheck.models.samples import (
    LOG_ROOT_TWO_PI,
    Floats,
    blocks,
    require_non_negative,
    require_varying,
    two_point_rule,
)

BINNED_FROM = 1000
_BIN_BITS = 6  # 64 bins for each doubling
_LOG_TWO = float(np.log(2))


class Summary(NamedTuple):
    """A sample as weighted points in units of its root mean square. A large sample is binned; its moments are exact."""

    points: np.ndarray
    weights: Floats
    mean: Floats
    variance: Floats
    largest: Floats
    unit: Floats
    raw_mean: Floats

    def take(self, rows: np.ndarray) -> "Summary":
        return Summary(*(part[rows] if np.ndim(part) else part for part in self))


def checked_range(y: np.ndarray) -> tuple[Floats, Floats]:
    low, high = np.minimum.reduce(y, axis=-1), np.maximum.reduce(y, axis=-1)
    usable = (low >= 0) & (low < high) & (high < np.inf)
    if not (usable if y.ndim == 1 else usable.all()):
        require_non_negative(y)
        require_varying(low, high)
    return low, high


def summarize(y: np.ndarray, low: Floats, high: Floats) -> Summary:
    """A batch must have fewer than BINNED_FROM columns, since each large sample has bins of its own."""
    n, first, second = y.shape[-1], 0.0, 0.0
    for block in blocks(y):
        excess = block - low[..., None]
        excess /= high[..., None]
        first, second = first + np.add.reduce(excess, axis=-1) / n, second + np.vecdot(excess, excess) / n
    mean, variance = low / high + first, second - first * first
    norm = (mean * mean + variance) ** 0.5
    unit, raw_mean, mean, variance = high * norm, low + high * first, mean / norm, variance / (norm * norm)
    points, weights = (y / unit[..., None], 1 / n) if n < BINNED_FROM else _bin(y, unit, 1 / norm, variance / mean)
    return Summary(points, weights, mean, variance, 1 / norm, unit, raw_mean)


def _bin(y: np.ndarray, unit: float, largest: float, offset: float) -> tuple[np.ndarray, np.ndarray]:
    """Bins even in log(y + offset), read off the leading bits. The offset is 1/t at the largest useful tilt."""
    first, last = (np.array((offset, largest + offset)).view(np.int64) >> (52 - _BIN_BITS)).tolist()
    sums = np.zeros((3, last - first + 2))
    for block in blocks(y):
        points = block / unit
        shifted = points + offset
        index = shifted.view(np.int64) >> (52 - _BIN_BITS)
        index -= first
        sums[0] += np.bincount(index, None, sums.shape[1])
        np.add.at(sums[1], index, points)
        np.add.at(sums[2], index, np.multiply(points, points, out=shifted))
    counts, totals, squares = sums.compress(sums[0] > 0, axis=1)
    means = totals / counts
    return two_point_rule(counts / len(y), means, np.sqrt(np.abs(squares / counts - means * means)))


def variance_and_mu(tilt: Floats) -> tuple[Floats, Floats]:
    variance = 2 / (1 + (1 + 4 * tilt * tilt) ** 0.5)
    return variance, tilt * variance


def shortfall(summary: Summary, variance: Floats, mu: Floats) -> Floats:
    """How far mu lies below the sample mean."""
    return (variance - summary.variance) / (summary.mean + mu)


def reflected_mass(summary: Summary, tilts: np.ndarray) -> np.ndarray:
    """The mean of y·(1 − tanh(t·y)) for each tilt on the last axis. The profile's slope is `shortfall` less this."""
    terms = tilts[..., None] * summary.points[..., None, :]
    np.subtract(1, np.tanh(terms, out=terms), out=terms)
    return (terms @ (summary.points * summary.weights)[..., None])[..., 0]


def reflection_loss(scaled: np.ndarray) -> np.ndarray:
    """log 2 − log(1 + exp(−2·t·y)), computed in place from t·y, in a form that cannot underflow."""
    return np.log1p(np.tanh(scaled, out=scaled), out=scaled)


def height(summary: Summary, tilt: Floats, mean_loss: Floats) -> Floats:
    """The log-likelihood for each observation, in the summary's unit, given the mean of `reflection_loss`."""
    variance, mu = variance_and_mu(tilt)
    misfit = (summary.variance + shortfall(summary, variance, mu) ** 2) / variance
    return _LOG_TWO - LOG_ROOT_TWO_PI - mean_loss - (np.log(variance) + misfit) / 2


def exact_height(y: np.ndarray, summary: Summary, tilt: Floats) -> Floats:
    """The height on the data themselves, binned or not."""
    total = 0.0
    for block in blocks(y):
        scaled = block / summary.unit[..., None]
        scaled *= tilt[..., None]
        total = total + np.add.reduce(reflection_loss(scaled), axis=-1)
    return height(summary, tilt, total / y.shape[-1])


def parameters(summary: Summary, tilt: Floats) -> tuple[Floats, Floats]:
    """mu and sigma in the unit of the data."""
    variance, mu = variance_and_mu(tilt)
    from_mean = summary.raw_mean - summary.unit * shortfall(summary, variance, mu)
    # Masks and not np.where, which is slow on the scalars of one sample.
    return (tilt > 1) * from_mean + (tilt <= 1) * mu * summary.unit, summary.unit * variance**0.5
