"""What `accept` keeps of a manuscript: digests and positions, never its words or formulas."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Generic, TypeVar

from orbitcheck.errors import InputError
from orbitcheck.manuscript.binding.marks import DIGEST_LENGTH, SIDE_LENGTH, Block, Kind, Mark, Trace, digest
from orbitcheck.manuscript.document import Statement
from orbitcheck.manuscript.formulas.customs import Customs
from orbitcheck.manuscript.kinds import RESULTS

FORMAT = 1
_TRACE = re.compile(rf"(\+?)(\w)(\S{{{DIGEST_LENGTH}}})(\S{{{2 * SIDE_LENGTH}}})?(\S*)")
AnyTrace = TypeVar("AnyTrace", bound=Trace)


class Tie(StrEnum):
    """How a claim or a definition stands to the manuscript."""

    READ = "read"
    POINTED = "pointed"
    LOST = "lost"
    """It was read or pointed at once, and is now unreadable or gone."""


@dataclass(frozen=True)
class Anchor(Generic[AnyTrace]):
    signature: str
    """Of what the suite said. If that changes, the place is looked for afresh."""
    tie: Tie
    printings: tuple[tuple[AnyTrace, ...], ...]

    @property
    def is_on_words(self) -> bool:
        return any(each.kind is Kind.PROSE for printing in self.printings for each in printing)


@dataclass(eq=False)
class AcceptedBlock:
    label: str
    sort: str
    key: str
    assumes: list[str]
    traces: list[Trace]


@dataclass
class Accepted:
    blocks: list[AcceptedBlock] = field(default_factory=list)
    statements: dict[str, tuple[str, AcceptedBlock | None]] = field(default_factory=dict)
    """By name in the suite: a signature and the block."""
    anchors: dict[str, Anchor[Trace]] = field(default_factory=dict)
    customs: dict[str, str] = field(default_factory=dict)


def sort_of(block: Block) -> str:
    """A lemma may become a proposition unnoticed, but not an assumption or a conjecture."""
    if not isinstance(block.owner, Statement):
        return "text"
    return "result" if block.owner.kind in RESULTS else block.owner.kind.lower()


def key_of(block: Block) -> str:
    return digest(block.owner.key) if block.owner.key else ""


def stored_label(block: Block) -> str:
    """An unnumbered section's label is its title, which is not kept."""
    numbered = block.owner.number or isinstance(block.owner, Statement)
    return block.owner.label if numbered else digest(block.owner.label)


def store(
    blocks: Sequence[Block],
    statements: Mapping[str, tuple[str, Block | None]],
    anchors: Mapping[str, Anchor[Mark]],
    customs: Customs,
) -> dict[str, Any]:
    numbers = {block: number for number, block in enumerate(blocks)}
    positions = {mark: f"{numbers[block]}:{at}" for block in blocks for at, mark in enumerate(block.marks)}
    return {
        "format": FORMAT,
        "indices": dict(customs),
        "blocks": [
            [stored_label(each), sort_of(each), key_of(each), each.assumes, " ".join(map(_stored_trace, each.marks))]
            for each in blocks
        ],
        "statements": {name: [signature, block and numbers[block]] for name, (signature, block) in statements.items()},
        "anchors": {
            name: " ".join(
                [each.signature, each.tie, *(",".join(map(positions.__getitem__, run)) for run in each.printings)]
            )
            for name, each in anchors.items()
        },
    }


def _stored_trace(trace: Trace) -> str:
    kind = trace.kind.upper() if trace.stated else trace.kind
    return f"{'+' * trace.joined}{kind}{trace.digest}{trace.sides}{trace.context}"


def restore(stored: Any) -> Accepted:
    remedy = "delete the baseline's manuscript entry and accept again"
    try:
        if stored["format"] != FORMAT:
            raise InputError(f"the baseline's anchors have format {stored['format']!r}, not {FORMAT}; {remedy}")
        blocks = [
            AcceptedBlock(str(label), str(sort), str(key), [*map(str, assumes)], [*map(_trace, traces.split())])
            for label, sort, key, assumes, traces in stored["blocks"]
        ]
        statements = {
            name: (signature, None if number is None else blocks[number])
            for name, (signature, number) in stored["statements"].items()
        }
        anchors = {name: _anchor(text, blocks) for name, text in stored["anchors"].items()}
        return Accepted(blocks, statements, anchors, {index: str(last) for index, last in stored["indices"].items()})
    except InputError:
        raise
    except (LookupError, TypeError, ValueError, AttributeError):
        raise InputError(f"the baseline's anchors are damaged; restore it, or {remedy}") from None


def _trace(text: str) -> Trace:
    if not (match := _TRACE.fullmatch(text)):
        raise ValueError(text)
    joined, kind, fingerprint, sides, context = match.groups("")
    return Trace(Kind(kind.lower()), fingerprint, kind.isupper(), bool(joined), sides, context)


def _anchor(text: str, blocks: list[AcceptedBlock]) -> Anchor[Trace]:
    signature, tie, *runs = text.split()
    places = [[position.split(":") for position in run.split(",")] for run in runs]
    return Anchor(signature, Tie(tie), tuple(tuple(blocks[int(b)].traces[int(at)] for b, at in run) for run in places))
