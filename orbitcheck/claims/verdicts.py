"""The rules that turn evidence into verdicts. Nothing else issues one."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from enum import StrEnum

from orbitcheck.claims.evidence import Evidence, Kind
from orbitcheck.errors import InputError
from orbitcheck.formula.sentence import Sentence

KERNEL = "kernel"


class Verdict(StrEnum):
    PROVED = "proved"
    TESTED = "tested"
    REFUTED = "refuted"
    UNDECIDED = "undecided"
    UNCHECKED = "unchecked"
    ERROR = "error"
    """A crash or a contradiction between methods: a fault of ours, which says nothing about the paper."""

    def __bool__(self) -> bool:
        raise TypeError("a verdict is neither true nor false; compare it with one")


_BY_PRECEDENCE = {
    Kind.FAULT: Verdict.ERROR,
    Kind.COUNTEREXAMPLE: Verdict.REFUTED,
    Kind.PROOF: Verdict.PROVED,
    Kind.SUPPORT: Verdict.TESTED,
    Kind.INCONCLUSIVE: Verdict.UNDECIDED,
}


def judge(evidence: Sequence[Evidence]) -> tuple[Verdict, Evidence]:
    """The verdict on one check, and the evidence that decides it: of its kind, the last gathered."""
    latest = {each.kind: each for each in evidence}
    if Kind.EMPTY_DOMAIN in latest:
        raise InputError(latest[Kind.EMPTY_DOMAIN].summary)
    if Kind.PROOF in latest and Kind.COUNTEREXAMPLE in latest:
        proof, counterexample = latest[Kind.PROOF], latest[Kind.COUNTEREXAMPLE]
        summary = f"Two methods contradict each other: {proof.method} proves it and {counterexample.method} refutes it."
        return Verdict.ERROR, replace(counterexample, kind=Kind.FAULT, summary=summary, certificate=None)
    kind = next(kind for kind in _BY_PRECEDENCE if kind in latest)
    cut_short = kind in (Kind.SUPPORT, Kind.INCONCLUSIVE) and any(each.incomplete for each in evidence)
    return _BY_PRECEDENCE[kind], replace(latest[kind], incomplete=cut_short)


def with_weakest_trust(evidence: Evidence, relied_on: Sequence[Evidence]) -> Evidence:
    weaker = [each.trust for each in relied_on if each.trust != KERNEL]
    return replace(evidence, trust=weaker[0]) if evidence.trust and weaker else evidence


def with_constant_in_range(evidence: Evidence, bound: Sentence, in_range: Evidence) -> Evidence:
    """A claim is no better established than the range of the constant that was supplied for it."""
    if in_range.kind is Kind.COUNTEREXAMPLE:
        raise InputError(f"a supplied constant is out of its range: {bound.relation} fails")
    if in_range.kind is Kind.PROOF or evidence.kind not in (Kind.PROOF, Kind.SUPPORT):
        return evidence
    return replace(in_range, summary=f"{evidence.summary} That {bound.relation} is not proved: {in_range.summary}")


def with_failed_constants(failure: Evidence, for_every_constant: Evidence) -> Evidence:
    """That the suite's constant fails refutes nothing, unless every other fails too."""
    if for_every_constant.kind is not Kind.INCONCLUSIVE:
        return for_every_constant
    summary = "It fails for the constant that the suite supplies, but another may work."
    return replace(failure, kind=Kind.INCONCLUSIVE, summary=summary, trust="", certificate=None)


def as_draft(evidence: Evidence) -> Evidence:
    """Under hypotheses that are only proposed, a counterexample says nothing against the paper."""
    if evidence.kind is not Kind.COUNTEREXAMPLE:
        return evidence
    summary = "It fails under the proposed hypotheses. Complete them, and remove draft=True."
    return replace(evidence, kind=Kind.INCONCLUSIVE, summary=summary, trust="", certificate=None)


def combine(verdicts: Collection[Verdict]) -> Verdict:
    """The verdict on a whole from those on its parts."""
    for decisive in (Verdict.REFUTED, Verdict.ERROR, Verdict.UNDECIDED):
        if decisive in verdicts:
            return decisive
    if set(verdicts) <= {Verdict.UNCHECKED}:
        return Verdict.UNCHECKED
    return Verdict.PROVED if set(verdicts) == {Verdict.PROVED} else Verdict.TESTED
