"""Searching for a case where a Python predicate fails."""

import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from hypothesis import strategies

from orbitcheck.claims.evidence import Attempt, Evidence, Kind
from orbitcheck.claims.experiments import Property
from orbitcheck.methods.seeded import find_failure

METHOD = "property search"
ENOUGH_CASES = 20
RARE_SHARE = 0.1

Case = Mapping[str, Any]


@dataclass
class _Tally:
    holds: Callable[..., Any]
    deadline: float
    outcomes: dict[str, bool | None] = field(default_factory=dict)
    out_of_time: bool = False

    def fails(self, case: Case) -> bool:
        key = repr(_shown(case))
        if key not in self.outcomes and time.monotonic() > self.deadline:
            self.out_of_time = True
            return False
        self.outcomes[key] = _answer(self.holds, case)
        return self.outcomes[key] is False


def search(claim: Property, attempt: Attempt) -> Evidence:
    tally = _Tally(claim.holds, attempt.deadline)
    examples = max(1, round(claim.examples * attempt.effort.pick(0.3, 1, 10)))
    cases = strategies.fixed_dictionaries(dict(claim.given))
    failures = find_failure(cases, tally.fails, seed=attempt.seed, examples=examples)
    return _failure(claim, failures[0]) if failures else _no_failure(claim, tally)


def _failure(claim: Property, case: Case) -> Evidence:
    values = _shown(claim.explain(**case)) if claim.explain else {}
    exact = claim.holds if claim.exact else claim.confirm
    if exact is not None and _answer(exact, case) is False:
        summary = "The search found a counterexample, confirmed in exact or ball arithmetic."
        return Evidence(Kind.COUNTEREXAMPLE, METHOD, summary, "exact replay", witness=_shown(case), values=values)
    summary = "It fails in floating point, unconfirmed, so the fault is in the suite or an estimator."
    return Evidence(Kind.FAULT, METHOD, summary, witness=_shown(case), values=values)


def _no_failure(claim: Property, tally: _Tally) -> Evidence:
    tried, valid = len(tally.outcomes), sum(outcome is not None for outcome in tally.outcomes.values())
    if valid == 0 or valid < min(ENOUGH_CASES, tried / 2):
        summary = f"Too few valid cases: {valid} of {tried} met the hypotheses."
        return Evidence(Kind.INCONCLUSIVE, METHOD, summary, incomplete=tally.out_of_time)
    arithmetic = "exact arithmetic" if claim.exact else "floating point"
    scope = f": {claim.scope}" if claim.scope else ""
    summary = f"No counterexample in {valid} distinct cases, in {arithmetic}{scope}."
    if valid < RARE_SHARE * tried:
        summary += f" Its hypotheses are rarely met: in {valid} of {tried} cases."
    return Evidence(Kind.SUPPORT, METHOD, summary, incomplete=tally.out_of_time)


def _answer(predicate: Callable[..., Any], case: Case) -> bool | None:
    answer = predicate(**case)
    if answer is not None and not isinstance(answer, bool | np.bool_):
        raise TypeError(f"a property returns True, False or None, not {type(answer).__name__}")
    return None if answer is None else bool(answer)


def _shown(case: Case) -> dict[str, str]:
    return {name: _text(value) for name, value in case.items()}


def _text(value: Any) -> str:
    if isinstance(value, np.ndarray):
        return _text(value.tolist())
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_text(key)}: {_text(each)}" for key, each in value.items()) + "}"
    if isinstance(value, set | frozenset):
        return "{" + ", ".join(sorted(map(_text, value))) + "}"
    return f"({', '.join(map(_text, value))})" if type(value) in (list, tuple) else str(value)
