"""Hypothesis picks exact points, out to 1e±400, and is steered towards the smallest margin."""

from collections.abc import Callable
from fractions import Fraction
from math import floor

from hypothesis import strategies, target

from orbitcheck.methods.counterexamples.assess import Assessment
from orbitcheck.methods.counterexamples.space import Recipe, Space
from orbitcheck.methods.seeded import find_failure

_NOTCHES, _DECADES = 1000, 400


def aim(
    space: Space, visit: Callable[[Recipe], Assessment], over: Callable[[], bool], *, seed: int, examples: int
) -> None:
    # One draw holds a coordinate's notch and its placement, since each draw costs as much as an evaluation.
    counts = [len(each.placements) + 2 * len(each.ordinary) for each in space.coordinates]
    points = strategies.tuples(*(strategies.integers(-_NOTCHES * count, _NOTCHES * count) for count in counts))

    def fails(draws: tuple[int, ...]) -> bool:
        """Never: `visit` keeps what it finds, which has been shrunk and confirmed by then."""
        if over():
            return False
        choices, steps = [], []
        for coordinate, count, draw in zip(space.coordinates, counts, draws, strict=True):
            notch, pick = divmod(draw, count)
            choices.append(pick if pick < len(coordinate.placements) else pick % len(coordinate.ordinary))
            steps.append(Fraction(round(_step(notch))) if coordinate.domain.integer else _step(notch))
        target(float(visit(space.recipe(choices, steps)).closeness))
        return False

    find_failure(points, fails, seed=seed, examples=examples, shrink=False)


def _step(notch: int) -> Fraction:
    """Three digits. Two thirds of the notches lie within four decades of 1."""
    position = notch / _NOTCHES
    decades = 2 * position + _DECADES * position**13
    return round(100 * 10 ** (decades % 1)) * Fraction(10) ** (floor(decades) - 2)
