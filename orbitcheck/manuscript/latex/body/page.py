"""Writes what the source prints into the outline: paragraphs, formulas, labels, references and citations."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from orbitcheck.manuscript.displays import LABEL, equation_targets, one_line, split_rows
from orbitcheck.manuscript.document import Citation, Finding, Formula, Paragraph, Piece, Reference, Row, Target
from orbitcheck.manuscript.latex.body.prose import Pieces
from orbitcheck.manuscript.latex.expansion.expander import Expander
from orbitcheck.manuscript.latex.expansion.mathematics import REFERENCE, read_math
from orbitcheck.manuscript.latex.expansion.tokens import Token, commands, placed, source_of
from orbitcheck.manuscript.outline import Heading, Outline

_CITATIONS = commands("cite citep citet citealp citealt citeauthor citeyear parencite textcite autocite")
_REFERENCES = commands("ref eqref cref Cref autoref crefrange Crefrange")
_RARER_CITATIONS = commands("citeyearpar Citet Citep footcite citenum shortcite")
_RARER_REFERENCES = commands(
    """Autoref vref fullref nameref pageref cpageref namecref labelcref zcref prettyref subref theoremref lemmaref
    corollaryref definitionref remarkref sectionref appendixref figureref tableref algorithmref equationref"""
)


class Page:
    def __init__(
        self, tex: Expander, outline: Outline, run: Callable[[Sequence[Token]], None], compiled: dict[str, str]
    ) -> None:
        self.tex, self.outline, self._run, self._compiled = tex, outline, run, compiled
        self.pieces = Pieces()
        self.marker = ""
        self.current = Target(kind="Section", number="", file="", line=0)  # what a \label would name
        self.current_heading: Heading | None = None
        self.labelled = True  # false in a restatement, whose labels are already taken
        self.has_companion = False  # \externaldocument: a label may belong to a supplement
        self._current_counter = ""
        self.commands: dict[str, Callable[[Token], object]] = {
            "$": self._dollar,
            r"\par": lambda token: self.end_paragraph(),
            r"\label": self._label,
            r"\refstepcounter": lambda token: self.step(tex.word(), token),
            r"\hyperref": lambda token: tex.optional(),
            **dict.fromkeys(_REFERENCES, self._reference),
            **dict.fromkeys(_CITATIONS, self._citation),
        }
        # These, unlike the commands above, an author may redefine to mean something else.
        self.defaults: dict[str, Callable[[Token], object]] = {
            r"\(": lambda token: self.inline(token, r"\)"),
            r"\[": lambda token: self.display(token, "displaymath", r"\]"),
            **dict.fromkeys(_RARER_REFERENCES, self._reference),
            **dict.fromkeys(_RARER_CITATIONS, self._citation),
        }

    def end_paragraph(self, *, heading: bool = False) -> None:
        if pieces := self.pieces.take():
            first = pieces[0]
            self.outline.add(
                Paragraph(pieces=pieces, marker=self.marker, heading=heading, file=first.file, line=first.line)
            )
            self.marker = ""

    def capture(self, tokens: Sequence[Token] | None) -> tuple[Piece, ...]:
        """The pieces that a title prints, kept out of the paragraph."""
        outer, self.pieces = self.pieces, Pieces()
        self.tex.begin_group()
        self._run([token for token in tokens or () if token[0] != r"\par"])
        self.tex.end_group()
        pieces, self.pieces = self.pieces.take(), outer
        return pieces

    def report(self, rule: str, message: str, at: Token) -> None:
        self.outline.problems.append(Finding(rule=rule, message=message, file=at[1], line=at[2]))

    def shown(self, counter: str, at: Token) -> str:
        """A counter as it is printed, as source text."""
        return self.tex.text([(rf"\the{counter}", at[1], at[2])])

    def step(self, counter: str, at: Token) -> None:
        self.tex.counters.step(counter)
        self.aim(Target(kind=counter.capitalize(), number=plain(self.shown(counter, at)), file=at[1], line=at[2]))

    def aim(self, target: Target, heading: Heading | None = None, counter: str = "") -> None:
        self.current, self.current_heading, self._current_counter = target, heading, counter
        if self.labelled:
            self.outline.targets.append(target)

    def _label(self, token: Token) -> None:
        self.tex.optional()
        self.label(self.tex.word(), token)

    def label(self, key: str, at: Token) -> None:
        if not self.labelled:
            return
        heading = self.current_heading
        if heading and not heading.key:
            heading.key = key
            if heading.number and key in self._compiled:
                heading.number = self._settle(key, self._current_counter)
                self.current = replace(self.current, number=heading.number)
        self.outline.targets.append(replace(self.current, key=key, file=at[1], line=at[2]))

    def _settle(self, key: str, counter: str) -> str:
        """Take a number from the .aux, and count on from it."""
        if digits := re.search(r"\d{1,9}$", self._compiled[key]):
            self.tex.counters[counter] = int(digits[0])
        return self._compiled[key]

    def _reference(self, token: Token) -> None:
        self.tex.take("*")
        keys = [self.tex.word()]
        if token[0].endswith("range"):
            keys.append(self.tex.word())
        elif token[0] not in (r"\ref", r"\eqref"):
            keys = [key.strip() for key in keys[0].split(",") if key.strip()]
        text = {r"\ref": "{number}", r"\eqref": "({number})"}.get(token[0], "{label}")
        for position, key in enumerate(keys):
            if position:
                self.pieces.write((" to " if token[0].endswith("range") else ", ", token[1], token[2]))
            reference = Reference(
                text=text, kind="", target=key, by_label=True, external=self.has_companion, file=token[1], line=token[2]
            )
            self.pieces.add_reference(reference, named_by_author=text != "{label}")

    def _citation(self, token: Token) -> None:
        self.tex.skip("*[[")
        keys = tuple(filter(None, map(str.strip, self.tex.word().split(","))))
        self.pieces.add(Citation(text=f"[{', '.join(keys)}]", keys=keys, file=token[1], line=token[2]))

    def _dollar(self, token: Token) -> None:
        if not self.tex.stack or self.tex.stack[-1][0] != "$":
            self.inline(token, "$")
            return
        self.tex.pop()
        self.display(token, "displaymath", "$")
        self.tex.take("$")

    def _math(self, token: Token, closers: set[str]) -> str:
        self.tex.begin_group()
        tokens, closed = read_math(self.tex, closers)
        self.tex.end_group()
        if not closed:
            self.report("unclosed-math", f"the math opened by {token[0]} is not closed in its paragraph", token)
            self.tex.push(placed(r"\par", token))
        return source_of(tokens, token)

    def inline(self, token: Token, closer: str) -> None:
        latex = one_line(self._math(token, {closer}))
        for key in LABEL.findall(latex):
            self.label(key, token)
        self._add_formula(
            [Row(latex=one_line(LABEL.sub("", latex)), file=token[1], line=token[2])], token, display=False
        )

    def display(self, token: Token, environment: str, closer: str) -> None:
        def next_number() -> str:
            self.tex.counters.step("equation")
            return plain(self.shown("equation", token))

        source = self._math(token, {closer, r"\end{equation*}"} if closer == r"\]" else {closer})
        rows, labels = split_rows(source, environment, file=token[1], line=token[2], next_number=next_number)
        if any(row.number and row.key in self._compiled for row in rows):
            settled = {row.key: self._compiled[row.key] for row in rows if row.number and row.key in self._compiled}
            rows = [replace(row, number=settled.get(row.key, row.number)) for row in rows]
            labels = [(key, replace(row, number=settled.get(row.key, row.number))) for key, row in labels]
        if self.labelled:
            self.outline.targets += equation_targets(rows, labels)
        self._add_formula(rows, token, display=True)

    def _add_formula(self, rows: list[Row], at: Token, *, display: bool) -> None:
        references = tuple(
            Reference(
                text="{number}",
                kind="",
                target=key.strip(),
                by_label=True,
                external=self.has_companion,
                file=row.file,
                line=row.line,
            )
            for row in rows
            for keys in REFERENCE.findall(row.latex + row.intertext)
            for key in keys.split(",")
        )
        if any(row.latex for row in rows):
            self.pieces.add(Formula(rows=tuple(rows), display=display, references=references, file=at[1], line=at[2]))


def plain(source: str) -> str:
    """A number or a name without its fonts and braces."""
    source = re.sub(r"\^?\{?\\prime\}?", "′", source).replace(r"\ast", "*").replace(r"\star", "*")
    return " ".join(re.sub(r"\\[A-Za-z@]+ ?|[{}$^]|\\[()]", "", re.sub(r"~|\\[ ,]", " ", source)).split())
