import math
from random import Random

import mpmath
import pytest
from flint import arb, ctx

from orbitcheck.formula.parse import parse_expression
from orbitcheck.formula.tree import INFINITY, ZERO, Variable
from orbitcheck.kernel import FORMAT, Rejected, replay
from orbitcheck.kernel.analysis.enclosure import Enclosure
from orbitcheck.kernel.analysis.ends import End
from orbitcheck.kernel.balls import enclose

FOLDED = "f(y, m, s) = (exp(-(y - m)^2/(2*s^2)) + exp(-(y + m)^2/(2*s^2)))/(s*sqrt(2*pi))"
PROFILE = (
    "r(t) = sqrt(1 + 4*t^2)",
    "scale = sqrt((5 + c^2)/6)",
    "P(t) = (5*log(cosh(t/scale)) + log(cosh(t*c/scale)))/6 - (r(t) - 1)/2 + log((1 + r(t))/2)/2",
)
UNARY = [
    "exp({})",
    "exp(-{})",
    "log({})",
    "log(1 + {})",
    "sqrt({})",
    "abs({})",
    "{}^2",
    "{}^-1",
    "{}^(3/2)",
    "-{}",
    "sin({})",
]
UNARY += [f"{name}({{}})" for name in ("tanh", "cosh", "sinh", "sech", "atan", "erf", "erfc", "cos")]
BINARY = ["{} + {}", "{} - {}", "{}*{}", "{}/{}", "max({}, {})", "min({}, {})", "{}^{}"]


def certificate(point=None, hints=None, tolerance=-20, boxes=2000, **bracket):
    fields = {"point": point or {}, "hints": hints or {}, "tolerance": tolerance, "boxes": boxes}
    return {"format": FORMAT, "kind": "analysis", **fields} | ({"bracket": bracket} if bracket else {})


def bounds(written, hints=None):
    with ctx.workprec(256):
        return Enclosure(arb(2) ** -20, 500, hints or {})(parse_expression(written))


def random_function(random, depth):
    if depth == 0 or random.random() < 0.15:
        return random.choice(["x", "x", "x", "1", "2", "(1/3)", "(x - 5)"])
    form = random.choice(random.choice([UNARY, BINARY]))
    return "(" + form.format(*(random_function(random, depth - 1) for _ in range(2))) + ")"


def test_the_range_at_an_end_holds_every_value_there():
    random, informative = Random(1), 0
    for _ in range(600):
        body, start = parse_expression(random_function(random, 3)), random.choice([4, 16, 1024])
        target, sign = random.choice([(INFINITY, 1), (-INFINITY, -1), (ZERO, 1), (ZERO, -1)])
        with ctx.workprec(256):
            low, high = End(body, Variable("x"), target, sign > 0, {}).range(start)
            informative += low.is_finite() or high.is_finite()
            for factor in (1, 1.25, 3, 50, 1e6):
                u = arb(sign * start * factor)
                value = enclose(body, {"x": 1 / u if target is ZERO else u})
                assert not (value < low or value > high), (body, target, sign, start, factor)
    assert informative > 250


def test_integrals_and_suprema_hold_independent_values():
    random, informative = Random(2), 0
    names = {name: getattr(mpmath, name) for name in dir(mpmath)} | {"abs": abs, "max": max, "min": min}
    for _ in range(60):
        written = f"{random_function(random, 2)}*exp(-x^2)"
        function = eval(f"lambda x: {written.replace('^', '**')}", names)
        if (area := bounds(f"integral({written} for x in (0, oo))")).ball.is_finite():
            informative += 1
            truth = mpmath.quad(function, [0, 1 / 3, 1, 2, 3, 4, 5, 6, 7, 12])
            assert float(area.low) - 1e-4 <= truth <= float(area.high) + 1e-4, written
        if (top := bounds(f"sup({written} for x in [1, 3])")).ball.is_finite():
            sampled = max(function(place) for place in mpmath.linspace(1, 3, 201))
            assert float(top.low) - 0.02 * (1 + abs(sampled)) <= sampled <= float(top.high) + 1e-12 * abs(sampled), (
                written
            )
    assert informative > 25


