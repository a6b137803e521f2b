"""What a manuscript has said about its symbols."""

from dataclasses import dataclass
from enum import Enum, auto

from orbitcheck.formula.definitions import Definition
from orbitcheck.formula.sentence import Relation
from orbitcheck.formula.substitution import free_names
from orbitcheck.formula.tree import Expr
from orbitcheck.manuscript.document import Located

MEMBERS = "[]"
"""`a[]` stands for every member of the family a."""


class Kind(Enum):
    REAL = auto()
    INTEGER = auto()
    FAMILY = auto()
    CONSTANT = auto()  # only said to exist
    OTHER = auto()  # a set, a matrix, a function


@dataclass(frozen=True)
class Sort:
    name: str
    kind: Kind
    size: Expr | None = None

    @property
    def names(self) -> frozenset[str]:
        return frozenset({self.name})


@dataclass(frozen=True)
class Condition:
    relation: Relation

    @property
    def names(self) -> frozenset[str]:
        return free_names(self.relation)


@dataclass(frozen=True)
class Meaning:
    definition: Definition
    latex: str = ""
    """Its head as printed, where the name alone would not lead there."""
    indexed: bool = False

    @property
    def name(self) -> str:
        return self.definition.name

    @property
    def names(self) -> frozenset[str]:
        return frozenset({self.name})


@dataclass(frozen=True)
class Unread:
    """A formula that got no claim, or a hypothesis about `names` that no claim has."""

    place: Located
    reason: str
    names: frozenset[str] = frozenset()


Fact = Sort | Condition | Meaning | Unread
