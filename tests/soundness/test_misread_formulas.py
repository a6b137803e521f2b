"""Where a name could silently take another meaning than its author's, the formula is refused."""

import pytest

from orbitcheck.errors import InputError
from orbitcheck.formula.definitions import parse_definition
from orbitcheck.formula.parse import parse_chain, parse_declarations
from orbitcheck.formula.scope import Scope

SCOPE = Scope(
    [
        *parse_declarations("x in (0, oo); n in 2..oo; y in R^n"),
        parse_definition("slope(n) = diff(sum(y[i] for i in 1..n), y[2])"),
        parse_definition("second_slope = diff(sum(y[i] for i in 1..n), y[2])"),
    ]
)


@pytest.mark.parametrize(
    ("claim", "problem"),
    [
        ("diff(integral(x for x in (0, x)), x) == 0", "range of the integral"),
        ("diff(sup(x for x in [0, x]), x) == 0", "range of the sup"),
        ("diff(x, z) == 0", "'z' is not declared"),
        ("slope(1) == 1", "cannot tell how"),
        ("sum(second_slope for n in 1..1) == 1", "cannot tell how"),
        ("sum(diff(sum(y[i] for i in 1..n), y[1]) for n in 0..0) == 1", "cannot tell how"),
    ],
)
def test_a_derivative_is_not_guessed(claim, problem):
    with pytest.raises(InputError, match=problem):
        SCOPE.sentence(parse_chain(claim)[0])


@pytest.mark.parametrize("head", ["S(t)", "ln(t)", "root(t, u)", "min(t, u)", "asec(t)", "arctan(t)", "diff(t, u)"])
def test_a_definition_is_not_hidden_by_a_built_in_spelling(head):
    with pytest.raises(InputError, match="built in"):
        parse_definition(f"{head} = t^2")


@pytest.mark.parametrize("definition", ["S = 2", "S[j] = j", "S(t, u) = t*u"])
def test_a_name_that_clashes_with_nothing_is_free(definition):
    assert parse_definition(definition).name == "S"


def test_an_operator_does_not_take_its_argument_for_a_constant():
    with pytest.raises(InputError, match="cannot differentiate its argument"):
        parse_definition("D(g for x) = diff(g, x)")
