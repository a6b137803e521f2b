"""A manuscript as blocks of marks: a fingerprint for each link of each formula, and for the prose between them."""

import base64
import hashlib
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from functools import lru_cache
from itertools import groupby
from pathlib import Path

from orbitcheck.claims.printing import Place
from orbitcheck.manuscript.binding import wording
from orbitcheck.manuscript.document import Formula, Located, Manuscript, Passage, Prose, Row, Section, Statement
from orbitcheck.manuscript.formulas.customs import OPERATORS, Customs, written_out
from orbitcheck.manuscript.formulas.gist import gist, side_gists
from orbitcheck.manuscript.formulas.links import Link, clauses

DIGEST_LENGTH, SIDE_LENGTH, CONTEXT_LENGTH = 7, 2, 3
_MOST_ROWS_LOCATED = 30


class Kind(StrEnum):
    PROSE = "p"
    MENTION = "m"
    """Inline mathematics without a relation."""
    ASSERTION = "a"
    HYPOTHESIS = "h"
    DISPLAYED = "d"


@dataclass(eq=False)
class Trace:
    """What is kept of a mark when a revision is accepted."""

    kind: Kind
    digest: str
    stated: bool
    """It is in a statement's own text."""
    joined: bool = False
    """It continues the chain of the mark before."""
    sides: str = ""
    """Short digests of the two sides, by which a link is recognized when one of them changes."""
    context: str = ""
    """Which sort of qualifying words next to it count, in one character, and their digest."""


@dataclass(eq=False, kw_only=True)
class Mark(Trace):
    place: Place
    block: "Block"
    link: Link
    text: str = ""
    """Its words, if it is prose."""
    sentence: int = 0
    formula: Formula | None = None
    row: Row | None = None
    supposed: bool = False
    """It directly follows a word such as "if"."""


@dataclass(eq=False)
class Block:
    """A statement with its proof, or the running text of a section."""

    owner: Statement | Section
    place: Place
    marks: list[Mark] = field(default_factory=list)
    assumes: list[str] = field(default_factory=list)
    """The labels of the assumptions that a statement's text refers to."""

    @property
    def section(self) -> Section:
        return self.owner.section if isinstance(self.owner, Statement) else self.owner

    @property
    def label(self) -> str:
        """As a report files it."""
        return self.owner.label if self.owner.number else self.section.label

    @property
    def is_numbered_statement(self) -> bool:
        return isinstance(self.owner, Statement) and bool(self.owner.number)

    @property
    def formulas(self) -> list[list[Mark]]:
        """The marks of each formula."""
        groups = groupby((mark for mark in self.marks if mark.formula), key=lambda mark: id(mark.formula))
        return [list(marks) for _, marks in groups]

    @property
    def chapter(self) -> str:
        return self.section.number.partition(".")[0] or self.section.label


@lru_cache(maxsize=1 << 16)
def digest(text: str, length: int = DIGEST_LENGTH) -> str:
    return base64.urlsafe_b64encode(hashlib.blake2b(text.encode(), digest_size=9).digest())[:length].decode()


def chains_of(traces: Iterable[Trace]) -> list[list[int]]:
    """The positions of the traces, chain by chain."""
    chains: list[list[int]] = []
    for position, trace in enumerate(traces):
        if trace.joined and chains:
            chains[-1].append(position)
        else:
            chains.append([position])
    return chains


def blocks_of(manuscript: Manuscript, customs: Customs) -> list[Block]:
    writers: dict[object, _Writer] = {}
    folder = manuscript.path.parent
    for passage in manuscript.passages:
        key = passage.statement.index if passage.statement else passage.section
        if passage.section not in writers:
            writers[passage.section] = _Writer(passage.section, folder, customs)
        if key not in writers:
            writers[key] = _Writer(passage.statement or passage.section, folder, customs)
        writers[key].write(passage)
    return [writer.block for writer in writers.values()]


