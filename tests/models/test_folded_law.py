"""The folded normal's functions against mpmath."""

import mpmath as mp
import numpy as np
import pytest

from orbitcheck import InputError
from orbitcheck.models import folded

POINTS = [(0.3, 0, 1), (1.7, -0.8, 0.6), (2, 1e-7, 3), (1e-30, 2, 1), (30, 1, 1), (0.01, 25, 1), (1e6 + 1, 1e6, 2)]


def exact_log_density(y, mu, sigma):
    return mp.log(mp.npdf(y, mu, sigma) + mp.npdf(y, -mu, sigma))


def exact_expectation(function, mu, sigma):
    edges = [0, abs(mu), abs(mu) + 4 * sigma, abs(mu) + 20 * sigma]
    return float(mp.quad(lambda y: function(y) * mp.exp(exact_log_density(y, mu, sigma)), edges))


@pytest.mark.parametrize("unit", [1, 2.0**-660, 2.0**660])
@pytest.mark.parametrize("point", POINTS)
def test_density_and_tails_hold_in_any_unit(point, unit):
    scaled = [unit * part for part in point]
    with mp.workdps(300):
        y, mu, sigma = map(mp.mpf, scaled)
        below = mp.ncdf(y, mu, sigma) - mp.ncdf(-y, mu, sigma)
        expected = [exact_log_density(y, mu, sigma), below, 1 - below, mp.log(1 - below)]
    found = [function(*scaled) for function in (folded.log_density, folded.cdf, folded.sf, folded.log_sf)]
    assert found == pytest.approx([float(value) for value in expected], rel=1e-12, abs=0)


@pytest.mark.parametrize("point", POINTS)
def test_score_and_hessian_are_the_derivatives(point):
    with mp.workdps(60):
        first, second = (
            [float(mp.diff(exact_log_density, point, (0, *order))) for order in orders]
            for orders in ([(1, 0), (0, 1)], [(2, 0), (1, 1), (1, 1), (0, 2)])
        )
    assert folded.score(*point) == pytest.approx(first, rel=1e-12, abs=1e-40)
    assert folded.hessian(*point).ravel() == pytest.approx(second, rel=1e-12, abs=1e-40)


def test_nothing_lies_below_zero_or_at_infinity():
    assert folded.density([-1, np.inf], 0, 1).tolist() == [0, 0]
    assert folded.cdf([-1, 0, np.inf], 1, 1).tolist() == [0, 0, 1]
    assert folded.log_density(1e200, 0, 1e-200) == -np.inf
    assert folded.log_sf(1e4, 0, 1) == pytest.approx(-5e7, rel=1e-6)


@pytest.mark.parametrize(("mu", "sigma"), [(0, 1), (-1.2, 0.7), (9, 2)])
def test_moments(mu, sigma):
    expected = [exact_expectation(lambda y, order=order: y**order, mu, sigma) for order in range(6)]
    assert [folded.moment(order, mu, sigma) for order in range(6)] == pytest.approx(expected, rel=1e-12)
    assert folded.variance(mu, sigma) == pytest.approx(expected[2] - expected[1] ** 2, rel=1e-12)
    assert folded.sample(mu, sigma, 10**5, 0).mean() == pytest.approx(folded.mean(mu, sigma), abs=0.02 * sigma)


def test_variance_survives_a_distant_mean():
    assert folded.variance(1e200, 3) == 9


def test_information_is_the_expected_curvature():
    curvature = folded.expectation(lambda y: folded.hessian(y, -0.9, 1.4), -0.9, 1.4)
    assert folded.fisher_information(-0.9, 1.4) == pytest.approx(-curvature, rel=1e-11)
    limits = folded.fisher_information([0, 1e30], 2)
    assert limits == pytest.approx(np.array([np.diag([0, 0.5]), np.diag([0.25, 0.5])]), abs=1e-13)


@pytest.mark.parametrize(("truth", "other"), [((0, 1), (1, 2)), ((1.5, 0.5), (-0.3, 0.2)), ((-4, 1), (5, 3))])
def test_kl(truth, other):
    expected = exact_expectation(lambda y: exact_log_density(y, *truth) - exact_log_density(y, *other), *truth)
    assert folded.kl(*truth, *other) == pytest.approx(expected, rel=1e-10)
    assert folded.kl(*np.multiply(truth + other, 1e-200)) == pytest.approx(expected, rel=1e-10)


def test_a_bad_scale_is_named():
    with pytest.raises(InputError, match="sigma must be positive"):
        folded.log_density(1, 0, 0)
