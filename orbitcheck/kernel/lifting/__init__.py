"""Replay of proofs that reduce sums, suprema, limits, integrals and citations to elementary sentences.

A certificate lists one step for each goal, in the order in which a depth-first walk first meets them. A step names a
rule and its arguments; the kernel computes the goals that follow. docs/lifting.md describes the rules.
"""

import json
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import Any

from orbitcheck.formula import tree
from orbitcheck.formula.sentence import Sentence, is_elementary
from orbitcheck.formula.storage import decode
from orbitcheck.formula.tree import INFINITY, Apply, Expr, Node, Over, walk
from orbitcheck.kernel.lifting import calculus, limits, logic, ranges, verdicts
from orbitcheck.kernel.lifting.goals import closed, is_evident
from orbitcheck.kernel.points import at_point, check_member, read_point
from orbitcheck.kernel.proofs import check_proof
from orbitcheck.kernel.rejection import Rejected, require

Rule = Callable[..., list[Sentence]]

_RULES: tuple[Rule, ...] = (
    *(logic.weaken, logic.chain, logic.cases, logic.combine, logic.rewrite, logic.algebra, logic.definedness),
    *(logic.instantiate, logic.below_infinity),
    *(
        ranges.item_bound,
        ranges.simplex,
        ranges.termwise,
        ranges.telescope,
        ranges.positive_product,
        ranges.exchange,
        ranges.cauchy_schwarz,
    ),
    *(ranges.every_term, ranges.compact, ranges.one_term, ranges.choose),
    *(limits.both_sides, limits.continuity, limits.at_infinity, limits.squeeze, limits.hopital),
    *(limits.limit_of_terms, limits.along_path),
    *(calculus.antiderivative, calculus.split, calculus.dominated, calculus.mean_value),
)
_BINARY = ("+", "-", "*", "/", "^", "min", "max", "derivative")
RULES = {rule.__name__: rule for rule in _RULES}


def replay(sentence: Sentence, certificate: Any, cited: Sequence[Sentence] = ()) -> str:
    terms = decode(certificate["terms"]).arguments
    require(all(_is_well_formed(node) for root in terms for node in walk(root)), "a stored term is malformed")
    point = read_point(certificate["point"])
    check_member(verdicts.domain_of(sentence), point)
    arguments = [terms[row] for row in certificate["arguments"]]
    match certificate["shows"]:
        case "claim":
            goals = verdicts.to_prove(sentence)
        case "contrary":
            goals = verdicts.to_refute(sentence, *arguments)
        case "contrary at the point":
            goals = verdicts.to_refute(Sentence((), (), at_point(sentence, point)), *arguments)
        case "no constant":
            goals = verdicts.to_defeat_constants(sentence, certificate["constants"], point, *arguments)
        case _:
            raise Rejected("the certificate does not say what it shows")
    _follow(goals, certificate["steps"], terms, cited)
    return "proved" if certificate["shows"] == "claim" else "refuted"


def _is_well_formed(node: Node) -> bool:
    match node:
        case Apply(operator, arguments):
            arity = 1 if operator in tree.FUNCTIONS or operator == "neg" else 2 if operator in _BINARY else None
            return len(arguments) == arity and all(isinstance(each, Expr) for each in arguments)
        case Over(operator, _, _, span):
            return operator in (tree.INDEXED_OPERATORS if span.integer else tree.CONTINUOUS_OPERATORS)
    return True


@lru_cache(maxsize=1 << 12)
def _check_elementary(goal: Sentence, proof: str) -> None:
    """Many certificates share the same small lemmas."""
    require(is_elementary(goal) and INFINITY not in walk(goal.relation), "the goal is not elementary")
    check_proof(goal, json.loads(proof))


def _follow(goals: Iterable[Sentence], steps: Any, terms: Sequence[Any], cited: Sequence[Sentence]) -> None:
    remaining = iter(steps)
    known = set(map(closed, cited))

    def establish(goal: Sentence) -> None:
        if goal in known or is_evident(goal):
            return
        step: Any = next(remaining, ["none"])
        name, *arguments = step
        if name == "elementary":
            _check_elementary(goal, json.dumps(arguments[0]))
        else:
            require(name in RULES, "a goal has no step")
            for premise in RULES[name](goal, *(terms[row] for row in arguments)):
                establish(premise)
        known.add(goal)

    for goal in goals:
        establish(goal)
    require(next(remaining, None) is None, "the certificate has steps left over")
