"""Asymptotic independence."""

from collections.abc import Sequence

import numpy as np

from orbitcheck.claims.evidence import Figure, Series
from orbitcheck.claims.laws import Independent
from orbitcheck.methods.simulation.draws import Draws
from orbitcheck.methods.simulation.estimates import Estimate, difference, largest_size, proportion
from orbitcheck.methods.simulation.trial import Hypothesis, Trial, stages_at

_PLOTTED = 300


def independence_trial(law: Independent, runs: Sequence[Draws]) -> Trial:
    pairs = [np.array([draws.values(law.statistic), draws.values(law.of)]) for draws in runs]
    shifts = [_largest_shift(*pair) for pair in pairs]
    stages = stages_at(runs, [Hypothesis(shift, 0, 0, law.allowance) for shift in shifts])
    others = {name: runs[-1].number(size) for name, size in law.rivals.items()} or {"a shift of 1/4": 0.25}
    rivals = {name: Hypothesis(shifts[-1], size, np.inf, law.allowance) for name, size in others.items()}
    x, y = pairs[-1][:, np.isfinite(pairs[-1]).all(axis=0)][:, :_PLOTTED].tolist()
    cloud = Series("replications", tuple(x), tuple(y), "points")
    picture = Figure(f"{law.of} against {law.statistic} {runs[-1].where}.", law.statistic, law.of, (cloud,))
    measure = f"The largest shift in the chance that {law.of} passes a quartile, as {law.statistic} passes one,"
    return Trial(measure, stages, stages[-1], rivals, picture)


def _largest_shift(first: np.ndarray, second: np.ndarray) -> Estimate:
    """A tenth of the replications place the cuts, so that the counts in the rest are exactly binomial."""
    pilot = max(1, len(first) // 10)
    shifts = [
        difference(proportion(outcome[given]), proportion(outcome[~given]))
        for given in _above_quartiles(first, pilot)
        for outcome in _above_quartiles(second, pilot)
    ]
    return largest_size(shifts)


def _above_quartiles(values: np.ndarray, pilot: int) -> list[np.ndarray]:
    quartiles = np.quantile(values[:pilot], [0.25, 0.5, 0.75], method="lower")
    # A cut at an atom on top would leave nothing above it, so there the atom itself is the upper side.
    top, rest = values[:pilot].max(), values[pilot:]
    return [rest > cut if cut < top else rest >= cut for cut in np.unique(quartiles)]
