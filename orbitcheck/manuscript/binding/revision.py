"""The changes since the accepted revision that no check can vouch for."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from orbitcheck.claims.printing import Stop
from orbitcheck.manuscript.binding import wording
from orbitcheck.manuscript.binding.alignment import Alignment
from orbitcheck.manuscript.binding.anchors import Accepted, AcceptedBlock, sort_of
from orbitcheck.manuscript.binding.marks import Block, Kind, Mark, Trace, digest


@dataclass
class Revision:
    accepted: Accepted
    alignment: Alignment
    followed: Collection[Trace]
    """Accepted links that a claim or a definition has followed, and so answers for."""
    claimed: Collection[Mark]
    """Links that a claim or a definition reads, or has already complained of."""

    def __post_init__(self) -> None:
        self.known = {trace.digest for block in self.accepted.blocks for trace in block.traces}
        self.anchored = {each for anchor in self.accepted.anchors.values() for run in anchor.printings for each in run}
        self.labels = {old.label: new.label for old, new in self.alignment.blocks.items()}

    def stops(self, blocks: Sequence[Block]) -> Iterator[Stop]:
        before = {new: old for old, new in self.alignment.blocks.items()}
        for old in self.accepted.blocks:
            if old not in self.alignment.blocks and old.sort != "text":
                yield Stop(f"{old.label} was accepted, and is no longer in the manuscript.")
            else:
                yield from self._lost_from(old, self.alignment.blocks.get(old))
        for block in blocks:
            if block not in before and sort_of(block) != "text":
                yield Stop(f"{block.owner.label} is new.", block.place)
            else:
                yield from self._added_to(block, before.get(block))

    def _lost_from(self, old: AcceptedBlock, block: Block | None) -> Iterator[Stop]:
        place, where = (block.place, block.owner.label) if block else (None, "a section that is gone")
        if block and (old.sort != sort_of(block) or self._assumes_otherwise(old, block)):
            yield Stop(f"{where} is now of another kind, or rests on other assumptions.", place)
        if block and _wording(old.traces) != _wording(block.marks):
            new_words = (each.place for each in self.alignment.added[block] if each.stated and each.text)
            yield Stop(f"The wording of {where} has changed.", next(new_words, place))
        for mark in self._reversed(old, block) if block else ():
            yield Stop(f"A word that changes the mathematics was replaced or dropped in {where}.", mark.place)
        for trace in old.traces:
            marks = self.alignment.successors.get(trace, ())
            place = marks[0].place if marks else place
            if complaint := self._edited(trace, marks) if marks else self._removed(trace):
                yield Stop(complaint.format(where=where), place)

    def _reversed(self, old: AcceptedBlock, block: Block) -> Iterator[Mark]:
        """Only a digest of the accepted words is kept, so each reversal is undone in turn and compared with it."""
        gone = {each.digest for each in old.traces if each not in self.alignment.successors and not each.stated}
        with_formulas = {each.sentence for each in block.marks if each.formula}
        for mark in self.alignment.added[block] if gone else ():
            if mark.sentence in with_formulas and not gone.isdisjoint(map(digest, wording.reversals(mark.text))):
                yield mark

    def _assumes_otherwise(self, old: AcceptedBlock, block: Block) -> bool:
        renumbered = {self.labels.get(label, label) for label in old.assumes}
        return set(block.assumes) not in (set(old.assumes), renumbered)

    def _removed(self, trace: Trace) -> str:
        if trace in self.followed or trace.kind is Kind.PROSE:
            return ""
        matters = trace.stated or trace.kind in (Kind.HYPOTHESIS, Kind.DISPLAYED)
        return "A formula is gone from {where}." if matters or trace in self.alignment.amid_same_prose else ""

    def _edited(self, trace: Trace, marks: Sequence[Mark]) -> str:
        if trace.sides and trace.context[:1] == marks[0].context[:1] and trace.context != marks[0].context:
            return "The words that qualify this formula have changed in {where}, and claims rely on them."
        if [mark.digest for mark in marks] == [trace.digest] or trace in self.followed:
            return ""
        if trace in self.anchored and all(mark in self.claimed for mark in marks):
            return ""  # The suite's copy was changed along with the print.
        if trace.stated and (trace.kind is Kind.HYPOTHESIS or marks[0].supposed):
            return "A hypothesis of {where} has changed."
        return "A formula in {where} has changed in meaning, and no claim checks it as printed."

    def _added_to(self, block: Block, old: AcceptedBlock | None) -> Iterator[Stop]:
        own = {trace.digest for trace in old.traces} if old else set()
        for mark in self.alignment.added[block]:
            if mark.kind is Kind.PROSE or mark in self.claimed:
                continue
            if mark.stated or not self._is_harmless(mark, own):
                yield Stop(f"A formula is new in {block.owner.label}, and no claim checks it as printed.", mark.place)

    def _is_harmless(self, mark: Mark, own: Collection[str]) -> bool:
        """New prose may mention a symbol, or repeat what is already there."""
        if mark in self.alignment.amid_same_prose:
            return False
        repeats = mark.digest in own or (mark.digest in self.known and mark.link.is_condition)
        return mark.kind is Kind.MENTION or repeats


def _wording(traces: Sequence[Trace]) -> list[str]:
    return [each.digest for each in traces if each.stated and each.kind is Kind.PROSE]
