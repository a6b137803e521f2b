"""Everything that the kernel says of an expression is held against mpmath, at random points."""

from contextlib import suppress
from fractions import Fraction

import mpmath
import pytest
from flint import arb, ctx

from orbitcheck.formula.parse import parse_expression
from orbitcheck.formula.substitution import substitute
from orbitcheck.formula.tree import FUNCTIONS, ZERO, Variable, apply, number
from orbitcheck.kernel.balls import ball, enclose
from orbitcheck.kernel.boxes import signs_on_box, taylor_coefficients
from orbitcheck.kernel.context import PRECISION, Context, is_zero
from orbitcheck.kernel.limits import finite_limit
from orbitcheck.kernel.points import Undefined, sign
from orbitcheck.kernel.polynomials import term, tree
from orbitcheck.kernel.primitives import primitive
from orbitcheck.kernel.ranges import EVERYTHING, Ranges, outward
from orbitcheck.kernel.rejection import Rejected
from orbitcheck.kernel.signs import NONNEGATIVE, POSITIVE

X, Y = Variable("x"), Variable("y")


@pytest.fixture(autouse=True)
def precision():
    with ctx.workprec(PRECISION):
        yield


def as_ball(value):
    """With room for mpmath's own rounding, which a root can magnify."""
    with ctx.workprec(600):
        return arb(mpmath.nstr(value, 140)) + arb(0, 1e-65)


def trials(oracle, count, depth=3):
    """An expression, a point, its value there, and intervals around the point."""
    for _ in range(count):
        expr, point = oracle.expression(depth), {name: oracle.rational() for name in "xy"}
        widths = [0, 0, Fraction(1, 1000), Fraction(1, 8), 1, 5]
        around = {n: (v - oracle.random.choice(widths), v + oracle.random.choice(widths)) for n, v in point.items()}
        yield expr, point, oracle.value(expr, point), around


def test_balls_hold_the_value_at_any_precision(oracle):
    finite = 0
    for expr, _, value, around in trials(oracle, 2500):
        with ctx.workprec(oracle.random.choice((4, 30, 150))):
            found = enclose(expr, {name: ball(low).union(ball(high)) for name, (low, high) in around.items()})
        if found.is_finite() and value is not None:
            finite += 1
            assert found.overlaps(as_ball(value)), (expr, around)
    assert finite > 700


@pytest.mark.parametrize("name", sorted(FUNCTIONS))
def test_each_function_keeps_its_domain_and_value_in_primitives(name, oracle):
    for point in map(Fraction, ("-3", "-1", "-1/2", "0", "1/3", "1", "2")):
        expr = apply(name, number(point))
        value = oracle.value(expr, {})
        assert Context().is_defined(primitive(expr)) == (value is not None), expr
        if value is None:
            assert not enclose(expr, {}).is_finite()
        else:
            assert abs(oracle.value(primitive(expr), {}) - value) < 1e-70


def test_ranges_hold_the_value(oracle):
    checked = 0
    for expr, _, value, around in trials(oracle, 2500):
        bounds = {Variable(name): outward(*map(ball, ends)) for name, ends in around.items()}
        bounds[X] = oracle.random.choice([bounds[X], bounds[X]._replace(high=EVERYTHING.high), EVERYTHING])
        if value is not None:
            span, checked = Ranges(bounds, {})(primitive(expr)), checked + 1
            assert not as_ball(value) < span.low and not as_ball(value) > span.high, (expr, bounds)
    assert checked > 1000


def context_around(oracle, point, around):
    """Facts that are true at the point."""
    context = Context()
    for name, (low, high) in around.items():
        for gap in oracle.random.sample([Variable(name) - low, high - Variable(name)], oracle.random.randint(0, 2)):
            context = context.given(gap, NONNEGATIVE)
    extra = oracle.expression(2)
    if (value := oracle.value(extra, point)) is not None:
        context = context.given(extra, frozenset({int(mpmath.sign(value)), oracle.random.choice((0, 1, -1))}))
    return context


