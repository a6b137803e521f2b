"""Limiting probabilities and moments."""

import math
from collections.abc import Sequence

from orbitcheck.claims.laws import Average, Mean, Probability
from orbitcheck.methods.simulation.draws import Draws
from orbitcheck.methods.simulation.estimates import Estimate, bounded_mean, proportion
from orbitcheck.methods.simulation.trial import Hypothesis, Trial, against_size, by_size, stages_at


def probability_trial(law: Probability, runs: Sequence[Draws]) -> Trial:
    chances = [proportion(draws.holds(law.statistic)) for draws in runs]
    return _trial(law, runs, chances, f"probability that {law.statistic}")


def mean_trial(law: Mean, runs: Sequence[Draws]) -> Trial:
    low, high = law.within
    samples = [draws.values(law.statistic) for draws in runs]
    means = [bounded_mean(sample.clip(low, high), high - low) for sample in samples]
    clipping_matters = not abs(samples[-1].mean() - means[-1].value) <= law.allowance
    doubt = "clipping moves the mean by more than the allowance" if clipping_matters else ""
    return _trial(law, runs, means, f"mean of {law.statistic}, clipped to [{low:g}, {high:g}],", doubt)


def _trial(law: Average, runs: Sequence[Draws], averages: Sequence[Estimate], label: str, doubt: str = "") -> Trial:
    claimed = law.to or law.at_most or law.at_least or ""

    def claim(draws: Draws, average: Estimate) -> Hypothesis:
        value = draws.number(claimed)
        return Hypothesis(
            average, -math.inf if law.at_most else value, math.inf if law.at_least else value, law.allowance
        )

    stages = stages_at(runs, list(map(claim, runs, averages)))
    others = {name: runs[-1].number(formula) for name, formula in law.rivals.items()}
    rivals = {name: Hypothesis(averages[-1], value, value, law.allowance) for name, value in others.items()}
    series = [
        by_size("simulated", runs, [average.value for average in averages], "points"),
        by_size("claimed", runs, [draws.number(claimed) for draws in runs], "line"),
        *(by_size(name, runs, [each.number(rival) for each in runs], "dashed") for name, rival in law.rivals.items()),
    ]
    picture = against_size(f"The {label} as n grows.", label.split()[0], *series)
    return Trial(f"The {label}", stages, stages[-1], rivals, picture, doubt)
