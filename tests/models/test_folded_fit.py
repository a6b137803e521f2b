"""The folded fit against brute force, and its behaviour on awkward input."""

import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from scipy.optimize import brentq, minimize_scalar

from orbitcheck import InputError, fit_folded
from orbitcheck.models import folded

THREE_PEAKS = np.repeat([48, 127, 216], [23, 6, 1])
CHI_SQUARE_95 = 3.841458820694124


def brute_force(values, counts):
    """Every stationary point has mu² + sigma² equal to the mean square, so zoom in along that arc."""
    radius, best = np.sqrt(np.average(values**2, weights=counts)), -np.inf

    def logliks(angles):
        return folded.log_density(values, radius * np.cos(angles)[:, None], radius * np.sin(angles)[:, None]) @ counts

    angles = np.union1d(np.geomspace(1e-5, 0.3, 150), np.linspace(0.3, np.pi / 2, 400))
    heights = np.pad(logliks(angles), 1, constant_values=-np.inf)
    for peak in np.flatnonzero((heights[1:-1] > heights[:-2]) & (heights[1:-1] >= heights[2:]))[:4]:
        near = angles
        for _ in range(4):
            near = np.linspace(near[max(peak - 1, 0)], near[min(peak + 1, len(near) - 1)], 31)
            close_up = logliks(near)
            peak, best = close_up.argmax(), max(best, close_up.max())
    return best


def hard_sample(seed):
    """Distinct values and their counts: near ties between peaks, atoms at all scales, outliers and heavy tails."""
    rng = np.random.default_rng(seed)
    return [
        (np.array([1, rng.uniform(3, 3.6)]), np.array([rng.integers(4, 12), 1])),
        (rng.lognormal(np.log([48, 127, 216]), 10 ** rng.uniform(-4, -2)), np.array([23, 6, 1]) * rng.choice([1, 99])),
        (rng.lognormal(0, rng.uniform(0, 3), 4), np.ceil(10 ** rng.uniform(0, 4, 4)).astype(int)),
        (np.append(folded.sample(10 ** rng.uniform(0, 3), 1, 20, rng), 0), np.append(np.full(20, 1 + seed % 80), 1)),
        (np.abs(rng.standard_t(rng.uniform(1, 9), 30) + rng.uniform(0, 3)), np.full(30, rng.choice([1, 50]))),
    ][seed % 5]


def test_no_point_beats_the_fit():
    several_peaks = 0
    for values, counts in map(hard_sample, range(400)):
        fit = fit_folded(np.repeat(values, counts))
        assert fit.loglik == pytest.approx(folded.log_density(values, fit.mu, fit.sigma) @ counts, abs=1e-10 * fit.n)
        assert fit.loglik >= brute_force(values, counts) - 1e-10 * fit.n
        several_peaks += len(fit.peaks) > 1
    assert several_peaks > 60


def test_all_three_peaks_are_found():
    peaks = fit_folded(THREE_PEAKS).peaks
    assert [round(peak.mu) for peak in peaks] == [47, 57, 0]
    for mu, sigma, _ in peaks:
        assert np.abs(folded.score(THREE_PEAKS, mu, sigma).sum(axis=0)).max() < 1e-10


def test_a_tie_gives_both_orbits():
    def lead_of_the_left_peak(largest):
        left, right = sorted(fit_folded([1] * 5 + [largest]).peaks)
        return left.loglik - right.loglik

    tied = brentq(lead_of_the_left_peak, 3.163, 3.164, xtol=1e-14)
    assert np.ravel(fit_folded([1] * 5 + [tied]).orbits) == pytest.approx([0.7805, 1.3756, 1.2708, 0.9415], abs=1e-3)
    assert len(fit_folded([1] * 5 + [tied + 1e-6]).orbits) == 1


def test_a_peak_very_near_zero_is_resolved():
    # The fourth moment is a hair below three squared second moments.
    y = np.array([0] * 6 + [1, 1, 0.9999, 0.0] + [0.001])
    y[-1] = brentq(
        lambda v: np.mean(np.append(y[:-1], v) ** 4) / np.mean(np.append(y[:-1], v) ** 2) ** 2 - 2.99999, 0, 1
    )
    assert 0 < min(fit_folded(y).peaks).mu < 0.01


@pytest.mark.parametrize("n", [60, 3000])
@pytest.mark.parametrize("unit", [1e-300, 1e-200, 1e200, 1e305])
def test_the_unit_does_not_matter(n, unit):
    y = folded.sample(1.2, 1, n, 1)
    plain, scaled = fit_folded(y), fit_folded(y * unit)
    assert (scaled.mu / unit, scaled.sigma / unit) == pytest.approx((plain.mu, plain.sigma), rel=1e-9)
    assert scaled.loglik + n * np.log(unit) == pytest.approx(plain.loglik)
    assert np.ravel(scaled.intervals()) / unit == pytest.approx(np.ravel(plain.intervals()))
    assert np.divide(scaled.standard_errors, unit) == pytest.approx(plain.standard_errors)