class _Writer:
    def __init__(self, owner: Statement | Section, folder: Path, customs: Customs) -> None:
        self.folder, self.customs, self.stated, self.sentence = folder, customs, False, 0
        self.block = Block(owner, self.place(owner))
        self.pending: list[Prose] = []
        self.said = ""  # The words of the sentence so far.
        for latex in re.findall(r"\$([^$]+)\$", owner.title):
            row = Row(latex=latex, file=owner.file, line=owner.line)
            self.formula(Formula(rows=(row,), file=owner.file, line=owner.line))

    def place(self, at: Located, number: str = "", latex: str = "") -> Place:
        return Place(_path(self.folder, at.file), at.line, f"({number})" if number else "", latex)

    def write(self, passage: Passage) -> None:
        self.stated = passage.role in ("statement", "restatement")
        for paragraph in passage.paragraphs:
            for piece in paragraph.pieces:
                if isinstance(piece, Prose):
                    self.pending.append(piece)
                elif isinstance(piece, Formula):
                    self.prose()
                    self.formula(piece)
            self.prose()
            targets = (each.resolved for each in paragraph.references if each.resolved and self.stated)
            self.block.assumes += [each.label for each in targets if each.kind in wording.ASSUMPTIONS]
        self.end_sentence()

    def end_sentence(self) -> None:
        self.sentence, self.said = self.sentence + 1, ""

    def prose(self) -> None:
        """References and citations are left out, so renumbering changes nothing."""
        if not self.pending:
            return
        place, pieces = self.place(self.pending[0]), wording.sentences(" ".join(each.text for each in self.pending))
        self.pending = []
        for position, words in enumerate(pieces):
            if position:
                self.end_sentence()
            if words:
                self.said += f" {words}"
                self.add(Kind.PROSE, digest(words), place, Link(()), text=words)

    def formula(self, formula: Formula) -> None:
        marks = self.block.marks
        before = marks[-1].text if marks and marks[-1].sentence == self.sentence else ""
        supposed, listed = wording.supposes(before), before in ("and", "or") and len(marks) > 1 and marks[-2].supposed
        kind = Kind.HYPOTHESIS if wording.sets_up(self.said) else Kind.ASSERTION
        for chain, rows in _chains_with_rows(formula):
            located, indexed = iter(_rows_of_links(rows)), any(each in chain.latex for each in OPERATORS)
            for clause in clauses(chain.latex):
                for position, link in enumerate(clause):
                    row = next(located, rows[-1])
                    place = self.place(row, row.number or chain.number, chain.latex)
                    own_kind = Kind.DISPLAYED if formula.display else kind if link.asserts else Kind.MENTION
                    fingerprint, sides = _fingerprints(written_out(link, self.customs) if indexed else link)
                    mark = self.add(own_kind, fingerprint, place, link)
                    mark.joined, mark.sides, mark.formula, mark.row = position > 0, sides, formula, chain
                    mark.supposed = link.asserts and (supposed or link.supposed or (listed and link.is_condition))
        if formula.latex.rstrip().endswith("."):
            self.end_sentence()

    def add(self, kind: Kind, fingerprint: str, place: Place, link: Link, text: str = "") -> Mark:
        block = self.block
        mark = Mark(
            kind, fingerprint, self.stated, place=place, block=block, link=link, text=text, sentence=self.sentence
        )
        block.marks.append(mark)
        return mark


@lru_cache(maxsize=1 << 10)
def _path(folder: Path, file: str) -> str:
    return str(folder / file)


@lru_cache(maxsize=1 << 14)
def _fingerprints(link: Link) -> tuple[str, str]:
    """Of the link and of its sides. A mention has none, and is recognized by what it is apart from its numbers."""
    whole = gist(link)
    sides = side_gists(link) if link.asserts else [re.sub(r"\d", "", whole)] * 2
    return digest(whole), "".join(digest(side, SIDE_LENGTH) for side in sides)


def _chains_with_rows(formula: Formula) -> Iterator[tuple[Row, list[Row]]]:
    groups: list[list[Row]] = []
    for row in formula.rows:
        if row.continues and groups:
            groups[-1].append(row)
        else:
            groups.append([row])
    return zip(formula.chains, groups, strict=True)


def _rows_of_links(rows: list[Row]) -> list[Row]:
    """For each link of a chain that is set over several rows, the row of its relation."""
    located: list[Row] = []
    for count in range(1, min(len(rows), _MOST_ROWS_LOCATED)):
        so_far = clauses(" ".join(row.latex for row in rows[:count]))
        located += [rows[count - 1]] * (sum(link.asserts for clause in so_far for link in clause) - len(located))
    return located
