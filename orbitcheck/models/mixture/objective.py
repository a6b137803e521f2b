"""The criterion and its derivatives for many fits at once, each on its own row of binned data."""

from functools import cache
from typing import NamedTuple

import numpy as np

from orbitcheck.models.mixture.binning import Binned
from orbitcheck.models.mixture.criteria import Criterion
from orbitcheck.models.mixture.distribution import exponentiate
from orbitcheck.models.samples import LOG_ROOT_TWO_PI

FARTHEST = 1e30  # Residuals stop here, so that their fourth powers stay finite.


class Posterior(NamedTuple):
    """Arrays by fit, component and point; the log-density has no axis of components."""

    residuals: np.ndarray
    squares: np.ndarray
    shares: np.ndarray
    log_density: np.ndarray


class Expansion(NamedTuple):
    """The criterion's value, and the log-likelihood's derivatives in log weights, means (in sigmas) and log sigmas.

    The weights are treated as free, so the gradient in a log weight is that component's count.
    """

    value: np.ndarray
    gradient: np.ndarray
    hessian: np.ndarray


def log_terms(theta: np.ndarray, data: Binned) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Each point's residual and mean square residual in each component, and the log of its weighted density there."""
    precision = np.exp(-theta[..., 2, :, None])
    z = data.points[..., None, :] - theta[..., 1, :, None]
    z *= precision
    np.minimum(np.maximum(z, -FARTHEST, out=z), FARTHEST, out=z)
    squares = np.minimum(data.blurs[..., None, :] * precision, FARTHEST)
    squares *= squares
    squares += z * z
    terms = squares * -0.5
    terms += (theta[..., 0, :] - theta[..., 2, :] - LOG_ROOT_TWO_PI)[..., None]
    return z, squares, terms


def posterior(theta: np.ndarray, data: Binned) -> Posterior:
    z, squares, terms = log_terms(theta, data)
    total, log_density = exponentiate(terms)
    terms /= total[..., None, :]
    return Posterior(z, squares, terms, log_density)


def em_step(theta: np.ndarray, data: Binned, criterion: Criterion) -> np.ndarray:
    """One expectation step and the criterion's exact M-step."""
    masses = posterior(theta, data).shares * data.counts[..., None, :]
    counts = masses.sum(axis=-1)
    masses = np.where(masses > 1e-50 * counts[..., None], masses / counts[..., None], 0)
    # Offsets from each component's heaviest point make the mean of a spike exact.
    anchors = np.take_along_axis(data.points, masses.argmax(axis=-1), axis=-1)
    offsets = data.points[..., None, :] - anchors[..., None]
    shifts = np.vecdot(masses, offsets)
    spreads = np.sqrt(masses) * np.stack(np.broadcast_arrays(offsets - shifts[..., None], data.blurs[..., None, :]))
    unit = np.maximum(np.abs(spreads).max(axis=(0, -1)), 1e-300)
    spreads /= unit[..., None]
    return criterion.maximize(counts, anchors + shifts, unit * np.sqrt(np.vecdot(spreads, spreads).sum(axis=0)))


def expand(theta: np.ndarray, data: Binned, criterion: Criterion, n: int) -> Expansion:
    z, squares, shares, log_density = posterior(theta, data)
    fits, k, size = z.shape
    squares -= 1
    scores = np.empty((fits, 3, k, size))
    scores[:, 0] = shares
    np.multiply(shares, z, out=scores[:, 1])
    np.multiply(shares, squares, out=scores[:, 2])
    weighted = scores * data.counts[:, None, None, :]
    gradient = np.add.reduce(weighted, axis=-1)
    hessian = -(weighted.reshape(fits, -1, size) @ scores.reshape(fits, -1, size).mT)

    # To the outer products above, add each component's own curvature, which fills a 3 × 3 block.
    own = np.empty((fits, 3, 3, k))
    own[:, 0] = gradient
    own[:, 1:, 0] = gradient[:, 1:]
    own[:, 1, 1] = np.vecdot(weighted[:, 1], z) - gradient[:, 0]
    own[:, 1:, 2] = np.vecdot(weighted[:, 1:], squares[:, None]) - 2 * gradient[:, 1:]
    own[:, 2, 2] -= 2 * gradient[:, 0]
    own[:, 2, 1] = own[:, 1, 2]
    hessian.reshape(fits, -1)[:, _block_positions(k)] += own.reshape(fits, -1)
    return Expansion(np.vecdot(log_density, data.counts) - n * criterion.penalty(theta), gradient, hessian)


@cache
def _block_positions(k: int) -> np.ndarray:
    row, column, component = np.indices((3, 3, k)).reshape(3, -1)
    return (row * k + component) * 3 * k + column * k + component
