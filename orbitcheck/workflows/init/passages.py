"""Goes through a passage sentence by sentence, keeping track of what is in force."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from orbitcheck.errors import InputError
from orbitcheck.manuscript.document import Passage
from orbitcheck.manuscript.formulas.atoms import all_atoms
from orbitcheck.manuscript.formulas.links import Link
from orbitcheck.workflows.init.claims import DraftClaim, draft_claims, is_checkable
from orbitcheck.workflows.init.conditions import conditions, described, description_of, introduced
from orbitcheck.workflows.init.context import Context, reason
from orbitcheck.workflows.init.definitions import defined_name, head_and_body, meaning_of
from orbitcheck.workflows.init.facts import MEMBERS, Fact, Kind, Meaning, Sort, Unread
from orbitcheck.workflows.init.shapes import is_range, subjects
from orbitcheck.workflows.init.wording import Mood, Phrase, Sentence, sentences

SUPPOSING_KINDS = ("Assumption", "Definition", "Hypothesis", "Condition", "Axiom", "Postulate", "Notation")
_ASSERTING = (Mood.ASSERTED, Mood.RECALLED)


@dataclass
class Harvest:
    claims: list[DraftClaim] = field(default_factory=list)
    meanings: list[Meaning] = field(default_factory=list)
    unread: list[Unread] = field(default_factory=list)
    is_partial: bool = False
    """The statement asserts something that no claim covers."""


class PassageReader:
    def __init__(self, passage: Passage, context: Context, harvest: Harvest) -> None:
        self.passage, self.context, self.harvest = passage, context, harvest
        self.is_statement = passage.role == "statement"
        self.only_supposes = self.is_statement and bool(passage.statement) and passage.statement.kind in SUPPOSING_KINDS

    def read(self) -> Context:
        """What is still in force at the end."""
        common: Context | None = None  # What the items of a list, or the cases of a proof, start from.
        for sentence in sentences(self.passage.paragraphs):
            if sentence.marker or sentence.opens_case:
                common = self.context = self._with_definitions(common) if common else self.context
            self._sentence(sentence)
        return self.context

    def _with_definitions(self, common: Context) -> Context:
        return common.knowing(
            each for each in self.context.facts if isinstance(each, Meaning) and each not in common.facts
        )

    def _sentence(self, sentence: Sentence) -> None:
        phrases = [self._in_its_place(each, sentence) for each in sentence.phrases if each.mood is not Mood.MENTIONED]
        if self.is_statement and not sentence.supposes and not any(each.clause[0].asserts for each in phrases):
            self.harvest.is_partial |= not sentence.words.startswith(("here", "where"))
        outer, passing = self.context, []
        for unit in self._units(phrases):
            passing += self._unit(unit, sentence.hedge)
        if not (self.is_statement or sentence.opens_case):
            # What a "for all" or an "if" brought in ends with its sentence, unless nothing else is known.
            known = {name for fact in passing for name in fact.names if outer.local(name)}
            new = [each for each in self.context.facts if each not in outer.facts]
            self.context = outer.knowing(each for each in new if each not in passing or known.isdisjoint(each.names))

    def _in_its_place(self, phrase: Phrase, sentence: Sentence) -> Phrase:
        if self.only_supposes and phrase.mood in _ASSERTING:
            return replace(phrase, mood=Mood.FIXED)
        is_undefined = not any(map(self.context.meaning, introduced(phrase)))
        if phrase.mood is Mood.RECALLED and is_range(phrase.clause) and is_undefined:
            return replace(phrase, mood=Mood.SUPPOSED)
        return phrase

    @staticmethod
    def _units(phrases: list[Phrase]) -> Iterator[list[Phrase]]:
        """In "A for x > 0, and B for x < 0", each assertion has the conditions on its own side."""
        unit: list[Phrase] = []
        for previous, phrase in zip([None, *phrases], phrases, strict=False):
            asserted = any(each.mood in _ASSERTING and each.clause[0].asserts for each in unit)
            resumes = phrase.mood in _ASSERTING and previous and previous.mood not in _ASSERTING
            turns = phrase.before.lstrip(", ").startswith((";", "and for", "and if", "while", "whereas", "but"))
            if asserted and (resumes or turns):
                yield unit
                unit = []
            unit.append(phrase)
        yield unit

    def _unit(self, phrases: list[Phrase], hedge: str) -> list[Fact]:
        """Returns the facts that hold for this sentence only."""
        defining = [each for each in phrases if self._defines(each)]
        passing: list[Fact] = []
        pending = list(defining)
        for position, phrase in enumerate(phrases):
            pending = [each for each in pending if each is not phrase or not self._define(each, quietly=True)]
            facts = list(self._facts(phrase, phrases[position + 1 :])) if phrase not in defining else []
            self.context = self.context.knowing(facts)
            passing += facts if phrase.mood in (Mood.QUANTIFIED, Mood.SUPPOSED) else []
        for phrase in reversed(pending):  # "f = g + 1, where g = ..."
            self._define(phrase, quietly=False)
        for phrase in phrases:
            if phrase in defining:
                self._assert(phrase, _after_definition(phrase), hedge)
            elif phrase.mood in _ASSERTING:
                self._assert(phrase, phrase.clause, hedge)
        return passing

    def _facts(self, phrase: Phrase, later: list[Phrase]) -> Iterator[Fact]:
        description = description_of(phrase, later)
        if phrase.mood in _ASSERTING and phrase.clause[0].asserts:
            return
        if phrase.mood is Mood.QUANTIFIED and phrase.clause[0].asserts and is_range(phrase.clause):
            self._reintroduce(phrase)
        yield from described(phrase, description)
        if phrase.mood is not Mood.EXISTS:
            yield from conditions(phrase, self.context)

    def _reintroduce(self, phrase: Phrase) -> None:
        """A second "for all x" starts afresh, but for what kind of thing x is."""
        names = {
            atom.text for atom in subjects(phrase.clause[:1]) or subjects(phrase.clause)[:1] if not atom.has_scripts
        }
        if phrase.before.endswith(("all", "any", "every", "each")):
            sorts = [each for name in names if isinstance(each := self.context.identity(name), Sort)]
            numbers = [each for each in sorts if each.kind is Kind.INTEGER]
            self.context = self.context.forgetting(names).knowing(numbers)

    def _defines(self, phrase: Phrase) -> bool:
        link = _defining_link(phrase)
        if not (name := defined_name(link)) or phrase.mood is Mood.EXISTS:
            return False
        head, body = head_and_body(link)
        if link.relation.text != "=":
            return True
        letters = {atom.text for atom in all_atoms(body) if atom.kind in ("letter", "word")}
        if any(atom.text == "…" for atom in all_atoms(body)) and not any(atom.is_sign("+") for atom in body):
            return False
        is_new = not self.context.local(name) and not self.context.meaning(name)
        if len(head) > 1:
            uses_parameters = any(atom.text in letters for atom in head[1].parts[0])
            is_asserted = phrase.mood in _ASSERTING and (
                self.is_statement or self.context.meaning(name) or head[0].primes or head[0].sup
            )
            return uses_parameters and not is_asserted and phrase.mood is not Mood.SUPPOSED
        if phrase.mood in _ASSERTING:
            return is_new and not self.is_statement and bool(letters) and not self.context.about(name)
        is_variable = bool(self.context.local(name)) and not self.context.meaning(name)
        return (
            phrase.mood in (Mood.FIXED, Mood.ATTACHED)
            and not is_variable
            and bool(letters or phrase.mood is Mood.FIXED)
        )

    def _define(self, phrase: Phrase, quietly: bool) -> bool:
        link = _defining_link(phrase)
        try:
            meaning = meaning_of(link, phrase.row.latex, self.context)
        except InputError as error:
            if not quietly:
                self.harvest.unread.append(Unread(phrase.row, reason(error)))
                self.context = self.context.knowing([Sort(defined_name(link), Kind.OTHER)])
            return False
        self.harvest.meanings.append(meaning)
        self.context = self.context.forgetting({meaning.name, meaning.name + MEMBERS}).knowing([meaning])
        return True

    def _assert(self, phrase: Phrase, clause: tuple[Link, ...], hedge: str) -> None:
        if not clause or not clause[0].asserts:
            return
        found: list[DraftClaim | Unread] = []
        if is_checkable(clause):
            hedged = [Unread(phrase.row, f"asserted only under {hedge!r}")]
            found = [
                *(hedged if hedge else draft_claims(clause, phrase.row, self.context, self.passage.role == "proof"))
            ]
        claims = [each for each in found if isinstance(each, DraftClaim)]
        self.harvest.claims += claims
        self.harvest.unread += [each for each in found if isinstance(each, Unread)][:1]
        self.harvest.is_partial |= self.passage.role != "proof" and (not found or len(claims) < len(found))


def _defining_link(phrase: Phrase) -> Link:
    return phrase.clause[-1] if phrase.clause[-1].relation.text == "=:" else phrase.clause[0]


def _after_definition(phrase: Phrase) -> tuple[Link, ...]:
    """`g := a = b` defines g, and asserts that a = b."""
    return phrase.clause[:-1] if phrase.clause[-1].relation.text == "=:" else phrase.clause[1:]
