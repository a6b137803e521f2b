"""Mixture fits against independent optimizers, and their behaviour on awkward input."""

import tracemalloc

import numpy as np
import pandas as pd
import pytest

from orbitcheck import InputError, fit_folded, fit_mixture
from orbitcheck.models import mixture

LAW = ([0.35, 0.65], [-1.5, 2], [0.6, 1.1])
SAMPLE = mixture.sample(*LAW, 300, 0)


def parameters(fit):
    return np.array([fit.weights, fit.means, fit.sigmas])


def best_of_random_em(x, k, floor, starts=60, passes=150):
    rng = np.random.default_rng(0)
    weights, means = np.full((starts, k, 1), 1 / k), rng.choice(x, (starts, k, 1))
    sigmas = np.exp(rng.uniform(np.log(floor), np.log(x.std()), means.shape))
    for _ in range(passes):
        terms = weights / sigmas * np.exp(-np.minimum(((x - means) / sigmas) ** 2, 1000) / 2) + 1e-250
        shares = terms / terms.sum(axis=1, keepdims=True)
        weights = shares.mean(axis=2, keepdims=True)
        means = (shares * x).mean(axis=2, keepdims=True) / weights
        sigmas = np.maximum(np.sqrt((shares * (x - means) ** 2).mean(axis=2, keepdims=True) / weights), floor)
    return max(mixture.loglik(x, *law) for law in zip(weights[..., 0], means[..., 0], sigmas[..., 0], strict=True))


@pytest.mark.parametrize("seed", range(6))
def test_no_random_start_does_better(seed):
    rng, k = np.random.default_rng(seed), 2 + seed % 3
    x = np.round(rng.gamma(2, 1, 90) + 4 * rng.integers(2, size=90), 1 + seed % 2)
    fit = fit_mixture(x, k, min_sigma=0.05)
    assert fit.converged and fit.sigmas.min() >= 0.05 and np.all(np.diff(fit.means) >= 0)
    assert fit.loglik == pytest.approx(mixture.loglik(x, *parameters(fit)))
    assert fit.loglik >= best_of_random_em(x, k, 0.05) - 1e-6


@pytest.mark.parametrize("n", [400, 20_000, 300_000])
def test_overlapping_components_converge(n):
    x = mixture.sample([0.4, 0.6], [0, 1.5], [1, 0.8], n, 1)
    fit = fit_mixture(x, 2)
    score = mixture.score(x, *parameters(fit)).sum(axis=0)
    assert score @ np.linalg.solve(n * mixture.fisher_information(*parameters(fit)), score) < 1e-5


@pytest.mark.parametrize(("unit", "offset"), [(1e-200, 0), (1e200, 0), (1, 1e9), (-3, 7), (1e-200, -1e-195)])
def test_the_default_fit_ignores_unit_and_offset(unit, offset):
    plain, moved = fit_mixture(SAMPLE, 2), fit_mixture(SAMPLE * unit + offset, 2)
    restored = np.array([moved.weights, (moved.means - offset) / unit, moved.sigmas / abs(unit)])
    assert restored[:, :: int(np.sign(unit))] == pytest.approx(parameters(plain), abs=1e-5)
    assert moved.loglik + 300 * np.log(abs(unit)) == pytest.approx(plain.loglik, abs=1e-4)
    assert np.sort(moved.standard_errors.sigmas) / abs(unit) == pytest.approx(plain.standard_errors.sigmas, rel=1e-4)


@pytest.mark.parametrize("bulk", [300, 50_000])
@pytest.mark.parametrize("distance", [30, 1e5, 1e10])
def test_small_narrow_distant_groups_are_resolved(bulk, distance):
    rng = np.random.default_rng(2)
    groups = [rng.normal(-distance, 0.3, 8), rng.normal(0, 1, bulk), rng.normal(distance / 2, 0.1, 12)]
    fit = fit_mixture(np.concatenate(groups), 3)
    assert fit.sigmas == pytest.approx([group.std() for group in groups], rel=1e-4)
    assert not fit.at_bound.any()


def test_a_narrow_bump_in_a_large_sample_is_found():
    x = mixture.sample([0.49, 0.02, 0.49], [0, 5.2, 6], [1, 0.02, 1], 30_000, 3)
    assert fit_mixture(x, 3).sigmas[1] == pytest.approx(0.02, rel=0.2)


def test_rounding_does_not_tempt_the_default_into_a_spike():
    rounded = np.round(SAMPLE * 4)
    assert fit_mixture(rounded, 2).sigmas == pytest.approx(4 * fit_mixture(SAMPLE, 2).sigmas, rel=0.05)
    assert fit_mixture(rounded, 2, min_sigma=1e-9).at_bound.any()


def test_a_true_atom_is_reported_on_the_bound():
    fit = fit_mixture(np.append(np.zeros(80), np.random.default_rng(4).normal(3, 1, 120)), 2)
    assert fit.at_bound.tolist() == [True, False] and fit.means[0] == 0 and fit.standard_errors is None
    assert fit.weights[0] == pytest.approx(0.4, abs=1e-4)


@pytest.mark.parametrize(("m", "eps"), [(5, 0.01), (1, 0.45), (1.2, 0.5), (0.2, 0.1)])
def test_no_point_of_the_sieve_beats_its_fit(m, eps):
    fit, rng = fit_mixture(SAMPLE, 2, sieve=(m, eps)), np.random.default_rng(5)
    theta = np.array([fit.means, np.log(fit.sigmas)])
    assert fit.weights.min() >= eps and fit.weights.sum() == pytest.approx(1) and np.abs(theta).max() <= m + 1e-15
    assert fit.at_bound.any() == (m < 5)
    for size in np.repeat([1e-3, 0.1, 3], 100):
        first = np.clip(fit.weights[0] + size * rng.normal(), eps, 1 - eps)
        means, t = np.clip(theta + size * rng.normal(size=(2, 2)), -m, m)
        assert mixture.loglik(SAMPLE, [first, 1 - first], means, np.exp(t)) <= fit.loglik + 1e-9


