"""The global search: find every peak of the profile from its interpolated slope, and keep the highest."""

import numpy as np

from orbitcheck.models.folded.grid import Grid, grid_for, grid_key
from orbitcheck.models.folded.profile import Summary, exact_height, reflected_mass
from orbitcheck.models.samples import Floats


def highest_peak(heights: np.ndarray) -> np.ndarray:
    """For each row of peaks, ordered by mu and padded with minus infinity, the index of the one to report."""
    return heights.argmax(axis=-1)


def all_peaks(y: np.ndarray, summary: Summary) -> list[tuple[float, float]]:
    """The tilt and height of each peak of one sample, from left to right."""
    grid = grid_for(grid_key(summary))
    slopes = _slopes(summary, grid)
    tilts = [_root_in_cell(grid, slopes, cell) for cell in _cells_with_peaks(grid, slopes)[0].tolist()]
    return [(tilt, exact_height(y, summary, tilt)) for tilt in tilts]


def best_peaks(y: np.ndarray, summary: Summary) -> np.ndarray:
    """The tilts and heights of the highest peak of each sample of a batch."""
    keys = grid_key(summary)
    best = np.empty((2, len(y)))
    for key in np.unique(keys):
        members, grid = np.flatnonzero(keys == key), grid_for(key)
        slopes = _slopes(summary.take(members), grid)
        rows, cells = _cells_with_peaks(grid, slopes)
        tilts = _root_in_cell(grid, slopes[rows], cells)
        heights = exact_height(y[members[rows]], summary.take(members[rows]), tilts)
        firsts = np.searchsorted(rows, np.arange(len(members)))
        ranks = np.arange(len(rows)) - firsts[rows]
        table = np.full((len(members), ranks.max() + 1), -np.inf)
        table[rows, ranks] = heights
        chosen = firsts + highest_peak(table)
        best[:, members] = tilts[chosen], heights[chosen]
    return best


def _slopes(summary: Summary, grid: Grid) -> np.ndarray:
    mean_deficit = summary.variance / (1 + summary.mean)
    return grid.mu_deficits - mean_deficit[..., None] - reflected_mass(summary, grid.tilts)


def _cells_with_peaks(grid: Grid, slopes: np.ndarray) -> tuple[np.ndarray, ...]:
    rising = slopes @ grid.to_edges >= 0
    return (rising[..., :-1] > rising[..., 1:]).nonzero()


def _root_in_cell(grid: Grid, slopes: np.ndarray, cell: Floats) -> Floats:
    """Newton's method on the cell's polynomial. Absolute values stand in for branches, so that it serves arrays too."""
    polynomial = np.vecdot(grid.to_taylor[cell], slopes[..., None, :])
    c0, c1, c2, c3, c4, c5 = polynomial.tolist() if polynomial.ndim == 1 else polynomial.T
    s = 0.5
    for _ in range(4):
        value = c0 + s * (c1 + s * (c2 + s * (c3 + s * (c4 + s * c5))))
        slope = c1 + s * (2 * c2 + s * (3 * c3 + s * (4 * c4 + s * 5 * c5)))
        # The divisor keeps each step within one cell's width.
        s = s + value / (slope * slope + value * value + 1e-300) ** 0.5
    return grid.scale * np.sinh(abs(grid.starts[cell] + s * grid.widths[cell]) ** 0.5)
