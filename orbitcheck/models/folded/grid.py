"""Where to evaluate the profile's slope so that a polynomial through the values shows every one of its roots.

The slope is analytic in the tilt t except on the imaginary axis beyond ±i·min(1/2, π/(2·max y)). The substitution
t = scale·sinh(x), with that bound as the scale, moves those points to Im x = ±π/2 whatever the data. So Chebyshev
interpolation in x² converges at a rate known in advance, and one grid serves all samples of a similar range.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from orbitcheck.models.folded.profile import Summary, variance_and_mu
from orbitcheck.models.samples import Floats

_LOG_ACCURACY = 25  # The interpolant's error is of the order of exp(−25).
_CELLS_PER_NODE = 6
_TAYLOR_TERMS = 6
_FAR = 128
_KEY_BASE = 1000


class Grid(NamedTuple):
    """Cell 0 has no width and stands for t = 0. It starts at slope zero, so a profile that falls peaks there."""

    tilts: np.ndarray
    mu_deficits: np.ndarray  # 1 − mu at each tilt
    to_edges: np.ndarray  # from the slopes at the tilts to those at the cells' edges, each times a positive factor
    to_taylor: np.ndarray  # for each cell, from the same slopes to a polynomial on [0, 1]
    starts: np.ndarray  # of the cells, in x²
    widths: np.ndarray
    scale: float


def grid_key(summary: Summary) -> Floats:
    """The largest stationary tilt and the largest observation, each rounded up to a half octave, as one number."""
    largest_tilt = 1.01 * summary.mean / summary.variance + 0.5
    return (np.log2(largest_tilt) // 0.5 + 1) * _KEY_BASE + np.log2(summary.largest + 0.01) // 0.5 + 1


@lru_cache(maxsize=128)
def grid_for(key: float) -> Grid:
    top, largest = (2 ** (level / 2) for level in divmod(key, _KEY_BASE))
    scale = min(0.5, np.pi / 2 / largest)
    # A fit with sigma² above ten sample variances is worse than the plain normal fit, so far from zero it is left out.
    first, last = np.arcsinh(np.array([top / 20 if top > _FAR else 0, top]) / scale)
    count = int(_LOG_ACCURACY / np.arcsinh(np.pi / (last - first))) + 2
    nodes = np.polynomial.chebyshev.chebpts1(count)
    middle, radius = (last**2 + first**2) / 2, (last**2 - first**2) / 2
    x = np.sqrt(middle + radius * nodes)
    # The slope has a triple root at zero. Dividing it out keeps peaks near zero visible.
    to_series = np.linalg.inv(np.polynomial.chebyshev.chebvander(nodes, count - 1)) / np.tanh(x) ** 3

    edges = np.concatenate(([first], np.linspace(first, last, _CELLS_PER_NODE * count))) ** 2
    at_edges = np.polynomial.chebyshev.chebvander((edges - middle) / radius, count - 1)
    widths = np.diff(edges)
    to_edges = at_edges @ to_series
    to_edges[0] = 0
    tilts = scale * np.sinh(x)
    variance, mu = variance_and_mu(tilts)
    to_taylor = _taylor_maps(to_series, at_edges[:-1], widths / radius)
    return Grid(tilts, variance / (1 + mu), to_edges.T.copy(), to_taylor, edges[:-1], widths, scale)


def _taylor_maps(to_series: np.ndarray, at_starts: np.ndarray, widths: np.ndarray) -> np.ndarray:
    terms = []
    for order in range(_TAYLOR_TERMS):
        terms.append(at_starts[:, : len(to_series)] @ to_series * widths[:, None] ** order)
        to_series = np.polynomial.chebyshev.chebder(to_series) / (order + 1)
    return np.stack(terms, axis=1)
