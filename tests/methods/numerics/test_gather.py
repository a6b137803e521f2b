import subprocess
import sys

import pytest

from orbitcheck.claims.evidence import Attempt, Kind
from orbitcheck.claims.verdicts import Verdict, judge
from orbitcheck.methods.algebra import prove_identity
from orbitcheck.methods.formulas import gather, margin_figure


@pytest.mark.parametrize(
    ("claim", "verdict"),
    [
        ("x^2 <= x | x in [0, 1]", Verdict.PROVED),
        ("sum(y[i]^2 for i in 1..n) >= 0 | n in 1..oo; y in R^n", Verdict.PROVED),
        ("log(1 + x) <= x - x^2/2 | x in (-1, oo)", Verdict.REFUTED),
        ("x/x == 1 | x in R", Verdict.REFUTED),
        ("sum(1/k^2 for k in 1..oo) == pi^2/6", Verdict.TESTED),
        ("sum(sin(k)/k for k in 1..oo) == (pi - 1)/2", Verdict.UNDECIDED),
    ],
)
def test_verdicts(sentence, claim, verdict):
    assert judge(gather(sentence(claim), Attempt()))[0] is verdict


def test_a_stored_witness_comes_first_and_bad_ones_are_passed_over(sentence):
    stored = ({"x": "1/"}, {"y": "1"}, {"x": "1/2"}, {"x": "17/3"})
    for claim in ("x^2 <= x | x in R", "integral(t for t in (0, x)) <= 1 | x in (0, oo)"):
        assert gather(sentence(claim), Attempt(known_witnesses=stored))[-1].witness == {"x": "17/3"}


def test_an_easy_claim_loads_neither_sympy_nor_hypothesis():
    script = """
import sys
from orbitcheck.claims.evidence import Attempt
from orbitcheck.formula.parse import parse_chain, parse_declarations
from orbitcheck.formula.scope import Scope
from orbitcheck.methods.formulas import gather
gather(Scope(parse_declarations("x in R")).sentence(parse_chain("(x + 1)^2 == x^2 + 2*x + 1")[0]), Attempt())
assert not {"sympy", "hypothesis"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", script], check=True)


@pytest.mark.parametrize(
    "claim",
    [
        "cos(3*x) == 4*cos(x)^3 - 3*cos(x) | x in R",
        "log(x*y^2) == log(x) + 2*log(y) | x, y in (0, oo)",
        "tanh(x/2) == sinh(x)/(1 + cosh(x)) | x in R",
        "asinh(x) == log(x + sqrt(x^2 + 1)) | x in (0, oo)",
    ],
)
def test_sympy_proves_identities(sentence, claim):
    evidence = prove_identity(sentence(claim), Attempt())
    assert (evidence.kind, evidence.trust) == (Kind.PROOF, "sympy")


@pytest.mark.parametrize(
    "claim",
    [
        "x/x == 1 | x in R",
        "exp(log(x)) == x | x in R",
        "sqrt(x)^2 == x | x in R",
        "sqrt(x^2) == x | x in R",
        "log(x^2) == 2*log(x) | x in (-oo, 0)",
        "asin(sin(x)) == x | x in R",
        "x^0 == 1 | x in R",
        "x == x | x in (0, 1) | x > 2",
        "x + 10^-400 == x | x in R",
        "abs(log(1 + exp(-100)) - exp(-200)) == exp(-200) - log(1 + exp(-100))",
        "abs(sec(pi/7 + 100020)) == sec(pi/7 + 100020)",
        "abs(x*sec(pi/7 + 100020)) == x*sec(pi/7 + 100020) | x in (0, oo)",
        "sqrt(sec(pi/7 + 100020)^2) == sec(pi/7 + 100020)",
        "sqrt(sec(x - x + pi/7 + 100020)^2) == sec(pi/7 + 100020 + x - x) | x in R",
        "x^2 >= 0 | x in R",
    ],
)
def test_sympy_proves_nothing_false_undefined_or_empty(sentence, claim):
    assert prove_identity(sentence(claim), Attempt()) is None


def test_the_margin_of_a_bound(sentence):
    (margin,) = margin_figure(sentence("x <= x^2 + 1 | x in [0, 2]")).series
    assert (margin.x[0], margin.y[0], margin.x[-1], margin.y[-1], min(margin.y)) == (0, 1, 2, 3, 0.75)
    assert margin_figure(sentence("x*y <= x^2 + y^2 | x, y in R")) is None


def test_the_margin_through_a_witness(sentence):
    margin, witness = gather(sentence("3*x*y <= x^2 + y^2 | x, y in R"), Attempt())[-1].figures[-1].series
    assert witness.y[0] < 0 < max(margin.y) and witness.x[0] in margin.x


def test_a_tie_between_two_peaks_is_found_and_drawn(sentence):
    claim = sentence(
        "sup(f(t) for t in [-2, 0]) != sup(f(t) for t in [0, 2]) | c in [1, 2]", "f(t) = t^2 - t^4 + (c^2 - 2)*t"
    )
    evidence = gather(claim, Attempt())[-1]
    assert evidence.witness == {"c": "(1.4142, 1.4143)"}
    left, right = evidence.figures[0].series
    assert max(left.y) == pytest.approx(max(right.y), abs=1e-3)
