"""Finds claims and definitions in a manuscript by what they say, with no help from an earlier revision."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from orbitcheck.claims.statement import Statement
from orbitcheck.errors import InputError
from orbitcheck.formula.tree import Number, Variable
from orbitcheck.manuscript.binding.marks import Block, Mark, chains_of
from orbitcheck.manuscript.binding.pointers import Pointers
from orbitcheck.manuscript.binding.targets import ClaimTarget, DefinitionTarget, Run, Target
from orbitcheck.manuscript.document import Manuscript, Section
from orbitcheck.manuscript.formulas.atoms import all_atoms

_LEAST_ATOMS_RECALLED = 6


class Search:
    def __init__(self, manuscript: Manuscript, blocks: Sequence[Block], homes: Mapping[Statement, Block]) -> None:
        self.homes, self.pointers = homes, Pointers(manuscript, blocks)
        self._residents = {block: statement for statement, block in homes.items()}
        self._by_digest: dict[str, list[tuple[Block, int]]] = defaultdict(list)
        self._by_first_symbol: dict[str, list[Mark]] = defaultdict(list)
        self._subsections: dict[str, list[Block]] = defaultdict(list)
        self._claimable: dict[Block, list[Mark]] = {}
        for block in blocks:
            self._claimable[block] = [each for each in block.marks if each.link.asserts and not each.supposed]
            for position, mark in enumerate(block.marks):
                if mark.link.asserts and mark.link.left:
                    self._by_digest[mark.digest].append((block, position))
                    head = mark.link.right if mark.link.relation.text == "=:" else mark.link.left
                    self._by_first_symbol[head[0].text.partition("_")[0] if head else ""].append(mark)
            if isinstance(block.owner, Section) or not block.owner.number:
                parts = block.section.number.split(".")
                for depth in range(1, len(parts) + 1):
                    self._subsections[".".join(parts[:depth]) or block.label].append(block)

    def territory(self, statement: Statement) -> list[Block]:
        """A section's takes in its subsections and unnumbered remarks."""
        if (home := self.homes.get(statement)) is None:
            return []
        return self._subsections[home.owner.number or home.label] if isinstance(home.owner, Section) else [home]

    def printings(self, target: ClaimTarget) -> list[Run]:
        """Where the statement prints the claim's copy."""
        blocks = self.territory(target.claim.statement)
        return [run for block in blocks for run in target.agreeing(self._claimable[block])]

    def recalls(self, target: ClaimTarget, printing: Run, taken: Collection[Mark]) -> list[Run]:
        """Where a related passage repeats a printing. With hypotheses of its own, a claim is not the same elsewhere."""
        if target.claim.assumptions or sum(1 for _ in all_atoms(printing[0].link.atoms)) < _LEAST_ATOMS_RECALLED:
            return []
        runs = (
            tuple(block.marks[start : start + len(printing)])
            for block, start in self._by_digest[printing[0].digest]
            if block.marks[start] not in taken and self._is_related(block, target.claim.statement)
        )
        digests = [each.digest for each in printing]
        repeats = [run for run in runs if [each.digest for each in run] == digests and not run[0].supposed]
        return [run for run in repeats if target.agreeing(run)]

    def _is_related(self, block: Block, statement: Statement) -> bool:
        resident, home = self._residents.get(block), self.homes.get(statement)
        if resident and {statement.name, statement.label} & set(resident.cites):
            return True
        shares_notation = resident and not set(resident.lineage()).isdisjoint(statement.lineage())
        return bool(shares_notation or (home and home.chapter == block.chapter))

    def definitions(self, target: DefinitionTarget, users: Sequence[Statement]) -> list[Run]:
        """In the statements that see it and, unless it is as slight as `μ = 0`, in the running text around them."""
        own = {block for user in users for block in self.territory(user)}
        chapters = set() if isinstance(target.copy.body, Number | Variable) else {block.chapter for block in own}
        marks = [
            mark
            for symbol in sorted(target.first_symbols)
            for mark in self._by_first_symbol.get(symbol, ())
            if mark.block in own or (isinstance(mark.block.owner, Section) and mark.block.chapter in chapters)
        ]
        return target.agreeing([mark for mark in marks if not mark.supposed or mark.link.relation.text != "="])


def most_alike(target: Target[Any], marks: Sequence[Mark], length: int) -> Run:
    """The run in which most of the copy is recognized, if anything is."""
    runs = [
        tuple(marks[start : start + min(length, len(chain))])
        for chain in chains_of(marks)
        for start in chain[: max(1, len(chain) - length + 1)]
    ]
    scores = [target.likeness(run) for run in runs]
    return runs[scores.index(max(scores))] if any(scores) else ()


def asserted(places: Sequence[Sequence[Mark]]) -> Run:
    """What a claim without a copy checks: every clause that it points at, less the trailing conditions."""
    if len({tuple(mark.digest for mark in marks) for marks in places}) > 1:
        lines = " and ".join(str(marks[0].place.line) for marks in places[:2])
        raise InputError(f"it fits different formulas, at lines {lines}")
    marks = [mark for mark in places[0] if mark.link.asserts] or places[0]
    first, *others = ([marks[at] for at in chain] for chain in chains_of(marks))
    return (*first, *(mark for chain in others if not all(each.link.is_condition for each in chain) for mark in chain))
