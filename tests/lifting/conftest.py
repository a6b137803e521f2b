import pytest

from orbitcheck.formula.definitions import parse_definition
from orbitcheck.formula.parse import parse_chain, parse_declarations
from orbitcheck.formula.scope import Scope

NAMES = (
    "n, k in 1..oo; i in 1..n; a, b in R^n; x, y in (0, oo)^n; z in [0, oo)^n; p, q in simplex(n);"
    " c, mu in R; s, r in (0, oo)"
)
TOTAL = parse_definition("total(g for j) = sum(g for j in 1..n)")


def read(line):
    """A claim, then any assumptions after `if`, then any declarations after `where`."""
    line, _, declared = line.partition(" where ")
    claim, *assumed = line.split(" if ")
    scope = Scope([TOTAL, *parse_declarations(NAMES), *(parse_declarations(declared) if declared else ())])
    return scope.sentence(parse_chain(claim)[0], [link for each in assumed for link in parse_chain(each)])


@pytest.fixture
def sentence():
    return read
