"""Root finding and quadrature that work on whole arrays at once, where SciPy's cost a millisecond a call."""

from collections.abc import Callable
from functools import cache

import numpy as np
from numpy.typing import ArrayLike

from orbitcheck.models.samples import LOG_ROOT_TWO_PI, Floats

NORMAL_REACH = 38.0  # The normal density underflows beyond this.
_PANEL_EDGES = np.concatenate(([-NORMAL_REACH, -20, -13], np.arange(-9, 10), [13, 20, NORMAL_REACH]))


def falling_root(
    function: Callable[[Floats], tuple[Floats, Floats]], low: Floats, high: Floats, start: Floats, scale: float = 0.0
) -> Floats:
    """Where each entry of `function`, which gives values and slopes, falls through zero between `low` and `high`.

    Newton steps, or bisection where those leave the bracket. Convergence is judged relative to |root| + `scale`.
    """
    point = start
    with np.errstate(all="ignore"):
        for _ in range(100):
            value, slope = function(point)
            low, high = np.where(value >= 0, point, low), np.where(value <= 0, point, high)
            newton = point - value / slope
            trusted = (low <= newton) & (newton <= high)
            previous, point = point, np.where(trusted, newton, (low + high) / 2)
            if np.all(np.abs(point - previous) <= np.where(trusted, 1e-9, 1e-15) * (np.abs(point) + scale)):
                break
    return point


@cache
def gauss_legendre() -> tuple[np.ndarray, np.ndarray]:
    """Twelve nodes and weights on [0, 1]."""
    nodes, weights = np.polynomial.legendre.leggauss(12)
    return (nodes + 1) / 2, weights / 2


def normal_expectation(function: Callable[[np.ndarray], np.ndarray], breaks: ArrayLike = ()) -> Floats:
    """E function(Z) for a standard normal Z, to about 1e-13 of E |function(Z)|.

    `function` maps a vector to an array whose first axis is the vector's. `breaks` marks kinks and narrow features.
    """
    edges = np.union1d(_PANEL_EDGES, np.clip(breaks, -NORMAL_REACH, NORMAL_REACH))
    starts, widths = edges[:-1], np.diff(edges)
    whole = _panel_integrals(function, starts, widths)
    tolerance, total = 1e-14 * np.abs(whole).sum(axis=0).max(), 0.0
    for _ in range(40):
        starts, widths = np.concatenate((starts, starts + widths / 2)), np.tile(widths / 2, 2)
        halves = _panel_integrals(function, starts, widths)
        error = np.abs(halves[: len(whole)] + halves[len(whole) :] - whole).reshape(len(whole), -1).max(axis=1)
        rough = np.tile(error > tolerance, 2)
        total = total + halves[~rough].sum(axis=0)
        starts, widths, whole = starts[rough], widths[rough], halves[rough]
        # Hundreds of rough panels are the integrand's rounding noise, which no refinement removes.
        if not 0 < len(whole) < 500:
            break
    return total + whole.sum(axis=0)


def _panel_integrals(
    function: Callable[[np.ndarray], np.ndarray], starts: np.ndarray, widths: np.ndarray
) -> np.ndarray:
    nodes, weights = gauss_legendre()
    z = starts[:, None] + widths[:, None] * nodes
    values = np.asarray(function(z.ravel()), dtype=float)
    masses = widths[:, None] * weights * np.exp(-z * z / 2 - LOG_ROOT_TWO_PI)
    return np.einsum("pq,pq...->p...", masses, values.reshape(z.shape + values.shape[1:]))
