"""What two sequences of digests have in common."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import pairwise

Match = tuple[int, int]
"""A position in the old sequence, and one in the new."""


def common(old: Sequence[str], new: Sequence[str]) -> list[Match]:
    """Equal entries, in order. Those that occur once go first, since difflib alone takes quadratic time."""
    matches = _unique_in_order(old, new)
    for before, after in stretches(matches, len(old), len(new)):
        runs = SequenceMatcher(None, old[before], new[after]).get_matching_blocks()
        matches += [(before.start + run.a + at, after.start + run.b + at) for run in runs for at in range(run.size)]
    return sorted(matches)


def stretches(matches: Sequence[Match], old_length: int, new_length: int) -> Iterator[tuple[slice, slice]]:
    """What lies between one match and the next, where anything does."""
    for (at, to), (next_at, next_to) in pairwise([(-1, -1), *matches, (old_length, new_length)]):
        if next_at - at > 1 or next_to - to > 1:
            yield slice(at + 1, next_at), slice(to + 1, next_to)


def _unique_in_order(old: Sequence[str], new: Sequence[str]) -> list[Match]:
    """The longest increasing run of them, by patience sorting."""
    in_old, in_new = Counter(old), Counter(new)
    positions = {each: to for to, each in enumerate(new) if in_old[each] == in_new[each] == 1}
    tops: list[Match] = []
    previous: dict[Match, Match | None] = {}
    for match in ((at, positions[each]) for at, each in enumerate(old) if each in positions):
        pile = bisect_left(tops, match[1], key=lambda top: top[1])
        previous[match] = tops[pile - 1] if pile else None
        tops[pile : pile + 1] = [match]
    run = tops[-1:]
    while run and (earlier := previous[run[-1]]):
        run.append(earlier)
    return run[::-1]
