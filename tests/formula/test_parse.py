import pickle
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from orbitcheck.errors import InputError
from orbitcheck.formula.definitions import parse_definition
from orbitcheck.formula.parse import parse_chain, parse_declarations, parse_expression
from orbitcheck.formula.rational import rational_value
from orbitcheck.formula.storage import decode, digest, encode
from orbitcheck.formula.text import text
from orbitcheck.formula.tree import FUNCTIONS, PI, Variable, apply, number

expressions = st.recursive(
    st.sampled_from([Variable("x"), Variable("lambda"), PI]) | st.integers(0, 3).map(number),
    lambda inner: (
        st.builds(apply, st.sampled_from([*"+-*/^", "min", "max"]), inner, inner)
        | st.builds(apply, st.sampled_from(["neg", *sorted(FUNCTIONS)]), inner)
    ),
    max_leaves=4,
)
pieces = st.sampled_from(
    [*"xy1()[]|,;+-*/^<'R²é ", "2.5", "1e9", "..", "**", "<=", "==", "->", "for", "in", "oo"]
    + ["sum", "limit", "diff", "log", "max", "Eq", "simplex"] * 2
)
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=400)


@seeded
@given(expressions)
def test_text_and_storage_give_back_the_same_tree(expr):
    assert parse_expression(text(expr)) is expr
    assert parse_expression(text(expr, power="**")) is expr
    assert decode(encode(expr)) is expr
    assert pickle.loads(pickle.dumps(expr)) is expr


@seeded
@given(st.lists(pieces, max_size=14).map("".join) | st.lists(pieces, max_size=14).map(" ".join) | st.text(max_size=20))
def test_any_text_is_read_faithfully_or_refused(source):
    for parse in (parse_declarations, parse_definition, parse_chain):
        try:
            parsed = parse(source)
        except InputError as error:
            assert str(error)
        else:
            assert parse is not parse_chain or all(parse_chain(text(link)) == (link,) for link in parsed)


@pytest.mark.parametrize(
    ("source", "value"),
    [
        ("0.1", "1/10"),
        ("2^3^2", 512),
        ("-2^2", -4),
        ("2**-1", "1/2"),
        ("1e-3", "1/1000"),
        ("8/4/2", 1),
        ("|1 - |−3||", 2),
    ],
)
def test_numbers_are_exact_and_operators_bind_as_usual(source, value):
    assert rational_value(parse_expression(source)) == Fraction(value)


def test_sympy_spellings_mean_the_same():
    assert parse_chain("Eq(Abs(x)**2, Max(ln(x), Rational(1, 3)))") == parse_chain("|x|^2 == max(log(x), 1/3)")


def test_nothing_is_simplified():
    assert digest(parse_expression("x/x")) != digest(parse_expression("1"))


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("2x < 1", "column 2"),
        ("x + 1", "relation"),
        ("__import__('os') < 1", "column 12"),
        ("log(x, 2, 3) < 1", "one argument"),
        ("10^10^10 < x", "too large"),
        ("(9^9999)^9999 < x", "too large"),
        ("1e999999999 < x", "too large"),
        ("(" * 500 + "x" + ")" * 500 + " < 1", "nested"),
        ("+".join("x" * 3000) + " < 1", "in a row"),
        ("x" * 20_000, "too long"),
        ("sum(x for x in (0, 1)) < 1", "integers"),
    ],
    ids=lambda each: each[:20],
)
def test_bad_text_is_refused_with_its_cause(source, cause):
    with pytest.raises(InputError, match=cause):
        parse_chain(source)