def test_signs_definedness_and_normal_forms_are_right_in_a_context(oracle):
    decided = rewritten = 0
    for expr, point, value, around in trials(oracle, 700):
        context, plain = context_around(oracle, point, around), primitive(expr)
        assert not context.is_empty, context.facts
        if value is None:
            if context.is_defined(plain):
                sign(0 * at(expr, point))  # Raises if it is undefined, and not merely large.
            continue
        decided += len(context.signs(plain)) < 3
        assert mpmath.sign(value) in context.signs(plain), (expr, context.facts, point)
        with suppress(Rejected):
            polynomial = context.form.of(plain)
            for form in (polynomial, context.form.tidy(polynomial), term(*context.form.factored(polynomial))):
                if (other := oracle.value(tree(form), point)) is not None:
                    rewritten += 1
                    assert abs(other - value) < 1e-40, (expr, tree(form), context.facts, point)
    assert decided > 150 and rewritten > 700


def at(expr, point):
    return substitute(expr, {name: number(value) for name, value in point.items()})


def test_signs_at_points_are_right(oracle):
    undefined = 0
    for expr, point, value, _ in trials(oracle, 800):
        try:
            found = sign(at(expr, point))
        except Undefined:
            undefined += 1
            assert value is None, (expr, point)
        else:
            assert value is None or found in (None, mpmath.sign(value)), (expr, point)
    assert undefined > 100


def test_taylor_forms_hold_the_sign_on_a_box(oracle):
    decided = 0
    for expr, point, value, around in trials(oracle, 900):
        if value is not None:
            # The offset puts the value just past 0, where a bound that is too tight would show.
            offset = Fraction(mpmath.nstr(value, 30)) + oracle.random.choice((-1, 1)) * Fraction(1, 10**4)
            box = {Variable(name): outward(*map(ball, ends)) for name, ends in around.items()}
            signs = signs_on_box(Context(), primitive(expr - offset), box)
            decided += len(signs) == 1
            assert (1 if value > oracle.value(number(offset), {}) else -1) in signs, (expr, point, around)
    assert decided > 60


@pytest.mark.parametrize(
    "text", ["exp(x)/(2 - x)^3", "asin(x)*atan(x)", "erfc(x^2)", "x^x", "abs(x - 1)^(1/3)", "max(sin(x), cos(x))^5"]
)
def test_taylor_coefficients_match_mpmath(text, oracle):
    expr, step = parse_expression(text), Fraction(1, 10**12)
    found = taylor_coefficients(primitive(expr), {"x": ball(Fraction(1, 3))}, "x", 6)
    values = [oracle.value(expr, {"x": Fraction(1, 3) + k * step}) for k in range(6)]
    for order, coefficient in enumerate(found):
        expected = mpmath.difference(values, order) * 10 ** (12 * order) / mpmath.factorial(order)
        assert float(coefficient) == pytest.approx(float(expected), rel=1e-8)


def test_limits_agree_with_values_near_the_end(oracle):
    context, found = Context().assuming((X, POSITIVE), (number(Fraction(1, 8)) - X, POSITIVE)), 0
    texts = ("x", "x^2", "sin(x)", "exp(x) - 1", "log(x)", "1/x", "-1/x", "exp(-1/x)", "atan(1/x)", "cos(x)", "x^(1/2)")
    parts = [primitive(parse_expression(each)) for each in (*texts, "log(1 + x)", "sin(1/x)", "erfc(1/x)")]
    for _ in range(400):
        first, second, third = (oracle.random.choice(parts) for _ in range(3))
        expr = apply(oracle.random.choice("+-*/"), apply(oracle.random.choice("+-*/"), first, second), third)
        with suppress(Rejected):
            limit, found = finite_limit(context, expr, X, ZERO), found + 1
            with ctx.workprec(30_000):
                near = enclose(expr - limit, {"x": arb(2) ** -2000})
            assert not abs(near) > 0.01, expr
    assert found > 100


@pytest.mark.parametrize(
    "text", ["sqrt(x^2) - x", "log(x^2) - 2*log(abs(x)) + 1e-99", "asin(sin(x)) - x", "(x^2)^(1/4) - x^2"]
)
def test_what_differs_somewhere_is_not_zero(text):
    assert not is_zero(parse_expression(text))


@pytest.mark.parametrize("text", ["0^0", "(1 - 1)^(2 - 2)", "sin(pi)^log(1)"])
def test_no_answer_rests_on_zero_to_the_zero(text):
    assert sign(parse_expression(text)) is None
