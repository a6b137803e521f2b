"""Orders in probability: how a quantile of a statistic's size scales with n."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from orbitcheck.claims.evidence import Attempt, Effort, Series
from orbitcheck.claims.laws import Rate, Simulation
from orbitcheck.errors import InputError
from orbitcheck.methods.simulation import estimates
from orbitcheck.methods.simulation.chunks import chunks_of, run_chunk
from orbitcheck.methods.simulation.draws import Draws, gather
from orbitcheck.methods.simulation.estimates import Estimate
from orbitcheck.methods.simulation.trial import Hypothesis, Stage, Trial, against_size, by_size


class RateEstimate(NamedTuple):
    """The statistic scales like n to this exponent, between the smallest and the largest size."""

    exponent: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"n^{self.exponent:.3f} (exponent from {self.low:.3f} to {self.high:.3f})"


def estimate_rate(
    simulation: Simulation,
    statistic: str,
    *,
    quantile: float = 0.75,
    confidence: float = 0.95,
    seed: int = 0,
    effort: str = "standard",
) -> RateEstimate:
    """Run the simulation, and estimate the exponent of n in this quantile of the statistic's absolute value."""
    if not (0 < quantile < 1 and 0 < confidence < 1):
        raise InputError("the quantile and the confidence must each lie between 0 and 1")
    if effort not in set(Effort):
        raise InputError(f"effort is one of {', '.join(Effort)}, not {effort!r}")
    chunks = chunks_of(simulation, Attempt(seed, Effort(effort)))
    chunks = [chunk for chunk in chunks if chunk.n in (chunks[0].n, chunks[-1].n)]
    first, last = gather(simulation, chunks, [run_chunk(simulation, chunk) for chunk in chunks])
    exponent = _exponent(first, last, statistic, quantile)
    if not math.isfinite(exponent.value):
        raise InputError(f"the {quantile:g} quantile of |{statistic}| is 0 or infinite; choose another quantile")
    return RateEstimate(exponent.value, *exponent.bounds(1 - confidence))


def rate_trial(law: Rate, runs: Sequence[Draws]) -> Trial:
    order = law.order or law.at_most or ""
    rivals = law.rivals or _neighbouring_orders(order, both_sides=law.order is not None)

    def stage(first: Draws, last: Draws, formula: str, is_bound: bool = False) -> Stage:
        claimed = math.log(_height(last, formula) / _height(first, formula)) / math.log(last.n / first.n)
        exponent = _exponent(first, last, law.statistic, law.quantile)
        claim = Hypothesis(exponent, -math.inf if is_bound else claimed, claimed, law.allowance)
        return Stage(last.n, f"from n = {first.n:,} to {last.n:,}", claim)

    sizes = [_size(draws, law.statistic, law.quantile).value for draws in runs]

    def line(name: str, formula: str, style: str) -> Series:
        heights = [sizes[0] * _height(draws, formula) / _height(runs[0], formula) for draws in runs]
        return by_size(name, runs, heights, style)

    lines = [line(f"claimed: {order}", order, "line")]
    lines += [line(name, formula, "dashed") for name, formula in rivals.items()]
    size_label = f"{law.quantile:.0%} quantile of |{law.statistic}|"
    simulated = by_size("simulated", runs, sizes, "points")
    return Trial(
        f"The exponent of n in the {size_label}",
        [stage(first, last, order, law.order is None) for first, last in pairwise(runs)],
        stage(runs[0], runs[-1], order, law.order is None),
        {name: stage(runs[0], runs[-1], formula).claim for name, formula in rivals.items()},
        against_size(f"How {law.statistic} scales with n.", size_label, simulated, *lines, log_y=True),
        doubt="" if all(0 < size < math.inf for size in sizes) else "that quantile is 0 or infinite at some size",
    )


def _neighbouring_orders(order: str, both_sides: bool) -> dict[str, str]:
    larger = {"an order larger by n^(1/4)": f"({order})*n^(1/4)"}
    return larger | {"an order smaller by n^(1/4)": f"({order})/n^(1/4)"} if both_sides else larger


def _height(draws: Draws, order: str) -> float:
    if not 0 < (height := draws.number(order)) < math.inf:
        raise InputError(f"the order {order} must be positive and finite, but is {height:g} {draws.where}")
    return height


def _size(draws: Draws, statistic: str, quantile: float) -> Estimate:
    return estimates.quantile(np.abs(draws.values(statistic)), quantile, least=0)


def _exponent(first: Draws, last: Draws, statistic: str, quantile: float) -> Estimate:
    def in_powers_of_growth(size: float) -> float:
        return math.log(size, last.n / first.n) if size else -math.inf

    before, after = (estimates.mapped(_size(each, statistic, quantile), in_powers_of_growth) for each in (first, last))
    return estimates.difference(after, before)
