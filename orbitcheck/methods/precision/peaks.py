"""A batch of suprema: a grid over every scale, then a zoom on its two highest peaks."""

import numpy as np

from orbitcheck.methods.precision.columns import Array, Column, Curve

_GRID = np.sinh(np.linspace(-4.3, 4.3, 81))
_MIDDLE = np.searchsorted(_GRID, [-1.5, 1.5])
"""A value that is missing here may be a hole in the function. Farther out, it is taken for an overflow."""
_ZOOM, _ROUNDS, _PEAKS = np.linspace(0, 1, 13), 8, 2


def highest(curve: Curve) -> tuple[Array, Column]:
    """The best place for each owner, and the supremum."""
    rows = np.arange(len(curve.low))
    grid, _ = curve.place(rows[:, None], np.tile(_GRID, (len(rows), 1)))
    inside = (curve.landmarks > curve.low[:, None]) & (curve.landmarks < curve.high[:, None])
    places = np.sort(np.hstack([grid, np.where(inside, curve.landmarks, grid[:, [len(_GRID) // 2]])]))
    floors, _ = _floors(curve, rows, places)
    middle = (places > grid[:, _MIDDLE[:1]]) & (places < grid[:, _MIDDLE[1:]])
    padded = np.pad(floors, ((0, 0), (1, 1)), constant_values=-np.inf)
    summits = np.where((floors > padded[:, :-2]) & (floors >= padded[:, 2:]), floors, -np.inf)
    owners, chosen = np.repeat(rows, _PEAKS), np.argsort(-summits, kind="stable")[:, :_PEAKS].ravel()
    place, floor, error = (each.reshape(-1, _PEAKS) for each in _zoom(curve, owners, places[owners], chosen))
    best = floor.argmax(axis=1)
    error = error[rows, best] + _unseen_rise(floors) + np.where((middle & np.isinf(floors)).any(axis=1), np.inf, 0)
    return place[rows, best], Column(floor[rows, best], np.where(curve.low <= curve.high, error, np.nan))


def _floors(curve: Curve, owners: Array, places: Array) -> tuple[Array, Array]:
    """Values less their errors, so that noise is never taken for a peak."""
    value, error = curve.at(np.repeat(owners, places.shape[1]), places.ravel())
    return np.where(np.isfinite(error), value - error, -np.inf).reshape(places.shape), error.reshape(places.shape)


def _zoom(curve: Curve, owners: Array, places: Array, chosen: Array) -> tuple[Array, Array, Array]:
    rows, half = np.arange(len(owners)), len(_ZOOM) // 2
    centre = places[rows, chosen][:, None]
    for _ in range(_ROUNDS):
        # Landmarks may coincide with each other but for rounding, so they are no neighbours.
        gap = 1e-14 * np.abs(centre)
        left = np.where(places < centre - gap, places, places[:, :1]).max(axis=1, keepdims=True)
        right = np.where(places > centre + gap, places, places[:, -1:]).min(axis=1, keepdims=True)
        places = centre + (2 * _ZOOM - 1) * np.where(_ZOOM < 0.5, centre - left, right - centre)
        floors, errors = _floors(curve, owners, places)
        chosen = np.where(floors.max(axis=1) > floors[:, half], floors.argmax(axis=1), half)
        centre = places[rows, chosen][:, None]
    floor = floors[rows, chosen]
    beside = np.minimum(floors[rows, np.maximum(chosen - 1, 0)], floors[rows, np.minimum(chosen + 1, 2 * half)])
    return centre[:, 0], floor, 2 * errors[rows, chosen] + floor - beside


def _unseen_rise(floors: Array) -> Array:
    """A function that is still rising at an end of the grid may go on for ever."""
    top = floors.max(axis=1)
    rise = sum(np.where(floors[:, end] == top, top - floors[:, inner], 0) for end, inner in ((0, 1), (-1, -2)))
    return np.where(rise > 1e-6 * (np.abs(top) + 1), np.inf, rise)
