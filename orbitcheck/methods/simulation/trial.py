"""What every kind of law comes down to: an estimated figure, held against a hypothesis at each size."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from orbitcheck.claims.evidence import Figure, Series
from orbitcheck.methods.simulation.draws import Draws
from orbitcheck.methods.simulation.estimates import Estimate

FALSE_ALARM = 1e-7
"""The chance of refuting a true law, so that up to 1,000 laws in one run stay within 1e-4."""
MISS = 1e-3
"""The chance of supporting a law when one of its rivals is true."""


class Hypothesis(NamedTuple):
    """That the estimated figure lies between `low` and `high`, give or take the allowance."""

    estimate: Estimate
    low: float
    high: float
    allowance: float = 0.0

    @property
    def gap(self) -> float:
        """Signed: positive if the estimate lies above."""
        return self.estimate.value - min(max(self.estimate.value, self.low), self.high)

    @property
    def claimed(self) -> str:
        if self.low == -math.inf:
            return f"at most {self.high:.3g}"
        return f"at least {self.low:.3g}" if self.high == math.inf else f"{self.low:.3g}"

    def rejected(self, level: float) -> bool:
        low, high = self.estimate.bounds(level)
        return bool(low > self.high + self.allowance or high < self.low - self.allowance)


class Stage(NamedTuple):
    n: int
    where: str
    claim: Hypothesis


@dataclass(frozen=True)
class Trial:
    measure: str
    """The figure in words, to begin a sentence."""
    stages: Sequence[Stage]
    """The last two decide a refutation."""
    final: Stage
    """Where the rivals are tested."""
    rivals: Mapping[str, Hypothesis]
    picture: Figure
    doubt: str = ""
    """Why even a lasting rejection would not refute the law."""


def stages_at(runs: Sequence[Draws], claims: Sequence[Hypothesis]) -> list[Stage]:
    return [Stage(draws.n, draws.where, claim) for draws, claim in zip(runs, claims, strict=True)]


def by_size(name: str, runs: Sequence[Draws], heights: Sequence[float], style: str) -> Series:
    """Heights that cannot be drawn are left out."""
    points = [(float(draws.n), float(y)) for draws, y in zip(runs, heights, strict=True) if math.isfinite(y)]
    return Series(name, tuple(x for x, _ in points), tuple(y for _, y in points), style)


def against_size(caption: str, y_label: str, *series: Series, log_y: bool = False) -> Figure:
    positive = all(y > 0 for each in series for y in each.y)
    return Figure(caption, "sample size n", y_label, series, log_x=True, log_y=log_y and positive)
