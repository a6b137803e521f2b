"""A sentence of the manuscript, as the clauses of its formulas and the words around them."""

import re
from dataclasses import dataclass

from orbitcheck.manuscript.document import Row
from orbitcheck.manuscript.formulas.links import Clause
from orbitcheck.workflows.init.wording.moods import Mood, cues_in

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
        cues = cues_in(self.words)
        if cues and cues[0] in ("fixed", "named", "attached") and "then" not in cues:
            return False
        conclusion = self.words.rpartition("then ")[2]
        return bool(_PROPERTIES.search(conclusion)) or not any(each.asserts for each in self.phrases)
