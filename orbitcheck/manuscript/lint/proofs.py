"""Proofs that lean on their own statement, and results stated in the middle of another's proof."""

import re
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter

from orbitcheck.manuscript.document import Finding, Manuscript, Paragraph, Reference
from orbitcheck.manuscript.kinds import COMMENTARY
from orbitcheck.manuscript.lint.targets import trusted_references
from orbitcheck.manuscript.references import LIST_JOINT

MAX_CYCLES = 50
_BELONG_IN_PROOFS = {*COMMENTARY, "Claim", "Fact", "Observation", "Sublemma", "Step", "Case", "Note", "Subclaim"}
# "This proves Theorem 2" and "under the assumptions of Theorem 2" only mention a result. These use it.
_USED_AFTER = re.compile(
    r"(?:\b(?:by|from|using|use|uses|via|apply|applying|invoke|invoking|combining|with|(?:due|thanks|according) to"
    r"|(?:view|virtue|light|because|consequence|case) of|(?:identical|similar|analogous) to the proof of)\s+)$",
    re.I,
)
_USED_BEFORE = re.compile(
    r"\s+(?:now\s+|then\s+)?(?:gives?|yields?|impl(?:y|ies)|shows?|ensures?|guarantees?|applies)\b"
)


def nested_statements(manuscript: Manuscript) -> Iterator[Finding]:
    for statement in manuscript.statements:
        if statement.inside_proof_of and statement.number and statement.kind not in _BELONG_IN_PROOFS:
            message = f"{statement.label} is stated inside the proof of {statement.inside_proof_of.label}"
            yield Finding.at(statement, "nested-statement", message)


def circular_proofs(manuscript: Manuscript) -> Iterator[Finding]:
    statements, trusted = manuscript.statements, trusted_references(manuscript)
    uses: dict[int, dict[int, Reference]] = {statement.index: {} for statement in statements}
    for statement in statements:
        for reference in (used for paragraph in statement.proof for used in _used(paragraph) if used in trusted):
            other = manuscript.statement_at(reference)
            if other and reference.resolved and reference.resolved.kind != "Item":
                uses[statement.index].setdefault(other.index, reference)
    for statement in statements:
        if own := uses[statement.index].pop(statement.index, None):
            message = f"the proof of {statement.label} is circular: it cites {statement.label} itself"
            yield Finding.at(own, "circular-proof", message)
    for _ in range(MAX_CYCLES):
        try:
            TopologicalSorter(uses).prepare()
            return
        except CycleError as error:
            cycle = error.args[1][:0:-1]  # each uses the next
        start = cycle.index(min(cycle))
        cycle = cycle[start:] + cycle[: start + 1]
        chain = " → ".join(statements[index].label for index in cycle)
        yield Finding.at(
            uses[cycle[0]].pop(cycle[1]), "circular-proof", f"these proofs are circular, each citing the next: {chain}"
        )


def _used(paragraph: Paragraph) -> Iterator[Reference]:
    pieces, used = paragraph.pieces, False
    for position, piece in enumerate(pieces):
        if not isinstance(piece, Reference):
            continue
        before = pieces[position - 1].text if position else ""
        after = pieces[position + 1].text if position + 1 < len(pieces) else ""
        listed = used and re.fullmatch(LIST_JOINT, before)
        is_subject = _USED_BEFORE.match(after) and not before.endswith(" of ")
        used = bool(listed or is_subject or _USED_AFTER.search(before[-50:]))
        if used:
            yield piece
