"""Decides where statements and proofs end, which plain text does not mark, and builds the manuscript."""

import re
from dataclasses import replace
from pathlib import Path

from orbitcheck.manuscript import outline
from orbitcheck.manuscript.document import Formula, Manuscript, Paragraph, Piece, Prose, Target, text_of
from orbitcheck.manuscript.outline import Heading, Outline
from orbitcheck.manuscript.sources import read_main_source
from orbitcheck.manuscript.text.blocks import Block, read_blocks
from orbitcheck.manuscript.text.source import Source

_END_MARK = re.compile(r"\s*(?:[∎□■◻▯]|\bQ\.?E\.?D\b\.?|\\qed\b)\s*$")
_END_FORMULA = re.compile(r"(?:\\hfill|\\q?quad|\s)*\\(?:(?:black)?square|Box|qed)")
_CARRIES_ON = re.compile(
    r"(?:Then|Moreover|Furthermore|Further|In particular|In addition|Consequently|Equivalently|Conversely|Hence)\b"
)
_REFERENCE_ENTRY = re.compile(r"^[ \t*-]*(?:\[(\d+)\]|(\d+)\.)\s", re.M)


def read_text_manuscript(path: Path) -> Manuscript:
    return _Reader(path).read()


class _Reader:
    def __init__(self, path: Path) -> None:
        self.source = Source(read_main_source(path), path.name)
        self.blocks = read_blocks(self.source.masked)
        self.outline = Outline(path)
        self.outline.targets += self.source.targets
        self.outline.problems += self.source.problems
        self.bodies = [self._pieces(block, (block.body, len(block.text))) for block in self.blocks]
        self.proof_ends = self._match_end_marks()
        self.closings: list[tuple[int, outline.Block]] = []  # the last block of each open statement and proof
        self.known: dict[tuple[str, str], int] = {}
        self.bibliography: set[str] = set()
        self.in_bibliography = False

    def read(self) -> Manuscript:
        for position, block in enumerate(self.blocks):
            if position == 0 and self._is_title(block):
                self.outline.title = self._pieces(block, block.title if block.form != "text" else (0, len(block.text)))
                continue
            self._open(position, block)
            self._add_text(position, block)
            while self.closings and self.closings[-1][0] <= position:
                self.outline.end(self.closings.pop()[1])
        return self.outline.finish([self.outline.path], frozenset(self.bibliography))

    def _is_title(self, block: Block) -> bool:
        if block.form == "text":
            return len(block.text) < 250 and not block.marker and block.text[-1].isalpha() and len(self.blocks) > 1
        return block.form in ("section", "run-in") and block.kind == "Section" and not block.number

    def _pieces(self, block: Block, span: tuple[int, int]) -> tuple[Piece, ...]:
        start, end = span
        start += len(block.text[start:end]) - len(block.text[start:end].lstrip(" \t\n>"))
        return self.source.pieces(block.start + start, block.start + end) if start < end else ()

    def _match_end_marks(self) -> dict[int, int]:
        """Pair each "Proof." with its end mark, like brackets, and take the marks out of the text."""
        ends: dict[int, int] = {}
        unfinished: list[int] = []
        for position, block in enumerate(self.blocks):
            if block.form == "proof":
                unfinished.append(position)
            elif block.form == "section" and block.number:
                unfinished.clear()
            if (shortened := _without_end_mark(self.bodies[position])) is not None:
                self.bodies[position] = shortened
                if unfinished:
                    ends[unfinished.pop()] = position
        return ends

    def _open(self, position: int, block: Block) -> None:
        if block.form in ("text", "run-in"):
            return
        line, index = self.source.line_at(block.start), None
        heading = Heading(block.kind, block.number, self._pieces(block, block.title), self.source.file, line)
        if block.form == "proof":
            last = self.proof_ends.get(position, None)
            last = self._last_before_next_head(position) if last is None else last
            self.closings.append((last, self.outline.begin_proof(heading.title)))
        elif block.form == "section":
            self.in_bibliography = text_of(heading.title).lower().rstrip(".") in ("references", "bibliography")
            self.outline.begin_section(replace(heading, level=block.level))
        elif block.form == "statement":
            original = self.known.get((block.kind, block.number)) if block.number else None
            if original is not None and self._is_restatement(heading, original):
                self.closings.append(
                    (self._last_of_statement(position), self.outline.begin_restatement(heading, original))
                )
                return
            index = self.known[block.kind, block.number] = len(self.outline.statements)
            self.closings.append((self._last_of_statement(position), self.outline.begin_statement(heading)))
        if block.number:
            target = Target(kind=block.kind, number=block.number, statement=index, file=heading.file, line=line)
            self.outline.targets.append(target)

    def _is_restatement(self, heading: Heading, original: int) -> bool:
        """A number that comes again, called a restatement or in an appendix; otherwise it is a slip, for lint."""
        section = self.outline.sections[-1]
        in_appendix = section.number[:1].isalpha() and section is not self.outline.statements[original].section
        return in_appendix or bool(re.search("restat|again|formal|repeat", text_of(heading.title), re.I))

    def _add_text(self, position: int, block: Block) -> None:
        if self.in_bibliography:
            self.bibliography.update(first or second for first, second in _REFERENCE_ENTRY.findall(block.text))
            return
        run_in = block.form == "run-in"
        if pieces := self._pieces(block, block.title) if run_in else self.bodies[position]:
            file, line = pieces[0].file, pieces[0].line
            self.outline.add(Paragraph(pieces=pieces, marker=block.marker, heading=run_in, file=file, line=line))

    def _last_before_next_head(self, position: int) -> int:
        while position + 1 < len(self.blocks) and self.blocks[position + 1].form in ("text", "run-in", "caption"):
            position += 1
        return position

    def _last_of_statement(self, position: int) -> int:
        """A statement runs up to its proof. Without one, it runs for as long as the wording carries on."""
        limit = self._last_before_next_head(position)
        limit = min(limit, self.closings[-1][0]) if self.closings else limit
        quoted = self.blocks[position].quoted
        if not quoted and self.blocks[position].number and self._proof_follows(limit):
            return limit
        while position < limit and (self.blocks[position + 1].quoted if quoted else self._carries_on(position)):
            position += 1
        return position

    def _proof_follows(self, position: int) -> bool:
        """Whether a bare "Proof." comes next, perhaps after unnumbered remarks."""
        while position + 1 < len(self.blocks):
            block = self.blocks[position + 1]
            if block.form != "statement" or block.number:
                return block.form == "proof" and not re.search(r"\d", block.text[slice(*block.title)])
            position = self._last_before_next_head(position + 1)
        return False

    def _carries_on(self, position: int) -> bool:
        above, block, pieces = self.bodies[position], self.blocks[position + 1], self.bodies[position + 1]
        if block.form != "text":
            return False
        unfinished = not re.search(r"[.!?][)}\s$]*(?:\\end\{\w+\}\$*)?$", text_of(above)[-40:])
        set_off = (
            block.marker or block.text.startswith(("  ", "\t")) or (pieces and getattr(pieces[0], "display", False))
        )
        return bool(unfinished or set_off or block.content[:1].islower() or _CARRIES_ON.match(block.content))


def _without_end_mark(pieces: tuple[Piece, ...]) -> tuple[Piece, ...] | None:
    """The pieces less the mark that ends a proof, or None if they have none."""
    last = pieces[-1] if pieces else None
    if isinstance(last, Formula) and _END_FORMULA.fullmatch(last.latex):
        return pieces[:-1]
    if isinstance(last, Prose) and (mark := _END_MARK.search(last.text, max(len(last.text) - 12, 0))):
        return (*pieces[:-1], replace(last, text=last.text[: mark.start()])) if mark.start() else pieces[:-1]
    return None
