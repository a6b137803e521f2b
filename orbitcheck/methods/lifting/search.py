"""The state of a search: the steps found so far, what has failed, and the budget."""

import time
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import Any

from orbitcheck.errors import InputError
from orbitcheck.formula.sentence import Relation, Sentence
from orbitcheck.formula.tree import ZERO, Expr, Node
from orbitcheck.kernel.lifting import Rule
from orbitcheck.kernel.lifting.goals import closed, is_evident, within
from orbitcheck.kernel.rejection import Rejected
from orbitcheck.methods.elementary import find_proof
from orbitcheck.methods.lifting.polynomials import gap_of, size
from orbitcheck.methods.lifting.samples import is_plausible

Tactic = Callable[["Search", Sentence, int], bool]
"""Tries to prove a goal, with at most so many guesses in a row."""

MOST_OPEN_GOALS = 40


class Exhausted(Exception):
    """The budget or the time has run out."""


DEAD_ENDS = (Exhausted, Rejected, InputError, RecursionError)


@lru_cache(maxsize=4096)
def _elementary_proof(sentence: Sentence, steps: int) -> Any:
    return find_proof(sentence, steps)


class Search:
    def __init__(self, tactic: Tactic, cited: Sequence[Sentence], budget: int, deadline: float) -> None:
        self.cited = tuple(map(closed, cited))
        self.budget, self.deadline = budget, deadline
        self.patience = 0
        """The steps that each elementary goal may take."""
        self.steps: dict[Sentence, tuple[str, tuple[Any, ...], list[Sentence]]] = {}
        self.limits: dict[Sentence, Expr | None] = {}
        self._tactic = tactic
        self._failed: dict[tuple[Sentence, int], int] = {}
        self.hard: set[object] = set()
        """The elementary goals that took too many steps."""
        self._open: set[Sentence] = set()

    def spend(self, steps: int) -> None:
        self.budget -= steps
        if self.budget < 0 or time.monotonic() > self.deadline:
            raise Exhausted

    def is_proved(self, goal: Sentence) -> bool:
        return goal in self.steps or goal in self.cited or is_evident(goal)

    def is_pursuing(self, side: Expr) -> bool:
        return any(side in (goal.relation.left, goal.relation.right) for goal in self._open)

    def prove(self, goal: Sentence, depth: int) -> bool:
        if self.is_proved(goal):
            return True
        if goal in self._open or self._failed.get((goal, self.patience), -1) >= depth or not is_plausible(goal):
            return False
        if len(self._open) >= MOST_OPEN_GOALS:
            return False
        self.spend(1 + min(size(goal.relation) // 100, 6))
        self._open.add(goal)
        try:
            if self._tactic(self, goal, depth):
                return True
        finally:
            self._open.remove(goal)
        self._failed[goal, self.patience] = depth
        return False

    def shows(self, goal: Sentence, relation: Relation, depth: int = 0) -> bool:
        """Whether another relation can be proved under the goal's hypotheses."""
        return self.prove(within(goal, relation), depth)

    def by(self, goal: Sentence, depth: int, rule: Rule, *arguments: Node) -> bool:
        """Apply a rule of the kernel, and prove the goals that it leaves."""
        if self.is_proved(goal):
            return True
        premises = premises_of(goal, rule, *arguments)
        if premises is None or not all(self.prove(each, depth) for each in premises):
            return False
        self.steps.setdefault(goal, (rule.__name__, arguments, premises))
        return True

    def elementary(self, goal: Sentence, spelled: Sentence | None = None, patience: int = 0) -> bool:
        """`spelled` is the goal that it stands for. One that only respells a hard goal is not tried."""
        if self.is_proved(goal):
            return True
        original, steps = spelled or goal, patience or self.patience
        gap = frozenset(gap_of(original.relation).items()) or original.relation
        key = (original.declarations, original.assumptions, original.relation.operator, gap, steps)
        if key in self.hard or not is_plausible(goal):
            return False
        proof = _elementary_proof(goal, steps)
        if proof is None:
            self.hard.add(key)
            self.spend(steps + size(goal.relation) // 2)
            return False
        self.steps[goal] = ("elementary", (proof,), [])
        self.spend(2)
        return True

    def used(self, goals: Iterable[Sentence]) -> list[Sentence]:
        """The cited sentences and goals with steps that these rest on, in the order that the kernel meets them."""
        met: dict[Sentence, None] = {}

        def visit(goal: Sentence) -> None:
            if goal not in met and (goal in self.cited or not is_evident(goal)):
                met[goal] = None
                for premise in [] if goal in self.cited else self.steps[goal][2]:
                    visit(premise)

        for goal in goals:
            visit(goal)
        return list(met)


def premises_of(goal: Sentence, rule: Rule, *arguments: Node) -> list[Sentence] | None:
    """None if the rule does not apply, or leaves a goal that looks false."""
    try:
        premises = rule(goal, *arguments)
    except (Rejected, InputError, LookupError):
        return None
    return premises if all(map(is_plausible, premises)) else None


def seems(goal: Sentence, operator: str, left: Expr, right: Expr) -> bool:
    return is_plausible(within(goal, Relation(operator, left, right)))


def likely_signs(goal: Sentence, expr: Expr) -> list[Relation]:
    """The relations with zero that the samples allow, strongest first."""
    signs = [Relation(operator, ZERO, expr) for operator in (("<", "<=", ">", ">="))]
    return [each for each in signs if is_plausible(within(goal, each))]
