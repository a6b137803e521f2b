"""The global maximum-likelihood fit of a folded normal."""

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from orbitcheck.errors import InputError
from orbitcheck.models.folded import search
from orbitcheck.models.folded.information import fisher_information
from orbitcheck.models.folded.intervals import Intervals, likelihood_ratio_intervals
from orbitcheck.models.folded.profile import BINNED_FROM, Summary, checked_range, parameters, summarize
from orbitcheck.models.numerics import NORMAL_REACH
from orbitcheck.models.samples import BLOCK, Floats, as_samples

TIE = 1e-12  # Peaks whose log-likelihoods differ by less than this for each observation count as equal.


class Peak(NamedTuple):
    mu: float
    sigma: float
    loglik: float


class StandardErrors(NamedTuple):
    mu: Floats
    sigma: Floats


@dataclass(slots=True, eq=False)
class FoldedFit:
    """The maximizer with mu ≥ 0; its mirror image (−mu, sigma) fits as well. For a batch, an array of each."""

    mu: Floats
    sigma: Floats
    loglik: Floats
    n: int
    _landscape: tuple[Summary, list[tuple[float, float]]] | None = field(default=None, repr=False)

    @property
    def bic(self) -> Floats:
        return 2 * np.log(self.n) - 2 * self.loglik

    @property
    def standard_errors(self) -> StandardErrors:
        """From the Fisher information; NaN at mu = 0, where it is singular. Near there, use `intervals`."""
        information = fisher_information(np.minimum(self.mu / self.sigma, NORMAL_REACH), 1)
        in_mu, mixed, in_sigma = information[..., 0, 0], information[..., 0, 1], information[..., 1, 1]
        determinant = in_mu * in_sigma - mixed**2
        total = self.n * np.where(determinant > 1e-13 * in_mu, determinant, np.nan)
        return StandardErrors(self.sigma * np.sqrt(in_sigma / total), self.sigma * np.sqrt(in_mu / total))

    @property
    def peaks(self) -> list[Peak]:
        """The local maxima with mu ≥ 0, best first. Far from zero, those that cannot rival the best are left out."""
        summary, peaks = self._of_one_sample()
        return sorted((_peak(summary, *peak, self.n) for peak in peaks), key=lambda peak: -peak.loglik)

    @property
    def orbits(self) -> list[tuple[float, float]]:
        """Each global maximizer (mu, sigma) with mu ≥ 0. Almost every sample has only one."""
        peaks = self.peaks
        return sorted((mu, sigma) for mu, sigma, loglik in peaks if peaks[0].loglik - loglik <= TIE * self.n)

    def intervals(self, level: float = 0.95) -> Intervals:
        """Likelihood-ratio confidence intervals for |mu| and sigma."""
        return likelihood_ratio_intervals(*self._of_one_sample(), self.n, level)

    def _of_one_sample(self) -> tuple[Summary, list[tuple[float, float]]]:
        if self._landscape is None:
            raise InputError("peaks, orbits and intervals belong to one sample: fit that row of the batch by itself")
        return self._landscape


def fit_folded(y: ArrayLike) -> FoldedFit:
    """Fit |N(mu, sigma²)| to a sample, or to each row of a 2-D array, at the global maximum of the likelihood."""
    y = as_samples(y)
    low, high = checked_range(y)
    if y.ndim == 1:
        return _fit_one(y, low, high)
    n = y.shape[1]
    if n >= BINNED_FROM:
        fits = map(_fit_one, y, low, high)
        mu, sigma, loglik = np.transpose([(fit.mu, fit.sigma, fit.loglik) for fit in fits])
    else:
        parts = (slice(start, start + BLOCK // n) for start in range(0, len(y), BLOCK // n))
        mu, sigma, loglik = np.hstack([_fit_rows(y[part], low[part], high[part]) for part in parts])
    return FoldedFit(mu, sigma, loglik, n)


def _fit_one(y: np.ndarray, low: Floats, high: Floats) -> FoldedFit:
    summary = summarize(y, low, high)
    peaks = search.all_peaks(y, summary)
    best = search.highest_peak(np.array([peaks])[..., 1])[0] if len(peaks) > 1 else 0
    return FoldedFit(*_peak(summary, *peaks[best], len(y)), len(y), (summary, peaks))


def _fit_rows(y: np.ndarray, low: np.ndarray, high: np.ndarray) -> tuple[Floats, Floats, Floats]:
    summary = summarize(y, low, high)
    tilts, heights = search.best_peaks(y, summary)
    return _in_data_units(summary, tilts, heights, y.shape[1])


def _peak(summary: Summary, tilt: float, height: float, n: int) -> Peak:
    return Peak(*map(float, _in_data_units(summary, tilt, height, n)))


def _in_data_units(summary: Summary, tilt: Floats, height: Floats, n: int) -> tuple[Floats, Floats, Floats]:
    return *parameters(summary, tilt), n * (height - np.log(summary.unit))
