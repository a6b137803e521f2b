"""Puts a suite, a manuscript and the accepted anchors together."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from orbitcheck.claims.notation import Defined, Notation
from orbitcheck.claims.printing import Binding, Place, Stop
from orbitcheck.claims.statement import Statement
from orbitcheck.claims.suite import Suite
from orbitcheck.formula.definitions import Definition
from orbitcheck.formula.sentence import Chain
from orbitcheck.manuscript.binding.alignment import Alignment
from orbitcheck.manuscript.binding.anchors import Accepted, Tie, restore, store
from orbitcheck.manuscript.binding.coverage import coverage
from orbitcheck.manuscript.binding.homes import locate
from orbitcheck.manuscript.binding.marks import Mark, blocks_of
from orbitcheck.manuscript.binding.reliance import mark_contexts
from orbitcheck.manuscript.binding.revision import Revision
from orbitcheck.manuscript.binding.sameness import has_same_values
from orbitcheck.manuscript.binding.search import Search
from orbitcheck.manuscript.binding.targets import ClaimTarget, DefinitionTarget, Run, Target, Value
from orbitcheck.manuscript.binding.ties import Tied, follow, point_at, rejudge
from orbitcheck.manuscript.document import Manuscript
from orbitcheck.manuscript.formulas.customs import customs_of
from orbitcheck.manuscript.formulas.vocabulary import vocabulary_of


def bind(suite: Suite, manuscript: Manuscript, anchors: Any = None) -> Binding:
    """`anchors` is the `Binding.anchors` of the revision last accepted, if there is one."""
    return Binder(suite, manuscript, anchors).binding()


class Binder:
    def __init__(self, suite: Suite, manuscript: Manuscript, anchors: Any) -> None:
        self.is_first, self.accepted = anchors is None, Accepted() if anchors is None else restore(anchors)
        self.customs = customs_of(each.latex for each in manuscript.formulas) | self.accepted.customs
        self.manuscript, self.blocks = manuscript, blocks_of(manuscript, self.customs)
        self.alignment = Alignment(self.accepted.blocks, self.blocks)
        self.located, self.stops = locate(suite, self.blocks, self.accepted, self.alignment)
        self.homes = {each: block for each in suite.statements if (block := self.located[each.name][1])}
        self.search = Search(manuscript, self.blocks, self.homes)
        targets = [ClaimTarget(claim) for claim in suite.claims if claim.printed is not False]
        self.claims = {each: self._tie_claim(each) for each in targets if each.is_formula or each.printed}
        self._claimed = self._marks([*self.claims.values()])
        self.definitions = {each: self._tie_definition(each, users) for each, users in _definitions(suite)}
        self.ties: list[Tied[Any]] = [*self.claims.values(), *self.definitions.values()]
        self._add_recalls()

    def _tie_claim(self, target: ClaimTarget) -> Tied[Chain]:
        return self._tie(target, target.claim.statement, self.search.printings(target))

    def _tie_definition(self, target: DefinitionTarget, users: list[Statement]) -> Tied[Definition]:
        """Where a claim repeats a definition, an edit is to refute that claim, and not to redefine."""
        runs = self.search.definitions(target, users)
        unclaimed = [run for run in runs if run[0] not in self._claimed or run[0].link.relation.text == ":="]
        return self._tie(target, users[0], unclaimed or runs)

    def _tie(self, target: Target[Value], statement: Statement, agreeing: list[Run]) -> Tied[Value]:
        tied, anchor = Tied(target), self.accepted.anchors.get(target.name)
        home = self.homes[statement].place if statement in self.homes else None
        anchor = anchor if anchor and anchor.signature == target.signature else None
        if anchor and anchor.printings and not anchor.is_on_words:
            follow(tied, anchor, self.alignment, bool(agreeing), home)
        elif target.printed:
            places = self.search.pointers.find(target.printed, self.search.territory(statement))
            if anchor and anchor.tie is Tie.LOST:  # Its number may have passed to another formula.
                places = [marks for marks in places if not set(marks).isdisjoint(self.alignment.added[marks[0].block])]
            point_at(tied, places, bool(agreeing), home)
        if anchor:
            rejudge(tied, anchor, bool(agreeing), home)
        if tied.tie is Tie.READ:
            covered = {mark for run in tied.printings for mark in run}
            tied.printings.update((run, target.copy) for run in agreeing if covered.isdisjoint(run))
        return tied

    def _add_recalls(self) -> None:
        taken = self._marks(self.ties)
        for target, tied in self.claims.items():
            original = next((run for run, value in tied.printings.items() if value and value is target.copy), None)
            for run in self.search.recalls(target, original, taken) if original else ():
                if taken.isdisjoint(run):
                    tied.printings[run] = target.copy
                    taken.update(run)

    @staticmethod
    def _marks(ties: list[Tied[Any]]) -> set[Mark]:
        return {mark for tied in ties if tied.tie is not Tie.POINTED for run in tied.printings for mark in run}

    def binding(self) -> Binding:
        vocabularies = {block: vocabulary_of(each) for each in self.homes for block in self.search.territory(each)}
        vocabularies |= {block: vocabulary_of(each) for each, block in self.homes.items()}
        claimed = self._marks(self.ties)
        mark_contexts(self.blocks, claimed, vocabularies)
        claims = {target: tied for target, tied in self.claims.items() if target.is_formula}
        anchored = {each.target.name: each.anchor for each in self.ties if each.printings or each.tie is not Tie.READ}
        listed = set(self.homes.values())
        return Binding(
            paper=str(self.manuscript.path),
            chains={target.name: chain for target, tied in claims.items() if (chain := _chain(tied))},
            definitions={
                target.defined: _definition(tied) for target, tied in self.definitions.items() if _values(tied)
            },
            places={each.name: block.place for each, block in self.homes.items()}
            | {target.name: _place(tied) for target, tied in self.claims.items() if tied.printings},
            labels={each.name: block.label for each, block in self.homes.items()},
            unreadable={target.name: tied.problem for target, tied in claims.items() if tied.tie is Tie.LOST},
            unlisted={
                each.label: each.place for each in self.blocks if each.is_numbered_statement and each not in listed
            },
            formulas=tuple(coverage(self.blocks, self.ties, vocabularies)),
            stops=tuple(self._all_stops(claimed)),
            anchors=store(self.blocks, self.located, anchored, self.customs),
        )

    def _all_stops(self, claimed: set[Mark]) -> list[Stop]:
        stops = [*self.stops, *(tied.stop for tied in self.ties if tied.stop), *self._redefinitions()]
        if self.is_first:
            stops += self._unprinted()
        else:
            followed = {trace for tied in self.ties for trace in tied.followed}
            stops += Revision(self.accepted, self.alignment, followed, claimed).stops(self.blocks)
        return list({str(stop): stop for stop in stops}.values())

    def _unprinted(self) -> Iterator[Stop]:
        """With nothing accepted, a formula that was mistyped looks just like one that was never printed."""
        for target, tied in self.claims.items():
            home = self.homes.get(target.claim.statement)
            if home and tied.tie is Tie.READ and not tied.printings and not target.claim.draft:
                message = f"{home.label} does not print the formula of {target.name}, so only the suite's copy was run"
                yield Stop(f"{message}; point at it with printed=, or say printed=False.", home.place)

    def _redefinitions(self) -> Iterator[Stop]:
        """Properties, laws and prose rest on a definition too, and cannot follow it."""
        for target, tied in self.definitions.items():
            for run in tied.edited:
                value = tied.printings.get(run)
                if value and not has_same_values(value, target.copy, target.vocabulary.scope):
                    yield Stop(f"The definition of {target.copy.head} has changed in meaning.", run[0].place)


def _definitions(suite: Suite) -> Iterator[tuple[DefinitionTarget, list[Statement]]]:
    """Each definition that may be printed, with the statements that see it."""
    users: dict[Notation, dict[Statement, Notation]] = defaultdict(dict)
    for statement in suite.statements:
        for notation in (statement, *(claim.notation for claim in statement.claims.values())):
            for owner in notation.lineage():
                users[owner].setdefault(statement, notation)
    for owner, seen_by in users.items():
        statements = sorted(seen_by, key=lambda each: each is not owner)
        for entry in owner.own_entries.values():
            if isinstance(entry, Defined) and entry.printed is not False:
                yield DefinitionTarget(entry, statements[0].name, list(seen_by.values())), statements


def _values(tied: Tied[Value]) -> list[Value]:
    """The readings that differ from the copy or, if none does, the copy."""
    return [*tied.departures] or [value for value in tied.printings.values() if value is not None][:1]


def _chain(tied: Tied[Chain]) -> Chain:
    """Printings that were edited in different ways are all checked."""
    values = _values(tied) if tied.tie is Tie.READ else []
    return values[0] if len(values) == 1 else tuple(dict.fromkeys(link for chain in values for link in chain))


def _definition(tied: Tied[Definition]) -> tuple[Definition, Place]:
    value = next((each for run in tied.edited if (each := tied.printings.get(run)) in tied.departures), None)
    return value or _values(tied)[0], _place(tied)


def _place(tied: Tied[Any]) -> Place:
    """Of the first link that has changed, if one has."""
    if tied.stop and tied.stop.place:
        return tied.stop.place
    run = next(iter([*tied.edited, *tied.departures.values(), *tied.printings]))
    return next((mark for mark in run if mark in tied.changed), run[0]).place
