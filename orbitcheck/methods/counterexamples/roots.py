"""Counterexamples that are roots, and so known only to lie in a bracket: of a `!=` claim, or of an assumed equation."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise
from typing import Any

import numpy as np

from orbitcheck.claims.evidence import Evidence, Kind
from orbitcheck.formula.rational import rational_value
from orbitcheck.formula.sentence import Sentence
from orbitcheck.formula.substitution import substitute
from orbitcheck.formula.tree import Expr, number
from orbitcheck.methods.counterexamples.outcome import Outcome
from orbitcheck.methods.counterexamples.shrink import leading_unit
from orbitcheck.methods.counterexamples.space import Recipe, Space
from orbitcheck.methods.counterexamples.sweep import Batch, survey
from orbitcheck.methods.counterexamples.witness import METHOD, certificates, described, failing_sides, place
from orbitcheck.methods.margins import suprema_figure

_LINE = 0.03 * np.sinh(np.linspace(-6.5, 6.5, 33))


def crossings(batch: Batch) -> Iterator[tuple[Recipe, str, Fraction]]:
    """Points, each with a variable and a value of it near which the two sides cross."""
    space = batch.space
    rows = batch.plainest(Outcome.HOLDS)
    # A line through a point of the rarer sign is the likelier to meet the other.
    rarer = min(([row for row in rows if batch.differences[row] * sign > 0] for sign in (1, -1)), key=len)
    whole = [each.domain.integer for each in space.coordinates]
    for row in sorted(rarer, key=lambda row: np.abs(batch.values[row, whole]).sum())[:3]:
        for position, coordinate in enumerate(space.coordinates):
            if not coordinate.domain.integer:
                for choice in range(len(coordinate.ordinary)):
                    if (root := _crossing(batch, row, position, choice)) is not None:
                        yield batch.recipe(row), coordinate.name, root


def _crossing(batch: Batch, row: int, position: int, choice: int) -> Fraction | None:
    line = _LINE + np.log(batch.steps[row, position])
    choices, steps = (np.tile(each[row], (len(line), 1)) for each in (batch.choices, batch.steps))
    choices[:, position] = choice
    jumps = []
    for _ in range(3):
        steps[:, position] = np.exp(line)
        along = survey(batch.space, choices, steps)
        clear = np.flatnonzero((along.outcomes == Outcome.HOLDS) & (along.margins > 0))
        pairs = [(a, b) for a, b in pairwise(clear) if along.differences[a] * along.differences[b] < 0]
        if not pairs:
            return None
        a, b = min(pairs, key=lambda pair: abs(pair[0] - len(line) // 2))
        line = np.linspace(line[a], line[b], len(line))
        jumps.append(abs(along.differences[a] - along.differences[b]))
    if jumps[-1] > jumps[0] / 4:  # A pole or a jump, not a root.
        return None
    share = along.differences[a] / (along.differences[a] - along.differences[b])
    return Fraction(along.values[a, position] + share * (along.values[b, position] - along.values[a, position]))


def confirmed_root(sentence: Sentence, space: Space, recipe: Recipe, name: str, root: Fraction) -> Evidence | None:
    """The equation is the assumption that fixes this variable, or else the claim."""
    equation = next(each.equation for each in space.coordinates if each.name == name)
    differences = [each.left - each.right for each in space.sentence.assumptions]
    assumption = None if equation is None else differences.index(equation)
    relation = space.relation if assumption is None else space.sentence.assumptions[assumption]
    point = space.point(recipe | {name: number(root)})
    del point[name]
    for digits in (4, 8):
        ends = _bracket(root, digits)
        at_ends = [substitute(relation, point | {name: end}) for end in ends]
        for certificate in certificates(at_ends, point, {}):
            certificate["bracket"] = {"variable": name, "ends": list(map(str, ends)), "assumption": assumption}
            if (sides := failing_sides(sentence, certificate)) is not None:
                figure = suprema_figure(at_ends[0])
                return replace(_evidence(certificate, ends, described(sides)), figures=(figure,) if figure else ())
    return None


def _bracket(root: Fraction, digits: int) -> list[Expr]:
    unit = leading_unit(root or Fraction(1)) / 10**digits
    cells = root / unit
    return [number(round(cells + shift) * unit) for shift in (Fraction(-51, 100), Fraction(51, 100))]


def _evidence(certificate: dict[str, Any], ends: list[Expr], values: dict[str, str]) -> Evidence:
    name = certificate["bracket"]["variable"]
    low, high = (f"{float(rational_value(end) or 0):.12g}" for end in ends)
    where = f"{name} between {low} and {high}" + (f", with {place(certificate['point'])}" * bool(certificate["point"]))
    equation = "the claim" if certificate["bracket"]["assumption"] is None else "the assumed equation"
    argument = (
        f"The difference of the two sides of {equation} is continuous in {name} from {low} to {high}.",
        "It has opposite signs at those ends, so it vanishes in between.",
    )
    witness = certificate["point"] | {name: f"({low}, {high})"}
    summary = f"False for some {where}, by a sign change."
    return Evidence(Kind.COUNTEREXAMPLE, METHOD, summary, "kernel", argument, witness, values, certificate)
