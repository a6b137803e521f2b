"""Brackets in math that do not pair up. Intervals may be half open, in the English or the French way."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from orbitcheck.manuscript.document import Finding, Formula, Manuscript, Paragraph

_CLOSERS = {"(": ")", "[": "]", r"\{": r"\}"}
_SPELLINGS = {r"\lbrace": r"\{", r"\rbrace": r"\}", r"\lbrack": "[", r"\rbrack": "]", r"\lparen": "(", r"\rparen": ")"}
# Words in math, and the arrow tails of commutative diagrams, such as \ar@{^{(}->}, are passed over.
_MARK = re.compile(r"\\ar@\{[^>]{0,12}>+\}|\\(?:text\w*|mbox|ref|eqref)\s*\{[^{}]*\}|\\[A-Za-z]+|\\.|[()\[\]{},;:]")
_FRENCH_INTERVAL = re.compile(r"[\[\]][^\[\],;]{1,60}[,;][^\[\],;]{1,60}\[|\][^\[\],;]{1,60}[,;][^\[\],;]{1,60}\]")
_ONE_SIDED = re.compile(r"\\(?:left|right)\s*\.")


@dataclass
class _Opening:
    bracket: str
    commas: int = 0


def mismatched_brackets(manuscript: Manuscript) -> Iterator[Finding]:
    for paragraph in manuscript.paragraphs:
        for position, formula in enumerate(paragraph.pieces):
            if not isinstance(formula, Formula):
                continue
            problem = _problem(formula.latex)
            if (
                problem
                and _problem(_FRENCH_INTERVAL.sub("", formula.latex))
                and not _closed_nearby(formula, paragraph, position)
            ):
                at = next((chain for chain in formula.chains if _problem(chain.latex)), formula)
                yield Finding.at(at, "mismatched-brackets", f"mismatched brackets: {problem}")


def _problem(latex: str) -> str:
    opened: list[_Opening] = []
    groups, one_sided = 0, bool(_ONE_SIDED.search(latex))
    for mark in (_SPELLINGS.get(text, text) for text in _MARK.findall(latex)):
        groups += (mark == "{") - (mark == "}")
        if groups < 0:
            return "} closes nothing"
        if mark in _CLOSERS:
            opened.append(_Opening(mark))
        elif mark in (",", ";", ":") and opened:
            opened[-1].commas += 1
        elif mark in _CLOSERS.values() and opened:
            opening = opened.pop()
            interval = opening.commas == 1 and opening.bracket + mark in ("(]", "[)")
            if _CLOSERS[opening.bracket] != mark and not interval and not one_sided:
                return f"{opening.bracket} is closed by {mark}"
        elif mark in _CLOSERS.values() and not one_sided:
            return f"{mark} closes nothing"
    if groups:
        return "{ is never closed"
    return f"{opened[-1].bracket} is never closed" if opened and not one_sided else ""


def _closed_nearby(formula: Formula, paragraph: Paragraph, position: int) -> bool:
    """`$(a$, $b)$` and `(see $x)$` pair up across formulas and prose; `$i)$` and `$($` only name a mark."""
    if not formula.display and len(formula.latex) < 5 and not formula.latex[1:].startswith("("):
        return True
    return not _problem("".join(piece.text for piece in paragraph.pieces[max(position - 12, 0) : position + 13]))
