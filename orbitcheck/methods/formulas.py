"""Every method for a formula, in the order that settles it soonest."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from orbitcheck.claims.evidence import Attempt, Effort, Evidence, Kind
from orbitcheck.errors import InputError
from orbitcheck.formula.sentence import Relation, Sentence, is_elementary
from orbitcheck.formula.substitution import free_names
from orbitcheck.formula.tree import INFINITY, Over, walk
from orbitcheck.kernel.points import read_point
from orbitcheck.methods import elementary
from orbitcheck.methods.counterexamples.search import Search
from orbitcheck.methods.counterexamples.witness import confirmed
from orbitcheck.methods.margins import margin_figure

__all__ = ["gather", "margin_figure"]

_DECISIVE = (Kind.PROOF, Kind.COUNTEREXAMPLE, Kind.EMPTY_DOMAIN)


def gather(sentence: Sentence, attempt: Attempt, *, after_prover: bool = False) -> list[Evidence]:
    """With `after_prover`, the caller has had the elementary prover fail, and wants all the other methods."""
    gathered: list[Evidence] = []
    for evidence in filter(None, _methods(sentence, attempt, after_prover)):
        gathered.append(evidence)
        if evidence.kind in _DECISIVE:
            break
    if figure := margin_figure(sentence, gathered[-1].witness):
        gathered[-1] = replace(gathered[-1], figures=(*gathered[-1].figures, figure))
    return gathered


def _methods(sentence: Sentence, attempt: Attempt, after_prover: bool) -> Iterator[Evidence | None]:
    """A proof is sought only after a sweep has found no counterexample, and sympy's only after the full search."""
    yield from _stored_witnesses(sentence, attempt)
    attempt = replace(attempt, known_witnesses=())
    search = Search(sentence, attempt)
    yield search.sweep()
    # A quick run is for finding errors. It spends little on a claim that the sweep alone has tested well.
    suffices = attempt.effort is Effort.QUICK and not after_prover and search.conclusion().kind is Kind.SUPPORT
    if not suffices and (attempt.cited or not is_elementary(sentence)):
        from orbitcheck.methods.lifting import prove

        yield prove(sentence, attempt)
    if is_elementary(sentence) and not after_prover:
        yield elementary.settle(sentence, attempt)
    if not suffices:
        yield from _last_resorts(sentence, search, attempt)
    yield _reversed_range(sentence, attempt) or search.conclusion()


def _last_resorts(sentence: Sentence, search: Search, attempt: Attempt) -> Iterator[Evidence | None]:
    yield search.search()
    if sentence.relation.operator == "==" and not search.has_doubt:
        from orbitcheck.methods.algebra import prove_identity

        yield prove_identity(sentence, attempt)
    yield from _small_instances(search, attempt)


def _reversed_range(sentence: Sentence, attempt: Attempt) -> Evidence | None:
    """The search passes over points where a range runs backwards, so it cannot vouch for a domain that has some."""
    for span in (node.range for node in walk(sentence.relation) if isinstance(node, Over) and not node.range.integer):
        finite = span.low is not -INFINITY and span.high is not INFINITY
        if finite and free_names(span) and free_names(span) <= sentence.domains.keys():
            in_order = Sentence(sentence.declarations, sentence.assumptions, Relation("<=", span.low, span.high))
            if found := Search(in_order, attempt).sweep():
                summary = f"The range {span} runs backwards at {found.witness_text}, where the claim has no meaning."
                return Evidence(Kind.INCONCLUSIVE, found.method, summary)
    return None


def _stored_witnesses(sentence: Sentence, attempt: Attempt) -> Iterator[Evidence | None]:
    for witness in attempt.known_witnesses:
        with suppress(InputError):
            yield confirmed(sentence, read_point(witness))


def _small_instances(search: Search, attempt: Attempt) -> Iterator[Evidence | None]:
    """The prover's refuter sees violations that are too small or too narrow for sampling."""
    for space in search.spaces[: attempt.effort.pick(1, 1, 3)]:
        if space.shape and space.size < attempt.effort.pick(0, 30, 300) and is_elementary(space.sentence):
            found = elementary.refute(space.sentence, replace(attempt, effort=Effort.QUICK))
            if found and found.witness is not None:
                yield search.confirm(space, read_point(found.witness))
