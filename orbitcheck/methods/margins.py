"""Pictures of how much room a relation leaves."""

from collections.abc import Mapping

import numpy as np

from orbitcheck.claims.evidence import Figure, Series
from orbitcheck.errors import InputError
from orbitcheck.formula.sentence import Interval, Relation, Sentence, is_elementary
from orbitcheck.formula.substitution import free_names, substitute
from orbitcheck.formula.tree import Expr, Over
from orbitcheck.kernel.analysis.brackets import flattened
from orbitcheck.kernel.points import read_point
from orbitcheck.methods.counterexamples.sweep import satisfied
from orbitcheck.methods.precision.columns import Array, exactly
from orbitcheck.methods.precision.screen import Screen

_POINTS, _REACH = 81, 4.0


def margin_figure(sentence: Sentence, witness: Mapping[str, str] | None = None) -> Figure | None:
    """The larger side less the smaller: along the only variable, or along one of them through a witness."""
    if sentence.relation.operator in ("==", "!=") or not (witness or len(sentence.declarations) == 1):
        return None
    try:
        point = read_point(witness or {})
        flat = flattened(sentence, point)
    except (InputError, LookupError, ValueError):
        return None
    real = {name: each for name, each in flat.domains.items() if isinstance(each, Interval) and not each.integer}
    drawable = [name for name in real if name in free_names(flat.relation)]
    if not (drawable and is_elementary(flat)):
        return None
    # The last variable is the one on which no other's domain depends.
    return _along(flat, drawable[-1], real[drawable[-1]], point)


def suprema_figure(relation: Relation) -> Figure | None:
    """The functions whose suprema a relation without free variables compares."""
    series = []
    for side in (relation.left, relation.right):
        if not (isinstance(side, Over) and side.operator in ("sup", "inf") and is_elementary(side.body)):
            return None
        places = _window(side.range, Screen(1).peak(side)[0][0])
        values, errors = Screen(len(places), {side.variable.name: exactly(places)})(side.body)
        shown = np.isfinite(errors)
        name = f"{side.variable} from {places[0]:.4g} to {places[-1]:.4g}"
        series.append(Series(name, _short(places[shown]), _short(values[shown], digits=9)))
        label = side.variable.name
    return Figure("At the witness, the extremes over the two ranges are equal.", label, "value", tuple(series))


def _along(sentence: Sentence, name: str, domain: Interval, point: Mapping[str, Expr]) -> Figure | None:
    others = {each: value for each, value in point.items() if each != name}
    centre = float(Screen(1)(point[name]).value[0]) if point else 0.0
    places = _window(substitute(domain, others), centre)
    relation = substitute(sentence.relation, others)
    margin = relation.right - relation.left if "<" in relation.operator else relation.left - relation.right
    screen = Screen(len(places), {name: exactly(places)})
    values, errors = screen(margin)
    shown = np.isfinite(errors)
    for assumption in sentence.assumptions:
        shown &= satisfied(screen, substitute(assumption, others))
    # Rounding noise would make a tight bound look violated.
    values = np.where(np.abs(values) > errors, values, 0)
    if shown.sum() < 5 or not values[shown].any():
        return None
    series = [Series("margin", _short(places[shown]), _short(values[shown]))]
    if (at_witness := shown & (places == centre) & bool(point)).any():
        series.append(Series("witness", _short(places[at_witness]), _short(values[at_witness]), "points"))
    caption = "The larger side less the smaller. The claim fails where this is below zero."
    return Figure(caption + " The other variables are as in the witness." * bool(others), name, "margin", tuple(series))


@np.errstate(all="ignore")
def _window(span: Interval, centre: float) -> Array:
    low, high = (Screen(1)(end).value[0] for end in (span.low, span.high))
    reach = 2 * abs(centre) or _REACH
    if not np.isfinite(high - low):
        low = max(low, min(-reach, high - _REACH))
        high = min(high, max(reach, low + reach))
    return np.unique(np.append(np.linspace(low, high, _POINTS), np.clip(centre, low, high)))


def _short(values: Array, digits: int = 5) -> tuple[float, ...]:
    return tuple(float(f"{value:.{digits}g}") for value in values)
