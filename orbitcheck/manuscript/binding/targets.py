"""The two things that are read from a manuscript: a claim's chain, and a definition."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from typing import Generic, TypeVar

from orbitcheck.claims.notation import Defined, Notation
from orbitcheck.claims.statement import Claim
from orbitcheck.errors import InputError
from orbitcheck.formula.definitions import Definition
from orbitcheck.formula.sentence import Chain, Declaration, Family, Relation
from orbitcheck.formula.substitution import free_names
from orbitcheck.formula.tree import REALS, Expr, Interval, Item, Limit, Over, Variable, walk
from orbitcheck.manuscript.binding.marks import Mark, chains_of, digest
from orbitcheck.manuscript.binding.sameness import expanded
from orbitcheck.manuscript.formulas.atoms import Row
from orbitcheck.manuscript.formulas.canonical import canonical
from orbitcheck.manuscript.formulas.links import Link
from orbitcheck.manuscript.formulas.relations import (
    head_parameters,
    operator_of,
    read_definition,
    read_relation,
    read_side,
)
from orbitcheck.manuscript.formulas.symbols import BIG_OPERATORS
from orbitcheck.manuscript.formulas.vocabulary import Vocabulary, vocabulary_of

Run = tuple[Mark, ...]
"""The links of one printing."""
Value = TypeVar("Value")


class Target(ABC, Generic[Value]):
    name: str
    title: str
    printed: str
    copy: Value | None

    @property
    @abstractmethod
    def signature(self) -> str:
        """Changes when the suite says something else about it."""

    @abstractmethod
    def read(self, run: Run) -> Value:
        """The suite's own copy if the print agrees with it. Raises InputError."""

    @abstractmethod
    def candidates(self, marks: Sequence[Mark]) -> Iterator[Run]:
        """The runs that have the right shape to be a printing of the copy."""

    @abstractmethod
    def likeness(self, run: Run) -> int:
        """How much of the copy is recognized in the run."""

    def agreeing(self, marks: Sequence[Mark]) -> list[Run]:
        found = []
        for run in self.candidates(marks):
            with suppress(InputError):
                found += [run] if self.read(run) is self.copy else []
        return found


class ClaimTarget(Target[Chain]):
    def __init__(self, claim: Claim) -> None:
        self.claim, self.name, self.title = claim, claim.id, claim.id
        self.printed = claim.printed if isinstance(claim.printed, str) else ""
        self.copy = claim.content if isinstance(claim.content, tuple) else None
        self.is_formula = self.copy is not None or claim.content is None
        self._links = {canonical.relation(link): link for link in self.copy or ()}
        self._sides = {canonical.text(side): side for link in self.copy or () for side in (link.left, link.right)}

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return vocabulary_of(self.claim.notation)

    @property
    def signature(self) -> str:
        return digest(" ".join([self.printed, str(self.is_formula), *self._links]))

    def read(self, run: Run) -> Chain:
        links = tuple(self._relation(mark) for mark in run)
        chain = tuple(self._links.get(canonical.relation(link), link) for link in links)
        return self.copy if self.copy and set(chain) == set(self.copy) else chain

    def _relation(self, mark: Mark) -> Relation:
        limit = next((side for side in self._sides.values() if isinstance(side, Limit)), None)
        link = mark.link
        if link.alias and self._is_side(link.alias) and not self._is_side(link.left):
            link = link._replace(left=link.alias)
        relation = read_relation(link, self.vocabulary, limit)
        if self.copy and not any(
            isinstance(side, Over) and side.operator in ("sup", "inf") for side in self._sides.values()
        ):
            return _pointwise(relation, self.vocabulary)
        return relation

    def candidates(self, marks: Sequence[Mark]) -> Iterator[Run]:
        wanted = sorted(link.operator.replace(">", "<") for link in self.copy or ())
        for chain in chains_of(marks) if wanted else ():
            for start in chain[: max(0, len(chain) - len(wanted) + 1)]:
                run = tuple(marks[start : start + len(wanted)])
                if sorted(operator_of(each.link).replace(">", "<") for each in run) == wanted and all(
                    self._may_fit(each.link) for each in run
                ):
                    yield run

    def _may_fit(self, link: Link) -> bool:
        """A quick look at the shorter side, among those that are read just as they are printed."""
        sides = [link.right] if link.alias or link.relation.text == "→" else [link.left, link.right]
        plain = [side for side in sides if side and side[0].text not in BIG_OPERATORS]
        return not plain or self._is_side(min(plain, key=len))

    def likeness(self, run: Run) -> int:
        rows = {side for mark in run for side in (mark.link.left, mark.link.right)}
        return sum(self._is_side(row) for row in rows if any(atom.kind not in ("number", "sign") for atom in row))

    def _is_side(self, row: Row) -> bool:
        with suppress(InputError):
            return canonical.text(read_side(row, self.vocabulary)) in self._sides
        return False


