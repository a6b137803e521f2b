"""Whether a formula is asserted, supposed or only mentioned, judged by the cue words before it."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from orbitcheck.manuscript.document import Formula
from orbitcheck.manuscript.formulas.links import Clause
from orbitcheck.workflows.init.wording.shapes import is_range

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
_NEAR = re.compile(r"\b(?:for|with|where|on|for (?:all|any|every|each))$")
JOINING = frozenset({",", "and", ", and", "or", ", or"})
LONGEST_HEAD = 2
"""A definition starts with a name and its brackets."""


class Mood(Enum):
    ASSERTED = auto()
    FIXED = auto()  # "let", "assume": in force from here on
    SUPPOSED = auto()  # "if", "when"
    QUANTIFIED = auto()  # "for all"
    ATTACHED = auto()  # "where", "with"
    EXISTS = auto()
    MENTIONED = auto()  # an equation to solve, or a case of equality


def cues_in(words: str) -> list[str]:
    return [str(match.lastgroup) for match in _CUES.finditer(words)]


@dataclass
class Listener:
    """Follows one sentence from formula to formula."""

    awaits_then: bool
    mood: Mood = Mood.ASSERTED
    frame: Mood | None = None
    """The "assume" or the "if" that the words are still under."""
    has_asserted: bool = False

    def hear(self, words: str, formula: Formula, clause: Clause, is_last: bool) -> Mood:
        cues = cues_in(words)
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
