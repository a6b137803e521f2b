"""Works out what became of each accepted block and mark."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from typing import TypeVar

from orbitcheck.manuscript.binding.anchors import AcceptedBlock, AnyTrace, key_of, sort_of, stored_label
from orbitcheck.manuscript.binding.marks import SIDE_LENGTH, Block, Kind, Mark, Trace, chains_of
from orbitcheck.manuscript.binding.sequences import Match, common, stretches

Gap = tuple[Sequence[Trace], Sequence[Mark]]
Old = TypeVar("Old")
New = TypeVar("New")

_MOST_BLOCKS_SHARING, _LEAST_SHARE = 4, 0.3


class Alignment:
    def __init__(self, accepted: Sequence[AcceptedBlock], blocks: Sequence[Block]) -> None:
        self.blocks = _paired_blocks(accepted, blocks)
        self.successors: dict[Trace, tuple[Mark, ...]] = {}
        """One mark, unless a chain was edited into one of another length. A trace that is gone has no entry."""
        self.amid_same_prose: set[Trace] = set()
        """Traces and marks that differ although the words around them do not."""
        self._taken: set[Mark] = set()
        gaps = [gap for old, new in self.blocks.items() for gap in self._gaps(old.traces, new.marks)]
        for old, new in gaps:
            self._pair_in_place(old, new)
        everything = [trace for each in accepted for trace in each.traces], [m for each in blocks for m in each.marks]
        for scope in [*((old.traces, new.marks) for old, new in self.blocks.items()), everything]:
            # Inside a statement, a formula that has moved may have changed from hypothesis to conclusion.
            self._pair_by(lambda each: None if each.stated else each.digest, *scope)
        for old, new in gaps:
            self._pair_by_side(old, new)
        self.added = {block: [each for each in block.marks if each not in self._taken] for block in blocks}

    def _pair(self, old: Trace, *new: Mark) -> None:
        self.successors[old] = new
        self._taken.update(new)

    def _left_over(self, old: Sequence[Trace], new: Sequence[Mark]) -> tuple[list[Trace], list[Mark]]:
        return [each for each in old if each not in self.successors], [each for each in new if each not in self._taken]

    def _pair_by(self, key: Callable[[Trace], Hashable], old: Sequence[Trace], new: Sequence[Mark]) -> None:
        for trace, mark in _equal_keys(*self._left_over(old, new), key, key):
            self._pair(trace, mark)

    def _gaps(self, old: Sequence[Trace], new: Sequence[Mark]) -> list[Gap]:
        """Pairs what is unchanged and in order, and returns the stretches between."""
        gaps: list[Gap] = []
        for stated in (True, False):
            traces, marks = [each for each in old if each.stated is stated], [m for m in new if m.stated is stated]
            matches = _matches(traces, marks)
            for at, to in matches:
                self._pair(traces[at], marks[to])
            gaps += [(traces[before], marks[after]) for before, after in stretches(matches, len(traces), len(marks))]
        return gaps

    def _pair_in_place(self, old: Sequence[Trace], new: Sequence[Mark]) -> None:
        self._pair_by(lambda each: each.digest, old, new)
        if any(each.kind is Kind.PROSE for each in (*old, *new)):
            return
        old_chains, new_chains = self._open_chains(old, new)
        self.amid_same_prose.update(*old_chains, *new_chains)
        if len(old_chains) == len(new_chains):
            for pair in zip(old_chains, new_chains, strict=True):
                self._pair_chains(*pair)

    def _pair_by_side(self, old: Sequence[Trace], new: Sequence[Mark]) -> None:
        old_chains, new_chains = self._open_chains(old, new)
        for end in (_left_side, _right_side):
            for traces, marks in _equal_keys(old_chains, new_chains, end, end):
                self._pair_chains(*self._left_over(traces, marks))
            old_chains, new_chains = self._open_chains(old, new)

    def _open_chains(self, old: Sequence[Trace], new: Sequence[Mark]) -> tuple[list[list[Trace]], list[list[Mark]]]:
        """The links that have no partner yet, chain by chain."""
        traces, marks = self._left_over(old, new)
        return _grouped(old, set(traces)), _grouped(new, set(marks))

    def _pair_chains(self, traces: list[Trace], marks: list[Mark]) -> None:
        if len(traces) != len(marks):
            for trace in traces:
                self._pair(trace, *marks)
            return
        backwards = marks[::-1]
        for trace, mark in zip(traces, max(marks, backwards, key=lambda run: _shared(traces, run)), strict=True):
            self._pair(trace, mark)


def _grouped(traces: Sequence[AnyTrace], wanted: set[AnyTrace]) -> list[list[AnyTrace]]:
    chains = ([traces[at] for at in chain if traces[at] in wanted] for chain in chains_of(traces))
    return [chain for chain in chains if chain and chain[0].kind is not Kind.PROSE]


def _left_side(chain: Sequence[Trace]) -> str:
    return chain[0].sides[:SIDE_LENGTH]


def _right_side(chain: Sequence[Trace]) -> str:
    return chain[-1].sides[SIDE_LENGTH:]


def _shared(traces: Sequence[Trace], marks: Sequence[Trace]) -> int:
    """How many sides the links have in common, pair by pair."""
    sides = [[{_left_side([each]), _right_side([each])} for each in run] for run in (traces, marks)]
    return sum(len(old & new) for old, new in zip(*sides, strict=True))


def _matches(old: Sequence[Trace], new: Sequence[Trace]) -> list[Match]:
    """Positions of equal marks, in order. If the prose is unchanged, it alone fixes the places of the formulas."""
    digests = [[each.digest for each in side] for side in (old, new)]
    if digests[0] == digests[1]:
        return [(at, at) for at in range(len(old))]
    prose = [[at for at, each in enumerate(side) if each.kind is Kind.PROSE] for side in (old, new)]
    if [digests[0][at] for at in prose[0]] == [digests[1][at] for at in prose[1]]:
        return list(zip(*prose, strict=True))
    return common(digests[0], digests[1])


def _equal_keys(
    old: Iterable[Old], new: Iterable[New], old_key: Callable[[Old], Hashable], new_key: Callable[[New], Hashable]
) -> Iterator[tuple[Old, New]]:
    """Pairs those with the same key, in order. A key that is None or empty pairs nothing."""
    waiting: dict[Hashable, deque[New]] = defaultdict(deque)
    for each in new:
        waiting[new_key(each)].append(each)
    for other in old:
        if (key := old_key(other)) and waiting.get(key):
            yield other, waiting[key].popleft()


def _paired_blocks(accepted: Sequence[AcceptedBlock], blocks: Sequence[Block]) -> dict[AcceptedBlock, Block]:
    """By \\label, then by identical content, then by most content in common, and last by number."""
    pairs: dict[AcceptedBlock, Block] = {}

    def unpaired() -> tuple[list[AcceptedBlock], list[Block]]:
        taken = set(pairs.values())
        return [each for each in accepted if each not in pairs], [each for each in blocks if each not in taken]

    def content(sort: str, traces: Sequence[Trace]) -> Hashable:
        return (sort, *(each.digest for each in traces)) if traces else None

    pairs.update(_equal_keys(*unpaired(), lambda old: old.key, key_of))
    pairs.update(
        _equal_keys(
            *unpaired(), lambda old: content(old.sort, old.traces), lambda new: content(sort_of(new), new.marks)
        )
    )
    pairs.update(_most_alike(*unpaired()))
    pairs.update(_equal_keys(*unpaired(), lambda old: old.label, stored_label))
    return {each: pairs[each] for each in accepted if each in pairs}


def _most_alike(accepted: list[AcceptedBlock], blocks: list[Block]) -> dict[AcceptedBlock, Block]:
    holders: dict[tuple[bool, str], list[Block]] = defaultdict(list)
    contents = {block: dict.fromkeys(each.digest for each in block.marks) for block in blocks}
    for block, content in contents.items():
        for digest in content:
            holders[sort_of(block) == "text", digest].append(block)
    scored: list[tuple[float, AcceptedBlock, Block]] = []
    for old in accepted:
        content = dict.fromkeys(each.digest for each in old.traces)
        candidates = (holders.get((old.sort == "text", digest), []) for digest in content)
        votes = Counter(block for each in candidates if len(each) <= _MOST_BLOCKS_SHARING for block in each)
        for block, _ in votes.most_common(_MOST_BLOCKS_SHARING):
            shared = len(content.keys() & contents[block].keys())
            scored.append((2 * shared / (len(content) + len(contents[block])), old, block))
    pairs: dict[AcceptedBlock, Block] = {}
    for share, old, block in sorted(scored, key=lambda each: -each[0]):
        if share >= _LEAST_SHARE and old not in pairs and block in contents:
            pairs[old] = block
            del contents[block]
    return pairs
