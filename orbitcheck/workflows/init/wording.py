"""Tells hypotheses from assertions by the English around them. It proposes; the author decides."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import zip_longest

from orbitcheck.manuscript.document import Formula, Paragraph, Prose, Row
from orbitcheck.manuscript.formulas.links import Clause, clauses
from orbitcheck.manuscript.formulas.symbols import ARROWS
from orbitcheck.workflows.init.shapes import is_range, symbols


class Mood(Enum):
    ASSERTED = auto()
    FIXED = auto()  # "let", "assume": in force from here on
    SUPPOSED = auto()  # "if", "when"
    QUANTIFIED = auto()  # "for all"
    ATTACHED = auto()  # "where", "with"
    EXISTS = auto()
    MENTIONED = auto()  # an equation to solve, or a case of equality


@dataclass(frozen=True)
class Phrase:
    """One clause of a formula, with the words on either side of the formula."""

    clause: Clause
    row: Row
    mood: Mood
    before: str
    after: str
    lead: str
    """The words before it or, if it is only the next in a list of letters, before the list."""

    @property
    def asserts(self) -> bool:
        return self.mood is Mood.ASSERTED and self.clause[0].asserts


@dataclass(frozen=True)
class Sentence:
    phrases: tuple[Phrase, ...]
    words: str
    marker: str
    """Of the list item that it opens."""

    @property
    def hedge(self) -> str:
        """Words under which a formula is not asserted outright."""
        found = _HEDGES.search(_EQUALITY_CASE.sub("", self.words))
        return found[0] if found else ""

    @property
    def opens_case(self) -> bool:
        return bool(_CASE.match(self.words))

    @property
    def asserts_in_words(self) -> bool:
        """Whether it says something that none of its formulas does, such as "f is convex"."""
        cues = _cues(self.words)
        if cues and cues[0] in ("fixed", "named", "attached") and "then" not in cues:
            return False
        conclusion = self.words.rpartition("then ")[2]
        return bool(_PROPERTIES.search(conclusion)) or not any(each.asserts for each in self.phrases)


_CUE_WORDS = {
    "mentioned": r"equality (?:\w+ ){0,2}(?:if and only if|only if|iff|if|when|at|for)|solutions?|solves?|solving"
    r"|roots? of|whether",
    "exists": r"there (?:exists?|is|are)|for some|for an? (?:suitable|universal|absolute)",
    "then": r"then",
    "that": r"such that|so that|s\.t\.|satisfying|for which|subject to",
    "fixed": r"let|assume|assuming|suppose|fix|choose|pick|(?<!this )(?<!that )(?<!either )(?<!each )case(?! of)",
    "named": r"define[ds]?(?: by| as)?|(?<!the )(?<!\ba )set|put|write|denotes?|consider|take",
    "supposed": r"if|when|whenever|provided|as long as|^given|^under",
    "quantified": r"for",
    "attached": r"where|here|with|on|at|over|as|taking|letting|defining|setting|putting|writing|choosing|substituting",
    "verb": r"ha(?:ve|s)|satisf(?:y|ies)|holds?",
    "asserted": r"(?:we|one) ha(?:ve|s)|(?:can|may) (?:\w+ )?(?:re)?write|hence|thus|therefore|so|impl(?:y|ies)|gives?"
    r"|yields?|obtain|get|follows|shows?|since|because|using|by|note|recall|see|find|becomes?|conclude",
}
_CUES = re.compile("|".join(rf"\b(?P<{kind}>{words})(?![\w-])" for kind, words in _CUE_WORDS.items()))
_HEDGES = re.compile(
    r"\b(?:with (?:high |overwhelming )?probability|w\.h\.p|w\.p\.|if and only if|iff|(?:is|are) equivalent"
    r"|sufficiently (?:large|small)|(?:large|small) enough|eventually|need not|(?:does|do) not hold|cannot|is false)\b"
)
_PROPERTIES = re.compile(
    r"\b(?:equality|convex|concave|(?:non-?)?(?:in|de)creasing|monoton|continuous|differentiable|lipschitz|bounded"
    r"|unique|exist|attain|sharp|tight|optimal|best|converge|m(?:ax|in)imi[sz]|even|odd)"
)
_EQUALITY_CASE = re.compile(r"\bequality\b.*")
_CASE = re.compile(r"\W*(?:case|if|otherwise|when|conversely|(?:now|next|finally),? (?:if|suppose|assume))\b")
_FULL_STOP = re.compile(r"(?<!\b[a-z]\.[a-z])(?<!\bcf)(?<!\bresp)(?<!\b[Ee]q)[.?!](?:\s+(?![a-z])|\s*$)")
_ENDS_SENTENCE = re.compile(r"(?<!\\right)(?<!\.)\.(?:[\s}]|\\[,;! ]|\\q?quad|\\qedhere)*$")
_NEAR = re.compile(r"\b(?:for|with|where|on|for (?:all|any|every|each))$")
JOINING = frozenset({",", "and", ", and", "or", ", or"})
LONGEST_HEAD = 2
"""A definition starts with a name and its brackets."""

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
    listener = _Listener(awaits_then="then" in _cues(words))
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


def _cues(words: str) -> list[str]:
    return [str(match.lastgroup) for match in _CUES.finditer(words)]


@dataclass
class _Listener:
    """Follows one sentence from formula to formula."""

    awaits_then: bool
    mood: Mood = Mood.ASSERTED
    frame: Mood | None = None
    """The "assume" or the "if" that the words are still under."""
    has_asserted: bool = False

    def hear(self, words: str, formula: Formula, clause: Clause, is_last: bool) -> Mood:
        cues = _cues(words)
        for cue in cues:
            self._follow(cue)
        if clause[0].asserts and not is_range(clause) and self._is_main_clause(words, cues, formula, clause, is_last):
            self.mood = self.frame or Mood.ASSERTED
        self.has_asserted |= self.mood is Mood.ASSERTED and clause[0].asserts
        if self.frame is Mood.FIXED and self.mood is Mood.ATTACHED:
            return Mood.FIXED
        return self.mood

    def _follow(self, cue: str) -> None:
        if cue == "then":
            self.mood, self.frame, self.awaits_then = Mood.ASSERTED, None, False
        elif cue == "that":
            self.mood = (self.frame or Mood.ASSERTED) if self.mood is Mood.EXISTS else self.frame or Mood.SUPPOSED
        elif cue == "verb":
            self.mood = self.frame or Mood.ASSERTED
        elif cue == "asserted":
            self.frame = self.frame if self.awaits_then or self.mood is Mood.QUANTIFIED else None
            self.mood = self.frame or Mood.ASSERTED
        elif self.mood is not Mood.MENTIONED:
            self.mood = Mood.FIXED if cue == "named" else Mood[cue.upper()]
            if cue == "fixed" or (cue == "supposed" and self.awaits_then):
                self.frame = self.mood

    def _is_main_clause(self, words: str, cues: list[str], formula: Formula, clause: Clause, is_last: bool) -> bool:
        """Whether a condition has ended with no word to say so, as in "For x > 0, f(x) ≤ 1"."""
        if self.mood is Mood.FIXED and not self.frame:
            return clause[0].relation.text not in (":=", "=") or len(clause[0].left) > LONGEST_HEAD
        if self.mood not in (Mood.SUPPOSED, Mood.QUANTIFIED, Mood.ATTACHED, Mood.EXISTS):
            return False
        if self.mood is Mood.ATTACHED and clause[0].relation.text in ("=", ":=") and not words.endswith(("as", ",")):
            return formula.display and not cues
        if cues:
            is_loose = self.mood is not Mood.SUPPOSED and not _NEAR.search(words)
            return is_loose or words.endswith((",", ":"))
        if words in JOINING - {","}:
            return self.has_asserted
        return formula.display or is_last or self.has_asserted or self.mood is not Mood.SUPPOSED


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
