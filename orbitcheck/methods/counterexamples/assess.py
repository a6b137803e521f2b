"""One point in mpmath, at a precision that rises until the answer is stable."""

from math import inf
from typing import NamedTuple

from orbitcheck.formula.sentence import Relation
from orbitcheck.formula.tree import ZERO, Expr
from orbitcheck.kernel.signs import OF_RELATION
from orbitcheck.methods.counterexamples.outcome import Outcome
from orbitcheck.methods.counterexamples.space import Coordinate, Recipe, Space
from orbitcheck.methods.precision.estimates import Estimate, Imprecise, NoValue, context, exact, operate, rounded, size
from orbitcheck.methods.precision.evaluate import Evaluation

DIGITS, CALCULUS_DIGITS = 30, 7
"""Two sides count as equal only if they agree to this many digits."""
_PRECISIONS = (160, 560, 2240)


class Assessment(NamedTuple):
    outcome: Outcome
    closeness: float = -1e6
    """Larger as the relation comes closer to failing, without being a tie."""


def assess(space: Space, recipe: Recipe, *, look_past_ties: bool = False) -> Assessment:
    """With `look_past_ties`, sides that agree are compared again at the highest precision."""
    last = Assessment(Outcome.UNKNOWN)
    if space.depth - space.needs_mpmath > 1:  # Nested quadrature would take many seconds.
        return last
    for bits in _PRECISIONS[space.needs_mpmath :]:
        with context.workprec(bits):
            try:
                evaluation = evaluation_at(space, recipe)
                if evaluation is None:
                    return Assessment(Outcome.OUTSIDE)
            except Imprecise:
                continue
            except (ArithmeticError, ValueError):  # The latter if there is no root to polish.
                return Assessment(Outcome.OUTSIDE)
            try:
                last, settled = _compared(evaluation, space.relation, CALCULUS_DIGITS if space.depth else DIGITS)
            except Imprecise:
                last, settled = Assessment(Outcome.UNKNOWN if space.depth else Outcome.BORDERLINE), False
            except ArithmeticError as problem:
                return Assessment(Outcome.UNDEFINED) if isinstance(problem, NoValue) else last
            else:
                # More bits do nothing for the error of a quadrature or of a search for a peak.
                settled |= space.depth > 0 and (last.outcome is not Outcome.UNKNOWN or not space.needs_mpmath)
        if settled or (last.outcome is Outcome.HOLDS and not look_past_ties):
            break
    return last


def evaluation_at(space: Space, recipe: Recipe) -> Evaluation | None:
    """None if the point is outside the domain."""
    evaluation = Evaluation()
    values: dict[str, Estimate] = {}
    for coordinate in space.coordinates:
        value = evaluation(recipe[coordinate.name])
        if coordinate.equation is not None:
            value = _polished(coordinate, coordinate.equation, values, value)
        if coordinate.domain.integer and operate("-", value, exact(context.nint(value.value))).sign:
            return None
        evaluation.assign(coordinate.name, value)
        values[coordinate.name] = value
    for constraint in space.constraints:
        sign, allowed = evaluation(constraint.left - constraint.right).sign, OF_RELATION[constraint.operator]
        if sign is None and 0 not in allowed:
            raise Imprecise
        if (sign or 0) not in allowed:
            return None
    return evaluation


def _polished(coordinate: Coordinate, equation: Expr, values: dict[str, Estimate], start: Estimate) -> Estimate:
    def residual(place: object) -> object:
        return Evaluation(values | {coordinate.name: exact(place)})(equation).value

    root = context.findroot(residual, (start.value, start.value * (1 + context.mpf(1e-12))), verify=False)
    return rounded(root, size(root) + 40 - context.prec)


def _compared(evaluation: Evaluation, relation: Relation, digits: int) -> tuple[Assessment, bool]:
    """Also whether a higher precision would change nothing."""
    left, right = evaluation(relation.left), evaluation(relation.right)
    scale = max(size(left.value), size(right.value))
    if scale == inf:
        difference = exact((left.value > right.value) - (left.value < right.value))
    else:
        difference = operate("-", left, right)
    allowed = OF_RELATION[relation.operator]
    if difference.sign is not None:
        if difference.sign not in allowed:
            return Assessment(Outcome.FAILS), True
        gap = scale - size(difference.value) if difference.sign and scale != inf else -1e6
        return Assessment(Outcome.HOLDS, min(gap, 10**6)), True
    vanishes = ZERO in relation.fields() or not (left.sign or right.sign)
    if difference.error > (0 if vanishes else scale) - int(digits * 3.33):
        return Assessment(Outcome.UNKNOWN), False
    return Assessment(Outcome.HOLDS if 0 in allowed else Outcome.BORDERLINE), False
