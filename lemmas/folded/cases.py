"""Generated samples on which the folded estimators are tried."""

import numpy as np
from hypothesis import strategies

SLACK = 1e-9
"""Rounding error allowed in a log-likelihood for each observation, or relatively in a parameter."""

SCOPE = "samples of up to 30 values, with ties and zeros, in units from 1e-3 to 1e3"


@strategies.composite
def samples(draw: strategies.DrawFn) -> np.ndarray:
    """Never constant."""
    values = draw(strategies.lists(strategies.integers(0, 200), min_size=1, max_size=29))
    offset, step = draw(strategies.integers(0, 300)), draw(strategies.integers(1, 200))
    return (np.array([*values, values[0] + step]) + offset) * 10.0 ** draw(strategies.integers(-3, 3))


@strategies.composite
def sweeps(draw: strategies.DrawFn) -> np.ndarray:
    """A batch: a tight cluster and one outlier that moves away row by row, which makes two peaks trade places."""
    cluster = 1 + np.array(draw(strategies.lists(strategies.integers(-10, 10), min_size=4, max_size=25))) / 100
    return np.array([[*cluster, outlier] for outlier in np.linspace(2, 7, 24)])
