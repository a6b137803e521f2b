"""What a manuscript has said about its symbols."""

from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property

from orbitcheck.formula.definitions import Definition
from orbitcheck.formula.sentence import Relation
from orbitcheck.formula.substitution import free_names
from orbitcheck.formula.tree import Expr
from orbitcheck.manuscript.document import Located

MEMBERS = "[]"
"""`a[]` stands for every member of the family a."""


class Kind(Enum):
    NUMBER = auto()  # introduced afresh, with no word on whether it is whole
    REAL = auto()
    INTEGER = auto()
    FAMILY = auto()
    CONSTANT = auto()  # only said to exist
    UNREAD = auto()  # defined by something that could not be read
    OTHER = auto()  # a set, a matrix, a function


@dataclass(frozen=True, eq=False)
class Sort:
    name: str
    kind: Kind
    size: Expr | None = None
    afresh: bool = False
    """The whole range follows, so earlier bounds are lifted."""

    @cached_property
    def names(self) -> frozenset[str]:
        return frozenset({self.name})


@dataclass(frozen=True, eq=False)
class Condition:
    relation: Relation

    @cached_property
    def names(self) -> frozenset[str]:
        return free_names(self.relation)


@dataclass(frozen=True)
class Meaning:
    definition: Definition
    latex: str = ""
    """Its head as printed, where the name alone would not lead there."""
    indexed: bool = False
    explicit: bool = field(default=False, compare=False)
    """It is printed with `:=`."""

    @property
    def is_substitution(self) -> bool:
        """As "with a = |x|" is: a plain letter given a value for a while."""
        is_plain = "_" not in self.name or not free_names(self.definition.body)
        return is_plain and not (self.explicit or self.definition.parameters)

    @property
    def name(self) -> str:
        return self.definition.name

    @cached_property
    def names(self) -> frozenset[str]:
        return frozenset({self.name})


@dataclass(frozen=True)
class Unread:
    """A formula that got no claim, or a hypothesis about `names` that no claim has."""

    place: Located
    reason: str
    names: frozenset[str] = frozenset()


Fact = Sort | Condition | Meaning | Unread