@pytest.mark.parametrize(
    ("written", "truth"),
    [
        ("integral(sqrt(x) for x in (1, 4))", 14 / 3),
        ("integral(abs(x) for x in (-1, 2))", 2.5),
        ("integral(max(x, 1/2) for x in (0, 1))", 5 / 8),
        ("integral(abs(sin(x)) for x in (0, 3*pi))", 6),
        ("integral(sqrt(3 - x)*sqrt(1/(3 - x)) for x in (0, 2))", 2),
        ("integral(1/sqrt(x) for x in (0, 1))", 2),
        ("integral(atan(x) + asin(x/2) + acos(x/2) for x in (0, 1))", 3 * math.pi / 4 - math.log(2) / 2),
        ("integral(asinh(x) for x in (0, 1))", math.asinh(1) + 1 - math.sqrt(2)),
        (
            "integral(acosh(x) + atanh(1/x) for x in (2, 3))",
            mpmath.quad(lambda x: mpmath.acosh(x) + mpmath.acoth(x), [2, 3]),
        ),
        ("integral(exp(-(x - 100)^2) for x in R)", math.sqrt(math.pi)),
        ("integral((x - integral(y*exp(-y) for y in (0, oo)))^2*exp(-x) for x in (0, oo))", 1),
        ("sum(1/k^4 for k in 1..oo)", math.pi**4 / 90),
        ("inf(x + 1/x for x in [1/2, 5])", 2),
        ("limit((1 + 1/x)^x for x -> oo)", math.e),
        ("limit(sin(x)/x for x -> 0)", 1),
    ],
)
def test_enclosures_are_tight_and_right(written, truth):
    low, high = map(float, bounds(written))
    assert truth - 1e-4 < low <= truth + 1e-14 and truth - 1e-14 <= high < truth + 1e-4


def test_the_population_criterion_is_convex_at_a_point(sentence):
    claim = "integral(diff(log(f(y, m, 1)), m, 2)*f(y, 1, 1) for y in (0, oo)) {} | m in R"
    for false in ("< 0.5215", "> 0.5225"):
        assert replay(sentence(claim.format(false), FOLDED), certificate({"m": "1/4"})) == "refuted"


def test_a_sample_with_two_global_maxima(sentence):
    claim = sentence("sup(P(t) for t in [0, 1]) != sup(P(t) for t in [1, 4]) | c in [2, 4]", *PROFILE)
    tie = certificate(tolerance=-22, variable="c", ends=["3.1636", "3.1637"], assumption=None)
    assert replay(claim, tie) == "refuted"
    with pytest.raises(Rejected):
        replay(claim, certificate(variable="c", ends=["3.15", "3.16"], assumption=None))


@pytest.mark.parametrize(
    ("true", "fields"),
    [
        ("integral(x for x in (0, 1)) != 1", {}),
        ("integral(x for x in (0, 1)) == 1/2", {}),
        ("integral(1/x for x in (1, oo)) == oo", {}),
        ("sup(x for x in [0, 1]) <= 1", {"hints": {"x": ["2"]}}),
        ("sup(x for x in (0, 1)) <= 1", {"hints": {"x": ["1"]}}),
        ("sup(tanh(x) for x in R) <= 1", {"hints": {"x": ["1/0"]}}),
        ("sup(tanh(x) for x in R) >= 1", {"hints": {"x": ["oo"]}}),
        ("sup(1/x for x in (0, 1)) == oo", {}),
        ("limit(sup(sin(y)*abs(x)/x for y in R) for x -> 0) == 1", {"hints": {"y": ["1"]}}),
        ("integral(x for x in (0, a)) <= 1/2 | a in (0, 1]", {"point": {"a": "2"}}),
        ("1/x != 0 | x in [-1, 1] | x != 0", {"variable": "x", "ends": ["-1", "1"], "assumption": None}),
        ("x != 0 | x in [-1, 1] | x^2 > 1/4", {"variable": "x", "ends": ["-1", "1"], "assumption": None}),
        ("x != 1/2 | x in 0..1", {"variable": "x", "ends": ["0", "1"], "assumption": None}),
        ("x != 0 | x in (0, 1]", {"variable": "x", "ends": ["-1", "1"], "assumption": None}),
        ("x^2 <= 2 | x in R | x^2 == 2", {"variable": "x", "ends": ["1.41", "1.42"], "assumption": 0}),
        ("x < 1 | x in R | x < 1", {"variable": "x", "ends": ["0", "2"], "assumption": 0}),
        ("x - 1 < 2 | x in [0, 2]", {"variable": "x", "ends": ["0", "2"], "assumption": None}),
    ],
)
def test_true_claims_are_never_refuted(sentence, true, fields):
    with pytest.raises(Rejected):
        replay(sentence(true), certificate(**fields))
