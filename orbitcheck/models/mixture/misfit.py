"""Whether a large sample shows structure that a fit has missed."""

import math

import numpy as np

CHANCE_MISFIT = 10.0  # A right model seldom scores more.
_QUANTILES = 128
_STRETCHES = 2 ** np.arange(6)[:, None]


def misfit(x: np.ndarray, theta: np.ndarray) -> float:
    """The largest log-likelihood ratio between the count in a stretch of sorted data and the fit's expected count."""
    n = len(x)
    tail = 2 ** np.arange(int(np.log2(n / _QUANTILES))) - 1
    marks = np.unique(x[np.concatenate((tail, np.arange(1, _QUANTILES) * n // _QUANTILES, n - 1 - tail))])
    middle_ranks = (x.searchsorted(marks) + x.searchsorted(marks, "right") + 1) / 2
    arguments = (theta[1] - marks[:, None]) * np.exp(-theta[2]) / np.sqrt(2)
    # Importing SciPy's erfc would take a hundred times longer than the fit.
    tails = np.fromiter(map(math.erfc, arguments.ravel().tolist()), float).reshape(arguments.shape)
    below = tails @ np.exp(theta[0]) / 2
    ranks, levels = np.concatenate(([0], middle_ranks, [n + 1])), (n + 1) * np.concatenate(([0], below, [1]))
    first = np.arange(len(ranks) - 1)
    last = np.minimum(first + _STRETCHES, len(first))
    seen, expected = ranks[last] - ranks[first], np.maximum(levels[last] - levels[first], 1e-100)
    return np.max(seen * np.log(seen / expected) - seen + expected)
