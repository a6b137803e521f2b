"""False or undefined sentences are never proved, even by a search that has no samples to warn it off."""

import random

import numpy as np
import pytest

from orbitcheck.claims.evidence import Attempt, Effort, Kind
from orbitcheck.formula.instance import instance
from orbitcheck.formula.parse import parse_chain, parse_expression
from orbitcheck.formula.rational import rational_value
from orbitcheck.formula.substitution import substitute
from orbitcheck.formula.tree import ZERO, Over, Variable, integers, number
from orbitcheck.kernel import Rejected, replay
from orbitcheck.kernel.lifting import RULES
from orbitcheck.kernel.lifting.goals import SIGNS, closed
from orbitcheck.methods.lifting import prove, samples

FALSE = """
total(exp(a[j])) > 0 where n in 0..oo
total(1) == n where n in -3..oo
sum(1 for j in 3..n) == n - 2
total(1/c) == n/c
1/c*total(0) == 0 where n in 0..0
max(a[j] for j in 2..n) >= min(a[j] for j in 2..n)
sum(a[j]^2 for j in 1..n + 1) >= 0
sum(a[j]^2 for j in 0..n) >= 0
a[k]^2 <= total(a[j]^2)
a[i] <= total(a[j])
a[1]^2 <= sum(a[j]^2 for j in 2..n)
sum(p[j] for j in 2..n) == 1
total(p[1]) == 1
total(p[j]*z[j]) > 0 if total(z[j]) > 0
total(a[j]) >= 0 if a[i] >= 0
total(log(z[j])) <= total(z[j])
total(a[j])^2 <= (n - 1/10^30)*total(a[j]^2)
total(a[j]*j) == total(a[j])*j where j in 1..n
sum(1 for j in 1..s) == s
sum(1/j^2 for j in 1..oo) <= 1
sup(tanh(t) for t in R) < 1
sup(t for t in (1, s)) <= s
sup(t for t in R) - sup(t for t in R) == 0
sup(1/t for t in (0, 1]) < oo
sup(1/t for t in [-1, 1]) == oo
sup(t for t in (0, 1)) == oo
limit(abs(t)/t for t -> 0) == 1
limit(1/t for t -> 0) == oo
limit(sqrt(t) for t -> 0-) == 0
limit(log(t) for t -> 0-) == -oo
limit(c*t for t -> oo) == oo
limit(total(z[j])*t for t -> oo) == oo
limit(total(t) for t -> oo) == oo where n in 0..oo
limit(sin(t) for t -> oo) == 0
limit((t + sin(t))/t for t -> oo) == 1 + 1/10^30
limit(t for t -> oo) - limit(t for t -> oo) == 0
integral(1/t^2 for t in (-1, 1)) == -2
integral(t for t in R) == 0
integral(1/t for t in (0, 1)) >= 0
integral(1 for t in (0, c)) >= 0
diff(abs(c)^2, c) > 0 if diff(abs(c)^2, c) >= 0 where c in [0, 1]
"""
FALSE_LINES = [line for line in FALSE.splitlines() if line]


@pytest.fixture
def blind(monkeypatch):
    monkeypatch.setattr(samples, "margins", lambda goal: (np.zeros(0), np.zeros(0)))
    monkeypatch.setattr(samples, "_is_undefined", lambda goal: False)
    samples.is_plausible.cache_clear()
    yield
    samples.is_plausible.cache_clear()


@pytest.mark.parametrize("line", FALSE_LINES)
def test_is_never_proved(line, sentence, blind):
    assert prove(sentence(line), Attempt(effort=Effort.QUICK)).kind in (Kind.INCONCLUSIVE, Kind.COUNTEREXAMPLE)


NEIGHBOURS = [
    ("total(exp(a[j])) > 0", "total(exp(a[j])) > 0 where n in 0..oo"),
    ("z[i] <= total(z[j])", "z[i] <= total(z[j]) where z in R^n"),
    ("z[i] <= total(z[j])", "z[i] < total(z[j])"),
    ("z[i] <= total(z[j])", "z[i] <= total(z[j]) where i in 1..n + 1"),
    ("total(p[j]*c) == c", "total(p[j]*c) == c where p in [0, 1]^n"),
    ("total(a[j])^2 <= n*total(a[j]^2)", "total(a[j])^2 <= total(a[j]^2)"),
    ("total(z[j]*tanh(z[j])) > 0 if total(z[j]) > 0", "total(z[j]*tanh(z[j])) > 0"),
    ("sup(tanh(t) for t in R) <= 1", "sup(tanh(t) for t in R) < 1"),
    ("limit(s/t for t -> 0+) == oo", "limit(s/t for t -> 0-) == oo"),
    ("limit(s/t for t -> 0+) == oo", "limit(s/t for t -> 0+) == oo where s in [0, oo)"),
    ("integral(t^2 for t in (0, s)) == s^3/3", "integral(t^2 for t in (0, s)) == s^3/2"),
]


