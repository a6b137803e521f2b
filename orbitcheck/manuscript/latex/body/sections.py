"""Chapters, sections, run-in headings and the appendix."""

from collections.abc import Callable

from orbitcheck.manuscript.document import Target
from orbitcheck.manuscript.latex.body.page import Page, plain
from orbitcheck.manuscript.latex.expansion.tokens import Token, placed
from orbitcheck.manuscript.latex.project.classes import CHAPTER_APPENDIX, CHAPTERS
from orbitcheck.manuscript.outline import Heading

_LEVELS = {"chapter": 0, "section": 1, "subsection": 2, "subsubsection": 3}


class Sections:
    def __init__(self, page: Page) -> None:
        self.page, self.tex, self.outline = page, page.tex, page.outline
        self._in_appendix = self._unnumbered_chapters = False
        self.commands: dict[str, Callable[[Token], object]] = {
            **{rf"\{name}": self._section for name in _LEVELS},
            **dict.fromkeys((r"\paragraph", r"\subparagraph", r"\part"), self._run_in_heading),
            **dict.fromkeys((r"\appendix", r"\appendices"), self.begin_appendix),
            **dict.fromkeys((r"\frontmatter", r"\mainmatter", r"\backmatter"), self._matter),
        }

    def _section(self, token: Token) -> None:
        tex, counter = self.tex, token[0][1:]
        level, starred = _LEVELS[counter], tex.take("*")
        tex.optional()
        title = tex.argument()
        if level == 0:
            unread_book_class = not tex.counters.is_reset_with("section", "chapter")
            self.page.capture(placed(CHAPTERS if unread_book_class else CHAPTER_APPENDIX, token))
        numbered = (
            not starred and level <= tex.counters["secnumdepth"] and not (level == 0 and self._unnumbered_chapters)
        )
        if numbered:
            tex.counters.step(counter)
        number = plain(self.page.shown(counter, token)).removeprefix("Appendix ").rstrip(".") if numbered else ""
        kind = "Section" if level else "Chapter"
        if self._in_appendix and number.isalpha():
            kind = "Appendix"
        heading = Heading(kind, number, (), token[1], token[2], level=level)
        self.page.end_paragraph()
        if numbered:
            self.page.aim(Target(kind=kind, number=number, file=token[1], line=token[2]), heading, counter)
        heading.title = self.page.capture(title)
        self.begin(heading)

    def begin(self, heading: Heading) -> None:
        self.page.end_paragraph()
        self.outline.begin_section(heading)

    def _run_in_heading(self, token: Token) -> None:
        self.page.end_paragraph()
        self.tex.skip("*[")
        for piece in self.page.capture(self.tex.argument()):
            self.page.pieces.add(piece)
        self.page.end_paragraph(heading=True)

    def begin_appendix(self, token: Token) -> None:
        self._in_appendix = True
        self.tex.push([(r"\@appendix", token[1], token[2])])

    def _matter(self, token: Token) -> None:
        self._unnumbered_chapters = token[0] != r"\mainmatter"
