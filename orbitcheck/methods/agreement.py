"""A definition against its floating-point implementation.

A stable algorithm of k operations gives the exact answer for inputs that are off by about k rounding errors. So the
tolerance at a point is the change in the definition when each input moves by that much. Nothing is tuned.
"""

import inspect
import math
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from fractions import Fraction
from itertools import islice
from typing import Any

import numpy as np

from orbitcheck.claims.evidence import Attempt, Evidence, Kind
from orbitcheck.errors import InputError
from orbitcheck.formula.sentence import Declaration, Family, Relation, Sentence
from orbitcheck.formula.tree import Expr, Variable, apply, number, walk
from orbitcheck.methods.counterexamples.assess import evaluation_at
from orbitcheck.methods.counterexamples.outcome import Outcome
from orbitcheck.methods.counterexamples.shapes import shapes
from orbitcheck.methods.counterexamples.space import Space
from orbitcheck.methods.counterexamples.sweep import scatter
from orbitcheck.methods.counterexamples.witness import place
from orbitcheck.methods.precision.columns import exactly
from orbitcheck.methods.precision.estimates import Imprecise, Real, context, exact, size
from orbitcheck.methods.precision.evaluate import Evaluation
from orbitcheck.methods.precision.screen import Screen

METHOD = "comparison with the implementation"
_EPSILON, _SHAPES = sys.float_info.epsilon, 4
_QUADRATURE_SLACK = 1000
"""Our quadrature aims at 1e-11 of the integrand's mass, and another may aim at the customary 1e-8."""
Floats = dict[str, float]


def compare(
    value: Expr, declarations: tuple[Declaration, ...], implementation: Callable[..., float], attempt: Attempt
) -> Evidence:
    sentence = Sentence(declarations, (), Relation("==", value, value))
    parameters, declared = inspect.signature(implementation).parameters, ", ".join(sentence.domains)
    for name, parameter in parameters.items():
        is_named = parameter.kind not in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD)
        if is_named and parameter.default is parameter.empty and name not in sentence.domains:
            return Evidence(Kind.FAULT, METHOD, f"The implementation takes {name}, but the definition has {declared}.")
    wanted, agreed = attempt.effort.pick(24, 60, 600), 0
    for space, point in _points(sentence, attempt, wanted):
        if (reference := _reference(space, point)) is None:
            continue
        arguments = _arguments(declarations, space, point, parameters)
        try:
            with np.errstate(all="ignore"):
                computed = float(np.asarray(implementation(**arguments)).item())
        except Exception as error:
            if isinstance(error, InputError) and _is_out_of_range(space, point):
                continue
            return _fault(space, point, f"raises {error!r}", reference[0])
        if not _agrees(computed, *reference, space, point):
            return _fault(space, point, f"gives {computed!r}", reference[0])
        agreed += 1
    if agreed < wanted // 8:
        return Evidence(Kind.INCONCLUSIVE, METHOD, f"The definition could be evaluated at only {agreed} points.")
    summary = f"The implementation agrees with the definition at {agreed} points, as closely as conditioning allows."
    return Evidence(Kind.SUPPORT, METHOD, summary, values={"valid points": str(agreed)})


