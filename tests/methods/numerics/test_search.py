import json
import os
import subprocess
import sys

import pytest

from orbitcheck.claims.evidence import Attempt, Effort, Kind
from orbitcheck.kernel import replay
from orbitcheck.methods.counterexamples.search import Search

NORMAL = "phi(x, m, s) = exp(-(x - m)^2/(2*s^2))/(s*sqrt(2*pi))"
KL = "integral(phi(x, a, s)*log(phi(x, a, s)/phi(x, b, t)) for x in R)"
TRUE = [
    "tanh(x) < 1 | x in R",
    "(1 - tanh(x))*exp(2*x) >= 1 | x in [0, oo)",
    "a + b + c >= 3 | a, b, c in (0, oo) | a*b*c == 1",
    "x <= 3/4 | x in R | x == cos(x)",
    "tan(sin(sin(m))) > m | m in -5..-2",
    "tan(x) != 0 | x in [1, 2] | cos(x) != 0",
    "y[i]*y[j] <= sum(y[l]^2 for l in 1..n)/2 | n in 2..oo; y in R^n; i, j in 1..n | i != j",
    f"{KL} == log(t/s) + (s^2 + (a - b)^2)/(2*t^2) - 1/2 | a, b in R; s, t in (0, oo)",
    "integral(sqrt(3 - x)*sqrt(1/(3 - x)) for x in (0, 2)) == 2",
    "integral(integral(x*y for y in (0, x)) for x in (0, a)) == a^4/8 | a in (0, oo)",
    "integral((x^2 - 1)*phi(x, 0, 1) for x in R) == integral(x*phi(x, 0, 1) for x in R)",
    "a < b | d in (0, oo); a, b in R | a <= b - d",
    "inf(l^2*s/2 - l*t for l in (0, oo)) == -t^2/(2*s) | s, t in (0, oo)",
    "sup(log(phi(0, 0, s)) for s in (0, oo)) == oo",
    "limit((1 + a/n)^n for n -> oo) == exp(a) | a in R",
    "sum(1 - cos(2/n) for n in 1..oo) <= pi^2/3",
]
FALSE = [
    "sec(pi/7 + 100020) > 0",
    "cos(x) >= 0 | x in [7, 12]",
    "x^4 + y^5 >= 0 | x, y in (-1, 1)",
    "tan(sin(sin(m))) <= m | m in -5..-2",
    "x < y | x, y in (0, oo) | x < 2*y",
    "x^2 >= 10^-400 | x in (0, 1)",
    "a + b + c > 3 | a, b, c in (0, oo) | a*b*c == 1",
    "x <= 7/10 | x in R | x == cos(x)",
    "cos(x) != x | x in [0, 1]",
    "abs(x - 1/7) + abs(y - 5) > 1/100 | x, y in R",
    "sum(p[i]^2 for i in 1..k) > 1/k | k in 2..oo; p in simplex(k)",
    "sum(y[i] for i in 1..n)^2 <= 5*sum(y[i]^2 for i in 1..n) | n in 1..oo; y in R^n",
    "sum(1/i for i in 1..n) <= 4 | n in 1..oo",
    "integral(abs(sin(x)) for x in (0, 3*pi)) == 2",
    "integral(1/(1 + x^2) for x in R) == 22/7",
    "integral(x^a*exp(-x) for x in (0, oo)) >= 1 | a in [0, oo)",
    "integral(1/x for x in (1, oo)) <= 1000",
    f"{KL} == log(t/s) + (s^2 + (a - b)^2)/t^2 - 1/2 | a, b in R; s, t in (0, oo)",
    "sup(x*exp(-x) for x in (0, oo)) == 2/5",
    "sup(x*exp(-x) for x in (0, oo)) == oo",
    "sup(sup(phi(x, m, 1) for m in [-1, 1]) for x in (2, oo)) <= 1/5",
    "limit(-n*log(s) for s -> 0+) == -oo | n in 1..oo",
    "sum(2^k for k in 0..oo) == -1",
]
UNDEFINED = [
    "(x^2 - 1)/(x - 1) == x + 1 | x in R",
    "sum(p[i]*log(p[i]) for i in 1..k) <= 0 | k in 2..oo; p in simplex(k)",
    "sup(sin(x)/x for x in [0, 1]) <= 1",
    "sup(sqrt(x) for x in [-1, 1]) == 1",
    "limit(abs(x)/x for x -> 0) == 1",
]


