"""A batch of integrals by adaptive Gauss-Legendre panels, cut at the integrand's landmarks."""

import numpy as np
from numpy.polynomial import legendre

from orbitcheck.methods.precision.columns import ROUNDING, Array, Column, Curve

_ORDER, _ROUNDS, _TOLERANCE, _MOST_PANELS = 14, 18, 1e-11, 60
_NODES, _WEIGHTS = legendre.leggauss(_ORDER)
_LAST_COEFFICIENTS = legendre.legvander(_NODES, _ORDER - 1)[:, -2:] * _WEIGHTS[:, None] * _ORDER
_CUTS = np.array([-60.0, -26, -11, -4, -1.5, 0, 1.5, 4, 11, 26, 60])


def integrate(curve: Curve) -> Column:
    count = len(curve.low)
    owners, starts, ends = _first_panels(curve)
    value, error, size = np.zeros(count), np.zeros(count), np.zeros(count)
    for round_number in range(_ROUNDS):
        radii = (ends - starts) / 2
        heights, noise = _heights(curve, owners, (starts + radii)[:, None] + radii[:, None] * _NODES)
        known = np.isfinite(noise)
        heights, noise = np.where(known, heights, 0), np.where(known, noise, 0)
        masses, noise = np.abs(heights) @ _WEIGHTS * radii, noise @ _WEIGHTS * radii
        noise += np.ptp(heights, axis=1) * ROUNDING * (1 + np.abs(starts))  # The nodes themselves are rounded.
        if round_number == 0:
            size += np.bincount(owners, masses, count)
            lost = _lost_mass(owners, heights, known, count)
            error += np.where(lost <= 1e-5 * size + 100 * np.bincount(owners, noise, count), lost, np.inf) + (
                0 if known.all() else _hidden_peaks(curve)
            )
        rough = np.abs(heights @ _LAST_COEFFICIENTS).sum(axis=1) * radii
        # A Gauss rule is exact to twice the degree that its nodes resolve, so a small remainder overstates the error.
        rough *= np.fmin(1, 10 * np.sqrt(rough / masses))
        split = (rough > _TOLERANCE * size[owners] + 10 * noise) & (round_number < _ROUNDS - 1)
        split &= np.bincount(owners, split, count)[owners] < _MOST_PANELS
        value += np.bincount(owners, ~split * (heights @ _WEIGHTS * radii), count)
        error += np.bincount(owners, ~split * (rough + noise), count)
        if not split.any():
            break
        owners, starts, ends, middles = owners[split], starts[split], ends[split], (starts + radii)[split]
        owners, starts, ends = np.tile(owners, 2), np.concatenate([starts, middles]), np.concatenate([middles, ends])
    return Column(value, np.where(curve.low <= curve.high, error + _TOLERANCE * size, np.nan))


def _first_panels(curve: Curve) -> tuple[Array, Array, Array]:
    fixed = np.append([] if curve.infinite[0] else [-240.0], _CUTS)
    marks = np.clip(np.nan_to_num(curve.charted_landmarks()), fixed[0], fixed[-1])
    cuts = np.sort(np.hstack([np.broadcast_to(fixed, (len(marks), len(fixed))), marks]))
    owners, numbers = np.nonzero(np.diff(cuts) > 1e-14)
    return owners, cuts[owners, numbers], cuts[owners, numbers + 1]


def _heights(curve: Curve, owners: Array, chart: Array) -> tuple[Array, Array]:
    owners = np.repeat(owners, _ORDER)
    places, slopes = curve.place(owners, chart.ravel())
    value, error = curve.at(owners, places)
    return (value * slopes).reshape(chart.shape), (error * np.abs(slopes)).reshape(chart.shape)


def _hidden_peaks(curve: Curve) -> Array:
    """Infinite where the integrand cannot be computed at a place where it may peak."""
    owners, numbers = np.nonzero((curve.centres > curve.low[:, None]) & (curve.centres < curve.high[:, None]))
    hidden = ~np.isfinite(curve.at(owners, curve.centres[owners, numbers] * (1 + 1e-9) + 1e-9).error)
    return np.where(np.bincount(owners, hidden, len(curve.low)) > 0, np.inf, 0)


def _lost_mass(owners: Array, heights: Array, known: Array, count: int) -> Array:
    """Far tails overflow, and count as zero. That is fair only if the integrand has died out next to them."""
    owners, known = np.repeat(owners, _ORDER), known.ravel()
    joined = known[1:] & known[:-1] & (owners[1:] == owners[:-1])
    at_edge = ~(np.append(joined, False) & np.append(False, joined))
    lost = 20 * np.bincount(owners, np.abs(heights.ravel()) * at_edge, count)
    return np.where(np.bincount(owners, known, count) > _ORDER, lost, np.nan)
