"""Claims that are Python code and not formulas."""

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass
from typing import Any

from orbitcheck.claims.arguments import require, require_type


@dataclass(frozen=True, eq=False)
class Property:
    """A predicate over Hypothesis strategies, called with one keyword argument for each.

    It returns True or False, or None where its hypotheses do not hold. Only an `exact` predicate, one that decides in
    rational or ball arithmetic, can refute a paper. A failure in floating point is the suite's own fault, unless
    `confirm`, an exact predicate on the same arguments, fails there too.
    """

    holds: Callable[..., bool | None]
    given: Mapping[str, Any]
    _: KW_ONLY
    exact: bool = False
    confirm: Callable[..., bool | None] | None = None
    explain: Callable[..., Mapping[str, Any]] | None = None
    """Given a failing case, the figures that let a reader check it by hand."""
    examples: int = 100
    """At standard effort."""
    scope: str = ""
    """What the strategies cover, for the report: "finite metric spaces of up to 6 points"."""

    def __post_init__(self) -> None:
        require(callable(self.holds), "a Property takes a predicate, then the strategies for its arguments")
        require_type(Mapping, "a dict from each argument's name to its strategy", given=self.given)


@dataclass(frozen=True, eq=False)
class Implementation:
    """The code that should compute a definition. Its parameters are named after the variables."""

    name: str
    function: Callable[..., Any]