def _pointwise(relation: Relation, vocabulary: Vocabulary) -> Relation:
    """`sup X ≤ Y` over the whole domain of a variable says that `X ≤ Y` everywhere, and likewise for inf."""
    if relation.operator not in ("<=", ">="):
        return relation

    def bare(side: Expr, operator: str, other: Expr) -> Expr:
        while isinstance(side, Over) and side.operator == operator and side.variable.name not in free_names(other):
            domain = vocabulary.domain(side.variable.name)
            if not isinstance(domain, Interval) or canonical.interval(domain) != canonical.interval(side.range):
                break
            side = side.body
        return side

    on_left, on_right = ("sup", "inf") if relation.operator == "<=" else ("inf", "sup")
    left = bare(relation.left, on_left, relation.right)
    return Relation(relation.operator, left, bare(relation.right, on_right, left))


class DefinitionTarget(Target[Definition]):
    """`users` are the notations that see the definition, the outermost first."""

    copy: Definition

    def __init__(self, defined: Defined, home: str, users: Sequence[Notation]) -> None:
        self.defined, self.copy, self.users = defined, defined.definition, users
        self.printed = defined.printed if isinstance(defined.printed, str) else ""
        self.title = str(self.copy.head)
        self._canonical = canonical.definition(self.copy)
        self.name = f"{home}/{self.copy.name}={digest(self._canonical, 3)}"

    @cached_property
    def vocabulary(self) -> Vocabulary:
        """The owner's, with the names that the definition leaves free filled in from where it is used."""
        vocabulary, body = vocabulary_of(self.defined.owner), self.copy.body
        known = vocabulary.scope.entries.keys() | {each.name for each in self.copy.parameters}
        families = {each.family.name for each in walk(body) if isinstance(each, Item)}
        missing = []
        for name in sorted(free_names(body) - known):
            entries = (vocabulary_of(user).scope.entries.get(name) for user in self.users)
            domain = Family(Variable(name), REALS, False) if name in families else REALS
            missing.append(next(filter(None, entries), Declaration(Variable(name), domain)))
        return vocabulary.extended(missing) if missing else vocabulary

    @property
    def signature(self) -> str:
        return digest(f"{self.printed} {self._canonical}")

    def read(self, run: Run) -> Definition:
        if len(run) != 1:
            raise InputError("it is now a chain of another length")
        link = run[0].link
        if link.relation.text == "=" and not self._is_head(link.left) and self._is_head(link.right):
            link = link._replace(left=link.right, right=link.left)
        printed = read_definition(link, self.vocabulary, self.copy)
        if canonical.definition(printed) == self._canonical:
            return self.copy
        if self.printed or link.relation.text == ":=":  # It may be printed through another name for the same thing.
            with suppress(InputError):
                values = {expanded(each, self.copy, self.vocabulary.scope) for each in (printed, self.copy)}
                return self.copy if len(set(map(canonical.text, values))) == 1 else printed
        return printed

    def candidates(self, marks: Sequence[Mark]) -> Iterator[Run]:
        return ((mark,) for mark in marks if mark.link.relation.text in ("=", ":=", "=:"))

    def likeness(self, run: Run) -> int:
        return len(run) == 1 and self._is_head(run[0].link.left)

    def _is_head(self, row: Row) -> bool:
        with suppress(InputError):
            head_parameters(row, self.vocabulary, self.copy)
            return True
        return False

    @property
    def first_symbols(self) -> set[str]:
        """What a printing of the definition can start with, accents aside."""
        spelled = (pattern for patterns in self.vocabulary.patterns.values() for pattern in patterns)
        starts = {pattern.atoms[0].text for pattern in spelled if pattern.name == self.copy.name}
        return {each.partition("_")[0] for each in (self.copy.name, *starts)}
