"""The replications at one sample size, and a law's formulas evaluated on them."""

import operator
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from orbitcheck.claims.laws import Simulation
from orbitcheck.errors import InputError
from orbitcheck.formula.definitions import suggestion
from orbitcheck.formula.parse import parse_chain, parse_expression
from orbitcheck.formula.substitution import free_names
from orbitcheck.formula.text import text
from orbitcheck.formula.tree import Expr
from orbitcheck.methods.precision.columns import exactly
from orbitcheck.methods.precision.screen import Screen
from orbitcheck.methods.simulation.chunks import Chunk, Statistics, joined

_RELATIONS = {
    "<": operator.lt,
    "<=": operator.le,
    "==": operator.eq,
    "!=": operator.ne,
    ">=": operator.ge,
    ">": operator.gt,
}


class NotANumber(InputError):
    """Dropping such replications would bias the rest, so no conclusion is drawn."""


@dataclass(frozen=True)
class Draws:
    n: int
    replications: int
    setting: Mapping[str, float]
    statistics: Statistics

    @property
    def where(self) -> str:
        return f"at n = {self.n:,}"

    def values(self, formula: str) -> np.ndarray:
        return self._evaluate(parse_expression(formula))

    def holds(self, event: str) -> np.ndarray:
        links = parse_chain(event)
        truths = [_RELATIONS[link.operator](self._evaluate(link.left), self._evaluate(link.right)) for link in links]
        return np.logical_and.reduce(truths)

    def number(self, formula: str) -> float:
        """The value of a formula in n and the setting."""
        return float(Draws(self.n, 1, self.setting, {}).values(formula)[0])

    def _evaluate(self, expr: Expr) -> np.ndarray:
        known: dict[str, np.ndarray | float] = {"n": self.n, **self.setting, **self.statistics}
        if unknown := free_names(expr) - known.keys():
            name = min(unknown)
            raise InputError(f"the simulation gives {', '.join(known)}, but not {name}{suggestion(name, [*known])}")
        values = Screen(self.replications, {name: exactly(known[name]) for name in free_names(expr)})(expr).value
        if missing := np.isnan(values).sum():
            raise NotANumber(f"{text(expr)} is not a number in {missing:,} of {len(values):,} cases {self.where}")
        return values


def gather(simulation: Simulation, chunks: Sequence[Chunk], results: Sequence[Statistics]) -> list[Draws]:
    """One `Draws` for each size, rising."""
    by_size: dict[int, list[tuple[int, Statistics]]] = {}
    for chunk, result in zip(chunks, results, strict=True):
        by_size.setdefault(chunk.n, []).append((chunk.replications, result))
    gathered = []
    for n, pieces in by_size.items():
        counts, parts = zip(*pieces, strict=True)
        gathered.append(Draws(n, sum(counts), simulation.setting, joined(parts)))
    return gathered
