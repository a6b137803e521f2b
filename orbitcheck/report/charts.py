"""Laying out a figure's data for the SVG template, which draws it in the page's own colours."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from orbitcheck.claims.evidence import Figure, Series

WIDTH, HEIGHT = 460, 250
LEFT, RIGHT, TOP, BOTTOM = 66, 445, 12, 206

Point = tuple[float, float]


@dataclass(frozen=True)
class Axis:
    low: float
    high: float
    log: bool
    start: float
    end: float

    @classmethod
    def around(cls, values: Sequence[float], log: bool, start: float, end: float) -> "Axis":
        low, high = (math.log10(each) if log else each for each in (min(values), max(values)))
        margin = max(0.04 * (high - low), 1e-4 * abs(low), 1e-4 if log else 0) or 1.0
        return cls(low - margin, high + margin, log, start, end)

    def position(self, value: float) -> float:
        share = ((math.log10(value) if self.log else value) - self.low) / (self.high - self.low)
        return round(self.start + share * (self.end - self.start), 1)

    def ticks(self) -> list[tuple[float, str]]:
        if not self.log:
            values = _round_values(self.low, self.high)
        elif self.high - self.low > 2:
            values = [10.0**power for power in _round_values(self.low, self.high) if power == int(power)]
        else:
            decades = range(math.floor(self.low), math.ceil(self.high))
            values = [digit * 10.0**power for power in decades for digit in (1, 2, 5)]
            values = [each for each in values if self.low <= math.log10(each) <= self.high]
            values = values if len(values) > 1 else _round_values(10**self.low, 10**self.high)
        return [(self.position(value), f"{value:.5g}".replace("-", "−")) for value in values]


@dataclass(frozen=True)
class Chart:
    x: Axis
    y: Axis
    curves: tuple[tuple[Series, list[Point]], ...]


def chart(figure: Figure) -> Chart | None:
    """None if nothing in it can be drawn."""

    def drawable(value: float, log: bool) -> bool:
        return 1e-300 < value < 1e300 if log else abs(value) < 1e300

    data = [
        [(x, y) for x, y in zip(each.x, each.y, strict=True) if drawable(x, figure.log_x) and drawable(y, figure.log_y)]
        for each in figure.series
    ]
    if not any(data):
        return None
    across = Axis.around([x for points in data for x, _ in points], figure.log_x, LEFT, RIGHT)
    up = Axis.around([y for points in data for _, y in points], figure.log_y, BOTTOM, TOP)
    curves = []
    for series, points in zip(figure.series, data, strict=True):
        placed = [(across.position(x), up.position(y)) for x, y in points]
        curves.append((series, _staircase(placed) if series.style == "steps" else placed))
    return Chart(across, up, tuple(curves))


def _staircase(points: list[Point]) -> list[Point]:
    corners: list[Point] = []
    for x, y in points:
        height_before = corners[-1][1] if corners else y
        corners += [(x, height_before), (x, y)]
    return corners


def _round_values(low: float, high: float) -> list[float]:
    rough = max((high - low) / 6, 1e-300)
    unit = 10.0 ** math.floor(math.log10(rough))
    step = next(unit * digit for digit in (1, 2, 5, 10) if unit * digit >= rough)
    return [step * count for count in range(math.ceil(low / step), math.floor(high / step) + 1)]