@pytest.mark.parametrize("lam", [1e-3, 0.05, 2])
def test_the_ridge_fit_is_stationary_for_the_penalized_criterion(lam):
    fit = fit_mixture(SAMPLE, 2, ridge=lam)
    theta = np.append(fit.means, np.log(fit.sigmas))
    assert fit.objective == pytest.approx(mixture.loglik(SAMPLE, *parameters(fit)) - 300 * lam * theta @ theta)
    assert mixture.gradient(SAMPLE, *parameters(fit)).mean(axis=0)[2:] == pytest.approx(2 * lam * theta, abs=1e-5)


@pytest.mark.parametrize("n", [40, 8000])
def test_a_weak_ridge_prefers_a_spike_as_its_definition_demands(n):
    x = np.random.default_rng(0).normal(size=n)
    fit = fit_mixture(x, 2, ridge=0.004 / n)
    assert np.log(fit.sigmas.min()) == pytest.approx(-1 / (2 * 0.004))
    assert fit.means[fit.sigmas.argmin()] in x


@pytest.mark.parametrize("limits", [{}, {"min_sigma": 0.8}, {"sieve": (3, 0.1)}, {"ridge": 0.01}])
def test_a_batch_equals_its_rows(limits):
    batch = mixture.sample(*LAW, (140, 200), 6)
    batch[1] = np.round(batch[1], 1)
    fits = fit_mixture(batch, 2, effort="quick", **limits)
    for row in (0, 1, 139):
        alone = fit_mixture(batch[row], 2, effort="quick", **limits)
        assert parameters(fits)[:, row] == pytest.approx(parameters(alone), abs=1e-5)


def test_standard_errors_match_the_spread_of_the_estimates():
    batch = mixture.sample(*LAW, (300, 1000), 7)
    spread = parameters(fit_mixture(batch, 2, effort="quick")).std(axis=1)
    assert np.array(fit_mixture(batch[0], 2).standard_errors) == pytest.approx(spread, rel=0.2)


def test_bic_picks_the_number_of_components():
    fits = [fit_mixture(SAMPLE, k) for k in (1, 2, 3)]
    assert np.argmin([fit.bic for fit in fits]) == 1
    assert parameters(fits[0]).ravel() == pytest.approx([1, SAMPLE.mean(), SAMPLE.std()])


def test_more_effort_is_no_worse():
    x = np.random.default_rng(8).exponential(size=60)
    logliks = [fit_mixture(x, 3, min_sigma=0.01, effort=effort).loglik for effort in ("quick", "standard", "thorough")]
    assert np.diff(logliks).min() > -1e-6 and logliks[2] > logliks[0] + 0.1


@pytest.mark.parametrize("convert", [list, np.float32, np.int16, pd.Series, np.flip])
def test_any_container_or_order_gives_the_same_fit_and_is_left_alone(convert):
    x = np.round(SAMPLE * 50)
    given = convert(x.copy())
    assert np.array_equal(parameters(fit_mixture(given, 2)), parameters(fit_mixture(x, 2)))
    assert np.array_equal(given, convert(x))


@pytest.mark.parametrize("fit", [fit_folded, lambda x: fit_mixture(x, 2)])
def test_memory_stays_within_five_times_the_data(fit):
    x = np.abs(mixture.sample(*LAW, 10**6, 9) + 9).astype(np.float32)
    tracemalloc.start()
    fit(x)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 5 * x.nbytes


@pytest.mark.parametrize(
    ("x", "k", "limits", "message"),
    [
        ([1, 2, np.nan, 4], 1, {}, "index 2: nan"),
        ([1, 2, 3], 2, {}, "too few points for k = 2"),
        ([1, 1, 1, 2, 2, 2], 3, {}, "too few distinct"),
        ([5, 5, 5, 5], 2, {}, "all values are equal"),
        ([1, 2, 1e308], 1, {}, "beyond the limit"),
        (SAMPLE, 0, {}, "k must be a whole number"),
        (SAMPLE, 2.5, {}, "k must be a whole number"),
        (SAMPLE, 31, {}, "limited to 30"),
        (SAMPLE, 2, {"min_sigma": 0}, "min_sigma must be positive"),
        (SAMPLE, 2, {"sieve": (3, 0.6)}, "at most 1/k"),
        (SAMPLE, 2, {"sieve": 3}, "a pair"),
        (SAMPLE * 1e200, 2, {"sieve": (3, 0.1)}, "outside the sieve"),
        (SAMPLE, 2, {"ridge": 1, "min_sigma": 1}, "only one of"),
        (SAMPLE, 2, {"effort": "great"}, "effort must be"),
    ],
)
def test_bad_input_is_named(x, k, limits, message):
    with pytest.raises(InputError, match=message):
        fit_mixture(x, k, **limits)


@pytest.mark.parametrize(("step", "limits"), [("sieve_step", {"sieve": (4, 0.1)}), ("ridge_step", {"ridge": 0.01})])
def test_a_fault_planted_in_an_m_step_shows(monkeypatch, step, limits):
    sound, right = fit_mixture(SAMPLE, 2, effort="quick", **limits), getattr(mixture.steps, step)
    monkeypatch.setattr(mixture.steps, step, lambda counts, means, sds, *rest: right(counts, means, 2 * sds, *rest))
    assert fit_mixture(SAMPLE, 2, effort="quick", **limits).objective < sound.objective - 10
