"""Refutations that no single point gives."""

import pytest

from orbitcheck.claims.evidence import Attempt, Kind
from orbitcheck.kernel import Rejected, replay
from orbitcheck.methods.lifting import no_constant_works, prove

FALSE = [
    "limit(sin(t)/t for t -> 0) == 0",
    "limit(t*log(t) for t -> 0+) == -oo",
    "limit(-n*log(t) for t -> oo) == oo",
    "limit(total(x[j])/t for t -> 0+) <= 5",
    "limit(s + exp(-t) for t -> oo) == 0",
    "limit(c + 1/t for t -> oo) == c^2 + 1",
    "sup(log(t) for t in (0, oo)) <= 100",
    "sup(1 - t^2 for t in R) == oo",
]


@pytest.mark.parametrize("line", FALSE)
def test_the_contrary_is_proved(line, sentence):
    evidence = prove(sentence(line), Attempt())
    assert evidence.kind is Kind.COUNTEREXAMPLE
    assert replay(sentence(line), evidence.certificate) == "refuted"


@pytest.mark.parametrize("true", ["sup(log(t) for t in (0, oo)) >= 100", "sup(log(t) for t in (0, oo)) == oo"])
def test_an_infinite_value_refutes_only_what_it_contradicts(true, sentence):
    certificate = prove(sentence("sup(log(t) for t in (0, oo)) <= 100"), Attempt()).certificate
    with pytest.raises(Rejected):
        replay(sentence(true), certificate)


@pytest.mark.parametrize(
    "line", ["log(cosh(c)) <= s*c^4", "c^2 <= s*(1 + abs(c))", "total(exp(-(c - a[j])^2)) <= s*exp(-c^4)"]
)
def test_no_constant_works(line, sentence):
    witness = {"c": "1/2", "n": "2", "a[1]": "0", "a[2]": "1"}
    evidence = no_constant_works(sentence(line), {"s": frozenset({"n", "a"})}, witness, Attempt())
    assert evidence.kind is Kind.COUNTEREXAMPLE
    assert replay(sentence(line), evidence.certificate) == "refuted"
    with pytest.raises(Rejected):
        replay(sentence(line), evidence.certificate | {"constants": {"s": ["c"]}})


@pytest.mark.parametrize(
    ("line", "depends_on"), [("log(cosh(c)) <= s*c^2", ""), ("abs(c) <= s*(1 + c^2)", ""), ("c^2 <= s", "c")]
)
def test_a_constant_that_exists_is_not_denied(line, depends_on, sentence):
    evidence = no_constant_works(sentence(line), {"s": frozenset(depends_on)}, {"c": "1/2"}, Attempt())
    assert evidence.kind is Kind.INCONCLUSIVE


def test_a_constant_that_is_a_size_is_not_judged_at_one_value(sentence):
    evidence = no_constant_works(sentence("total(c^2) <= c^2"), {"n": frozenset()}, {"c": "1", "n": "2"}, Attempt())
    assert evidence.kind is Kind.INCONCLUSIVE
