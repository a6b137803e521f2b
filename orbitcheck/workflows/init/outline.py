"""Goes through a manuscript, and drafts an entry for each statement and for the running text of each section."""

from collections import ChainMap, Counter, defaultdict
from dataclasses import dataclass, field

from orbitcheck.manuscript.document import Manuscript, Section, Statement
from orbitcheck.manuscript.formulas.layout import lay_out
from orbitcheck.workflows.init.hypotheses.context import Context
from orbitcheck.workflows.init.hypotheses.facts import Condition, Fact, Kind, Meaning, Sort
from orbitcheck.workflows.init.passages import SUPPOSING_KINDS, Harvest, PassageReader
from orbitcheck.workflows.init.wording.shapes import shifted_subscripts

Standing = dict[str, tuple[Fact, ...]]


@dataclass(eq=False)
class Entry:
    """One `Statement` of the suite."""

    subject: Statement | Section
    chapter: Section
    harvest: Harvest = field(default_factory=Harvest)
    cites: list[str] = field(default_factory=list)
    anchor: str = ""

    @property
    def only_supposes(self) -> bool:
        return isinstance(self.subject, Statement) and self.subject.kind in SUPPOSING_KINDS


def outline(manuscript: Manuscript) -> list[Entry]:
    entries: dict[str, Entry] = {}
    chapters = _chapters(manuscript)
    shifted = shifted_subscripts(lay_out(row.latex) for each in manuscript.formulas for row in each.chains)
    general: Standing = {}
    by_chapter: dict[str, Standing] = defaultdict(dict)
    in_force: dict[int, tuple[Fact, ...]] = {}
    for passage in manuscript.passages:
        statement, chapter = passage.statement, chapters.get(passage.section.label, passage.section)
        subject = statement if statement and statement.number else passage.section
        entry = entries.setdefault(passage.label, Entry(subject, chapter))
        is_duplicate = isinstance(subject, Statement) and entry.subject is not subject
        if passage.role == "restatement" or is_duplicate:
            continue
        standing = ChainMap(by_chapter[chapter.label], general)
        start = Context(in_force.get(statement.index, ()) if statement else (), standing, shifted)
        reader = PassageReader(passage, start, entry.harvest)
        facts = reader.read().facts
        if statement:
            in_force[statement.index] = facts
        if not reader.is_proof:
            sets_notation = not reader.is_statement or reader.only_supposes
            standing.update(lasting := _lasting(facts, sets_notation))
            general.update({name: each for name, each in lasting.items() if sets_notation and _is_general(name, each)})
    titled: list[Section | Statement] = [*manuscript.sections, *manuscript.statements]
    titles = Counter(_plain(name) for each in titled for name in {each.key, each.title})
    for entry in entries.values():
        entry.anchor = next(
            (each for each in (entry.subject.key, entry.subject.title) if titles[_plain(each)] == 1), ""
        )
        if isinstance(entry.subject, Statement):
            cited = (each.label for each in manuscript.citations(entry.subject) if each.number)
            entry.cites = [label for label in dict.fromkeys(cited) if label in entries and label != entry.subject.label]
    return [each for each in entries.values() if isinstance(each.subject, Statement) or _has_content(each.harvest)]


def _plain(title: str) -> str:
    return title.lower().strip(". ")


def _has_content(harvest: Harvest) -> bool:
    return bool(harvest.claims or harvest.unread or any(not each.is_substitution for each in harvest.meanings))


def _lasting(facts: tuple[Fact, ...], sets_notation: bool) -> Standing:
    """Running text and definitions set the notation of the paper. A result leaves its definitions to its section."""
    lasting: Standing = {}
    for fact in facts:
        is_sort = isinstance(fact, Sort) and fact.kind is not Kind.CONSTANT
        is_range = is_sort or (isinstance(fact, Condition) and _is_range(fact))
        if (isinstance(fact, Meaning) and not fact.is_substitution) or (sets_notation and is_range):
            lasting |= {name: (*lasting.get(name, ()), fact) for name in fact.names}
    return lasting


def _is_general(name: str, facts: tuple[Fact, ...]) -> bool:
    """Plain letters are used again for other things, so an unread definition blocks one only in its section."""
    return "_" in name or not any(isinstance(each, Sort) and each.kind is Kind.UNREAD for each in facts)


def _is_range(condition: Condition) -> bool:
    return len(condition.names) == 1 and condition.relation.operator not in ("==", "!=")


def _chapters(manuscript: Manuscript) -> dict[str, Section]:
    """By label, the top-level section that each section is part of."""
    top = min((each.level for each in manuscript.sections if each.number), default=1)
    chapters: dict[str, Section] = {}
    current = None
    for section in manuscript.sections:
        current = section if current is None or section.level <= top else current
        chapters[section.label] = current
    return chapters
