"""What a method is given, and what it hands back. `verdicts` turns evidence into a verdict."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from orbitcheck.formula.sentence import Sentence


class Effort(StrEnum):
    QUICK = "quick"
    STANDARD = "standard"
    THOROUGH = "thorough"

    def pick(self, quick: Any, standard: Any, thorough: Any) -> Any:
        return {Effort.QUICK: quick, Effort.STANDARD: standard, Effort.THOROUGH: thorough}[self]


@dataclass(frozen=True)
class Attempt:
    """Everything besides the claim that a method's result may depend on."""

    seed: int = 0
    effort: Effort = Effort.STANDARD
    cited: tuple[Sentence, ...] = ()
    """Sentences already proved, which a proof may use."""
    known_witnesses: tuple[Mapping[str, str], ...] = ()
    """Points to try before searching. They are only hints, and may be stale or malformed."""
    deadline: float = float("inf")
    """A backstop on `time.monotonic()`. Budgets count steps."""


class Kind(StrEnum):
    PROOF = "proof"
    COUNTEREXAMPLE = "counterexample"
    SUPPORT = "support"
    """No counterexample, in an effort that was large enough to mean something."""
    INCONCLUSIVE = "inconclusive"
    EMPTY_DOMAIN = "empty domain"
    """Shown to be empty: a fault in the claim, and so bad input."""
    FAULT = "fault"
    """Our own error: a crash, or an estimator that fails a check in floating point."""


@dataclass(frozen=True)
class Series:
    name: str
    x: tuple[float, ...]
    y: tuple[float, ...]
    style: str = "line"
    """"line", "dashed", "steps" or "points"."""


@dataclass(frozen=True)
class Figure:
    """The data of a picture. Reports draw it."""

    caption: str
    x_label: str
    y_label: str
    series: tuple[Series, ...]
    log_x: bool = False
    log_y: bool = False


@dataclass(frozen=True)
class Evidence:
    kind: Kind
    method: str
    """As the report names it: "certificate", "algebra", "counterexample search", "simulation" and so on."""
    summary: str
    """One sentence: what was shown, with what effort, or why nothing was."""
    trust: str = ""
    """What a proof or counterexample rests on: "kernel", "sympy", "exact replay" or "simulation"."""
    argument: tuple[str, ...] = ()
    """A few lines that a reader can follow."""
    witness: Mapping[str, str] | None = None
    """Exact values by name; an item's name is like `y[1]`."""
    values: Mapping[str, str] = field(default_factory=dict)
    """Figures to show beside the summary, such as both sides at the witness."""
    certificate: Any = None
    """JSON for `kernel.replay`, behind whatever the kernel is trusted for."""
    figures: tuple[Figure, ...] = ()
    incomplete: bool = False
    """The clock stopped the work, so another run may do better."""

    @property
    def witness_text(self) -> str:
        return ", ".join(f"{name} = {value}" for name, value in (self.witness or {}).items())
