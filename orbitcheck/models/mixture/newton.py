"""Climbing to the nearest maximum from many starts at once, by damped Newton steps that respect the bounds.

Curvatures are replaced by their absolute values, so every step leads uphill and saddles repel.
"""

from typing import NamedTuple

import numpy as np

from orbitcheck.models.mixture.binning import Binned
from orbitcheck.models.mixture.criteria import Criterion
from orbitcheck.models.mixture.objective import Expansion, em_step, expand

_LONGEST_STEP = 2.0  # in log weight, sigmas of the mean, or log sigma
_FIRST_DAMPING = 0.5
_EM_EVERY = 12  # A collapsing component reaches its bound in one EM step, but in hundreds of Newton steps.
_OPTIMISM = 6  # A start is given up when this many times its predicted gain would not bring it near the leader.


class Pace(NamedTuple):
    gain: float  # Converged when the predicted gain in log-likelihood is below this
    lag: float  # How far behind the best start of its sample a start may end and still be of interest
    steps: int
    fresh: bool  # Fresh starts take an EM step first, which makes them feasible, and then go cautiously.


class Summits(NamedTuple):
    theta: np.ndarray
    value: np.ndarray
    converged: np.ndarray

    def take(self, chosen: np.ndarray | slice) -> "Summits":
        return Summits(self.theta[chosen], self.value[chosen], self.converged[chosen])


def climb(starts: np.ndarray, data: Binned, owners: np.ndarray, criterion: Criterion, pace: Pace) -> Summits:
    """`data` has a row for each start. `owners` numbers the sample that each belongs to, in ascending order."""
    n = round(data.counts[0].sum())
    theta = em_step(starts, data, criterion) if pace.fresh else starts.copy()
    here = expand(theta, data, criterion, n)
    summits = Summits(theta.copy(), here.value.copy(), np.zeros(len(starts), dtype=bool))
    live, damping = np.arange(len(starts)), np.full(len(starts), _FIRST_DAMPING if pace.fresh else _FIRST_DAMPING / 10)
    firsts = np.searchsorted(owners, np.arange(owners[-1] + 1))
    for count in range(1, pace.steps + 1):
        step, gain = _newton_step(theta, here, damping, criterion, n)
        trial = criterion.project(theta + step) if count % _EM_EVERY else em_step(theta, data, criterion)
        there = expand(trial, data, criterion, n)
        better = there.value >= here.value - 1e-15 * np.abs(here.value)
        damping *= np.where(better, 0.4, 8)
        if better.all():
            theta, here = trial, there
        else:
            for kept, new in zip((theta, *here), (trial, *there), strict=True):
                kept[better] = new[better]
        summits.theta[live], summits.value[live], summits.converged[live] = theta, here.value, gain < pace.gain
        leader = np.maximum.reduceat(summits.value, firsts)[owners[live]]
        going = (gain >= pace.gain) & (here.value + _OPTIMISM * gain + pace.lag > leader) & (damping < 1e12)
        if not going.all():
            if not going.any():
                break
            live, theta, damping, data = live[going], theta[going], damping[going], data.take(going)
            here = Expansion(*(part[going] for part in here))
    return summits


def _newton_step(
    theta: np.ndarray, here: Expansion, damping: np.ndarray, criterion: Criterion, n: int
) -> tuple[np.ndarray, np.ndarray]:
    """The step, and the gain that an undamped one predicts."""
    sigmas = np.exp(theta[:, 2])
    scale, slope, curvature = _whitened(theta, sigmas, here, criterion, n)
    bends, directions = np.linalg.eigh(curvature)
    bends = np.abs(bends) + 1e-11
    pulls = (slope[:, None, :] @ directions)[:, 0]
    brake = damping * np.sqrt(np.vecdot(pulls, pulls) / n)
    step = (directions @ (pulls / (bends + brake[:, None]))[..., None]).reshape(theta.shape) * scale
    step /= np.maximum(np.maximum.reduce(np.abs(step), axis=(1, 2), keepdims=True) / _LONGEST_STEP, 1)
    step[:, 1] *= sigmas
    return step, np.vecdot(pulls, pulls / bends) / 2


def _whitened(
    theta: np.ndarray, sigmas: np.ndarray, here: Expansion, criterion: Criterion, n: int
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Coordinates in which separated components have unit curvature: their scale, and the derivatives in them.

    A parameter that presses against its bound gets scale zero.
    """
    fits, counts, weights = len(theta), here.gradient[:, 0], np.exp(theta[:, 0])
    scale = ((counts + 1)[:, None] * [[1], [1], [2]]) ** -0.5
    slope, diagonal = here.gradient.copy(), np.zeros_like(theta)
    demand = n * weights if not criterion.min_weight else _multiplier(counts, weights, criterion.min_weight) * weights
    slope[:, 0] -= demand
    if criterion.ridge:
        stiffness = np.sqrt(2 * n * criterion.ridge) * np.stack((sigmas, np.ones_like(sigmas)), axis=1)
        scale[:, 1:] = 1 / np.hypot(1 / scale[:, 1:], stiffness)
        stiffness *= scale[:, 1:]
        diagonal[:, 1:] = stiffness**2
    diagonal[:, 0] = demand * scale[:, 0] ** 2
    slope *= scale
    if criterion.ridge:
        slope[:, 1:] -= stiffness * np.sqrt(2 * n * criterion.ridge) * theta[:, 1:]

    free = np.where(slope < 0, theta > criterion.lower + 1e-14, theta < criterion.upper)
    if criterion.min_weight * theta.shape[-1] > 1 - 1e-12:
        free[:, 0] = False
    scale *= free
    flat = scale.reshape(fits, -1)
    curvature = here.hessian * flat[:, None, :]
    curvature *= -flat[:, :, None]
    curvature.reshape(fits, -1)[:, :: flat.shape[1] + 1] += np.where(free, diagonal, 1).reshape(fits, -1)
    slope = (slope * free).reshape(fits, -1)
    if criterion.min_weight and not free[:, 0].all():
        slope, curvature = _keeping_total_weight(weights * scale[:, 0], slope, curvature)
    return scale, slope, curvature


def _multiplier(counts: np.ndarray, weights: np.ndarray, least: float) -> np.ndarray:
    """Lagrange's, for weights that sum to 1: observations per unit of weight, among weights not held at the bound."""
    free = (weights > least * (1 + 1e-12)) | (weights == weights.max(axis=-1, keepdims=True))
    for _ in range(2):
        multiplier = (np.vecdot(counts, free) / np.vecdot(weights, free))[:, None]
        free |= counts > multiplier * weights
    return multiplier


def _keeping_total_weight(
    normal: np.ndarray, slope: np.ndarray, curvature: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """The derivatives within the plane on which the free weights keep their sum."""
    unit = np.zeros_like(slope)
    unit[:, : normal.shape[1]] = normal / np.maximum(np.linalg.norm(normal, axis=1, keepdims=True), 1e-300)
    across = unit[:, :, None] * unit[:, None, :]
    along = np.eye(slope.shape[1]) - across
    return (along @ slope[..., None])[..., 0], along @ curvature @ along + across
