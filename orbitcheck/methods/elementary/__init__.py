"""The prover for elementary sentences. It searches freely, and reports only what the kernel has replayed."""

import gc
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from flint import ctx

from orbitcheck.claims.evidence import Attempt, Evidence, Kind
from orbitcheck.formula.sentence import Sentence
from orbitcheck.formula.text import text
from orbitcheck.kernel import FORMAT
from orbitcheck.kernel.context import PRECISION
from orbitcheck.methods.elementary.proving import DEAD_ENDS, Prover
from orbitcheck.methods.elementary.refuting import Refuter, confirm, member
from orbitcheck.methods.elementary.regions import as_stated, opened

__all__ = ["confirm", "find_member", "find_proof", "refute", "settle"]

METHOD = "certificate"
_ROUNDS = ((20, 0), (80, 800), (200, 2_500), (900, 3_000), (1_500, 5_000), (3_000, 8_000), (15_000, 30_000))
"""Steps of proof search, then points to try."""


@contextmanager
def _searching() -> Iterator[None]:
    """At its usual pace, the garbage collector would spend a third of the time rescanning the search's caches."""
    usual = gc.get_threshold()
    gc.set_threshold(500_000, *usual[1:])
    try:
        with ctx.workprec(PRECISION), suppress(*DEAD_ENDS):
            yield
    finally:
        gc.set_threshold(*usual)


def settle(sentence: Sentence, attempt: Attempt) -> Evidence:
    """Proof and refutation take turns, each with more effort than before."""
    rounds = _ROUNDS[: attempt.effort.pick(1, 4, 7)]
    with _searching():
        prover = Prover(sentence, attempt.deadline)
        refuter = Refuter(sentence, prover.region, attempt)
        if evidence := refuter.briefly():
            return evidence
        point = member(sentence, prover.region)
        if point is None and prover.shows_no_point(rounds[-1][0]):
            conditions = ", ".join(map(text, sentence.declarations + sentence.assumptions))
            return Evidence(Kind.EMPTY_DOMAIN, METHOD, f"The domain is empty: no point has {conditions}.", "kernel")
        for steps, points in rounds:
            if point is not None and (found := prover.advance(steps)):
                certificate = {"format": FORMAT, "kind": "elementary", "point": point, "proof": found.proof}
                summary = "It is defined and true on the whole domain."
                return Evidence(Kind.PROOF, METHOD, summary, "kernel", found.argument(), certificate=certificate)
            if evidence := refuter.closely(points):
                return evidence
        if point is None:
            return Evidence(Kind.INCONCLUSIVE, METHOD, "No point of the domain was found, so it may be empty.")
    late = time.monotonic() > attempt.deadline
    limit = "before the time ran out" if late else f"in {sum(steps for steps, _ in rounds):,} steps"
    return Evidence(Kind.INCONCLUSIVE, METHOD, f"No proof or counterexample was found {limit}.", incomplete=late)


def find_proof(sentence: Sentence, steps: int = 300, deadline: float = float("inf")) -> dict[str, Any] | None:
    """For `kernel.proofs.check_proof`. The domain may be empty."""
    with _searching():
        found = Prover(sentence, deadline).advance(steps)
        return found.proof if found else None
    return None


def find_member(sentence: Sentence) -> dict[str, str] | None:
    with _searching():
        return member(sentence, opened(as_stated(sentence)))
    return None


def refute(sentence: Sentence, attempt: Attempt) -> Evidence | None:
    with _searching():
        refuter = Refuter(sentence, opened(as_stated(sentence)), attempt)
        points = sum(points for _, points in _ROUNDS[: attempt.effort.pick(3, 4, 7)])
        return refuter.briefly() or refuter.closely(points)
    return None
