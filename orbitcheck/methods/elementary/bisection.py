"""Cutting a box until the kernel can see the wanted sign on every piece."""

from collections.abc import Sequence
from itertools import product
from typing import Any

from flint import arb

from orbitcheck.formula.substitution import free_names
from orbitcheck.formula.tree import Expr, Variable
from orbitcheck.kernel.boxes import Box, signs_on_box
from orbitcheck.kernel.polynomials import rank
from orbitcheck.kernel.proofs import halves
from orbitcheck.kernel.ranges import Range
from orbitcheck.kernel.signs import NULL, Signs
from orbitcheck.methods.elementary.samples import samples_at
from orbitcheck.methods.elementary.steps import Site, Step, Stuck

MOST_CUTS_OF_A_VARIABLE = 70


class Unfinished(Stuck):
    """More boxes might do."""


class Stalled(Stuck):
    """On a box that is too small to cut again."""

    def __init__(self, box: Box) -> None:
        self.box = box


def bisect(site: Site, expr: Expr, wanted: Signs, most: int) -> Step:
    context, names = site.region.context, linked_names(site, expr)
    pending: list[tuple[Box, int]] = [({Variable(name): context.range(Variable(name)) for name in names}, 0)]
    cuts: list[Any] = []
    while pending:
        box, depth = pending.pop()
        site.spend(0.1 + min(rank(expr)[0], 1_500) * len(names) / 200)
        signs = signs_on_box(context, expr, box)
        if signs <= wanted:
            cuts.append(None)
            continue
        if not names or not signs & wanted:
            raise Stuck
        if len(cuts) > most:
            raise Unfinished
        if depth > (MOST_CUTS_OF_A_VARIABLE if len(names) == 1 else 12 * len(names)):
            raise Stalled(box)
        name = names[depth % len(names)]
        mantissa, exponent = _middle(box[Variable(name)]).man_exp()
        cuts.append([name, int(mantissa), int(exponent)])
        pending += [(half, depth + 1) for half in halves(box, Variable(name), arb((mantissa, exponent)))]
    return ["boxes", names, cuts]


def is_bounded(site: Site, expr: Expr) -> bool:
    names = linked_names(site, expr)
    return len(names) <= 6 and all(
        end.is_finite() for name in names for end in site.region.context.range(Variable(name))
    )


def has_margin_on_box(site: Site, expr: Expr, wanted: Signs) -> bool:
    """Whether the domain is bounded, and the expression seems well away from 0 in its corners and at its centre."""
    if wanted == NULL or not is_bounded(site, expr):
        return False
    names = sorted(free_names(expr))
    spans = [site.region.context.range(Variable(name)) for name in names]
    places = [(*span, (span.low + span.high) / 2)[: 2 + (len(names) < 4)] for span in spans]
    corners = samples_at([dict(zip(names, each, strict=True)) for each in product(*places)], names)
    return all(abs(value) > 2.0**-90 for value in corners(expr))


def linked_names(site: Site, expr: Expr) -> Sequence[str]:
    """The variables of the expression, and those that share a hypothesis with them."""
    names = set(free_names(expr))
    for hypothesis, _ in site.region.hypotheses:
        if len(names) > 1 and free_names(hypothesis) & free_names(expr):
            names |= free_names(hypothesis)
    return sorted(names)


def _middle(span: Range) -> arb:
    """A short number near the middle; by ratio if the ends differ much in size."""
    low, high = span
    if low < 0 < high:
        return arb(0) if max(-low, high) > 4 * min(-low, high) or not (low + high).is_finite() else _short(low, high)
    if high <= 0:
        return -_middle(Range(-high, -low))
    if not high.is_finite():
        return ((low + 1) * max(arb(2), low.sqrt().mid())).floor().mid()
    return (high * (low + 1)).sqrt().floor().mid() if high > 16 * (low + 1) else _short(low, high)


def _short(low: arb, high: arb) -> arb:
    width = (high - low).mid()
    if width.is_zero():
        return low
    mantissa, exponent = width.man_exp()
    step = arb((1, exponent + mantissa.bit_length() - 4))
    return ((((low + high) / 2 / step).mid()).floor() * step).mid()
