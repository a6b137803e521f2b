"""Settling one claim, or a batch, without a suite."""

import time
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from orbitcheck.claims.evidence import Attempt, Effort, Evidence, Kind
from orbitcheck.claims.verdicts import Verdict, combine, judge
from orbitcheck.errors import InputError
from orbitcheck.formula.parse import parse_chain, parse_declarations
from orbitcheck.formula.scope import Scope
from orbitcheck.formula.sentence import Declaration, Sentence, is_elementary
from orbitcheck.methods.elementary import settle

SECONDS = 3.0

Domains = str | Iterable[str] | Mapping[str, str]


@dataclass(frozen=True)
class Answer:
    verdict: Verdict
    summary: str
    trust: str = ""
    argument: tuple[str, ...] = ()
    witness: Mapping[str, str] | None = None
    values: Mapping[str, str] = field(default_factory=dict)
    """At the witness: both sides and their difference, or why the claim is undefined."""
    certificates: tuple[Any, ...] = field(default=(), repr=False)
    """One for each link of the claim that was tried; None where the kernel is not what is trusted."""

    def __bool__(self) -> bool:
        raise TypeError("an answer is neither true nor false; compare its verdict, as in answer.verdict == 'proved'")

    def __str__(self) -> str:
        details = [*self.argument, *(f"{name}: {value}" for name, value in self.values.items())]
        return "\n  ".join([f"{self.verdict}: {self.summary}", *details])

    def as_json(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "certificates"}


def prove(claim: str, domains: Domains = (), assume: str | Iterable[str] = (), *, seconds: float = SECONDS) -> Answer:
    """Prove or refute, as in `prove("log(1+x) <= x", "x in (-1, oo)")`. Every link of a chain has to hold."""
    return answer(sentences(claim, domains, assume), checked_seconds(seconds))


def checked_seconds(seconds: float) -> float:
    if not 0 < seconds <= 86_400:
        raise InputError(f"the time limit must be above 0 and at most 86400 seconds, not {seconds}")
    return seconds


def sentences(claim: str, domains: Domains, assume: str | Iterable[str]) -> tuple[Sentence, ...]:
    """One for each link. Each declares every variable, so that a witness gives them all."""
    if not isinstance(claim, str):
        raise InputError(f"the claim must be text, not {type(claim).__name__}")
    declarations = _declarations(domains)
    assumptions = [link for each in _texts(assume, "assumptions") for link in parse_chain(each)]
    scope = Scope(declarations)
    return tuple(scope.sentence(link, assumptions, keep=scope.declarations) for link in parse_chain(claim))


def _declarations(domains: Domains) -> list[Declaration]:
    if isinstance(domains, Mapping):
        domains = [f"{name} in {each}" if isinstance(each, str) else each for name, each in domains.items()]
    declarations = [each for line in _texts(domains, "domains") for each in parse_declarations(line)]
    names = [each.variable.name for each in declarations]
    for name in names:
        if names.count(name) > 1:
            raise InputError(f"{name} is declared twice; give it one domain, and further conditions as assumptions")
    return declarations


def _texts(given: object, what: str) -> list[str]:
    texts: list[Any] = list(given) if isinstance(given, Iterable) and not isinstance(given, str) else [given]
    if not all(isinstance(each, str) for each in texts):
        raise InputError(f"the {what} must be text, as in 'x in (0, 1)' and 'x < y'")
    return [each for each in texts if each.strip()]


def answer(links: tuple[Sentence, ...], seconds: float) -> Answer:
    end, judged = time.monotonic() + seconds, {}
    for done, link in enumerate(links):
        judged[link] = judge(_evidence(link, (end - time.monotonic()) / (len(links) - done)))
        if judged[link][0] is Verdict.REFUTED:
            break
    verdict = combine([each for each, _ in judged.values()])
    deciding = {link: evidence for link, (each, evidence) in judged.items() if each is verdict}
    link, evidence = max(deciding.items(), key=lambda each: each[1].trust != "kernel")
    if len(links) > 1 and verdict is Verdict.PROVED:
        lines = [line for each, found in deciding.items() for line in (f"Link {each.relation}:", *found.argument)]
        evidence = replace(evidence, argument=tuple(lines))
    elif len(links) > 1:
        evidence = replace(evidence, summary=f"Link {link.relation}: {evidence.summary}")
    certificates = tuple(found.certificate for _, found in judged.values())
    return Answer(
        verdict, evidence.summary, evidence.trust, evidence.argument, evidence.witness, evidence.values, certificates
    )


def _evidence(sentence: Sentence, seconds: float) -> list[Evidence]:
    """The prover alone settles most claims, before the other methods could even be imported."""
    start, found = time.monotonic(), []
    if is_elementary(sentence):
        found = [settle(sentence, Attempt(effort=Effort.THOROUGH, deadline=start + 0.9 * seconds))]
        if found[0].kind is not Kind.INCONCLUSIVE:
            return found
    from orbitcheck.methods.formulas import gather

    effort = Effort.QUICK if found else Effort.STANDARD
    return found + gather(sentence, Attempt(effort=effort, deadline=start + seconds), after_prover=bool(found))
