"""Collects what a reader meets, in order, and freezes it into a Manuscript with its references resolved."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from orbitcheck.manuscript.document import (
    Finding,
    Manuscript,
    Paragraph,
    Passage,
    Piece,
    Reference,
    Role,
    Section,
    Statement,
    Target,
    text_of,
)
from orbitcheck.manuscript.kinds import COMMENTARY
from orbitcheck.manuscript.references import Resolver


@dataclass(eq=False)
class Heading:
    """The head of a section or statement, whose title may refer to something that is not yet read."""

    kind: str
    number: str
    title: Sequence[Piece]
    file: str
    line: int
    key: str = ""
    level: int = 1


@dataclass(eq=False)
class Block:
    """A statement, a restatement, a proof, or the running text."""

    role: Role
    heading: Heading | None = None
    index: int | None = None  # of the statement that it is or belongs to
    about: Reference | None = None  # "Proof of Theorem 2" overrides the index
    section: Heading | None = None
    enclosing_proof: "Block | None" = None
    unproved: "Block | None" = None  # the statement inside it that a bare "Proof." would be about


@dataclass
class Run:
    block: Block
    section: Heading
    paragraphs: list[Paragraph] = field(default_factory=list)


class Outline:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.title: Sequence[Piece] = ()
        self.sections = [Heading("Front matter", "", (), path.name, 1)]
        self.statements: list[Block] = []
        self.targets: list[Target] = []
        self.problems: list[Finding] = []
        self._open = [Block("running")]
        self._runs: list[Run] = []

    @property
    def innermost(self) -> Block:
        return self._open[-1]

    def begin_section(self, heading: Heading) -> None:
        self.sections.append(heading)
        if _proved_in(heading.title):
            self.innermost.unproved = None

    def begin_statement(self, heading: Heading) -> Block:
        enclosing = next((block for block in reversed(self._open) if block.role == "proof"), None)
        block = Block("statement", heading, len(self.statements), section=self.sections[-1], enclosing_proof=enclosing)
        self.statements.append(block)
        return self._begin_provable(block)

    def begin_restatement(self, heading: Heading, original: int | Reference | None) -> Block:
        if isinstance(original, Reference):
            return self._begin_provable(Block("restatement", heading, about=original))
        return self._begin_provable(Block("restatement", heading, original))

    def _begin_provable(self, block: Block) -> Block:
        # A remark between a theorem and its proof does not take the proof over.
        if not (block.heading and block.heading.kind in COMMENTARY and self.innermost.unproved):
            self.innermost.unproved = block
        self._open.append(block)
        return block

    def begin_proof(self, title: Sequence[Piece] = ()) -> Block:
        subject = self.innermost.unproved or (self.innermost if self.innermost.heading else None)
        block = Block("proof", about=_first_reference(title))
        if subject:
            block.index, block.about = subject.index, block.about or subject.about
        else:
            block.about = block.about or _proved_in(self.sections[-1].title)
        self.innermost.unproved = None
        self._open.append(block)
        return block

    def end(self, block: Block) -> None:
        """Close a block, and any that were left open inside it."""
        if block in self._open:
            del self._open[self._open.index(block) :]

    def add(self, paragraph: Paragraph) -> None:
        if not self._runs or (self._runs[-1].block, self._runs[-1].section) != (self.innermost, self.sections[-1]):
            self._runs.append(Run(self.innermost, self.sections[-1]))
        self._runs[-1].paragraphs.append(paragraph)

    def finish(self, files: Sequence[Path], bibliography: frozenset[str] | None) -> Manuscript:
        resolver = Resolver(self.targets)
        sections = {heading: _section(heading, resolver) for heading in self.sections}
        for run in self._runs:
            run.paragraphs = [replace(part, pieces=resolver.pieces(part.pieces)) for part in run.paragraphs]
        statements = self._frozen_statements(sections, resolver)
        passages = []
        for run in self._runs:
            index = _subject(run.block, resolver)
            statement = None if index is None else statements[index]
            section, paragraphs = sections[run.section], tuple(run.paragraphs)
            passages.append(Passage(role=run.block.role, section=section, statement=statement, paragraphs=paragraphs))
        return Manuscript(
            path=self.path,
            title=text_of(resolver.pieces(self.title)),
            sections=tuple(sections.values()),
            statements=tuple(statements),
            passages=tuple(passages),
            targets=tuple(self.targets),
            files=tuple(files),
            bibliography=bibliography,
            problems=tuple(self.problems),
        )

    def _frozen_statements(self, sections: dict[Heading, Section], resolver: Resolver) -> list[Statement]:
        paragraphs: dict[tuple[Role, int | None], list[Paragraph]] = {}
        for run in self._runs:
            paragraphs.setdefault((run.block.role, _subject(run.block, resolver)), []).extend(run.paragraphs)
        statements: list[Statement] = []
        for index, block in enumerate(self.statements):
            assert block.heading and block.section
            outer = _subject(block.enclosing_proof, resolver) if block.enclosing_proof else None
            statement = Statement(
                index=index,
                kind=block.heading.kind,
                number=block.heading.number,
                title=text_of(resolver.pieces(block.heading.title)),
                key=block.heading.key,
                section=sections[block.section],
                text=tuple(paragraphs.get(("statement", index), ())),
                proof=tuple(paragraphs.get(("proof", index), ())),
                inside_proof_of=statements[outer] if outer is not None and outer < index else None,
                file=block.heading.file,
                line=block.heading.line,
            )
            statements.append(statement)
        return statements


def _first_reference(title: Sequence[Piece]) -> Reference | None:
    return next((piece for piece in title if isinstance(piece, Reference)), None)


def _proved_in(title: Sequence[Piece]) -> Reference | None:
    """The reference in a section title such as "Proof of Theorem 2"."""
    return _first_reference(title) if text_of(title).lower().startswith("proof") else None


def _subject(block: Block, resolver: Resolver) -> int | None:
    if block.about is None:
        return block.index
    target = resolver.reference(block.about).resolved
    return target.statement if target else None


def _section(heading: Heading, resolver: Resolver) -> Section:
    title = text_of(resolver.pieces(heading.title))
    return Section(
        label=f"{heading.kind} {heading.number}" if heading.number else title or heading.kind,
        number=heading.number,
        title=title,
        level=heading.level,
        key=heading.key,
        file=heading.file,
        line=heading.line,
    )
