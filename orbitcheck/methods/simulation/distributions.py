"""Convergence in distribution."""

from collections.abc import Mapping, Sequence

import numpy as np

from orbitcheck.claims.evidence import Figure, Series
from orbitcheck.claims.laws import LimitLaw, Variate
from orbitcheck.errors import InputError
from orbitcheck.methods.simulation.draws import Draws
from orbitcheck.methods.simulation.estimates import uniform_distance
from orbitcheck.methods.simulation.trial import Hypothesis, Trial, stages_at

_POINTS = 1 << 15
_ROUNDING = 8 / _POINTS  # The grid misplaces up to one point at each end of each monotone piece of the limit.
_BLUR = 0.1  # Of the limit's range, on either side of an atom.
_PLOTTED = (np.arange(100) + 0.5) / 100


def distribution_trial(law: LimitLaw, runs: Sequence[Draws]) -> Trial:
    from scipy.special import ndtri

    variate = law.variate or Variate("W", "standard normal", ndtri)
    grid = {variate.name: np.asarray(variate.quantile((np.arange(_POINTS) + 0.5) / _POINTS), dtype=float)}

    def limit(formula: str, draws: Draws) -> np.ndarray:
        return np.sort(Draws(draws.n, _POINTS, draws.setting, grid).values(formula))

    samples, limits = [np.sort(each.values(law.statistic)) for each in runs], [limit(law.to, each) for each in runs]
    if limits[-1][0] == limits[-1][-1]:
        raise InputError(f"the limit {law.to} is a constant; state that with TendsTo")
    rivals = {name: limit(formula, runs[-1]) for name, formula in law.rivals.items()} or _rescaled(limits[-1])
    stages = stages_at(runs, [_follows(*pair, law.allowance) for pair in zip(samples, limits, strict=True)])
    return Trial(
        f"The Kolmogorov distance between {law.statistic} and {law.to} ({variate.name} {variate.says})",
        stages,
        stages[-1],
        {name: _follows(samples[-1], rival, law.allowance) for name, rival in rivals.items()},
        _picture(law, runs[-1], samples[-1], limits[-1], rivals),
    )


def _rescaled(limit: np.ndarray) -> dict[str, np.ndarray]:
    return {"half the variance": limit * 0.5**0.5, "one and a half times the variance": limit * 1.5**0.5}


def _follows(sample: np.ndarray, limit: np.ndarray, allowance: float) -> Hypothesis:
    places = _continuity_points(limit)
    simulated, claimed = (np.searchsorted(each, places, side="right") / len(each) for each in (sample, limit))
    distance = float(np.abs(simulated - claimed).max(initial=0))
    return Hypothesis(uniform_distance(distance, len(sample), _ROUNDING), 0, 0, allowance)


def _continuity_points(limit: np.ndarray) -> np.ndarray:
    """Weak convergence says nothing at an atom, which a finite sample may smear, so its surroundings are left out."""
    places, counts = np.unique(limit, return_counts=True)
    atoms = places[counts > _POINTS // 500]
    low, high = np.quantile(limit, [0.01, 0.99])
    blur = _BLUR * ((high - low) or np.ptp(limit))
    places = np.concatenate((places, atoms - 1.001 * blur, atoms + 1.001 * blur, (atoms[1:] + atoms[:-1]) / 2))
    return places[np.all(np.abs(places[:, None] - atoms) > blur, axis=1)]


def _picture(
    law: LimitLaw, draws: Draws, sample: np.ndarray, limit: np.ndarray, rivals: Mapping[str, np.ndarray]
) -> Figure:
    def curve(name: str, ordered: np.ndarray, style: str) -> Series:
        places = ordered[(_PLOTTED * len(ordered)).astype(int)]
        finite = np.isfinite(places)
        return Series(name, tuple(places[finite].tolist()), tuple(_PLOTTED[finite].tolist()), style)

    series = [curve("simulated", sample, "steps"), curve("claimed", limit, "line")]
    series += [curve(name, rival, "dashed") for name, rival in rivals.items()]
    return Figure(f"The law of {law.statistic} {draws.where}.", law.statistic, "distribution function", tuple(series))
