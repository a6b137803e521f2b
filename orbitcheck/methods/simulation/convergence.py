"""Convergence and divergence in probability, followed through what nine in ten replications do."""

import math
from collections.abc import Sequence

import numpy as np

from orbitcheck.claims.laws import Diverges, TendsTo
from orbitcheck.methods.simulation.draws import Draws
from orbitcheck.methods.simulation.estimates import Estimate, difference, quantile
from orbitcheck.methods.simulation.trial import MISS, Hypothesis, Trial, against_size, by_size, stages_at

_MOST = 0.9
_NEGLIGIBLE = 1e-6  # Of the allowance. Rounding errors need not shrink with n.
_SLOW = "it is still moving towards its limit, perhaps only slowly"


def convergence_trial(law: TendsTo, runs: Sequence[Draws]) -> Trial:
    errors = [_distance(draws, law.statistic, law.to) for draws in runs]
    stages = stages_at(runs, [Hypothesis(error, 0, 0, law.allowance) for error in errors])
    rivals = _other_limits(law, runs[-1], law.allowance)
    rivals[f"an error that stays above {law.allowance:g}"] = Hypothesis(errors[-1], law.allowance, math.inf)
    if errors[-1].value > _NEGLIGIBLE * law.allowance:
        rivals["an error that does not shrink"] = _does_not_fall(errors[0], errors[-1])
    label = f"90% quantile of |{law.statistic if law.to == '0' else f'{law.statistic} - ({law.to})'}|"
    simulated = by_size("simulated", runs, [error.value for error in errors], "points")
    allowed = by_size("allowed at the largest size", runs, [law.allowance] * len(runs), "dashed")
    picture = against_size(f"How far {law.statistic} lies from {law.to}.", label, simulated, allowed, log_y=True)
    doubt = _SLOW if _does_not_fall(errors[-2], errors[-1]).rejected(MISS) else ""
    return Trial(f"The {label}", stages, stages[-1], rivals, picture, doubt)


def divergence_trial(law: Diverges, runs: Sequence[Draws]) -> Trial:
    floors = [quantile(draws.values(law.statistic), 1 - _MOST) for draws in runs]
    stages = stages_at(runs, [Hypothesis(floor, law.beyond, math.inf) for floor in floors])
    rivals = {name: Hypothesis(floors[-1], -math.inf, runs[-1].number(limit)) for name, limit in law.rivals.items()}
    rivals[f"a value that stays below {law.beyond:g}"] = Hypothesis(floors[-1], -math.inf, law.beyond)
    rivals["a value that does not grow"] = _does_not_fall(floors[-1], floors[0])
    label = f"10% quantile of {law.statistic}"
    simulated = by_size("simulated", runs, [floor.value for floor in floors], "points")
    required = by_size("required at the largest size", runs, [law.beyond] * len(runs), "dashed")
    picture = against_size(f"How {law.statistic} grows with n.", label, simulated, required)
    doubt = _SLOW if _does_not_fall(floors[-1], floors[-2]).rejected(MISS) else ""
    return Trial(f"The {label}", stages, stages[-1], rivals, picture, doubt)


def _distance(draws: Draws, statistic: str, limit: str) -> Estimate:
    return quantile(np.abs(draws.values(statistic) - draws.number(limit)), _MOST, least=0)


def _other_limits(law: TendsTo, draws: Draws, allowance: float) -> dict[str, Hypothesis]:
    return {name: Hypothesis(_distance(draws, law.statistic, to), 0, 0, allowance) for name, to in law.rivals.items()}


def _does_not_fall(before: Estimate, after: Estimate) -> Hypothesis:
    return Hypothesis(difference(after, before), 0, math.inf)
