"""The document model that both readers build. Everything in it is immutable and in document order."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal


@dataclass(frozen=True, slots=True, kw_only=True)
class Located:
    file: str  # relative to the main file's folder
    line: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Prose(Located):
    text: str
    line_starts: tuple[int, ...] = ()  # where in the text each further line of the source starts


@dataclass(frozen=True, slots=True, kw_only=True)
class Citation(Located):
    """A pointer into the bibliography: `[19, Theorem 5.7]` or `\\cite{key}`."""

    text: str
    keys: tuple[str, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Target(Located):
    """Something that can be referred to."""

    kind: str  # "Lemma", "Equation", "Section", "Figure", "Item", ...
    number: str
    key: str = ""  # its \label
    statement: int | None = None  # the index of the statement that it is, or is an item of

    @property
    def label(self) -> str:
        return f"({self.number})" if self.kind == "Equation" else f"{self.kind} {self.number}".strip()


@dataclass(frozen=True, slots=True, kw_only=True)
class Reference(Located):
    """One cross-reference. "Lemmas 4.1 and 4.2" is two of them, of kind "Lemmas", with prose between."""

    text: str  # as printed: "Lemmas 4.1", "4.2", "(26)"
    kind: str  # the word as printed; "Equation" for a number in parentheses; empty if the author typed none
    target: str  # a \label, or the number if the author typed it
    by_label: bool = False
    external: bool = False  # into another work: "Theorem 2 of [7]"
    resolved: Target | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Row(Located):
    """One row of a display, without alignment marks, \\label and \\tag."""

    latex: str
    number: str = ""
    key: str = ""
    continues: bool = False  # it carries on the row above
    intertext: str = ""  # prose set just above it


@dataclass(frozen=True, slots=True, kw_only=True)
class Formula(Located):
    """Inline math, or a whole display, with the author's macros expanded. It has at least one row."""

    rows: tuple[Row, ...]
    display: bool = False
    references: tuple[Reference, ...] = ()  # those made inside the math

    @property
    def chains(self) -> tuple[Row, ...]:
        """The rows, each joined with those that continue it. A chain has the first number and key among its rows."""
        chains: list[Row] = []
        for row in self.rows:
            if row.continues and chains:
                head = chains.pop()
                row = replace(
                    head, latex=f"{head.latex} {row.latex}", number=head.number or row.number, key=head.key or row.key
                )
            chains.append(row)
        return tuple(chains)

    @property
    def latex(self) -> str:
        return r" \qquad ".join(chain.latex for chain in self.chains) if len(self.rows) > 1 else self.rows[0].latex

    @property
    def number(self) -> str:
        return next((row.number for row in self.rows if row.number), "")

    @property
    def key(self) -> str:
        return next((row.key for row in self.rows if row.key), "")

    @property
    def text(self) -> str:
        return f"$${self.latex}$$" if self.display else f"${self.latex}$"


Piece = Prose | Citation | Reference | Formula


def text_of(pieces: Iterable[Piece]) -> str:
    return "".join(piece.text for piece in pieces).strip()


@dataclass(frozen=True, slots=True, kw_only=True)
class Paragraph(Located):
    pieces: tuple[Piece, ...]
    marker: str = ""  # "1." or "(a)" when it opens a list item
    heading: bool = False  # a run-in heading, such as "Notation."

    @property
    def text(self) -> str:
        return text_of(self.pieces)

    @property
    def formulas(self) -> tuple[Formula, ...]:
        return tuple(piece for piece in self.pieces if isinstance(piece, Formula))

    @property
    def references(self) -> Iterator[Reference]:
        for piece in self.pieces:
            if isinstance(piece, Reference):
                yield piece
            elif isinstance(piece, Formula):
                yield from piece.references


@dataclass(frozen=True, slots=True, kw_only=True)
class Section(Located):
    label: str  # "Section 2.1", "Appendix B", "Abstract", "Front matter", or the title if it has no number
    number: str
    title: str
    level: int  # 1 for a section, 2 for a subsection, 0 for a chapter
    key: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Statement(Located):
    index: int  # its position in Manuscript.statements
    kind: str
    number: str  # empty if it has none
    title: str
    key: str
    section: Section
    text: tuple[Paragraph, ...]
    proof: tuple[Paragraph, ...]  # wherever it is printed, less any statement nested in it
    inside_proof_of: "Statement | None" = None

    @property
    def label(self) -> str:
        return f"{self.kind} {self.number}".strip()


Role = Literal["running", "statement", "proof", "restatement"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Passage:
    """An unbroken run of paragraphs. A proof that a nested statement interrupts is two passages."""

    role: Role
    section: Section
    statement: Statement | None  # None for running text, and for a proof of nothing that can be identified
    paragraphs: tuple[Paragraph, ...]

    @property
    def label(self) -> str:
        """Where a report files it: under its statement if that has a number, else under its section."""
        return self.statement.label if self.statement and self.statement.number else self.section.label


@dataclass(frozen=True, slots=True, kw_only=True)
class Finding(Located):
    rule: str
    message: str

    @classmethod
    def at(cls, place: Located, rule: str, message: str) -> "Finding":
        return cls(rule=rule, message=message, file=place.file, line=place.line)


@dataclass(frozen=True, slots=True, kw_only=True)
class Manuscript:
    path: Path
    title: str
    sections: tuple[Section, ...]
    statements: tuple[Statement, ...]  # unnumbered ones too; restatements are not repeated
    passages: tuple[Passage, ...]  # all of the text
    targets: tuple[Target, ...]
    files: tuple[Path, ...]  # every file that was read
    bibliography: frozenset[str] | None  # its keys; None if it is kept somewhere that we cannot read
    problems: tuple[Finding, ...]  # what the reader stepped over, such as a missing include

    @property
    def paragraphs(self) -> Iterator[Paragraph]:
        return (paragraph for passage in self.passages for paragraph in passage.paragraphs)

    @property
    def formulas(self) -> Iterator[Formula]:
        return (formula for paragraph in self.paragraphs for formula in paragraph.formulas)

    def statement_at(self, reference: Reference) -> Statement | None:
        """The statement that a reference points at, if it points at one."""
        index = reference.resolved.statement if reference.resolved else None
        return None if index is None else self.statements[index]

    def citations(self, statement: Statement) -> tuple[Statement, ...]:
        """The statements that its proof refers to, each once."""
        cited = (self.statement_at(reference) for part in statement.proof for reference in part.references)
        return tuple({other.index: other for other in cited if other}.values())
