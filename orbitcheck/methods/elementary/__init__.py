"""The prover for elementary sentences. It searches freely, and reports only what the kernel has replayed."""

import time
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from flint import ctx

from orbitcheck.claims.evidence import Attempt, Evidence, Kind
from orbitcheck.errors import InputError
from orbitcheck.formula.sentence import Relation, Sentence
from orbitcheck.formula.tree import ONE, ZERO
from orbitcheck.kernel import FORMAT, Rejected
from orbitcheck.kernel.context import PRECISION
from orbitcheck.kernel.primitives import primitive
from orbitcheck.kernel.proofs import as_fact, check_proof
from orbitcheck.kernel.signs import ANY
from orbitcheck.methods.elementary.certificates import stored
from orbitcheck.methods.elementary.refuting import Refuter, confirm, member
from orbitcheck.methods.elementary.regions import Region, regions_of
from orbitcheck.methods.elementary.search import OutOfSteps, Search
from orbitcheck.methods.elementary.steps import EVIDENT, Step

__all__ = ["confirm", "find_member", "find_proof", "refute", "settle"]

METHOD = "certificate"
_DEAD_ENDS = (Rejected, OutOfSteps, InputError, RecursionError)


def settle(sentence: Sentence, attempt: Attempt) -> Evidence:
    steps, points = attempt.effort.pick((300, 1_000), (1_500, 4_000), (15_000, 40_000))
    with ctx.workprec(PRECISION), suppress(*_DEAD_ENDS):
        regions = regions_of(sentence)
        refuter = Refuter(sentence, regions[-1], attempt)
        if evidence := refuter.briefly():
            return evidence
        point = member(sentence, regions[-1])
        if point is None and _proof(_denial(sentence), regions, steps, attempt.deadline):
            return Evidence(Kind.EMPTY_DOMAIN, METHOD, "No point satisfies the domains and the assumptions.", "kernel")
        found = _proof(sentence, regions, steps, attempt.deadline) if point is not None else None
        if found:
            certificate = {"format": FORMAT, "kind": "elementary", "point": point, "proof": found[1]}
            return Evidence(Kind.PROOF, METHOD, "Proved on the whole domain.", "kernel", certificate=certificate)
        if evidence := refuter.closely(points):
            return evidence
        if point is None:
            return Evidence(Kind.INCONCLUSIVE, METHOD, "No point of the domain was found, so it may be empty.")
    late = time.monotonic() > attempt.deadline
    limit = "before the time ran out" if late else f"in {steps:,} steps"
    return Evidence(Kind.INCONCLUSIVE, METHOD, f"No proof or counterexample was found {limit}.", incomplete=late)


def find_proof(sentence: Sentence, steps: int = 300, deadline: float = float("inf")) -> dict[str, Any] | None:
    """For `kernel.proofs.check_proof`. The domain may be empty."""
    with ctx.workprec(PRECISION), suppress(*_DEAD_ENDS):
        found = _proof(sentence, regions_of(sentence), steps, deadline)
        return found[1] if found else None
    return None


def find_member(sentence: Sentence) -> dict[str, str] | None:
    with ctx.workprec(PRECISION), suppress(*_DEAD_ENDS):
        return member(sentence, regions_of(sentence)[-1])
    return None


def refute(sentence: Sentence, attempt: Attempt) -> Evidence | None:
    with ctx.workprec(PRECISION), suppress(*_DEAD_ENDS):
        refuter = Refuter(sentence, regions_of(sentence)[-1], attempt)
        return refuter.briefly() or refuter.closely(attempt.effort.pick(1_000, 4_000, 40_000))
    return None


def _denial(sentence: Sentence) -> Sentence:
    return Sentence(sentence.declarations, sentence.assumptions, Relation("<", ONE, ZERO))


def _proof(sentence: Sentence, regions: list[Region], steps: int, deadline: float) -> tuple[Step, Any] | None:
    search, (expr, wanted) = Search(steps, deadline), as_fact(sentence.relation)
    with suppress(*_DEAD_ENDS):
        step = next(_contradictions(search, regions), None) or search.run(regions[-1], primitive(expr), wanted)
        check_proof(sentence, proof := stored(step))
        return step, proof
    return None


def _contradictions(search: Search, regions: list[Region]) -> Iterator[Step]:
    """If no sample meets the hypotheses, deny the first that leaves none."""
    if regions[-1].context.is_empty:
        yield EVIDENT
    elif not regions[-1].samples.size:
        first = next(index for index, region in enumerate(regions) if not region.samples.size)
        expr, signs = regions[first].hypotheses[-1]
        with suppress(Rejected):
            yield ["have", [[expr, ANY - signs, search.run(regions[first - 1], expr, ANY - signs)]], EVIDENT]
