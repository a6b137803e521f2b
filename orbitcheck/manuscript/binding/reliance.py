"""Records the words that claims rely on, outside statements, whose every word counts anyway.

Next to a formula that is read, or to a hypothesis on a variable of the suite, these are words such as "not", "some"
and "integer". Elsewhere in a proof they are only properties, such as "increasing".
"""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence

from orbitcheck.manuscript.binding import wording
from orbitcheck.manuscript.binding.marks import CONTEXT_LENGTH, Block, Kind, Mark, digest
from orbitcheck.manuscript.document import Section
from orbitcheck.manuscript.formulas.atoms import all_atoms
from orbitcheck.manuscript.formulas.names import name_of
from orbitcheck.manuscript.formulas.vocabulary import Vocabulary


def mark_contexts(blocks: Sequence[Block], read: Collection[Mark], vocabularies: Mapping[Block, Vocabulary]) -> None:
    checked = {mark.block for mark in read}
    in_chapter: dict[str, set[str]] = defaultdict(set)
    for block in checked & vocabularies.keys():
        in_chapter[block.chapter].update(vocabularies[block].scope.declarations)
    for block in blocks:
        is_running = isinstance(block.owner, Section)
        if block not in checked and not is_running:
            continue
        for mark, words in _with_neighbours(block.marks):
            supposes = mark.kind is Kind.HYPOTHESIS and _mentions(mark, in_chapter[block.chapter])
            if not mark.stated and (mark in read or supposes or not is_running):
                qualifiers = wording.qualifiers(words, logical=mark in read or supposes)
                mark.context = ("=" if mark in read or supposes else "~") + digest(qualifiers, CONTEXT_LENGTH)


def mark_sentence(marks: Sequence[Mark]) -> None:
    """For a sentence that a claim quotes from, all of its qualifying words."""
    context = digest(wording.qualifiers(" ".join(each.text for each in marks), logical=True), CONTEXT_LENGTH)
    for mark in marks:
        if mark.kind is Kind.PROSE:
            mark.context = context


def _mentions(mark: Mark, names: Collection[str]) -> bool:
    return any(atom.text in names or name_of(atom) in names for atom in all_atoms(mark.link.atoms))


def _with_neighbours(marks: Sequence[Mark]) -> list[tuple[Mark, str]]:
    """Each formula's marks, with the words just before and after it in its sentence."""
    found: list[tuple[Mark, str]] = []
    prose = [at for at, mark in enumerate(marks) if mark.kind is Kind.PROSE]
    for before, after in zip([-1, *prose], [*prose, len(marks)], strict=True):
        neighbours = [marks[at] for at in (before, after) if 0 <= at < len(marks)]
        for mark in marks[before + 1 : after]:
            found.append((mark, " ".join(each.text for each in neighbours if each.sentence == mark.sentence)))
    return found
