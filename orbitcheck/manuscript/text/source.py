"""A text file with its math masked, so that structure is sought in the prose alone and offsets stay true."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import count

from orbitcheck.manuscript.displays import DISPLAYS, equation_targets, one_line, split_rows
from orbitcheck.manuscript.document import Finding, Formula, Piece, Reference, Row, Target
from orbitcheck.manuscript.references import mark_external, typed_references

INLINE, DISPLAY = "\ue001", "\ue002"

_LINE_END = r"\n(?![ \t>]*\n)"
_NUMBER = r"(?:[A-Z]\.?)?\d{1,3}(?:\.\d+)*[a-z]?"
_DEFINES = r"\\(?:(?:re)?newcommand|providecommand|def|DeclareMathOperator)\b"
_SPAN = re.compile(
    r"^[ \t]*```math[ \t]*\n(?P<fenced>.*?)^[ \t]*```"
    r"|(?P<hidden>^[ \t]*(?P<fence>```|~~~).*?(?:^[ \t]*(?P=fence)|\Z)|<!--.*?(?:-->|\Z)|\A---\n\w+:.*?\n---$)"
    rf"|^(?P<definition>{_DEFINES}[^\n]*\}})[ \t]*$"
    r"|\$`(?P<ticked>[^`\n]+)`\$"
    r"|(?P<code>`[^`\n]+`)"
    rf"|\$\$(?P<dollars>\s*+(?:[^$\\\n]++|\\.|\$(?!\$)|{_LINE_END})*+\s*+)\$\$"
    rf"|\\\[(?P<brackets>\s*+(?:[^\\\n]++|\\[^\[\]]|{_LINE_END})*+\s*+)\\\]"
    rf"|(?P<bare>\\begin\{{(?P<name>(?:{'|'.join(DISPLAYS)})\*?)\}}(?:(?!\\begin\{{(?P=name)\}}).)*?\\end\{{(?P=name)\}})"
    rf"|\\\((?P<parentheses>(?:[^\\\n]++|\\[^()]|{_LINE_END})*+)\\\)"
    r"|\\[\\$]"
    r"|\$(?=\d[\d,.]*(?:\s[A-Za-z]{2}|[,.]\s)[^$\\^_=<>]*(?:\s\$\d|$))"  # a price
    rf"|\$(?P<dollar>(?:[^$\\\n]++|\\text\{{[^{{}}]*\}}|\\.|{_LINE_END})++)\$"
    r"|(?P<stray>\$\$?(?!\d))",
    re.S | re.M,
)
_ENVIRONMENT = re.compile(rf"\s*\\begin\{{((?:{'|'.join(DISPLAYS)})\*?)\}}(.*)\\end\{{\1\}}\s*", re.S)
_NUMBER_BEFORE = re.compile(rf"[ \t>]*(\(({_NUMBER})\))[ \t]*")
_NUMBER_AFTER = re.compile(rf"[ \t]*\(({_NUMBER})\)[ \t]*$", re.M)
_NUMBER_INSIDE = re.compile(rf"(?:\\q?quad\s*)+\(({_NUMBER})\)(?=\s*$)")
_TYPED_NUMBERS = re.compile(rf"\\tag\b|\({_NUMBER}\)[ \t]*\$\$|\$\$[ \t]*\({_NUMBER}\)")
_BY_LABEL = re.compile(r"\\(eq)?ref\{([^{}]*)\}")
_EMPHASIS = re.compile(r"\*{1,3}(?=\S)|(?<=\S)\*{1,3}|(?<!\w)_{1,3}|_{1,3}(?!\w)|(?<=\n)[ \t]*>+|\]\(#[^()\s]*\)")


class Source:
    def __init__(self, text: str, file: str) -> None:
        self.file = file
        self.targets: list[Target] = []
        self._text = text
        self._line_ends = [match.start() for match in re.finditer("\n", text)]
        self._spans: list[tuple[int, int, Formula]] = []
        self.problems: list[Finding] = []
        self._counter = None if _TYPED_NUMBERS.search(text) else map(str, count(1)).__next__
        self._expand = _macro_expansion(file) if re.search(_DEFINES, text) else None
        self.masked = self._mask()

    def line_at(self, offset: int) -> int:
        return bisect_left(self._line_ends, offset) + 1

    def pieces(self, start: int, end: int) -> tuple[Piece, ...]:
        pieces: list[Piece] = []
        position = bisect_right(self._spans, start, key=lambda span: span[1])
        while position < len(self._spans) and self._spans[position][0] < end:
            opening, closing, formula = self._spans[position]
            pieces += [*self._prose(start, opening), formula]
            start, position = closing, position + 1
        pieces += self._prose(start, end)
        return mark_external(pieces)

    def _prose(self, start: int, end: int) -> Iterator[Piece]:
        line = self.line_at(start)
        parts = _BY_LABEL.split(self.masked[start:end])
        for position in range(0, len(parts), 3):
            yield from typed_references(_EMPHASIS.sub("", parts[position]), file=self.file, line=line)
            line += parts[position].count("\n")
            if position + 2 < len(parts):
                text = "({number})" if parts[position + 1] else "{number}"
                yield Reference(
                    text=text, kind="", target=parts[position + 2], by_label=True, file=self.file, line=line
                )

    def _mask(self) -> str:
        parts, done = [], 0
        for match in _SPAN.finditer(self._text):
            start, end = match.span()
            if match.lastgroup == "stray":
                message = f"the math opened by {match[0]} is not closed in its paragraph"
                self.problems.append(
                    Finding(rule="unclosed-math", message=message, file=self.file, line=self.line_at(start))
                )
            if match.lastgroup in (None, "stray"):
                continue
            latex = "" if match.lastgroup in ("hidden", "code") else self._math(match)
            if not latex.strip() or match.lastgroup == "definition":
                mask = re.sub(r"[^\n]", " ", match[0])
            elif match.lastgroup in ("dollar", "parentheses", "ticked"):
                mask = INLINE * (end - start)
                self._spans.append((start, end, self._inline(latex, self.line_at(start))))
            else:
                start, end, formula = self._display(latex, match)
                mask = DISPLAY * (end - start)
                self._spans.append((start, end, formula))
            parts += [self._text[done:start], mask]
            done = end
        return "".join([*parts, self._text[done:]])

    def _math(self, match: re.Match[str]) -> str:
        """The math in a span with macros expanded, less the marks of a block quote that it may stand in."""
        latex = match[match.lastindex or 0]
        if "\n" in latex and self._line_before(match.start()).lstrip().startswith(">"):
            latex = re.sub(r"\n[ \t]*>", "\n", latex)
        return self._expand(latex, self.line_at(match.start(match.lastindex or 0))) if self._expand else latex

    def _line_before(self, offset: int) -> str:
        line = self.line_at(offset)
        return self._text[self._line_ends[line - 2] + 1 if line > 1 else 0 : offset]

    def _inline(self, latex: str, line: int) -> Formula:
        return Formula(rows=(Row(latex=one_line(latex), file=self.file, line=line),), file=self.file, line=line)

    def _display(self, latex: str, match: re.Match[str]) -> tuple[int, int, Formula]:
        """The display, and its extent with the number typed before or after it."""
        (start, end), name, number = match.span(), "displaymath", ""
        line = self.line_at(match.start(match.lastindex or 0))
        if environment := _ENVIRONMENT.fullmatch(latex):
            line += latex.count("\n", 0, environment.start(2))
            name, latex = environment[1], environment[2]
        if before := _NUMBER_BEFORE.fullmatch(self._line_before(start)):
            start, number = start - (before.end() - before.start(1)), before[2]
        elif after := _NUMBER_AFTER.match(self._text, end):
            end, number = after.end(), after[1]
        latex = _NUMBER_INSIDE.sub(r"\\tag{\1}", latex)
        rows, labels = split_rows(latex, name, file=self.file, line=line, next_number=self._counter)
        rows[0] = replace(rows[0], number=rows[0].number or number)
        self.targets += equation_targets(rows, labels)
        return start, end, Formula(rows=tuple(rows), display=True, file=self.file, line=self.line_at(start))


def _macro_expansion(file: str) -> Callable[[str, int], str]:
    from orbitcheck.manuscript.latex.expansion.macros import expand_math, new_expander

    tex = new_expander()
    return lambda latex, line: expand_math(tex, latex, file, line)
