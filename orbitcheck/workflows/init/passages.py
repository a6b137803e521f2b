"""Goes through a passage sentence by sentence, keeping track of what is in force."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field, replace
from itertools import chain

from orbitcheck.errors import InputError
from orbitcheck.manuscript.document import Passage
from orbitcheck.manuscript.formulas.links import Clause
from orbitcheck.workflows.init.claims import DraftClaim, draft_claims, is_checkable
from orbitcheck.workflows.init.hypotheses.conditions import conditions, described, introduced
from orbitcheck.workflows.init.hypotheses.context import Context
from orbitcheck.workflows.init.hypotheses.definitions import defined_name, defining_position, meaning_of
from orbitcheck.workflows.init.hypotheses.facts import MEMBERS, Fact, Kind, Meaning, Sort, Unread
from orbitcheck.workflows.init.wording.moods import Mood
from orbitcheck.workflows.init.wording.phrases import Phrase, Sentence
from orbitcheck.workflows.init.wording.sentences import sentences
from orbitcheck.workflows.init.wording.shapes import is_range

SUPPOSING_KINDS = ("Assumption", "Definition", "Hypothesis", "Condition", "Axiom", "Postulate", "Notation")


@dataclass
class Harvest:
    by_content: dict[Hashable, DraftClaim] = field(default_factory=dict)
    meanings: list[Meaning] = field(default_factory=list)
    unread: list[Unread] = field(default_factory=list)
    is_partial: bool = False
    """It asserts something that no claim covers."""

    @property
    def claims(self) -> list[DraftClaim]:
        return list(self.by_content.values())


class PassageReader:
    def __init__(self, passage: Passage, context: Context, harvest: Harvest) -> None:
        self.passage, self.context, self.harvest = passage, context, harvest
        self.is_statement, self.is_proof = passage.role == "statement", passage.role == "proof"
        kind = passage.statement.kind if passage.statement else ""
        self.only_supposes = self.is_statement and kind in SUPPOSING_KINDS
        self.loose: set[Fact] = set()
        """What came with a "for" or an "if". It gives way to the next one about the same letter."""

    def read(self) -> Context:
        """What is still in force at the end."""
        common, cases = self.context, 0  # What the items of a list, or the cases of a proof, start from.
        for sentence in sentences(self.passage.paragraphs):
            if sentence.marker or sentence.opens_case:
                common = self.context = self._with_definitions(common) if cases else self.context
                cases += 1
            self._sentence(sentence)
        if not self.is_statement or self.only_supposes:
            return self.context.without(self.loose)
        return self._with_definitions(common) if cases > 1 else self.context

    def _with_definitions(self, common: Context) -> Context:
        return common.knowing(each for each in self.context.without(common.facts).facts if isinstance(each, Meaning))

    def _sentence(self, sentence: Sentence) -> None:
        phrases = [each for each in sentence.phrases if each.mood is not Mood.MENTIONED]
        if self.only_supposes:
            phrases = [replace(each, mood=Mood.FIXED) if each.mood is Mood.ASSERTED else each for each in phrases]
        self.harvest.is_partial |= self.is_statement and sentence.asserts_in_words
        for unit in _units(phrases):
            quantified = {name for each in unit if each.mood is Mood.QUANTIFIED for name in introduced(each)}
            self.context = self.context.without(self.loose.intersection(chain(*map(self.context.local, quantified))))
            supposed = self._unit(unit, sentence.hedge)
            if not (self.is_statement or sentence.opens_case):
                self.context = self.context.without(supposed)

    def _unit(self, phrases: list[Phrase], hedge: str) -> list[Fact]:
        """Conditions come first, wherever they stand. Returns those that hold for these phrases only."""
        supposed: list[Fact] = []
        assertions: list[tuple[Phrase, Clause]] = []
        postponed: list[tuple[Phrase, int]] = []
        for position, phrase in enumerate(phrases):
            if (at := defining_position(phrase, self.context, self.is_statement)) is not None:
                self.harvest.is_partial |= self.is_statement and phrase.asserts
                if self._define(phrase, at) is not None:
                    postponed.append((phrase, at))
                assertions += [(phrase, phrase.clause[:at]), (phrase, phrase.clause[at + 1 :])]
            elif phrase.asserts:
                assertions.append((phrase, phrase.clause))
            else:
                facts = self._suppose(phrase, phrases[position + 1 :])
                is_point = phrase.clause[0].relation.text == "=" and phrase.mood is not Mood.FIXED  # "at x = 0"
                if is_point or phrase.mood is Mood.SUPPOSED:
                    supposed += facts
        for phrase, at in reversed(postponed):  # "f(x) = g(x) + 1, where g(x) = ..."
            if error := self._define(phrase, at):
                self.harvest.unread.append(Unread(phrase.row, str(error)))
                name = defined_name(phrase.clause[at], self.context)
                self.context = self.context.knowing([Sort(name, Kind.UNREAD)])
        for phrase, clause in assertions:
            self._assert(phrase, clause, hedge)
        return supposed

    def _suppose(self, phrase: Phrase, later: list[Phrase]) -> list[Fact]:
        facts = [*described(phrase, later, self.context)]
        if phrase.mood is not Mood.EXISTS:
            facts += conditions(phrase, self.context.knowing(facts))
        self.context = self.context.knowing(facts)
        is_choice = self.is_proof and (phrase.mood is Mood.ATTACHED or phrase.clause[0].relation.text == "=")
        if is_choice or phrase.mood in (Mood.QUANTIFIED, Mood.SUPPOSED, Mood.ASSERTED):
            self.loose.update(facts)
        return facts

    def _define(self, phrase: Phrase, position: int) -> InputError | None:
        """Why the definition cannot be read, or None once it is in force."""
        try:
            meaning = meaning_of(phrase.clause[position], phrase.row.latex, self.context)
        except InputError as error:
            return error
        self.harvest.meanings.append(meaning)
        names = {meaning.name, meaning.name + MEMBERS}
        self.context = self.context.without(each for each in self.context.facts if each.names & names)
        self.context = self.context.knowing([meaning])
        return None

    def _assert(self, phrase: Phrase, clause: Clause, hedge: str) -> None:
        found: list[DraftClaim | Unread] = []
        if is_checkable(clause) and hedge:
            found.append(Unread(phrase.row, f"it is asserted only under the words {hedge!r}"))
        elif is_checkable(clause):
            found += draft_claims(clause, phrase.row, self.context, self.is_proof)
        claims = [each for each in found if isinstance(each, DraftClaim)]
        if clause and not (claims or self.is_statement) and is_range(clause):
            if clause[0].relation.text != "=":  # "Hence |x| ≤ m" is what the next steps rely on.
                self._suppose(replace(phrase, clause=clause), [])
            return
        for each in claims:
            self.harvest.by_content.setdefault(each.content, each)
        self.harvest.unread += [each for each in found if isinstance(each, Unread)]
        self.harvest.is_partial |= bool(clause) and not self.is_proof and (not found or len(claims) < len(found))


def _units(phrases: list[Phrase]) -> Iterator[list[Phrase]]:
    """In "A for x > 0, and B for x < 0", each assertion has the conditions on its own side."""
    unit: list[Phrase] = []
    for phrase in phrases:
        resumes = phrase.asserts and bool(unit) and unit[-1].mood is not Mood.ASSERTED
        turns = phrase.before.lstrip(", ").startswith((";", "and for", "and if", "while", "whereas", "but"))
        if (resumes or turns) and any(each.asserts for each in unit):
            yield unit
            unit = []
        unit.append(phrase)
    yield unit