def searched(sentence, **options):
    search = Search(sentence, Attempt(**options))
    return search.sweep() or search.search() or search.conclusion()


@pytest.mark.parametrize("claim", TRUE)
def test_true_claims_are_supported(sentence, claim):
    assert searched(sentence(claim, NORMAL), effort=Effort.QUICK).kind is Kind.SUPPORT


@pytest.mark.parametrize("claim", FALSE + UNDEFINED)
def test_counterexamples_replay_in_the_kernel(sentence, claim):
    evidence = searched(sentence(claim, NORMAL))
    assert evidence.kind is Kind.COUNTEREXAMPLE
    assert replay(sentence(claim, NORMAL), json.loads(json.dumps(evidence.certificate))) == "refuted"
    assert ("undefined" in evidence.summary.lower()) == (claim in UNDEFINED)


@pytest.mark.parametrize("seed", range(4))
def test_a_witness_can_be_checked_by_hand(sentence, seed):
    bound = "sum(exp(-(x - mu[j])^2) for j in 1..k) <= k*exp(-(abs(x) - m)^2)"
    evidence = searched(sentence(f"{bound} | k in 2..oo; m in [1, oo); mu in [-m, m]^k; x in R"), seed=seed)
    assert evidence.witness["k"] == "2" and max(map(len, evidence.witness.values())) <= 4
    assert float(evidence.values["left"]) > float(evidence.values["right"])


@pytest.mark.parametrize(
    ("claim", "reason"),
    [
        ("integral(integral(exp(-x^2 - y^2 - x*y) for y in R) for x in R) == pi", "seems false"),
        ("integral(log(x) for x in (-1, 1)) <= 0", "seems undefined"),
        ("x > 0 | x in R | sin(x) > 2", "Only 0 valid points"),
        ("y[n + 1] >= 0 | n in 1..oo; y in [0, 1]^n", "past the end"),
    ],
)
def test_what_is_not_shown_is_inconclusive(sentence, claim, reason):
    evidence = searched(sentence(claim))
    assert evidence.kind is Kind.INCONCLUSIVE and reason in evidence.summary


def test_support_states_its_scope_and_counts_distinct_points(sentence):
    assert searched(sentence("m^2 >= m | m in -2..2")).values["valid points"] == "5"
    assert "n in {1, 2, 3" in searched(sentence("sum(y[i]^2 for i in 1..n) >= 0 | n in 1..oo; y in R^n")).summary


def test_a_search_stopped_by_the_clock_says_so(sentence):
    evidence = searched(sentence("x^2 >= 0 | x in R"), deadline=0)
    assert evidence.kind is Kind.INCONCLUSIVE and evidence.incomplete


def test_hypothesis_depends_on_the_seed_alone_and_writes_nothing(tmp_path):
    script = """
import importlib, sys
from hypothesis import strategies
from orbitcheck.methods.seeded import find_failure
for name in sys.argv[1:]:
    importlib.import_module(name)
seen = []
find_failure(strategies.integers(0, 10**6), seen.append, seed=1, examples=200)
print(seen, find_failure(strategies.integers(), lambda each: each > 41, seed=1, examples=200))
"""
    (tmp_path / "constants.py").write_text("A, B, C = 123457, 234561, 345671\n")
    environment = {name: each for name, each in os.environ.items() if name != "CI"}
    outputs = [
        subprocess.check_output([sys.executable, "-B", "-c", script, *modules], cwd=tmp_path, env=environment | extra)
        for modules, extra in (([], {}), (["constants"], {"CI": "true"}))
    ]
    assert outputs[0] == outputs[1] and outputs[0].strip().endswith(b"[42]")
    assert [each.name for each in tmp_path.iterdir()] == ["constants.py"]


@pytest.mark.parametrize(
    ("claim", "left"),
    [
        ("sup(x*exp(-x) for x in (0, oo)) <= 1/3", "at least 0.367879"),
        ("inf(x for x in [1, 2]) >= 2", "at most 1.00000"),
        ("integral(-1/x for x in (1, oo)) == 0", "-oo"),
    ],
)
def test_one_sided_bounds_are_shown_as_such(sentence, claim, left):
    assert searched(sentence(claim)).values["left"] == left
