"""Hundreds of points at once in double precision, then more around those with the smallest margin."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

import numpy as np

from orbitcheck.formula.sentence import Relation
from orbitcheck.kernel.signs import OF_RELATION
from orbitcheck.methods.counterexamples.outcome import Outcome
from orbitcheck.methods.counterexamples.space import STEP, Coordinate, Recipe, Space
from orbitcheck.methods.precision.columns import Array, Column, exactly
from orbitcheck.methods.precision.screen import Screen

TIE = 1e-7
"""Two sides count as equal only if they are known to this relative accuracy."""
_ROUND_STEPS = np.array([1, 1, 2, 0.5, 3, 1 / 4, 4, 5, 10])
_DECADES = ([0.25, 0.6, 1.5, 6.0], [0.35, 0.3, 0.23, 0.12])
_PARENTS, _CANDIDATES = 4, 200


@dataclass(frozen=True)
class Batch:
    """A row for each point, and a column for each coordinate."""

    space: Space
    choices: Array
    steps: Array
    values: Array
    outcomes: Array
    margins: Array
    """Relative to the two sides, and negative where the relation fails."""
    differences: Array

    def recipe(self, row: int) -> Recipe:
        return self.space.recipe(self.choices[row], [Fraction(f"{each:.15g}") for each in self.steps[row]])

    def plainest(self, *outcomes: Outcome) -> list[int]:
        """The rows with these outcomes, those of moderate size and clear margin first."""
        rows = np.flatnonzero(np.isin(self.outcomes, outcomes))
        faintness = -np.log(np.nan_to_num(np.abs(self.margins[rows]), nan=1) + 1e-30)
        return self._distinct(rows[np.argsort(self._oddness(rows) + faintness / 3, kind="stable")])

    def tightest(self) -> list[int]:
        rows = np.flatnonzero(self.outcomes == Outcome.HOLDS)
        return self._distinct(rows[np.lexsort((self._oddness(rows), self.margins[rows]))])

    def is_moderate(self, row: int) -> bool:
        return bool(self._oddness(np.array([row]))[0] < 1.2)

    def _oddness(self, rows: Array) -> Array:
        """The largest logarithm among the steps that are in use."""
        used = [
            np.array(each.uses_step)[self.choices[rows, column]] for column, each in enumerate(self.space.coordinates)
        ]
        steps = self.steps[rows]
        return np.asarray((np.abs(np.log(steps + (steps == 0))).T * used).max(axis=0, initial=0) if used else 0 * rows)

    def _distinct(self, rows: Array) -> list[int]:
        return list({self.values[row].tobytes(): row for row in rows.tolist()}.values())


def scatter(space: Space, random: np.random.Generator, wanted: int) -> Batch:
    """Each point has its own spread of scales, and its own taste for ends and ties."""
    count = max(wanted, _CANDIDATES) if space.coordinates else 1
    size = (count, len(space.coordinates))
    decades = random.choice(_DECADES[0], (count, 1), p=_DECADES[1]) * random.standard_normal(size)
    if space.depth:
        decades /= 2
    units = 10 ** np.floor(decades - 2)
    steps = np.round(10**decades / units) * units
    kinds = random.random((count, 1))
    steps = np.where(kinds < 0.08, 1, np.where(kinds < 0.25, random.choice(_ROUND_STEPS, size), steps))
    whole = [each.domain.integer for each in space.coordinates]
    steps = np.where(whole, np.floor(steps * random.uniform(0, 8, size)), steps)
    return survey(space, _choices(space, random, random.choice([0, 0.25, 0.6, 0.95], (count, 1))), steps, wanted)


def descend(batch: Batch, random: np.random.Generator, wanted: int) -> Batch:
    """Variations on the points that come closest to failing without being ties. Those points are kept."""
    inside = batch.outcomes > Outcome.OUTSIDE
    if not inside.any():
        return scatter(batch.space, random, wanted)
    rankings = [batch.margins, np.minimum(np.abs(batch.differences), batch.margins)]
    usable = (batch.outcomes == Outcome.HOLDS) & (batch.margins > 0)
    ranked = [
        np.lexsort((np.where(usable, each, np.inf), ~inside))[: min(_PARENTS, inside.sum(), wanted // 8 + 1)]
        for each in rankings
    ]
    parents = np.concatenate(ranked)
    rows = np.resize(parents, _CANDIDATES)
    size = (len(rows), batch.steps.shape[1])
    changed = random.random(size) < random.choice([1.5 / size[1], 1], (size[0], 1))
    changed[: len(parents)] = False
    jumps = 10 ** random.uniform(-2.5, 0.5, (size[0], 1)) * random.standard_normal(size)
    others = _choices(batch.space, random, np.full((size[0], 1), 0.6))
    choices = np.where(changed & (random.random(size) < 0.15), others, batch.choices[rows])
    whole = [each.domain.integer for each in batch.space.coordinates]
    steps = batch.steps[rows] * np.exp(jumps * changed) + changed * whole * random.integers(-1, 2, size)
    return survey(batch.space, choices, np.abs(steps), wanted)


def _choices(space: Space, random: np.random.Generator, special_share: Array) -> Array:
    ordinary = np.array([len(each.ordinary) for each in space.coordinates], dtype=int)
    special = np.array([len(each.special) for each in space.coordinates], dtype=int)
    size = (len(special_share), len(ordinary))
    # In half of the rows all coordinates pick alike, so that a whole family lands on one end or one value.
    picks = np.where(random.random((size[0], 1)) < 0.5, random.random(size), random.random((size[0], 1)))
    wanted = (random.random(size) < special_share) & (special > 0)
    return np.where(wanted, ordinary + picks * special, picks * ordinary).astype(int)


def survey(space: Space, choices: Array, steps: Array, wanted: int | None = None) -> Batch:
    """With `wanted`, the relation is judged at only so many of the points, since that may be costly."""
    columns: dict[str, Column] = {}
    steps = steps.copy()
    with np.errstate(all="ignore"):
        for position, coordinate in enumerate(space.coordinates):
            if coordinate.domain.integer:
                steps[:, position] = np.round(np.minimum(steps[:, position], 1e15))
            elif coordinate.equation is not None:
                steps[:, position] = _root(coordinate, columns, choices[:, position], steps[:, position])
            value, error = _placed(coordinate, columns, choices[:, position], steps[:, position])
            if coordinate.domain.integer:
                value, error = np.where(value == np.round(value), value, np.nan), np.zeros(len(value))
            columns[coordinate.name] = Column(value, error if coordinate.equation is None else 1e-13 * np.abs(value))
    values = np.reshape([column.value for column in columns.values()], steps.T.shape).T
    return Batch(space, choices, steps, values, *_judged(space, columns, len(steps), wanted))


def screened(space: Space, recipes: Sequence[Recipe]) -> tuple[Array, Array, Array]:
    """The outcomes, margins and differences at given points."""
    screens = [Screen(1) for _ in recipes]
    columns = {}
    for coordinate in space.coordinates:
        placed = [screen(recipe[coordinate.name]) for screen, recipe in zip(screens, recipes, strict=True)]
        for screen, column in zip(screens, placed, strict=True):
            screen.assign(coordinate.name, column)
        columns[coordinate.name] = Column(*np.hstack(placed))
    return _judged(space, columns, len(recipes))


def _placed(coordinate: Coordinate, columns: dict[str, Column], choices: Array, steps: Array) -> Column:
    screen = Screen(len(steps), columns | {STEP.name: exactly(steps)})
    options = np.array([screen(each) for each in coordinate.placements])
    return Column(*options[choices, :, np.arange(len(steps))].T)


def _root(coordinate: Coordinate, columns: dict[str, Column], choices: Array, start: Array) -> Array:
    """The step at which the equation changes sign, nearest to the one given."""
    assert coordinate.equation is not None
    rows, width = np.arange(len(start)), 17
    owners = np.repeat(rows, width)
    repeated = {name: Column(value[owners], error[owners]) for name, (value, error) in columns.items()}
    low, high = np.log(start) - 12, np.log(start) + 12
    for _ in range(14):
        grid = np.linspace(low, high, width, axis=1)
        placed = _placed(coordinate, repeated, choices[owners], np.exp(grid).ravel())
        signs = np.sign(Screen(len(owners), repeated | {coordinate.name: placed})(coordinate.equation).value)
        crossings = np.abs(np.diff(signs.reshape(grid.shape))) > 0
        nearest = np.where(crossings, np.abs(np.arange(width - 1) - width / 2), np.inf).argmin(axis=1)
        low, high = grid[rows, nearest], grid[rows, nearest + 1]
    return np.asarray(np.exp(low))


@np.errstate(all="ignore")
def _judged(
    space: Space, columns: dict[str, Column], count: int, wanted: int | None = None
) -> tuple[Array, Array, Array]:
    screen = Screen(count, columns)
    inside = np.ones(count, dtype=bool)
    for column in columns.values():
        inside &= np.isfinite(column.error + column.value)
    for constraint in space.constraints:
        inside &= satisfied(screen, constraint)
    if wanted is not None and wanted < count and columns:
        rows = np.flatnonzero(inside)
        _, firsts = np.unique([each.value[rows] for each in columns.values()], axis=1, return_index=True)
        inside = np.isin(np.arange(count), rows[np.sort(firsts)[:wanted]])
    outcomes, margins, differences = np.where(inside, Outcome.UNKNOWN, Outcome.OUTSIDE), *np.full((2, count), np.nan)
    if inside.any() and not space.needs_mpmath:
        if not inside.all():
            screen = Screen(inside.sum(), {name: Column(*np.array(each)[:, inside]) for name, each in columns.items()})
        outcomes[inside], margins[inside], differences[inside] = _compared(screen, space.relation)
    return outcomes, margins, differences


def satisfied(screen: Screen, relation: Relation) -> Array:
    signs, allowed = _signs(screen, relation), OF_RELATION[relation.operator]
    return np.asarray((signs == min(allowed)) | (signs == max(allowed)))


@np.errstate(all="ignore")
def _signs(screen: Screen, relation: Relation) -> Array:
    """Of the difference between the sides: zero within its error."""
    difference, error = screen(relation.left - relation.right)
    return np.where(np.isfinite(error), np.sign(difference) * (np.abs(difference) > 4 * error), np.nan)


def _compared(screen: Screen, relation: Relation) -> tuple[Array, Array, Array]:
    signs, holds = _signs(screen, relation), satisfied(screen, relation)
    difference, error = screen(relation.left - relation.right)
    scale = np.abs(screen(relation.left).value) + np.abs(screen(relation.right).value)
    underflows = (error > 0) & (error < 1e-280)
    decided = (np.abs(signs) == 1) | (error <= TIE * np.where((scale <= 8 * error) & ~underflows, 1, scale))
    outcomes = np.where(holds, Outcome.HOLDS, np.where(signs == 0, Outcome.BORDERLINE, Outcome.FAILS))
    margins = np.where(holds, 1, -1) * np.abs(signs * difference) / (scale + 1e-300)
    return np.where(decided, outcomes, Outcome.UNKNOWN), margins, difference
