"""Fitting a mixture of k normal laws by maximum likelihood."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from orbitcheck.errors import InputError
from orbitcheck.models.mixture import criteria, search
from orbitcheck.models.mixture.binning import distinct_count
from orbitcheck.models.mixture.criteria import Criterion
from orbitcheck.models.mixture.distribution import Mixture
from orbitcheck.models.mixture.information import standard_errors
from orbitcheck.models.mixture.objective import FARTHEST
from orbitcheck.models.samples import Floats, as_samples, refuse_any, require_finite, require_varying, whole_number

MOST_COMPONENTS = 30
_LARGEST_VALUE = 1e300
_LEAST_FLOAT = 5e-324
_ROWS_AT_ONCE = 128
_EMPTY = 1e-3  # A component that accounts for less than this much of an observation has lost its weight.


@dataclass(frozen=True, eq=False)
class MixtureFit:
    """The highest maximum found, which is not certified to be the global one. Components are sorted by mean.

    For a batch, every array has a leading axis of samples.
    """

    weights: np.ndarray
    means: np.ndarray
    sigmas: np.ndarray
    loglik: Floats
    objective: Floats  # The log-likelihood less the ridge penalty, if there is one
    at_bound: np.ndarray  # For each component: whether a bound holds its weight, mean or sigma, or it is empty
    converged: Floats
    n: int

    @property
    def bic(self) -> Floats:
        """The Bayesian information criterion. The k with the lowest is preferred."""
        return (3 * self.weights.shape[-1] - 1) * np.log(self.n) - 2 * self.loglik

    @property
    def standard_errors(self) -> Mixture | None:
        """From the Fisher information. None on a bound, under a penalty, or where the information is singular."""
        if self.weights.ndim > 1:
            raise InputError("standard errors belong to one sample: fit that row of the batch by itself")
        if self.at_bound.any() or self.objective != self.loglik:
            return None
        return standard_errors(Mixture(self.weights, self.means, self.sigmas), self.n)


def fit_mixture(
    x: ArrayLike,
    k: int,
    *,
    min_sigma: float | None = None,
    sieve: tuple[float, float] | None = None,
    ridge: float | None = None,
    effort: str = "standard",
) -> MixtureFit:
    """Fit k normal components to a sample, or to each row of a 2-D array.

    The plain likelihood is unbounded, so by default this seeks its best maximum that is not a spike on a few values.
    Or give one of: `min_sigma`, a floor for every sigma; `sieve=(m, eps)`, for weights ≥ eps and means and log sigmas
    in [−m, m]; `ridge=lam`, to subtract n·lam·Σ(mean² + log² sigma).
    `effort` is "quick", "standard" or "thorough".
    """
    k = whole_number("k", k, least=1)
    if k > MOST_COMPONENTS:
        raise InputError(f"k is limited to {MOST_COMPONENTS}, but got {k}")
    if effort not in search.EFFORTS:
        raise InputError(f"effort must be one of {', '.join(search.EFFORTS)}, not {effort!r}")
    criterion = _criterion(k, min_sigma, sieve, ridge)
    x = _sorted(as_samples(x))
    samples = np.atleast_2d(x)
    origin, unit = np.zeros((len(samples), 1)), np.ones((len(samples), 1))
    if sieve is None and ridge is None:
        require_enough(x, k)
        origin = np.clip(0, samples[:, :1], samples[:, -1:])
        if min_sigma is None:
            unit = _default_floor(samples)
        samples -= origin
        samples /= unit
    elif sieve is not None and np.log(np.abs(samples[:, [0, -1]]).max() / FARTHEST + 1e-300) > sieve[0]:
        raise InputError("the data lie too far outside the sieve to compute their likelihood: raise m, or rescale them")

    with np.errstate(all="ignore"):
        batches = (samples[first : first + _ROWS_AT_ONCE] for first in range(0, len(samples), _ROWS_AT_ONCE))
        found = [one for batch in batches for one in search.maximize(batch, k, criterion, effort)]
    fields = _in_data_units(found, criterion, origin, unit, x.shape[-1])
    if x.ndim == 1:
        fields = [field[0] if field.ndim > 1 else field[0].item() for field in fields]
    weights, means, sigmas, loglik, objective, at_bound, converged = fields
    sigmas = np.maximum(sigmas, min_sigma or 0)
    return MixtureFit(weights, means, sigmas, loglik, objective, at_bound, converged, x.shape[-1])


def require_enough(x: np.ndarray, k: int) -> None:
    """Refuse sorted samples that cannot give each component a location and a spread."""
    if x.shape[-1] < 2 * k:
        raise InputError(f"too few points for k = {k}: there are {x.shape[-1]}, and each component needs two")
    require_varying(x[..., 0], x[..., -1])
    fewest = min(map(distinct_count, np.atleast_2d(x)))
    if fewest < k:
        raise InputError(f"too few distinct values for k = {k}: there are {fewest}")


def _criterion(k: int, min_sigma: float | None, sieve: tuple[float, float] | None, ridge: float | None) -> Criterion:
    if sum(option is not None for option in (min_sigma, sieve, ridge)) > 1:
        raise InputError("give only one of min_sigma, sieve and ridge")
    if sieve is not None:
        if np.shape(sieve) != (2,):
            raise InputError(f"sieve must be a pair (m, eps), not {sieve!r}")
        return criteria.on_sieve(*sieve, k)
    if ridge is not None:
        return criteria.with_ridge(ridge)
    # By default the data are measured in their own floor.
    return criteria.with_floor(1, wants_spikes=False) if min_sigma is None else criteria.with_floor(min_sigma)


def _sorted(x: np.ndarray) -> np.ndarray:
    ordered = np.sort(x)
    if not np.abs(ordered[..., [0, -1]]).max() <= _LARGEST_VALUE:
        require_finite(x)
        refuse_any(np.abs(x) > _LARGEST_VALUE, x, f"is beyond the limit of ±{_LARGEST_VALUE:g}")
    return ordered


def _default_floor(samples: np.ndarray) -> np.ndarray:
    """A millionth of the range, or less where narrow groups or outliers lie so far apart that this would blur them."""
    spans, floors = samples[:, -1] - samples[:, 0], []
    for x, span in zip(samples, spans, strict=True):
        gaps = np.diff(x[:: 1 + len(x) // 64])
        gaps = np.sort(gaps[gaps > 0])
        fine_detail = gaps[len(gaps) // 4] / 10 if len(gaps) else span
        computable = max(span / FARTHEST, _LEAST_FLOAT)
        floors.append(max(min(1e-6 * span, fine_detail), computable))
    return np.array(floors)[:, None]


def _in_data_units(
    found: list[search.Found], criterion: Criterion, origin: np.ndarray, unit: np.ndarray, n: int
) -> list[np.ndarray]:
    theta, loglik, converged = map(np.array, zip(*found, strict=True))
    theta = np.take_along_axis(theta, np.lexsort((theta[:, 2], theta[:, 1]))[:, None], axis=-1)
    weights, loglik = np.exp(theta[:, 0]), loglik - n * np.log(unit[:, 0])
    return [
        np.maximum(weights, criterion.min_weight),
        origin + unit * theta[:, 1],
        unit * np.exp(theta[:, 2]),
        loglik,
        loglik - n * criterion.penalty(theta),
        criterion.touches_bound(theta) | (n * weights < _EMPTY),
        converged,
    ]
