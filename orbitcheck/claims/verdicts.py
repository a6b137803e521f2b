"""The rules that turn evidence into verdicts. Nothing else issues one."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from enum import StrEnum

from orbitcheck.claims.evidence import Evidence, Kind
from orbitcheck.errors import InputError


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


def combine(verdicts: Collection[Verdict]) -> Verdict:
    """The verdict on a whole from those on its parts."""
    for decisive in (Verdict.REFUTED, Verdict.ERROR, Verdict.UNDECIDED):
        if decisive in verdicts:
            return decisive
    if set(verdicts) <= {Verdict.UNCHECKED}:
        return Verdict.UNCHECKED
    return Verdict.PROVED if set(verdicts) == {Verdict.PROVED} else Verdict.TESTED
