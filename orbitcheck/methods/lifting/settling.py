"""From a sentence to evidence: run the search, write its certificate, and have the kernel replay it."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import product
from time import monotonic
from typing import Any

from orbitcheck.claims.evidence import Attempt, Evidence, Kind
from orbitcheck.errors import InputError
from orbitcheck.formula.instance import instance, shape_names
from orbitcheck.formula.sentence import OPPOSITE, Relation, Sentence
from orbitcheck.formula.storage import encode
from orbitcheck.formula.tree import INFINITY, Apply, Limit, Node, Over
from orbitcheck.kernel import FORMAT, Rejected, replay
from orbitcheck.kernel.lifting import verdicts
from orbitcheck.kernel.lifting.goals import closed
from orbitcheck.kernel.points import at_point, check_member, read_point
from orbitcheck.methods.elementary import find_member
from orbitcheck.methods.lifting.abstraction import binders
from orbitcheck.methods.lifting.explaining import explain
from orbitcheck.methods.lifting.search import DEAD_ENDS, Search
from orbitcheck.methods.lifting.tactics import solve

MOST_SHAPES = 60
METHOD = "certificate"
ROUNDS = ((0, 25), (3, 25), (3, 120), (3, 400))
"""How many guesses may follow each other, and how many steps an elementary goal may take."""


def prove(sentence: Sentence, attempt: Attempt) -> Evidence:
    budget = attempt.effort.pick(1200, 1800, 12_000) if attempt.cited else attempt.effort.pick(600, 750, 12_000)
    search = Search(solve, attempt.cited, budget, attempt.deadline)
    with suppress(*DEAD_ENDS):
        if run(search, goals := verdicts.to_prove(sentence), ROUNDS[bool(attempt.cited) :]):
            if (point := _member_of(sentence)) is None:
                return Evidence(Kind.INCONCLUSIVE, METHOD, "It holds on its domain, but no point of that was found.")
            return certified(
                sentence, attempt, search, goals, "Proved on the whole domain.", shows="claim", point=point
            )
    search.budget = attempt.effort.pick(200, 250, 3000)
    with suppress(*DEAD_ENDS):
        if refutation := _negation(sentence, attempt, search):
            return refutation
    late = monotonic() > attempt.deadline
    return Evidence(Kind.INCONCLUSIVE, METHOD, "No reduction to elementary inequalities was found.", incomplete=late)


def run(search: Search, goals: Sequence[Sentence], rounds: Sequence[tuple[int, int]]) -> bool:
    for depth, search.patience in rounds:
        search.limits = {key: value for key, value in search.limits.items() if value is not None}
        if all(search.prove(goal, depth) for goal in goals):
            return True
        if depth and not search.hard:
            break
    return False


@lru_cache(maxsize=256)
def _member(domain: Sentence, names: tuple[str, ...]) -> dict[str, str] | None:
    """A point of the domain, with small values for the named sizes and indices."""
    shapes = sorted(product((2, 1, 3, 0, 5), repeat=len(names)), key=lambda each: sum(abs(n - 2) for n in each))
    for values in shapes[:MOST_SHAPES]:
        shape = dict(zip(names, values, strict=True))
        with suppress(InputError, Rejected):
            if (point := find_member(instance(domain, shape))) is not None:
                point = {name: str(value) for name, value in shape.items()} | point
                check_member(domain, read_point(point))
                return point
    return None


def _member_of(sentence: Sentence) -> dict[str, str] | None:
    point = _member(verdicts.domain_of(sentence), tuple(shape_names(sentence)))
    return None if point is None else dict(point)


def _negation(sentence: Sentence, attempt: Attempt, search: Search) -> Evidence | None:
    """No point can refute a limit or an infinite supremum, so prove the contrary: everywhere, or at one point."""
    wholes = binders(closed(sentence).relation)
    if not any(isinstance(each, Limit) or (isinstance(each, Over) and not each.range.integer) for each in wholes):
        return None
    if (point := _member_of(sentence)) is None:
        return None
    for scope in (sentence, Sentence((), (), at_point(sentence, read_point(point)))):
        for negation in _contraries(scope.relation):
            with suppress(Rejected, LookupError):
                if run(search, goals := verdicts.to_refute(scope, negation), ROUNDS[:1]):
                    shows = "contrary" if scope is sentence else "contrary at the point"
                    summary = _contrary_text(
                        search, goals[0], "on the whole domain" if scope is sentence else "at this point"
                    )
                    return certified(
                        sentence, attempt, search, goals, summary, shows=shows, point=point, arguments=[negation]
                    )
    return None


def _contrary_text(search: Search, goal: Sentence, where: str) -> str:
    values = (each.relation for each in search.used([goal]) if each.relation.operator == "==")
    sides = (goal.relation.left, goal.relation.right)
    found = next((each for each in values if each.left in sides and isinstance(each.left, Limit | Over)), None)
    if found is None or not isinstance(found.left, Limit | Over) or binders(found.right):
        return f"The contrary is proved {where}."
    name = "limit" if isinstance(found.left, Limit) else found.left.operator
    return f"The {name} is proved to be {found.right} {where}."


def _contraries(claim: Relation) -> Iterator[Relation]:
    for side in (claim.left, claim.right):
        if isinstance(side, Limit) or (isinstance(side, Over) and side.operator in ("sup", "inf")):
            yield from (Relation("==", side, end) for end in (INFINITY, -INFINITY))
    yield Relation(OPPOSITE[claim.operator], claim.left, claim.right)


def certified(
    sentence: Sentence, attempt: Attempt, search: Search, goals: Sequence[Sentence], summary: str, **fields: Any
) -> Evidence:
    """`fields` say what the proved goals show, as the kernel's replay reads them."""
    used = search.used(goals)
    rows: dict[Node, int] = {}

    def stored(nodes: Sequence[Node]) -> list[int]:
        return [rows.setdefault(each, len(rows)) for each in nodes]

    found = [search.steps[goal] for goal in used if goal not in search.cited]
    steps = [[name, *(arguments if name == "elementary" else stored(arguments))] for name, arguments, _ in found]
    fields["arguments"] = stored(fields.get("arguments", ()))
    certificate = {"format": FORMAT, "kind": "lifting", **fields, "steps": steps}
    certificate["terms"] = encode(Apply("terms", tuple(rows)))  # type: ignore[arg-type]
    try:
        proved = replay(sentence, certificate, attempt.cited) == "proved"
    except Rejected as error:
        return Evidence(Kind.FAULT, METHOD, f"The kernel rejected the search's certificate: {error}.")
    argument = explain([name for name, _, _ in found], [each for each in attempt.cited if closed(each) in used])
    kind, witness = (Kind.PROOF, None) if proved else (Kind.COUNTEREXAMPLE, fields["point"])
    return Evidence(kind, METHOD, summary, "kernel", argument, witness, certificate=certificate)
