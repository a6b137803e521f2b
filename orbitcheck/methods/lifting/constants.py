"""Showing that no choice of a claim's constants makes it true."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace

from orbitcheck.claims.evidence import Attempt, Evidence, Kind
from orbitcheck.formula.sentence import Relation, Sentence
from orbitcheck.formula.substitution import substitute
from orbitcheck.formula.tree import ONE, ZERO, Expr, Interval, Limit, Variable, number
from orbitcheck.kernel.lifting import verdicts
from orbitcheck.kernel.lifting.goals import INFINITE
from orbitcheck.kernel.points import check_member, read_point
from orbitcheck.methods.lifting.limits import Limits
from orbitcheck.methods.lifting.samples import is_plausible
from orbitcheck.methods.lifting.search import DEAD_ENDS, Search
from orbitcheck.methods.lifting.settling import METHOD, certified
from orbitcheck.methods.lifting.tactics import solve

HIGHEST_ORDER = 8


def no_constant_works(
    open_sentence: Sentence, depends_on: Mapping[str, frozenset[str]], witness: Mapping[str, str], attempt: Attempt
) -> Evidence:
    """`open_sentence` has the constants as variables, and `witness` is a point where one choice of them failed."""
    search = Search(solve, (), attempt.effort.pick(1000, 2000, 10_000), attempt.deadline)
    search.patience = 150
    constants = {name: sorted(depends_on[name]) for name in open_sentence.domains if name in depends_on}
    with suppress(*DEAD_ENDS, LookupError):
        texts = _with_constants(open_sentence, constants, witness)
        point = read_point(texts)
        for arguments in _candidates(search, verdicts.at_sizes(open_sentence, point), constants, point):
            goals = verdicts.to_defeat_constants(open_sentence, constants, point, *arguments)
            if all(map(is_plausible, goals)) and all(search.prove(goal, 0) for goal in goals):
                moving, like = arguments[:2]
                assert isinstance(like, Limit)
                summary = f"No constants work: whatever they are, it fails as {moving} -> {like.target}{like.side}."
                fields = {"shows": "no constant", "point": texts, "constants": constants, "arguments": arguments}
                return replace(certified(open_sentence, attempt, search, goals, summary, **fields), witness=witness)
    return Evidence(Kind.INCONCLUSIVE, METHOD, "It was not shown that every choice of the constants fails.")


def _with_constants(sentence: Sentence, constants: Mapping[str, object], witness: Mapping[str, str]) -> dict[str, str]:
    """The witness, with some value of each constant."""
    texts = dict(witness)
    for name, span in sentence.domains.items():
        if name in constants and isinstance(span, Interval):
            low, high = (substitute(end, read_point(texts)) for end in (span.low, span.high))
            inside = [(low + high) / 2, high - 1, low + 1, ONE]
            texts[name] = str(inside[(low in INFINITE) + 2 * (high in INFINITE)])
    check_member(verdicts.domain_of(sentence), read_point(texts))
    return texts


def _candidates(
    search: Search, sized: Sentence, constants: Mapping[str, list[str]], point: Mapping[str, Expr]
) -> Iterator[tuple[Expr, ...]]:
    """A variable, where it goes, the edge of that tail, a scale, and the limit of the gap over the scale."""
    goal = verdicts.for_all_constants(sized, constants, point)
    held = {name for names in constants.values() for name in names}.union(constants)
    fixed = {name: point[name] for name in sized.domains if name not in constants}
    for name, span in sized.domains.items():
        if name.partition("[")[0] in held or not isinstance(span, Interval) or span.integer:
            continue
        low, high = (substitute(end, fixed) for end in (span.low, span.high))
        targets = [(high, "-"), (low, "+"), (ZERO, "+"), (point[name], "+")]
        for target, side in dict.fromkeys(targets):
            like = Limit(ZERO, Variable(name), target, "" if target in INFINITE else side)
            finder = Limits(search, goal, like)
            claim = substitute(sized.relation, fixed | {name: finder.variable})
            for scale in _scales(claim, finder.variable, target, side):
                value = finder.value((claim.right - claim.left) / scale)
                if value is not None and value is not ZERO:
                    yield from ((Variable(name), like, edge, scale, value) for edge in finder.edges)
                    break


def _scales(claim: Relation, variable: Variable, target: Expr, side: str) -> list[Expr]:
    if target in INFINITE:
        return [ONE, claim.left, claim.right]
    distance = variable if target is ZERO and side == "+" else variable - target if side == "+" else target - variable
    return [ONE, *(distance ** number(order) for order in range(1, HIGHEST_ORDER + 1))]
