import pytest

from orbitcheck.claims.evidence import Evidence, Kind
from orbitcheck.claims.suite import reading_order
from orbitcheck.claims.verdicts import Verdict, combine, judge, with_weakest_trust


def found(kind, trust=""):
    return Evidence(kind, "a method", "Something.", trust)


@pytest.mark.parametrize(
    ("kinds", "verdict"),
    [
        ([Kind.SUPPORT, Kind.PROOF], "proved"),
        ([Kind.INCONCLUSIVE, Kind.SUPPORT], "tested"),
        ([Kind.SUPPORT, Kind.COUNTEREXAMPLE], "refuted"),
        ([Kind.INCONCLUSIVE], "undecided"),
        ([Kind.PROOF, Kind.COUNTEREXAMPLE], "error"),
        ([Kind.PROOF, Kind.FAULT], "error"),
    ],
)
def test_evidence_decides(kinds, verdict):
    assert judge(list(map(found, kinds)))[0] == verdict


@pytest.mark.parametrize(
    ("parts", "whole"),
    [
        ("proved proved", "proved"),
        ("proved unchecked", "tested"),
        ("proved tested", "tested"),
        ("tested undecided", "undecided"),
        ("undecided refuted proved", "refuted"),
        ("unchecked unchecked", "unchecked"),
        ("", "unchecked"),
    ],
)
def test_parts_decide_the_whole(parts, whole):
    assert combine(list(map(Verdict, parts.split()))) == whole


def test_a_proof_inherits_the_weakest_trust():
    proof = found(Kind.PROOF, "kernel")
    assert with_weakest_trust(proof, [proof, found(Kind.PROOF, "sympy")]).trust == "sympy"
    assert with_weakest_trust(proof, [proof]).trust == "kernel"


def test_a_verdict_has_no_truth_value():
    with pytest.raises(TypeError):
        bool(Verdict.REFUTED)


def test_labels_sort_as_in_a_paper():
    labels = [
        "Abstract",
        "Section 1",
        "Section 3.1",
        "Lemma 3.2",
        "Theorem 3.10",
        "Lemma 10.1",
        "Lemma A.1",
        "Assumption 1",
    ]
    assert sorted(set(labels), key=reading_order) == labels
