from fractions import Fraction

import mpmath
import pytest

from orbitcheck.errors import InputError
from orbitcheck.formula.definitions import parse_definition
from orbitcheck.formula.instance import instance, shape_names
from orbitcheck.formula.parse import parse_chain, parse_declarations
from orbitcheck.formula.rational import rational_value
from orbitcheck.formula.scope import Scope
from orbitcheck.formula.substitution import substitute
from orbitcheck.formula.tree import FUNCTIONS, Apply, Constant, Number, number

DECLARED = "x, i in R; n in 1..oo; j, l in 1..n; y in R^n; w in simplex(n)"
OPERATIONS = {"+": mpmath.fadd, "-": mpmath.fsub, "*": mpmath.fmul, "/": mpmath.fdiv, "^": mpmath.power}
OPERATIONS |= {"neg": mpmath.fneg, "abs": abs, "min": min, "max": max, "derivative": lambda rule, body: rule}


def sentence(claim, *definitions):
    scope = Scope([*parse_declarations(DECLARED), *map(parse_definition, definitions)])
    return scope.sentence(parse_chain(claim)[0])


def value(expr, point):
    match expr:
        case Number(exact):
            return mpmath.mpf(exact.numerator) / exact.denominator
        case Constant("pi"):
            return mpmath.pi
        case Apply(operator, arguments):
            return (OPERATIONS.get(operator) or getattr(mpmath, operator))(*(value(each, point) for each in arguments))
    return point[expr.name]


@pytest.mark.parametrize(
    "body",
    [f"{name}(x^2/3 + {int(name == 'acosh')})" for name in sorted(FUNCTIONS)]
    + ["x^x", "x^(3/2)/(1 - x)^3", "max(x, x^2)*min(x, -x^3)", "(-x)^-2"],
)
def test_derivatives_agree_with_numerical_ones(body):
    relation = sentence(f"diff({body}, x) == {body}").relation
    numerical = mpmath.diff(lambda x: value(relation.right, {"x": x}), 0.7)
    assert value(relation.left, {"x": mpmath.mpf(0.7)}) == pytest.approx(numerical, rel=1e-10)


def test_a_derivative_in_one_item_sees_that_term_of_every_sum():
    body = "y[j]*sum(y[j]*sum(y[i]^2*y[j] for i in 1..n) for j in 1..n)"
    relation = instance(sentence(f"diff({body}, y[j]) == {body}"), {"n": 3, "j": 2}).relation
    others = {"y[1]": 0.3, "y[3]": -1.1}
    numerical = mpmath.diff(lambda y: value(relation.right, others | {"y[2]": y}), 0.7)
    assert value(relation.left, others | {"y[2]": 0.7}) == pytest.approx(numerical, rel=1e-10)


def test_an_argument_is_not_captured_by_a_sum():
    written_out = instance(sentence("f(i) == 0", "f(x) = sum(x*i for i in 1..n)"), {"n": 3})
    assert rational_value(substitute(written_out.relation.left, {"i": number(10)})) == 60


def test_a_definition_may_bind_a_name_in_its_argument():
    mean = "mean(g for Y) = integral(g for Y in (0, 1))"
    assert sentence("mean(Y^2) < 1", mean) is sentence("integral(Y^2 for Y in (0, 1)) < 1")


def test_an_instance_keeps_the_simplex_and_the_domains_of_its_sizes():
    general = sentence("sum(w[i] for i in 1..n) == w[j]")
    assert shape_names(general) == ["n", "j"]
    small = instance(general, {"n": 2, "j": 1})
    assert rational_value(substitute(small.relation.left, {"w[1]": number(Fraction(1, 3))})) == 1
    assert parse_chain("5 <= 2")[0] in instance(sentence("j < 3"), {"n": 2, "j": 5}).assumptions


@pytest.mark.parametrize(
    ("claim", "definitions", "cause"),
    [
        ("sine(x) < 1", [], "did you mean 'sin"),
        ("z < 1", [], "'z' is not declared"),
        ("e^x > 0", [], "Euler"),
        ("y < 1", [], "needs an index"),
        ("x[1] < 1", [], "not a family"),
        ("f(x) < 1", ["f(x) = g(x)", "g(x) = f(x)"], "in terms of itself"),
        ("f(x, x) < 1", ["f(x) = x"], "2 arguments"),
        ("diff(y[l], y[j]) == 0", [], "cannot tell"),
        ("diff(sum(y[i] for i in 2..n), y[j]) == 1", [], "cannot tell"),
        ("diff(integral(x*t for t in (0, 1)), x) < 1", [], "cannot differentiate"),
    ],
)
def test_what_has_no_clear_meaning_is_refused(claim, definitions, cause):
    with pytest.raises(InputError, match=cause):
        sentence(claim, *definitions)
