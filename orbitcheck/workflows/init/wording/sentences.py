"""Cuts paragraphs into sentences, and gives each clause of their formulas its mood."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest

from orbitcheck.manuscript.document import Formula, Paragraph, Prose
from orbitcheck.manuscript.formulas.links import clauses
from orbitcheck.manuscript.formulas.symbols import ARROWS
from orbitcheck.workflows.init.wording.moods import JOINING, Listener, Mood, cues_in
from orbitcheck.workflows.init.wording.phrases import Phrase, Sentence
from orbitcheck.workflows.init.wording.shapes import is_range, symbols

_FULL_STOP = re.compile(r"(?<!\b[a-z]\.[a-z])(?<!\bcf)(?<!\bresp)(?<!\b[Ee]q)[.?!](?:\s+(?![a-z])|\s*$)")
_ENDS_SENTENCE = re.compile(r"(?<!\\right)(?<!\.)\.(?:[\s}]|\\[,;! ]|\\q?quad|\\qedhere)*$")
Item = str | Formula


def sentences(paragraphs: Sequence[Paragraph]) -> Iterator[Sentence]:
    """A sentence runs on through displays, also where they are paragraphs of their own."""
    items: list[Item] = []
    marker = ""
    for paragraph in paragraphs:
        if items and (paragraph.marker or paragraph.heading):
            yield _sentence(items, marker)
            items = []
        if not items:
            marker = paragraph.marker
        for item in _items(paragraph):
            if isinstance(item, str) and item.lstrip()[:1].isupper() and items and _is_display(items[-1]):
                yield _sentence(items, marker)  # The full stop was left out.
                items, marker = [], ""
            if item is not None:
                items.append(item)
            elif items:
                yield _sentence(items, marker)
                items, marker = [], ""
    if items:
        yield _sentence(items, marker)


def _is_display(item: Item) -> bool:
    return isinstance(item, Formula) and item.display


def _items(paragraph: Paragraph) -> Iterator[Item | None]:
    """None is a full stop."""
    for piece in paragraph.pieces:
        if isinstance(piece, Formula):
            yield piece
            if piece.display and _ENDS_SENTENCE.search(piece.latex):
                yield None
        elif isinstance(piece, Prose):
            for position, words in enumerate(_FULL_STOP.split(piece.text)):
                if position > 0:
                    yield None
                if words.strip():
                    yield words
        else:
            yield "[reference]"
    if paragraph.heading:
        yield None


def _sentence(items: list[Item], marker: str) -> Sentence:
    formulas = [item for item in items if isinstance(item, Formula)]
    gaps = [""]
    for item in items:
        if isinstance(item, Formula):
            gaps.append("")
        else:
            gaps[-1] = f"{gaps[-1]} {item.strip().lower()}".strip()
    words = " $ ".join(gaps).strip()
    listener = Listener(awaits_then="then" in cues_in(words))
    phrases: list[Phrase] = []
    for formula, before, after in zip(formulas, gaps, gaps[1:], strict=False):
        found = [(clause, row) for row in formula.chains for clause in clauses(row.latex)]
        if found:
            opening, _ = found[0]
            mood = listener.hear(before, formula, opening, is_last=formula is formulas[-1])
            is_listed = phrases and before in JOINING and not (phrases[-1].clause[0].asserts or opening[0].asserts)
            lead = phrases[-1].lead if is_listed else before
            phrases += _within_formula([Phrase(clause, row, mood, before, after, lead) for clause, row in found])
    return Sentence(tuple(_with_approaches(phrases)), words, marker)


def _with_approaches(phrases: list[Phrase]) -> Iterator[Phrase]:
    """Joins the two formulas of "f(x) → 0 as x → ∞"."""
    for phrase, following in zip_longest(phrases, phrases[1:]):
        *start, last = phrase.clause
        if following and following.before == "as" and last.relation.is_sign(ARROWS) and not last.approach:
            phrase = replace(phrase, clause=(*start, last._replace(approach=following.clause[0].atoms)))
        yield phrase


def _within_formula(phrases: list[Phrase]) -> Iterator[Phrase]:
    """In `f(x) ≤ 1, x > 0` the second clause is a condition, and so is whatever stands before ⇒."""
    has_body = any(each.clause[0].asserts and not is_range(each.clause) for each in phrases)
    for position, phrase in enumerate(phrases):
        clause = phrase.clause
        relations = [link.relation.text for link in clause]
        is_aside = clause[0].supposed or (has_body and position > 0 and is_range(clause) and ":=" not in relations)
        if "⇔" in relations:
            yield replace(phrase, mood=Mood.MENTIONED)
        elif "⇒" in relations and phrase.mood is Mood.ASSERTED:
            cut = relations.index("⇒")
            if premise := clause[:cut]:
                yield replace(phrase, clause=premise, mood=Mood.SUPPOSED)
            if conclusion := clause[cut + 1 :]:
                yield replace(phrase, clause=conclusion)
        elif is_aside and (clause[0].asserts or symbols(clause[0].left)):
            is_named = relations == ["="] and len(symbols(clause[0].left)) == 1
            yield replace(phrase, mood=Mood.ATTACHED if is_named else Mood.QUANTIFIED, before="", after="", lead="")
        else:
            yield phrase
