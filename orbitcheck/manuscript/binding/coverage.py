"""What became of each formula of the manuscript."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from orbitcheck.claims.printing import PrintedFormula
from orbitcheck.errors import InputError
from orbitcheck.manuscript.binding.anchors import Tie
from orbitcheck.manuscript.binding.marks import Block, Kind, Mark
from orbitcheck.manuscript.binding.targets import ClaimTarget, DefinitionTarget
from orbitcheck.manuscript.binding.ties import Tied
from orbitcheck.manuscript.formulas.atoms import all_atoms
from orbitcheck.manuscript.formulas.relations import operator_of, read_relation
from orbitcheck.manuscript.formulas.vocabulary import Vocabulary

READ, POINTED, UNREAD, OUT_OF_SCOPE = "read", "pointed at", "unread", "out of scope"
_CONDITION = "It is a condition, and asserts nothing."


def coverage(
    blocks: Sequence[Block], ties: Sequence[Tied[Any]], vocabularies: Mapping[Block, Vocabulary]
) -> Iterator[PrintedFormula]:
    users: dict[Mark, list[tuple[Tied[Any], bool]]] = defaultdict(list)
    for tied in ties:
        for run, value in tied.printings.items():
            for mark in run:
                users[mark].append((tied, value is not None))
    for block in blocks:
        for marks in block.formulas:
            display = marks[0].kind is Kind.DISPLAYED
            if links := [mark for mark in marks if mark.link.asserts] or marks[:display]:
                fates = [_fate(mark, users.get(mark, []), vocabularies.get(block)) for mark in links]
                tied_here = (tied for mark in links for tied, _ in users.get(mark, []))
                claims = dict.fromkeys(each.target.name for each in tied_here if isinstance(each.target, ClaimTarget))
                status, reason = _summary(fates)
                yield PrintedFormula(marks[0].place, display, block.label, status, tuple(claims), reason)


def _summary(fates: list[tuple[str, str]]) -> tuple[str, str]:
    status = min((each for each, _ in fates), key=(READ, POINTED, UNREAD, OUT_OF_SCOPE).index)
    reasons = [reason for _, reason in fates if reason]
    if status == READ:
        others = [reason for each, reason in fates if each != READ and reason != _CONDITION]
        return status, f"Only in part. {others[0]}" if others else next((each for s, each in fates if s == READ), "")
    return status, next((reason for each, reason in fates if each == status and reason != _CONDITION), reasons[0])


def _fate(mark: Mark, users: list[tuple[Tied[Any], bool]], vocabulary: Vocabulary | None) -> tuple[str, str]:
    if readers := [tied for tied, is_read in users if is_read]:
        defined = [tied.target.copy.head for tied in readers if isinstance(tied.target, DefinitionTarget)]
        return READ, f"It defines {defined[0]}." if defined else ""
    if lost := [tied for tied, _ in users if tied.tie is Tie.LOST]:
        return UNREAD, lost[0].problem
    if users:
        return POINTED, "A claim checks it in other terms."
    if reason := _why_out_of_scope(mark):
        return OUT_OF_SCOPE, reason
    if vocabulary is None:
        return UNREAD, "The suite has no notation for this passage."
    try:
        return UNREAD, f"It reads as {read_relation(mark.link, vocabulary)}, but no claim checks it."
    except InputError as error:
        return UNREAD, f"{error}."


def _why_out_of_scope(mark: Mark) -> str:
    link = mark.link
    if not link.asserts:
        return "It has no relation."
    sets_up = mark.kind is Kind.HYPOTHESIS and min(len(link.left), len(link.right)) == 1 and len(link.atoms) <= 5
    if mark.supposed or sets_up or link.relation.text == "∈" or (mark.kind is Kind.DISPLAYED and link.is_condition):
        return _CONDITION
    if link.relation.text == ":=":
        return "It defines something that no claim uses."
    if not operator_of(link) or (link.relation.text == "→" and not link.approach):
        return f"{link.relation.text!r} is not a comparison of numbers here."
    for atom in all_atoms(link.atoms):
        if atom.text in ("P_bb", "argmax", "argmin", ":") or (atom.text in ("o", "O") and atom.sub):
            return "It is about probabilities, orders of magnitude or sets."
    return ""
