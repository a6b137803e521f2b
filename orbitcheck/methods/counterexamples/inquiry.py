"""What becomes of each point that a search visits: it is counted, or shrunk and taken to the kernel."""

from collections.abc import Sequence
from fractions import Fraction

import numpy as np

from orbitcheck.claims.evidence import Evidence
from orbitcheck.formula.sentence import Sentence, is_elementary
from orbitcheck.formula.tree import Expr, number
from orbitcheck.kernel.points import Undefined, at_point, truth
from orbitcheck.kernel.rejection import Rejected, malformed_is_rejected
from orbitcheck.methods.counterexamples.assess import Assessment, assess
from orbitcheck.methods.counterexamples.opening import opened
from orbitcheck.methods.counterexamples.outcome import Outcome
from orbitcheck.methods.counterexamples.roots import confirmed_root, crossings
from orbitcheck.methods.counterexamples.shrink import FirstFailing, approximation, shrink
from orbitcheck.methods.counterexamples.space import Recipe, Space, resolved
from orbitcheck.methods.counterexamples.sweep import Batch, screened
from orbitcheck.methods.counterexamples.tally import Tally
from orbitcheck.methods.counterexamples.witness import Hints, confirmed, place, written

_PROBLEMS = {Outcome.FAILS: "false", Outcome.UNDEFINED: "undefined", Outcome.BORDERLINE: "tight or undefined"}


class Inquiry:
    def __init__(self, sentence: Sentence) -> None:
        self.sentence, self.tally = sentence, Tally()
        self.searched, self._bound = opened(sentence)
        self.found: Evidence | None = None
        self._chances = dict.fromkeys(_PROBLEMS, 4)
        self._visited: set[tuple[Space, tuple[Expr, ...]]] = set()

    @property
    def closed(self) -> bool:
        return self.found is not None or (bool(self.tally.doubt) and self._chances[Outcome.FAILS] <= 0)

    def examine(self, batch: Batch) -> None:
        space = batch.space
        held = self.tally.screened.setdefault(space, set())
        held.update(row.tobytes() for row in batch.values[batch.outcomes == Outcome.HOLDS] + 0.0)
        for row in batch.plainest(Outcome.FAILS)[:2]:
            if not self.closed:
                self._pursue_screened(space, batch.recipe(row), batch.margins[row])
        if space.relation.operator == "!=" and not self.closed:
            self._pursue_crossing(batch)

    def examine_undecided(self, batch: Batch, count: int) -> None:
        """Double precision cannot tell an overflow from a hole in the domain, nor a tie from a tiny margin."""
        for outcome in (Outcome.BORDERLINE, Outcome.UNKNOWN):
            for row in batch.plainest(outcome)[:count]:
                if not self.closed and (batch.is_moderate(row) or not batch.space.depth):
                    self.visit(batch.space, batch.recipe(row), moderate=batch.is_moderate(row))

    def visit(
        self, space: Space, recipe: Recipe, *, moderate: bool = False, look_past_ties: bool = False
    ) -> Assessment:
        """At an extreme point a margin, or the distance to an assumption's edge, may be too small to see.

        So a tie raises a doubt only at a `moderate` point, and elsewhere a failure only if the point is in the domain.
        """
        assessment = assess(space, recipe, look_past_ties=look_past_ties)
        outcome, key = assessment.outcome, tuple(resolved(recipe).values())
        if outcome is Outcome.HOLDS:
            self.tally.precise.setdefault(space, set()).add(key)
        elif outcome in _PROBLEMS and (space, key) not in self._visited:
            self._visited.add((space, key))
            self._confirm(space, recipe, outcome, _failing_precisely(space, outcome))
            is_tie = outcome is Outcome.BORDERLINE
            if (moderate and not is_tie) or ((moderate or not is_tie) and not _is_cleared(space, recipe)):
                self._doubt(space, recipe, outcome)
        return assessment

    def _pursue_screened(self, space: Space, recipe: Recipe, margin: float) -> None:
        if not space.depth and assess(space, recipe).outcome is not Outcome.FAILS:
            return
        self._confirm(space, recipe, Outcome.FAILS, _failing_on_screen(space, margin))
        if not (self.found or self.tally.doubt) and (margin < -1e-4 or assess(space, recipe).outcome in _PROBLEMS):
            self._doubt(space, recipe, Outcome.FAILS)

    def _pursue_crossing(self, batch: Batch) -> None:
        for recipe, name, root in crossings(batch):
            self._chances[Outcome.FAILS] -= 1
            self.found = confirmed_root(self.sentence, batch.space, recipe, name, root)
            self._doubt(batch.space, recipe | {name: number(Fraction(f"{float(root):.9g}"))}, Outcome.FAILS)
            if self.closed:
                return

    def _confirm(self, space: Space, recipe: Recipe, outcome: Outcome, first_failing: FirstFailing) -> None:
        if self._chances[outcome] <= 0:
            return
        self._chances[outcome] -= 1
        if roots := [each.name for each in space.coordinates if each.equation is not None]:
            self.found = confirmed_root(
                self.sentence, space, recipe, roots[0], approximation(resolved(recipe)[roots[0]])
            )
        elif outcome is Outcome.FAILS:
            simple = shrink(space, recipe, first_failing)
            self.found = self.confirmed(space, simple) or (self.confirmed(space, recipe) if simple != recipe else None)
        elif found := self.confirmed(space, recipe):
            self.found = self.confirmed(space, shrink(space, recipe, first_failing)) or found

    def confirmed(self, space: Space, recipe: Recipe) -> Evidence | None:
        point = space.point(recipe)
        hints: Hints = {}
        for name, bound_name in self._bound.items():
            hints.setdefault(bound_name, []).append(point.pop(name))
        return confirmed(self.sentence, point, hints)

    def _doubt(self, space: Space, recipe: Recipe, outcome: Outcome) -> None:
        where = place(written(space.point(recipe)))
        seen = f"It seems {_PROBLEMS[outcome]}" + f" at {where}" * bool(where)
        self.tally.doubt = self.tally.doubt or f"{seen}, but the kernel cannot confirm that."


def _is_cleared(space: Space, recipe: Recipe) -> bool:
    """Whether exact arithmetic shows that the claim holds at the point, or cannot place the point in the domain."""
    try:
        with malformed_is_rejected():
            relation = at_point(space.sentence, resolved(recipe))
            return is_elementary(relation) and truth(relation) is True
    except Rejected as rejection:
        return not isinstance(rejection, Undefined)


def _failing_precisely(space: Space, outcome: Outcome) -> FirstFailing:
    def first_failing(options: Sequence[Recipe]) -> Recipe | None:
        affordable = options[: 0 if space.depth > space.needs_mpmath else None]
        return next((each for each in affordable if assess(space, each).outcome in (outcome, Outcome.FAILS)), None)

    return first_failing


def _failing_on_screen(space: Space, margin: float) -> FirstFailing:
    """A simpler point must not fail by much less, or a reader would need more digits to check it."""

    def first_failing(options: Sequence[Recipe]) -> Recipe | None:
        options = options[: (None, None, 3, 0)[min(space.depth, 3)]]
        if not options:
            return None
        outcomes, margins, _ = screened(space, options)
        rows = np.flatnonzero((outcomes == Outcome.FAILS) & (margins <= max(margin / 10, -1e-3)))
        return options[rows[0]] if len(rows) else None

    return first_failing
