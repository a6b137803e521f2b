"""What a manuscript contributes to a run. `manuscript.binding` works it out; the runner and the reports use it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from orbitcheck.claims.notation import Defined
from orbitcheck.formula.definitions import Definition
from orbitcheck.formula.sentence import Chain


@dataclass(frozen=True)
class Place:
    file: str
    """As a user would open it from the working directory."""
    line: int
    number: str = ""
    """An equation's number as printed, such as "(38)"."""
    latex: str = ""

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


@dataclass(frozen=True)
class Stop:
    """A reason why the run cannot pass as it stands."""

    message: str
    place: Place | None = None
    acceptable: bool = True
    """Whether `accept` clears it."""

    def __str__(self) -> str:
        return f"{self.place}: {self.message}" if self.place else self.message


@dataclass(frozen=True)
class PrintedFormula:
    """One display of the manuscript, or one inline formula that asserts something, and what became of it."""

    place: Place
    display: bool
    label: str
    """Of the statement or section that it stands in."""
    status: str
    """One of "read", "pointed at" (a claim checks it in other terms), "unread" and "out of scope"."""
    claims: tuple[str, ...] = ()
    reason: str = ""


@dataclass(frozen=True)
class Binding:
    """The empty binding stands for a run without a manuscript."""

    paper: str = ""
    chains: Mapping[str, Chain] = field(default_factory=dict)
    """By claim id: how the print was read, unexpanded. Where it agrees with the suite's copy, that very copy."""
    definitions: Mapping[Defined, tuple[Definition, Place]] = field(default_factory=dict)
    """Likewise for definitions."""
    places: Mapping[str, Place] = field(default_factory=dict)
    """By claim id and by statement name."""
    labels: Mapping[str, str] = field(default_factory=dict)
    """By statement name: the label as this revision prints it."""
    unreadable: Mapping[str, str] = field(default_factory=dict)
    """By claim id: why its printed formula cannot be read or found. Such a claim is not run."""
    unlisted: Mapping[str, Place] = field(default_factory=dict)
    """By label: statements of the manuscript that the suite lacks."""
    formulas: tuple[PrintedFormula, ...] = ()
    stops: tuple[Stop, ...] = ()
    anchors: Any = None
    """JSON that `accept` stores and the next run is given: fingerprints of places and wording, never sentences."""
