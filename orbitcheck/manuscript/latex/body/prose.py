"""Gathers the pieces of a paragraph, and knows which commands print a character or nothing at all."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace

from orbitcheck.manuscript.document import Piece, Prose, Reference
from orbitcheck.manuscript.kinds import KIND_OF_WORD, is_plural
from orbitcheck.manuscript.latex.expansion.tokens import Token, commands
from orbitcheck.manuscript.references import LIST_JOINT, mark_external, typed_references

CHARACTERS = {
    **{f"\\{character}": character for character in "%&#$_{}"},
    **dict.fromkeys(("~", r"\ ", r"\,", r"\;", r"\quad", r"\qquad", r"\xspace", r"\newline", r"\hfill", r"\and"), " "),
    **{r"\ss": "ß", r"\o": "ø", r"\O": "Ø", r"\l": "ł", r"\L": "Ł", r"\ae": "æ", r"\aa": "å", r"\i": "i", r"\S": "§"},
    **{r"\dots": "…", r"\ldots": "…", r"\textendash": "–", r"\textemdash": "—", r"\LaTeX": "LaTeX", "&": " | "},
}
ACCENTS = dict(
    zip(
        (f"\\{mark}" for mark in "`'^~=.\"Hvucr"),
        "\u0300\u0301\u0302\u0303\u0304\u0307\u0308\u030b\u030c\u0306\u0327\u030a",
        strict=True,
    )
)
# Arguments that are not text: `*` is a star, `[` an optional argument and `{` a required one.
_SILENT = {
    "*[{": """vspace hspace includegraphics color textcolor colorbox index pagestyle thispagestyle bibliographystyle
        theoremstyle hypersetup tikzset pgfplotsset lstset captionsetup graphicspath usetikzlibrary todo marginpar
        nocite url href author date thanks address email affiliation institute keywords subjclass setlist phantom
        hphantom vphantom lstinputlisting verbatiminput parbox raisebox scalebox rotatebox cline cmidrule hyperlink
        hypertarget AtEndDocument tcbset geometry includeonly declaretheoremstyle addvspace AtEndOfPackage tikz""",
    "*[{{": """setlength addtolength rule resizebox multicolumn multirow markboth fontsize addtocontents inputminted
        PassOptionsToPackage PassOptionsToClass AtBeginEnvironment AtEndEnvironment g@addto@macro newcolumntype""",
    "*[{{{": "definecolor addcontentsline crefname Crefname",
    "{{{{": "apptocmd pretocmd",
    "[{{{{{": "patchcmd xpatchcmd",
    "{{{{{{{{{": "newtheoremstyle",
    "[": "linebreak pagebreak nopagebreak footnotemark makebox framebox",
}
SILENT = {name: signature for signature, names in _SILENT.items() for name in commands(names)}
ENVIRONMENT_ARGUMENTS = {"tabular": "[{", "tabularx": "{{", "minipage": "[[[{", "multicols": "{", "subfigure": "[{"}

_KIND_BEFORE = re.compile(r"(§|[^\W\d]+\.?)\s*\(?$")
_LISTED = re.compile(rf"\)?{LIST_JOINT}\(?")


def accented(letters: str, accent: str) -> str:
    return unicodedata.normalize("NFC", letters[:1] + ACCENTS[accent]) + letters[1:] if letters else ""


class Pieces:
    def __init__(self) -> None:
        self._pieces: list[Piece] = []
        self._words: list[Token] = []
        self.write = self._words.append

    def add(self, piece: Piece) -> None:
        self._end_prose()
        self._pieces.append(piece)

    def add_reference(self, reference: Reference, *, named_by_author: bool) -> None:
        """With `Lemma~\\ref{a}`, the word belongs to the reference. In "Lemmas 1 and 2", it names both."""
        self._end_prose()
        before = self._pieces[-1] if self._pieces else None
        if named_by_author and isinstance(before, Prose):
            word = _KIND_BEFORE.search(before.text, max(len(before.text) - 30, 0))
            earlier = self._pieces[-2] if len(self._pieces) > 1 else None
            if word and word[1].lower() in KIND_OF_WORD and not word[0].endswith("("):
                self._pieces[-1:] = [replace(before, text=before.text[: word.start()])] if word.start() else []
                reference = replace(reference, kind=word[1], text=f"{word[1]} {reference.text}")
            elif isinstance(earlier, Reference) and is_plural(earlier.kind) and _LISTED.fullmatch(before.text):
                reference = replace(reference, kind=earlier.kind)
        self._pieces.append(reference)

    def take(self) -> tuple[Piece, ...]:
        self._end_prose()
        pieces, self._pieces = self._pieces, []
        return mark_external(pieces) if any(piece.text.strip() for piece in pieces) else ()

    def _end_prose(self) -> None:
        if self._words:
            _, file, line = next((word for word in self._words if word[0] != " "), self._words[0])
            text = "".join(self._with_line_breaks(file, line))
            text = text.replace("---", "—").replace("--", "–").replace("``", "“").replace("''", "”")
            self._pieces += typed_references(
                text if self._pieces else text.lstrip(), file=file, line=line, numeric=False
            )
            self._words.clear()

    def _with_line_breaks(self, file: str, line: int) -> Iterator[str]:
        previous = ""
        for text, word_file, word_line in self._words:
            if word_line > line and word_file == file and previous == " ":
                yield "\n" * (word_line - line)
                line = word_line
            yield text
            previous = text
