"""Columns of estimates, and a batch of functions of one variable, each on its own interval."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

Array = np.ndarray[Any, Any]
ROUNDING = 2.0**-50
"""Four units in the last place, so that adding an error to its value moves the value."""


class Column(NamedTuple):
    value: Array
    error: Array


def exactly(value: Array | float) -> Column:
    return Column(np.asarray(value, dtype=float), np.zeros(np.shape(value)))


@dataclass(frozen=True)
class Curve:
    """`at(owners, places)` gives each owner's function at a place. An interval is charted by the whole real line."""

    at: Callable[[Array, Array], Column]
    low: Array
    high: Array
    infinite: tuple[bool, bool]
    landmarks: Array
    """A row for each owner."""
    centres: Array
    """The landmarks where a peak may be."""

    def place(self, owners: Array, chart: Array) -> tuple[Array, Array]:
        """The places, and their slopes in the chart. Either end is approached exponentially."""
        low, high = self.low[owners], self.high[owners]
        if all(self.infinite):
            return np.sinh(chart), np.cosh(chart)
        if any(self.infinite):
            step = np.exp(-chart if self.infinite[0] else chart)
            return high - step if self.infinite[0] else low + step, step
        share = 1 / (1 + np.exp(np.abs(chart)))
        step = (high - low) * share
        return np.where(chart < 0, low + step, high - step), step * (1 - share)

    def charted_landmarks(self) -> Array:
        """Those outside the interval are not finite."""
        if all(self.infinite):
            return np.arcsinh(self.landmarks)
        above = 0 if self.infinite[0] else np.log(self.landmarks - self.low[:, None])
        below = 0 if self.infinite[1] else np.log(self.high[:, None] - self.landmarks)
        return np.asarray(above - below)