def _points(sentence: Sentence, attempt: Attempt, wanted: int) -> Iterator[tuple[Space, Floats]]:
    random = np.random.default_rng(attempt.seed % 2**64)
    spaces = [Space(sentence, shape) for shape in islice(shapes(sentence, attempt.seed), _SHAPES)]
    loose = Sentence(tuple(map(_without_simplex, sentence.declarations)), (), sentence.relation)
    for space in spaces:
        count, loose_space = wanted // len(spaces), Space(loose, space.shape)
        batch = scatter(space, random, count if space.depth else 4 * count)
        rows = list(dict.fromkeys(map(tuple, batch.values[batch.outcomes != Outcome.OUTSIDE].tolist())))
        extremes_first = sorted(rows[count // 2 :], key=lambda row: -_remoteness(row))
        for row in [*rows[: count // 2], *extremes_first][:count]:
            point = {each.name: value for each, value in zip(space.coordinates, row, strict=True)}
            for last in loose_space.sentence.domains.keys() - point.keys():
                weights = _members(point, last.partition("[")[0])
                point[last] = float(1 - sum(Fraction(point[each]) for each in weights))
            yield loose_space, {name: point[name] for name in loose_space.sentence.domains}


def _remoteness(row: tuple[float, ...]) -> float:
    return max((abs(math.log(abs(each))) for each in row if each), default=0)


def _without_simplex(declaration: Declaration) -> Declaration:
    """Rounded weights do not quite sum to 1, and each one's rounding counts in the tolerance."""
    domain = declaration.domain
    loose = Family(domain.size, domain.each, False) if isinstance(domain, Family) else domain
    return Declaration(declaration.variable, loose)


def _members(point: Floats, family: str) -> list[str]:
    return [name for name in point if name.startswith(f"{family}[")]


def _reference(space: Space, point: Floats) -> tuple[Real, Real] | None:
    """The definition's value, and a tolerance that leaves out the conditioning. None where it has no value."""
    try:
        with context.workprec(200):
            if not evaluation_at(space, {name: number(Fraction(each)) for name, each in point.items()}):
                return None
        if space.depth:
            columns = {name: exactly(np.array([each])) for name, each in point.items()}
            value, error = (float(each[0]) for each in Screen(1, columns)(space.relation.left))
            return (context.mpf(value), _QUADRATURE_SLACK * error) if error < 1e-9 * (1 + abs(value)) else None
        value = _value(space, point)
    except ArithmeticError:
        return None
    return value, space.size * (_EPSILON * abs(value) + sys.float_info.min)


def _value(space: Space, point: Floats) -> Real:
    for bits in (200, 800, 3200):
        with context.workprec(bits):
            try:
                value, error = Evaluation({name: exact(each) for name, each in point.items()})(space.relation.left)
            except Imprecise:
                continue
        if error < max(size(value) - 80, -1100):
            return value
    raise Imprecise


def _sensitivity(space: Space, point: Floats) -> Real:
    if space.depth:
        return 0
    centre, total = _value(space, point), context.zero
    for coordinate in space.coordinates:
        changes = [context.zero]
        for factor in () if coordinate.domain.integer else (1 - space.size * _EPSILON, 1 + space.size * _EPSILON):
            with suppress(ArithmeticError):
                changes.append(abs(_value(space, point | {coordinate.name: point[coordinate.name] * factor}) - centre))
        total += max(changes)
    return total


def _is_out_of_range(space: Space, point: Floats) -> bool:
    """Whether an input stands for a number that no float can hold, as t may for exp(t). It may then be refused."""
    parts, largest = walk(space.relation), -math.log(sys.float_info.min)
    return any(abs(value) > largest and apply("exp", Variable(name)) in parts for name, value in point.items())


def _agrees(computed: float, value: Real, tolerance: Real, space: Space, point: Floats) -> bool:
    if not np.isfinite(computed):
        return computed == float(value)
    excess = abs(computed - value) - tolerance
    return bool(excess <= 0 or excess <= _sensitivity(space, point))


def _arguments(
    declarations: tuple[Declaration, ...], space: Space, point: Floats, names: Mapping[str, object]
) -> dict[str, Any]:
    arguments: dict[str, Any] = {}
    for declaration in declarations:
        name, domain = declaration.variable.name, declaration.domain
        if isinstance(domain, Family):
            members = [point[each] for each in _members(point, name)]
            arguments[name] = np.array(members, dtype=int if domain.each.integer else float)
        else:
            arguments[name] = int((point | space.shape)[name]) if domain.integer else point[name]
    return {name: each for name, each in arguments.items() if name in names}


def _fault(space: Space, point: Floats, behaviour: str, value: Real) -> Evidence:
    witness = {name: repr(each) for name, each in (space.shape | point).items()}
    summary = f"At {place(witness)} the implementation {behaviour}, but the definition gives {context.nstr(value, 17)}."
    return Evidence(Kind.FAULT, METHOD, summary, witness=witness)
