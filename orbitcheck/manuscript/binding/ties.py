"""Ties one claim or definition to its printings: by its anchor if it has one, else by searching."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Generic

from orbitcheck.claims.printing import Place, Stop
from orbitcheck.errors import InputError
from orbitcheck.manuscript.binding.alignment import Alignment
from orbitcheck.manuscript.binding.anchors import Anchor, Tie
from orbitcheck.manuscript.binding.marks import Kind, Mark, Trace, chains_of
from orbitcheck.manuscript.binding.reliance import mark_sentence
from orbitcheck.manuscript.binding.search import asserted, most_alike
from orbitcheck.manuscript.binding.targets import ClaimTarget, Run, Target, Value


@dataclass
class Tied(Generic[Value]):
    target: Target[Value]
    tie: Tie = Tie.READ
    printings: dict[Run, Value | None] = field(default_factory=dict)
    """Each with how it was read. None if it is only pointed at, or cannot be read."""
    followed: set[Trace] = field(default_factory=set)
    """Accepted links whose edits are this target's to judge."""
    edited: list[Run] = field(default_factory=list)
    changed: list[Mark] = field(default_factory=list)
    problem: str = ""
    stop: Stop | None = None

    @property
    def anchor(self) -> Anchor[Mark]:
        return Anchor(self.target.signature, self.tie, tuple(self.printings))

    @property
    def departures(self) -> dict[Value, Run]:
        """The readings that differ from the suite's copy."""
        readings = reversed(self.printings.items())
        differing = {value: run for run, value in readings if value is not None and value is not self.target.copy}
        return dict(reversed(differing.items()))

    def read(self, run: Run) -> None:
        try:
            self.printings[run] = self.target.read(run)
        except InputError as error:
            self.printings[run] = None
            self.lose(f"cannot be read: {error}", run[0].place)

    def point(self, runs: Sequence[Run]) -> None:
        self.tie, self.printings = Tie.POINTED, dict.fromkeys(runs)
        for run in runs:
            mark_sentence(run)

    def lose(self, why: str, place: Place | None, acceptable: bool = True) -> None:
        if self.tie is not Tie.LOST:
            self.tie, self.problem = Tie.LOST, f"Its formula {why}."
            self.stop = Stop(f"The formula of {self.target.title} {why}.", place, acceptable)


def follow(tied: Tied[Any], anchor: Anchor[Trace], alignment: Alignment, elsewhere: bool, home: Place | None) -> None:
    """Reads whatever now stands where the accepted printings stood.

    `elsewhere` says whether a search has found the copy, here and below.
    """
    runs = {old: _successor(old, alignment) for old in anchor.printings}
    if anchor.tie is Tie.POINTED:
        pointed = [run for run in runs.values() if run]
        if agreeing := [each for run in pointed for each in tied.target.agreeing(run)]:  # The notation has grown.
            tied.printings.update(dict.fromkeys(agreeing, tied.target.copy))
        elif pointed:
            tied.point(pointed)
        elif not elsewhere:
            tied.lose("is no longer printed", home)
        return
    for old, run in runs.items():
        if run:
            run = _extended(run, alignment) if isinstance(tied.target, ClaimTarget) else run
            tied.read(run)
            tied.followed.update(old)
            if {each.digest for each in run} != (digests := {each.digest for each in old}):
                tied.edited.append(run)
                tied.changed += [each for each in run if each.digest not in digests]
    if not any(runs.values()) and not elsewhere:
        tied.lose("is no longer printed", home)
        tied.followed.update(*runs)


def rejudge(tied: Tied[Any], anchor: Anchor[Trace], elsewhere: bool, home: Place | None) -> None:
    """A loss stops the run only until it is accepted. Quoted words must stay, and so must what qualifies them."""
    if anchor.tie is Tie.LOST and not tied.edited:
        if not (tied.printings or elsewhere):
            tied.lose("is no longer printed", home)
        tied.stop = None
    elif anchor.is_on_words:
        run = next(iter(tied.printings), ())
        if not run or _context(run) != _context(anchor.printings[0]):
            message = f"The words that {tied.target.name} relies on, {tied.target.printed!r}, have changed."
            tied.stop = Stop(message, run[0].place if run else home)


def _context(sentence: Sequence[Trace]) -> str:
    return next((each.context for each in sentence if each.kind is Kind.PROSE), "")


def _successor(old: Sequence[Trace], alignment: Alignment) -> Run:
    return tuple(dict.fromkeys(mark for trace in old for mark in alignment.successors.get(trace, ())))


def _extended(run: Run, alignment: Alignment) -> Run:
    """A link that was added to the chain is checked with the rest of it."""
    marks, added = run[0].block.marks, alignment.added[run[0].block]
    if not added:
        return run
    chain = next(chain for chain in chains_of(marks) if marks.index(run[0]) in chain)
    whole = [marks[at] for at in chain if marks[at] in run or marks[at] in added]
    return (*whole, *(each for each in run if each not in whole))


def point_at(tied: Tied[Any], places: list[list[Mark]], elsewhere: bool, home: Place | None) -> None:
    """Ties a target by its `printed=`. The print overrides the copy, unless the claim only interprets it."""
    target = tied.target
    claim = target.claim if isinstance(target, ClaimTarget) else None
    if not places:
        if not elsewhere:
            tied.lose(f"is not found: nothing is printed as {target.printed!r}", home, acceptable=False)
    elif isinstance(target, ClaimTarget) and not target.is_formula:
        tied.point([tuple(places[0])])
    elif target.copy is None:
        try:
            tied.read(asserted(places))
        except InputError as error:
            tied.lose(f"is not found: {error}", places[0][0].place, acceptable=False)
    elif agreeing := [run for marks in places for run in target.agreeing(marks)]:
        tied.printings.update(dict.fromkeys(agreeing, target.copy))
    elif claim and claim.reading and not elsewhere:
        tied.point([tuple(places[0])])
    elif run := most_alike(target, places[0], len(target.copy) if claim else 1):
        tied.read(run)
    elif not elsewhere:
        first = asserted(places[:1])
        tied.read(first)
        if tied.tie is Tie.READ and (not claim or first[0].block.place != home):
            tied.printings.clear()
            tied.lose(f"is nothing like what is printed as {target.printed!r}", first[0].place, acceptable=False)
