import math

import numpy as np
import pytest
from flint import arb, ctx

from orbitcheck.formula.parse import parse_expression
from orbitcheck.formula.tree import FUNCTIONS
from orbitcheck.kernel.balls import enclose
from orbitcheck.methods.precision.columns import exactly
from orbitcheck.methods.precision.estimates import Imprecise, NoValue, Unknown, context, exact
from orbitcheck.methods.precision.evaluate import Evaluation
from orbitcheck.methods.precision.screen import Screen

ILL_CONDITIONED = [
    "(exp(x) - 1 - x)/x^2",
    "(1 - tanh(x))*exp(2*x)",
    "log(cosh(x)) - abs(x)",
    "sqrt(x^2 + 1) - x",
    "log(exp(-x^2) + exp(-(x - 1)^2)/3)",
    "(1 + 1/x^2)^(x^2)",
    "max(x/3, 1) - min(x^-3, 2)",
    *(f"{name}(x/3 + 1/7)" for name in sorted(FUNCTIONS)),
]
CALCULUS = {
    "integral(exp(-(t - 100)^2) for t in R)": math.sqrt(math.pi),
    "integral(1/(1 + t^2) for t in (-oo, 0))": math.pi / 2,
    "integral(log(t) for t in (0, 1))": -1,
    "integral(t*exp(-t^2) for t in R) + 1": 1,
    "sup(t*exp(-t) for t in (0, oo))": 1 / math.e,
    "inf(abs(t - 7/3) + 1 for t in R)": 1,
    "sup(exp(-10^8*(t - 40)^2) for t in R)": 1,
}


def precise(written, bits=560, **values):
    with context.workprec(bits):
        return Evaluation({name: exact(each) for name, each in values.items()})(parse_expression(written))


@pytest.mark.parametrize("written", ILL_CONDITIONED)
def test_errors_cover_the_distance_to_arb(written):
    random = np.random.default_rng(1)
    places = random.choice([-1, 1], 40) * 10 ** random.normal(0, 2, 40) * np.repeat([1, 1e-9], [35, 5])
    values, errors = Screen(40, {"x": exactly(places)})(parse_expression(written))
    compared = 0
    for place, value, error in zip(places.tolist(), values.tolist(), errors.tolist(), strict=True):
        with ctx.workprec(3000):
            truth = enclose(parse_expression(written), {"x": arb(place)})
            if not math.isfinite(error):
                continue
            assert truth.is_finite() and not abs(truth - value) > 4 * error
            estimate = precise(written, 160, x=place)
            if abs(estimate.error) < 2000:
                sign, mantissa, exponent, _ = estimate.value._mpf_
                assert not abs(truth - arb(((-1) ** sign * mantissa, exponent))) > arb(2) ** (estimate.error + 3)
            compared += 1
    assert compared >= 3


def test_absorption_is_seen_and_more_precision_mends_it():
    assert precise("(1 + exp(-400)) - 1", 160).sign is None
    assert precise("(1 + exp(-400)) - 1", 640).sign == 1


@pytest.mark.parametrize("written", ["1/(x - 2)", "log(x - 3)", "(-x)^(1/2)", "asin(x)", "limit(abs(t)/t for t -> 0)"])
def test_undefined(written):
    with pytest.raises(NoValue):
        precise(written, x=2)


def test_neither_convention_for_zero_to_the_zero():
    with pytest.raises(Unknown):
        precise("x^x", x=0)
    assert np.isnan(Screen(1, {"x": exactly(np.zeros(1))})(parse_expression("x^x")).error[0])


def test_a_divisor_lost_in_rounding_is_not_called_zero():
    with pytest.raises(Imprecise):
        precise("1/(1 - tanh(x))", x=1000)


@pytest.mark.parametrize(("written", "truth"), CALCULUS.items())
def test_integrals_and_suprema(written, truth):
    value, error = Screen(1)(parse_expression(written))
    assert abs(value[0] - truth) <= 4 * error[0] < 1e-5
    assert float(precise(written).value) == pytest.approx(truth, rel=1e-8)


@pytest.mark.parametrize(
    ("written", "truth"),
    [
        ("integral(t^(-9/10) for t in (0, 1))", 10),
        ("integral(abs(sin(t)) for t in (0, 3*pi))", 6),
        ("integral(exp(-10^6*(t - 1000)^2) for t in R)", math.sqrt(math.pi) / 1000),
        ("integral(integral(exp(-s^2 - t^2 - s*t) for s in R) for t in R)", 2 * math.pi / math.sqrt(3)),
        (
            "integral(exp(-(t - 60)^2)*log(exp(-t^2) + exp(-t^2)) for t in R)",
            math.sqrt(math.pi) * (math.log(2) - 3600.5),
        ),
    ],
)
def test_awkward_integrals_in_double_precision(written, truth):
    value, error = Screen(1)(parse_expression(written))
    assert abs(value[0] - truth) <= 4 * error[0] < 1e-6 * abs(truth)


@pytest.mark.parametrize(
    "written", ["integral(1/t for t in (1, oo))", "sup(log(t) for t in (0, oo))", "sup(sqrt(t) for t in [-1, 1])"]
)
def test_double_precision_gives_no_value_to_what_has_none(written):
    assert not np.isfinite(Screen(1)(parse_expression(written)).error[0])


@pytest.mark.parametrize(
    ("written", "truth"),
    [
        ("sum(k^(-3/2) for k in 1..oo)", 2.612375348685488),
        ("sum((-1)^(k + 1)/k for k in 1..oo)", math.log(2)),
        ("sum(2^k for k in 0..oo)", math.inf),
        ("sum(1/k for k in 1..oo)", math.inf),
        ("integral(-1/t for t in (1, oo))", -math.inf),
        ("limit((1 + 1/t)^t for t -> oo)", math.e),
        ("limit(log(log(1/t)) for t -> 0+)", math.inf),
        ("limit(1/t for t -> 0-)", -math.inf),
        ("sup(-log(t) for t in (0, 1))", math.inf),
    ],
)
def test_series_and_limits(written, truth):
    assert float(precise(written).value) == pytest.approx(truth, rel=1e-9)


@pytest.mark.parametrize("written", ["limit(t*sin(t) for t -> oo)", "sum((-1)^k for k in 0..oo)"])
def test_oscillation_has_no_limit(written):
    with pytest.raises((Unknown, NoValue)):
        precise(written)
