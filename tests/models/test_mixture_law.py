"""A mixture's functions against mpmath and finite differences."""

import mpmath as mp
import numpy as np
import pytest

from orbitcheck import InputError
from orbitcheck.models import mixture

LAW = np.array([[0.2, 0.5, 0.3], [-1, 0.5, 4], [0.4, 1, 2.5]])


def exact_log_density(x, weights, means, sigmas):
    return mp.log(mp.fsum(w * mp.npdf(x, m, s) for w, m, s in zip(weights, means, sigmas, strict=True)))


@pytest.mark.parametrize("unit", [1, 2.0**-660, 2.0**660])
@pytest.mark.parametrize("x", [-70, -1.1, 3, 80])
def test_density_and_tails_hold_in_any_unit(x, unit):
    law = LAW * [[1], [unit], [unit]]
    with mp.workdps(50):
        below, above = (sum(w * mp.ncdf(side * (x - m) / s) for w, m, s in LAW.T) for side in (1, -1))
        expected = [float(exact_log_density(x, *LAW) - mp.log(unit)), float(below), float(above)]
    found = [function(x * unit, *law) for function in (mixture.log_density, mixture.cdf, mixture.sf)]
    assert found == pytest.approx(expected, rel=1e-11, abs=0)


def test_responsibilities_hold_where_every_density_underflows():
    shares = mixture.responsibilities([[0.3, 1e5], [-1e200, 1e300]], *LAW)
    assert shares.sum(axis=-1) == pytest.approx(np.ones((2, 2)))
    assert shares.reshape(4, 3)[1:].tolist() == [[0, 0, 1]] * 3
    assert mixture.log_density(1e200, *LAW) == -np.inf


@pytest.mark.parametrize("weights", [LAW[0], [0, 0.7, 0.3]])
def test_the_gradient_is_in_weights_means_and_log_sigmas(weights):
    def function(*theta):
        return exact_log_density(-0.4, theta[:3], theta[3:6], map(mp.exp, theta[6:]))

    point = [*weights, *LAW[1], *np.log(LAW[2])]
    expected = [float(mp.diff(function, point, order.tolist())) for order in np.eye(9, dtype=int)]
    assert mixture.gradient(-0.4, weights, *LAW[1:]) == pytest.approx(expected, rel=1e-10)


def test_information_is_the_curvature_of_the_divergence():
    direction, step = np.array([1, -2, 0.5, 1, -1, 2, 1, -0.5]), 1e-4
    change = step * np.insert(direction, 2, -direction[:2].sum()).reshape(3, 3)
    moved = [(*(LAW[:2] + side * change[:2]), LAW[2] * np.exp(side * change[2])) for side in (1, -1)]
    curvature = sum(mixture.kl(LAW, law) for law in moved) / step**2
    assert direction @ mixture.fisher_information(*LAW) @ direction == pytest.approx(curvature, rel=1e-5)
    assert mixture.expectation(lambda x: mixture.score(x, *LAW), *LAW) == pytest.approx(np.zeros(8), abs=1e-12)


def test_distant_components_are_as_informative_as_labelled_ones():
    information = mixture.fisher_information([0.25, 0.75], [0, 1e30], [1, 2])
    assert information == pytest.approx(np.diag([16 / 3, 0.25, 0.75 / 4, 0.5, 1.5]), abs=1e-12)


def test_kl_with_narrow_components():
    other = ([0.5, 0.5], [-1, 1.3], [0.05, 0.05])
    expected = mp.quad(
        lambda x: mp.npdf(x) * (mp.log(mp.npdf(x)) - exact_log_density(x, *other)), [-12, -3, 0.1, 0.15, 0.2, 3, 12]
    )
    assert mixture.kl(([1], [0], [1]), other) == pytest.approx(float(expected), rel=1e-10)
    assert mixture.kl(LAW, LAW[:, ::-1]) == pytest.approx(0, abs=1e-14)


def test_moments_and_draws():
    for order in range(6):
        expected = mixture.expectation(lambda x, order=order: x**order, *LAW)
        assert mixture.moment(order, *LAW) == pytest.approx(expected)
    assert mixture.variance(LAW[0], LAW[1] + 1e14, LAW[2]) == pytest.approx(mixture.variance(*LAW), rel=1e-13)
    levels = mixture.cdf(np.sort(mixture.sample(*LAW, (100, 400), 0), axis=None), *LAW)
    assert np.abs(levels - np.linspace(0, 1, len(levels))).max() < 0.01


@pytest.mark.parametrize(
    ("law", "message"),
    [
        (([0.5, 0.6], [0, 1], [1, 1]), "sum to 1"),
        (([1], [0, 1], [1, 1]), "same length"),
        (([1], [0], [-1]), "positive"),
    ],
)
def test_bad_parameters_are_named(law, message):
    with pytest.raises(InputError, match=message):
        mixture.density(0, *law)