@pytest.mark.parametrize(("true", "false"), NEIGHBOURS)
def test_a_certificate_fits_no_false_neighbour(true, false, sentence):
    certificate = prove(sentence(true), Attempt()).certificate
    assert replay(sentence(true), certificate) == "proved"
    with pytest.raises(Rejected):
        replay(sentence(false), certificate)


def test_an_altered_certificate_is_rejected(sentence):
    claim = sentence("log(total(exp(a[j]))) <= max(a[j] for j in 1..n) + log(n)")
    certificate = prove(claim, Attempt()).certificate
    steps = certificate["steps"]
    # Dropping a step that only renames or weakens may leave another valid proof.
    needed = [place for place, step in enumerate(steps) if step[0] not in ("instantiate", "weaken")]
    altered = [steps[:place] + steps[place + 1 :] for place in needed]
    altered += [[*steps, steps[-1]], steps[::-1], [["given"]], "steps", [[]]]
    changes = [{"steps": each} for each in altered]
    changes += [{"shows": "contrary"}, {"point": {"n": "0"}}, {"terms": certificate["terms"][:-1]}]
    for change in changes:
        with pytest.raises(Rejected):
            replay(claim, certificate | change)


def test_a_stored_term_must_be_well_formed(sentence):
    claim = sentence("max(a[j] for j in 1..n) >= a[i]")
    certificate = prove(claim, Attempt()).certificate
    terms = [[*row[:5], False] if row[0] == "Interval" else row for row in certificate["terms"]]
    with pytest.raises(Rejected, match="malformed"):
        replay(claim, certificate | {"terms": terms})


def relation(text):
    return parse_chain(text)[0]


MISUSES = [
    ("chain", "c < mu", [relation("c <= 0"), relation("0 <= mu")]),
    ("chain", "c == mu", [relation("c == oo"), relation("oo == mu")]),
    ("combine", "c < mu", [relation("0 <= s"), relation("0 < r"), relation("0 == 0")]),
    ("rewrite", "c <= mu", [parse_expression("c"), parse_expression("oo")]),
    ("weaken", "c < mu", [relation("c <= mu")]),
    ("weaken", "c <= mu", [relation("c <= mu + undeclared")]),
    ("termwise", "total(a[j]) != 0", [parse_expression("sum(1 for j in 1..n)")]),
    ("termwise", "total(a[j]) <= sum(a[j] for j in 2..n)", [parse_expression("sum(1 for j in 1..n)")]),
    ("one_term", "c^2 <= total(j^2)", [Over("sum", ZERO, Variable("j"), integers(ZERO, ZERO)), parse_expression("c")]),
    ("hopital", "limit((t + 1)/t for t -> 0+) == 1", [parse_expression("1"), ZERO]),
    ("at_infinity", "limit(t - t for t -> oo) == oo", [ZERO, parse_expression("oo"), parse_expression("oo")]),
    ("mean_value", "total(a[j]) <= total(x[j])", [ZERO, relation("a == x")]),
    ("mean_value", "abs(s - c) <= 0", [parse_expression("s"), relation("s == c")]),
]


@pytest.mark.parametrize(("rule", "goal", "arguments"), MISUSES)
def test_a_rule_refuses_a_misuse(rule, goal, arguments, sentence):
    with pytest.raises(Rejected):
        RULES[rule](closed(sentence(goal)), *arguments)


def test_whatever_is_proved_holds_on_small_samples(sentence):
    """Random polynomial claims, some true and some not, against exact arithmetic."""
    chance = random.Random(0)
    sides = [
        "total(a[j])^2",
        "n*total(a[j]^2)",
        "total(z[j])^2",
        "total(z[j]^2)",
        "total(z[j])",
        "n*max(z[j] for j in 1..n)",
        "z[1]",
        "0",
    ]
    sides += [
        "total(abs(a[j]))",
        "total(a[j])",
        "n*min(a[j] for j in 1..n)",
        "total((a[j] - total(a[j])/n)^2)",
        "total(a[j]^2)",
    ]
    proved = 0
    for _ in range(150):
        claim = sentence(f"{chance.choice(sides)} {chance.choice(['<=', '<=', '<', '=='])} {chance.choice(sides)}")
        if prove(claim, Attempt(effort=Effort.QUICK)).kind is Kind.PROOF:
            proved += 1
            for small in (instance(claim, {"n": n}) for n in (1, 2, 3, 7) for _ in range(5)):
                point = {name: number(chance.randint(0 if name[0] == "z" else -3, 3)) for name in small.domains}
                gap = rational_value(substitute(small.relation.right - small.relation.left, point))
                assert (gap > 0) - (gap < 0) in SIGNS[claim.relation.operator], claim
    assert proved >= 10
