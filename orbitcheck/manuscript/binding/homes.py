"""Finds the block of each of the suite's statements."""

from collections.abc import Sequence

from orbitcheck.claims.printing import Stop
from orbitcheck.claims.suite import Suite
from orbitcheck.manuscript.binding.alignment import Alignment
from orbitcheck.manuscript.binding.anchors import Accepted
from orbitcheck.manuscript.binding.marks import Block, digest

Homes = dict[str, tuple[str, Block | None]]
"""By name: a signature of the statement's label and anchor, and its block."""


def locate(suite: Suite, blocks: Sequence[Block], accepted: Accepted, alignment: Alignment) -> tuple[Homes, list[Stop]]:
    """Where it was accepted, else by its anchor, else by its label."""
    homes: Homes = {}
    stops: list[Stop] = []
    signatures = {each.name: digest(f"{each.label} {each.anchor}") for each in suite.statements}
    for name, signature in signatures.items():
        before, old = accepted.statements.get(name, ("", None))
        if before == signature and old:
            homes[name] = signature, alignment.blocks.get(old)
    taken = {block for _, block in homes.values()}
    free = [block for block in reversed(blocks) if block not in taken]
    by_anchor = {_plain(name): block for block in free for name in (block.owner.title, block.owner.key) if name}
    by_label = {block.owner.label: block for block in free}
    survivors = set(alignment.blocks.values())
    for statement in sorted(suite.statements, key=lambda each: not each.anchor):
        if statement.name in homes:
            continue
        block = by_anchor.get(_plain(statement.anchor)) or by_label.get(statement.label)
        was_absent = accepted.statements.get(statement.name) == (signatures[statement.name], None)
        # Once its removal is accepted, its number may well belong to another statement.
        if block in taken or (was_absent and block in survivors):
            block = None
        if block is None and not was_absent:
            stops.append(Stop(f"The suite has {statement.label}, which the manuscript lacks."))
        homes[statement.name] = signatures[statement.name], block
        taken.add(block)
    return {name: homes[name] for name in signatures}, stops


def _plain(title: str) -> str:
    return " ".join(title.lower().split()).rstrip(".")