@pytest.mark.parametrize("n", [50, 40_000])
@pytest.mark.parametrize("offset", [30, 1e4, 1e12])
def test_far_from_zero_it_is_the_normal_fit(n, offset):
    y = folded.sample(offset, 1, n, 2)
    fit = fit_folded(y)
    assert fit.mu == pytest.approx(y.mean(), rel=1e-12)
    assert fit.sigma == pytest.approx((y - offset).std(), rel=1e-9)
    assert fit.standard_errors == pytest.approx((fit.sigma / n**0.5, fit.sigma / (2 * n) ** 0.5))


@pytest.mark.parametrize("shape", [(1500, 30), (3, 2000), (1, 25)])
def test_a_batch_equals_its_rows(shape):
    batch = folded.sample(np.linspace(0, 9, shape[0])[:, None] ** 2 / 9, 1, shape, 3)
    batch[0] = np.resize(THREE_PEAKS, shape[1])
    fits, alone = fit_folded(batch), [fit_folded(row) for row in batch]
    for name in ("mu", "sigma", "loglik"):
        assert getattr(fits, name) == pytest.approx([getattr(fit, name) for fit in alone], rel=1e-8)
    with pytest.raises(InputError, match="one sample"):
        fits.intervals()


@pytest.mark.parametrize(
    "convert", [list, np.float32, np.uint8, pd.Series, pd.DataFrame, lambda y: pd.Series(y, dtype="Int64")]
)
def test_any_container_gives_the_same_fit(convert):
    assert fit_folded(convert(THREE_PEAKS)).mu == fit_folded(THREE_PEAKS.astype(float)).mu


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ([1, -2, 3], "index 1: -2 is negative"),
        ([[1, 2], [3, np.nan]], r"index \(1, 1\): nan is not a finite"),
        (np.ma.masked_equal([1, 2, 9], 9), "index 2"),
        ([2, 2, 2], "all values are equal"),
        ([[1, 2], [0, 0]], "in sample 1 are equal"),
        ([], "no data"),
        (["a", "b"], "real numbers"),
        ([1j, 2], "real numbers"),
        (np.ones((2, 2, 2)), "3 dimensions"),
        (pd.DataFrame({"a": [1, 2], "b": [3, 5]}), "2 columns"),
    ],
)
def test_bad_data_are_named(data, message):
    with pytest.raises(InputError, match=message):
        fit_folded(data)


def test_the_fixed_sigma_maximizer_solves_the_score_equation():
    y = folded.sample(0.7, 1, 200, 4)
    edge = np.sqrt(np.mean(y**2))
    sigmas = edge * np.array([0.01, 0.3, 0.9, 1 - 1e-6, 1 - 1e-12])
    mu = folded.best_mu(y, sigmas)
    assert np.mean(y * np.tanh(y * (mu / sigmas**2)[:, None]), axis=1) == pytest.approx(mu, rel=1e-13)
    assert mu[-1] == pytest.approx(mu[-2] / 1000, rel=1e-3)
    assert folded.best_mu(y, [edge * (1 + 1e-12), 1e300, 1e-300]) == pytest.approx([0, 0, y.mean()])
    assert folded.best_mu([y, 1e200 * y, 0 * y], [sigmas[1], 1e200 * sigmas[1], 1]) == pytest.approx(
        [mu[1], 1e200 * mu[1], 0]
    )


@pytest.mark.parametrize("y", [folded.sample(mu, 1, n, 5) for mu, n in [(0, 40), (1.5, 300), (50, 9), (1, 5000)]])
def test_the_profiles_drop_by_the_critical_value_at_the_ends_of_the_intervals(y):
    fit = fit_folded(y)
    intervals = fit.intervals()
    assert 2 * (fit.loglik - folded.profile_loglik(y, intervals.sigma)) == pytest.approx([CHI_SQUARE_95] * 2, abs=1e-4)
    for mu in intervals.mu:
        best = minimize_scalar(lambda sigma, mu=mu: -folded.loglik(y, mu, sigma), bounds=(0.1, 5))
        drop = 2 * (fit.loglik + best.fun)
        assert drop == pytest.approx(CHI_SQUARE_95, abs=1e-4) or (mu == 0 and drop < CHI_SQUARE_95)


def test_an_interval_covers_both_of_two_separate_peaks():
    fit = fit_folded(np.repeat([1, 3.16365], [50_000, 10_000]))
    low, high = fit.intervals().mu
    assert low < 0.78 and 1.271 < high < 1.3


def test_there_are_no_standard_errors_at_zero():
    fit = fit_folded([0.1, 0.2, 0.1, 0.3, 0.1, 5])
    assert fit.mu == 0 and np.isnan(fit.standard_errors).all()


def test_a_fault_planted_in_the_search_shows(monkeypatch):
    monkeypatch.setattr(folded.search, "highest_peak", lambda heights: np.zeros(len(heights), int))
    assert fit_folded(THREE_PEAKS).mu == fit_folded([THREE_PEAKS] * 2).mu[0] == 0


def test_fitting_imports_no_scipy():
    script = (
        "import sys, numpy, orbitcheck; x = numpy.random.default_rng(0).random(6000);"
        "orbitcheck.fit_folded(x).intervals(); orbitcheck.fit_mixture(x, 2); sys.exit('scipy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
