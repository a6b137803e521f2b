"""Checks: claims resolved, link by link, into the immutable values that evidence belongs to."""

import hashlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from orbitcheck.claims.constants import Constants, constants_of
from orbitcheck.claims.experiments import Implementation, Property
from orbitcheck.claims.laws import Law
from orbitcheck.claims.notation import Defined, Entry, Supplied
from orbitcheck.claims.printing import Binding, Place
from orbitcheck.claims.statement import Claim
from orbitcheck.claims.suite import Suite
from orbitcheck.errors import InputError
from orbitcheck.formula.definitions import Definition
from orbitcheck.formula.scope import Scope
from orbitcheck.formula.sentence import Chain, Declaration, Relation, Sentence
from orbitcheck.formula.storage import digest


@dataclass(frozen=True, eq=False)
class Check:
    id: str
    claim: Claim
    content: Sentence | Property | Law | Implementation | None
    """None if there is nothing to run, for the reason in `obstacle`."""
    written: Relation | None = None
    """The link before expansion."""
    sentence: Sentence | None = None
    """The content if that is a formula; for an implementation, `value == value` over the definition's domain."""
    definitions: tuple[Definition, ...] = ()
    constants: Constants | None = None
    cites: tuple[str, ...] = ()
    place: Place | None = None
    redefined_at: tuple[Place, ...] = ()
    """Definitions that it uses, and that the manuscript prints otherwise than the suite."""
    copy: Sentence | None = None
    """The suite's own version of this link, where the manuscript prints another."""
    revised: bool = False
    """The manuscript prints it, or a definition that it uses, otherwise than the suite."""
    obstacle: str = ""

    @property
    def hypotheses(self) -> tuple[Declaration | Relation, ...]:
        """The domains and the assumptions, as the suite wrote them."""
        declared = self.claim.notation.entries()
        domains = [declared[name] for name in self.sentence.domains] if self.sentence else []
        return (*(each for each in domains if isinstance(each, Declaration)), *self.claim.assumptions)

    @cached_property
    def digest(self) -> str:
        """Changes when the formula does or, for a property or a law, what it says."""
        if isinstance(self.content, Sentence):
            return digest(self.content)
        described = f"{type(self.content).__name__}: {self.claim.says}"
        return "" if self.content is None else hashlib.sha256(described.encode()).hexdigest()[:32]


@dataclass
class _Resolver:
    binding: Binding
    resolved: dict[Claim, list[Check]] = field(default_factory=dict)

    def checks(self, claim: Claim) -> list[Check]:
        if claim not in self.resolved:
            cites = tuple(check.id for cited in claim.cites for check in self.checks(cited))
            try:
                self.resolved[claim] = list(self._resolve(claim, cites))
            except InputError as error:
                if not self._is_altered(claim):
                    raise InputError(f"{claim.origin}: {claim.id}: {error}") from None
                self.resolved[claim] = self._blocked(claim, f"As printed, it cannot be checked: {error}.")
        return self.resolved[claim]

    def _resolve(self, claim: Claim, cites: tuple[str, ...]) -> Iterator[Check]:
        place, content = self.binding.places.get(claim.id), self.binding.chains.get(claim.id, claim.content)
        if claim.id in self.binding.unreadable:
            yield from self._blocked(claim, self.binding.unreadable[claim.id])
        elif content is None:
            yield from self._blocked(claim, "Its formula is in the manuscript; give --paper.")
        elif isinstance(content, Implementation):
            scope = scope_of(claim.notation.entries(), Binding())
            head = scope.definitions[content.name].head
            yield Check(claim.id, claim, content, sentence=scope.sentence(Relation("==", head, head)))
        elif isinstance(content, tuple):
            for position, link_id in enumerate(_link_ids(claim, content)):
                check = self._formula(link_id, claim, content[position], cites)
                yield _beside_copy(check, position) if check.redefined_at or content != claim.content else check
        else:
            yield Check(claim.id, claim, content, cites=cites, place=place)

    def _formula(self, link_id: str, claim: Claim, link: Relation, cites: tuple[str, ...]) -> Check:
        entries = claim.notation.entries()
        scope = scope_of(entries, self.binding)
        expansion = scope.expansion()
        sentence, used = scope.sentence(link, claim.assumptions, expansion=expansion), expansion.used
        supplied = {name: entry for name in used if isinstance(entry := entries[name], Supplied)}
        constants = constants_of(supplied, scope, link, claim.assumptions) if supplied else None
        redefined = tuple(self._redefinitions([entries[name] for name in used]))
        place = self.binding.places.get(claim.id)
        return Check(
            link_id,
            claim,
            sentence,
            written=link,
            sentence=sentence,
            definitions=tuple(used.values()),
            constants=constants,
            cites=cites,
            place=place,
            redefined_at=redefined,
        )

    def _blocked(self, claim: Claim, obstacle: str) -> list[Check]:
        ids = _link_ids(claim, claim.content) if isinstance(claim.content, tuple) else [claim.id]
        return [Check(each, claim, None, place=self.binding.places.get(claim.id), obstacle=obstacle) for each in ids]

    def _is_altered(self, claim: Claim) -> bool:
        reprinted = self.binding.chains.get(claim.id, claim.content) != claim.content
        return reprinted or any(self._redefinitions(list(claim.notation.entries().values())))

    def _redefinitions(self, entries: list[Entry]) -> Iterator[Place]:
        for entry in entries:
            if isinstance(entry, Defined) and entry in self.binding.definitions:
                definition, place = self.binding.definitions[entry]
                if definition is not entry.definition:
                    yield place


def resolve(suite: Suite, binding: Binding) -> list[Check]:
    """Every check of the suite. What the manuscript prints overrides the suite's copy."""
    resolver = _Resolver(binding)
    return [check for claim in suite.claims for check in resolver.checks(claim)]


def scope_of(entries: Mapping[str, Entry], binding: Binding) -> Scope:
    def meaning(entry: Entry) -> Declaration | Definition:
        if isinstance(entry, Defined) and entry in binding.definitions:
            return binding.definitions[entry][0]
        return entry if isinstance(entry, Declaration) else entry.definition

    return Scope(map(meaning, entries.values()))


def _beside_copy(check: Check, position: int) -> Check:
    claim, copy = check.claim, None
    if isinstance(claim.content, tuple) and position < len(claim.content):
        copy = scope_of(claim.notation.entries(), Binding()).sentence(claim.content[position], claim.assumptions)
    return check if copy is check.sentence else replace(check, copy=copy, revised=True)


def _link_ids(claim: Claim, chain: Chain) -> list[str]:
    return [claim.id] if len(chain) == 1 else [f"{claim.id}.{position}" for position in range(1, len(chain) + 1)]
