"""Goes through a manuscript, and drafts an entry for each statement and for the running text of each section."""

from dataclasses import dataclass, field

from orbitcheck.manuscript.document import Manuscript, Passage, Section, Statement
from orbitcheck.workflows.init.context import Context
from orbitcheck.workflows.init.facts import Condition, Fact, Meaning, Sort
from orbitcheck.workflows.init.passages import SUPPOSING_KINDS, Harvest, PassageReader


@dataclass(eq=False)
class Entry:
    """One `Statement` of the suite."""

    subject: Statement | Section
    chapter: Section
    harvest: Harvest = field(default_factory=Harvest)
    cites: list[str] = field(default_factory=list)

    @property
    def only_supposes(self) -> bool:
        return isinstance(self.subject, Statement) and self.subject.kind in SUPPOSING_KINDS


def outline(manuscript: Manuscript) -> list[Entry]:
    entries: dict[str, Entry] = {}
    chapters = _chapters(manuscript)
    standing: dict[str, tuple[Fact, ...]] = {}
    in_force: dict[int, Context] = {}
    for passage in manuscript.passages:
        if passage.role == "restatement":
            continue
        statement = passage.statement
        subject = statement if statement and statement.number else passage.section
        entry = entries.setdefault(passage.label, Entry(subject, chapters.get(passage.section.label, passage.section)))
        if isinstance(subject, Statement) and entry.subject is not subject:
            continue  # Its number is taken, which lint reports.
        start = in_force.get(statement.index, Context((), standing)) if statement else Context((), standing)
        end = PassageReader(passage, start, entry.harvest).read()
        standing.update(_lasting(passage, end, entry))
        if statement:
            in_force[statement.index] = end
    for entry in entries.values():
        if isinstance(entry.subject, Statement):
            cited = (each.label for each in manuscript.citations(entry.subject) if each.number)
            entry.cites = [label for label in dict.fromkeys(cited) if label in entries and label != entry.subject.label]
    return [each for each in entries.values() if isinstance(each.subject, Statement) or _has_content(each.harvest)]


def _has_content(harvest: Harvest) -> bool:
    return bool(harvest.claims or harvest.meanings or harvest.unread)


def _lasting(passage: Passage, end: Context, entry: Entry) -> dict[str, tuple[Fact, ...]]:
    """Running text and definitions set the notation. A result leaves its definitions, and a proof nothing."""
    if passage.role == "proof":
        return {}
    sets_notation = passage.role == "running" or entry.only_supposes
    lasting: dict[str, tuple[Fact, ...]] = {}
    for fact in end.facts:
        is_range = isinstance(fact, Sort) or (isinstance(fact, Condition) and _is_range(fact))
        if isinstance(fact, Meaning) or (sets_notation and is_range):
            lasting |= {name: (*lasting.get(name, ()), fact) for name in fact.names}
    return lasting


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
