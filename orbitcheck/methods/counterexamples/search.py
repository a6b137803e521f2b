"""The stages of the search for a counterexample to one sentence. Each returns one that is confirmed, or None."""

import time
from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle, islice, zip_longest

import numpy as np

from orbitcheck.claims.evidence import Attempt, Evidence
from orbitcheck.errors import InputError
from orbitcheck.formula.sentence import Sentence
from orbitcheck.formula.tree import Over, walk
from orbitcheck.methods.counterexamples.assess import Assessment
from orbitcheck.methods.counterexamples.inquiry import Inquiry
from orbitcheck.methods.counterexamples.outcome import Outcome
from orbitcheck.methods.counterexamples.shapes import shapes
from orbitcheck.methods.counterexamples.space import Recipe, Space
from orbitcheck.methods.counterexamples.sweep import Batch, descend, scatter

_POINTS_BY_DEPTH = (200, 20, 3, 1)


class Search:
    def __init__(self, sentence: Sentence, attempt: Attempt) -> None:
        self._attempt, self._pick, self._inquiry = attempt, attempt.effort.pick, Inquiry(sentence)
        self._random = np.random.default_rng(attempt.seed % 2**64)
        self._unexplored = self._spaces()
        self._batches: dict[Space, Batch] = {}
        self._descents: dict[Space, Batch] = {}
        self._out_of_time = False

    @property
    def spaces(self) -> list[Space]:
        return list(self._batches)

    @property
    def has_doubt(self) -> bool:
        return bool(self._inquiry.tally.doubt)

    def confirm(self, space: Space, recipe: Recipe) -> Evidence | None:
        return self._inquiry.confirmed(space, recipe)

    def sweep(self) -> Evidence | None:
        """The smallest shapes, briefly."""
        self._explore(3)
        self._descend(1)
        for batch in list(self._batches.values())[:2]:
            if batch.space.depth <= batch.space.needs_mpmath:
                self._inquiry.examine_undecided(batch, 1)
        return self._inquiry.found

    def search(self) -> Evidence | None:
        """After `sweep`: more shapes, a longer descent, and exact points at high precision."""
        self._explore(self._pick(2, 4, 20) if any(space.coordinates for space in self._batches) else 20)
        for space in islice(cycle(self.spaces[:4]), self._pick(8, 12, 40)):
            if _is_elusive(self._batches[space]) and not self._over():
                self._scatter(space)
        self._descend(self._pick(2, 4, 30) * (3 if len(self._batches) == 1 else 1))
        for batch in list(self._batches.values())[:3]:
            self._inquiry.examine_undecided(batch, 1 if batch.space.depth else 3)
        self._top_up()
        if self._batches and not any(space.depth for space in self._batches):
            self._aim()
        return self._inquiry.found

    def conclusion(self) -> Evidence:
        return replace(self._inquiry.tally.conclusion(self._attempt.effort), incomplete=self._out_of_time)

    def _over(self) -> bool:
        self._out_of_time |= time.monotonic() > self._attempt.deadline
        return self._inquiry.closed or self._out_of_time

    def _spaces(self) -> Iterator[Space]:
        sentence = self._inquiry.searched
        for number, shape in enumerate(shapes(sentence, self._attempt.seed)):
            try:
                space = Space(sentence, shape)
            except InputError as problem:
                self._inquiry.tally.doubt = f"It cannot be written out for a search: {problem}."
                return
            yield space
            if number >= 2 and _cost_of_growing(space) > self._pick(150, 300, 4000):
                return

    def _explore(self, count: int) -> None:
        for _ in range(count):
            if self._over() or (space := next(self._unexplored, None)) is None:
                return
            self._scatter(space)

    def _scatter(self, space: Space) -> None:
        self._batches[space] = self._descents[space] = scatter(space, self._random, _batch_size(space))
        self._inquiry.examine(self._batches[space])

    def _descend(self, rounds: int) -> None:
        """An identity has no margin to descend on."""
        for space in self.spaces:
            if space.coordinates and space.relation.operator != "==" and not space.needs_mpmath:
                for _ in range(rounds // 3**space.depth):
                    if not self._over():
                        self._descents[space] = descend(self._descents[space], self._random, _batch_size(space))
                        self._inquiry.examine(self._descents[space])

    def _top_up(self) -> None:
        """More points where few were valid; in mpmath, where double precision could not decide them."""
        tally = self._inquiry.tally
        needed = tally.needed(self._attempt.effort)
        for space in self.spaces * 4:
            if tally.count() < needed and space.coordinates and not (space.needs_mpmath or self._over()):
                self._scatter(space)
        rows = [
            [(each, row) for row in each.plainest(Outcome.UNKNOWN)[: 2 * needed]] for each in self._batches.values()
        ]
        if any(space.depth > 1 for space in self._batches):  # A limit of suprema is costly even at the smallest shape.
            rows = list(filter(None, rows))[:1]
        undecided = (each for group in zip_longest(*rows) for each in group if each)
        for batch, row in islice(undecided, 2 * needed if all(map(_is_cheap_in_mpmath, self._batches)) else 3):
            if tally.count() < needed and not (tally.doubt or self._over()):
                self._inquiry.visit(batch.space, batch.recipe(row), moderate=batch.is_moderate(row))

    def _aim(self) -> None:
        for batch in list(self._descents.values())[:3]:
            self._inquiry.examine_undecided(batch, 1)
            for row in batch.tightest()[: self._pick(1, 2, 10)]:
                if not self._over():
                    self._inquiry.visit(batch.space, batch.recipe(row), look_past_ties=True)
        for recipe in islice(self.spaces[0].extremes(), self._pick(2, 6, 40)):
            if not self._over():
                self._inquiry.visit(self.spaces[0], recipe)
        for space in self.spaces[1 : self._pick(2, 2, 5)] or self.spaces:
            if space.coordinates and not (self._over() or any(each.equation for each in space.coordinates)):
                self._aim_in(space)

    def _aim_in(self, space: Space) -> None:
        from orbitcheck.methods.counterexamples.aimed import aim

        def visit(recipe: Recipe) -> Assessment:
            return self._inquiry.visit(space, recipe)

        examples = max(10, self._pick(2_000, 8_000, 100_000) // (100 + space.size))
        aim(space, visit, self._over, seed=self._attempt.seed, examples=examples)


def _is_elusive(batch: Batch) -> bool:
    """Whether a fresh batch is worth its cost: most points miss the domain, or the claim fails only on a thin set."""
    space = batch.space
    narrow = not (space.depth or space.needs_mpmath) and np.mean(batch.outcomes == Outcome.OUTSIDE) > 0.7
    return bool(space.coordinates and (narrow or space.relation.operator == "!="))


def _cost_of_growing(space: Space) -> int:
    """Placing a variable takes about a dozen operations, and with several sizes a formula grows in each."""
    return (space.size + 12 * len(space.coordinates)) * 3**space.depth * len(space.shape)


def _is_cheap_in_mpmath(space: Space) -> bool:
    return not any(isinstance(each, Over) and each.operator == "integral" for each in walk(space.relation))


def _batch_size(space: Space) -> int:
    """A `!=` claim fails only where two sides cross, so it takes more points to find one on each side."""
    size = _POINTS_BY_DEPTH[0 if space.needs_mpmath else min(space.depth, 3)]
    return size * (4 if space.relation.operator == "!=" and space.depth else 1)
