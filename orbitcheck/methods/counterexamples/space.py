"""A sentence's domain at one shape, as ways to place each variable: inside, at an end, at zero, or on another."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from graphlib import CycleError, TopologicalSorter
from math import inf, isqrt, prod

from orbitcheck.formula.instance import instance
from orbitcheck.formula.rational import rational_value
from orbitcheck.formula.sentence import Family, Interval, Relation, Sentence, membership
from orbitcheck.formula.substitution import free_names, substitute
from orbitcheck.formula.tree import (
    INFINITY,
    ONE,
    ZERO,
    Apply,
    Expr,
    Limit,
    Number,
    Over,
    Variable,
    number,
    rebuild,
    walk,
)
from orbitcheck.methods.counterexamples.shapes import Shape
from orbitcheck.methods.counterexamples.solving import solutions

STEP = Variable("a step")
"""Any positive number. No formula can spell this name."""
_FAR = 10**500
Recipe = dict[str, Expr]
"""A point, each variable given in terms of earlier ones."""


@dataclass(frozen=True)
class Coordinate:
    name: str
    domain: Interval
    ordinary: tuple[Expr, ...]
    special: tuple[Expr, ...] = ()
    equation: Expr | None = None
    """If given, the variable is a root of this, to be found numerically."""

    @property
    def placements(self) -> tuple[Expr, ...]:
        return self.ordinary + self.special

    @property
    def uses_step(self) -> list[bool]:
        return [STEP.name in free_names(each) for each in self.placements]


class Space:
    def __init__(self, sentence: Sentence, shape: Shape) -> None:
        self.shape = shape
        self.sentence = instance(sentence, shape)
        self.relation = self.sentence.relation
        domains = {name: each for name, each in self.sentence.domains.items() if isinstance(each, Interval)}
        bounds = [bound for name, domain in domains.items() for bound in membership(Variable(name), domain)]
        self.constraints = (*bounds, *self.sentence.assumptions)
        self.coordinates = _coordinates(_within_simplices(sentence, domains), self.sentence.assumptions)
        nodes = walk(self.sentence)
        self.size = len(nodes)
        self.depth = _depth(self.relation)
        self.needs_mpmath = not {INFINITY, -INFINITY}.isdisjoint(self.relation.fields()) or any(
            isinstance(each, Limit) or (isinstance(each, Over) and each.range.integer) for each in nodes
        )

    def recipe(self, choices: Sequence[int], steps: Sequence[Fraction]) -> Recipe:
        return {
            each.name: substitute(each.placements[choice], {STEP.name: number(step)})
            for each, choice, step in zip(self.coordinates, choices, steps, strict=True)
        }

    def extremes(self) -> Iterator[Recipe]:
        """One variable at a time, nearer to an end of its range than a float can be."""
        for moved in self.coordinates:
            for step in (Fraction(1, _FAR), Fraction(_FAR))[moved.domain.integer :]:
                steps = [step if each is moved else Fraction(1) for each in self.coordinates]
                yield self.recipe([0] * len(steps), steps)

    def point(self, recipe: Recipe) -> dict[str, Expr]:
        values = resolved(recipe)
        return {name: number(value) for name, value in self.shape.items()} | {
            name: values[name] for name in self.sentence.domains
        }

    def count_points(self) -> float:
        return prod(_count_values(each) for each in self.coordinates)


def resolved(recipe: Mapping[str, Expr]) -> dict[str, Expr]:
    point: dict[str, Expr] = {}
    for name, value in recipe.items():
        point[name] = _folded(substitute(value, point))
    return point


def _folded(expr: Expr) -> Expr:
    match folded := rebuild(expr, _folded) if isinstance(expr, Apply) else expr:
        case _ if (value := rational_value(folded)) is not None:
            return number(value)
        case Apply("sqrt", (Number(square),)) if square >= 0 and (root := _root(square)) ** 2 == square:
            return number(root)
        case Apply("exp" | "log" as name, (argument,)) if argument is (ZERO if name == "exp" else ONE):
            return ONE if name == "exp" else ZERO
        case Apply("+", (left, right)) if left is ZERO:
            return right
        case Apply("+" | "-", (left, right)) if right is ZERO:
            return left
    return folded


def _root(square: Fraction) -> Fraction:
    return Fraction(isqrt(square.numerator), isqrt(square.denominator))


def _depth(relation: Relation) -> int:
    """How deeply integrals, suprema and limits are nested, counting only those that depend on the one outside."""
    depths: dict[Over | Limit, int] = {}
    for node in walk(relation):
        if isinstance(node, Over | Limit):
            inner = [
                depths[each] for each in walk(node.body) if each in depths and node.variable.name in free_names(each)
            ]
            depths[node] = 1 + max(inner, default=0)
    return max(depths.values(), default=0)


def _count_values(coordinate: Coordinate) -> float:
    if coordinate.equation is not None or not any(coordinate.uses_step):
        return 1
    width = rational_value(coordinate.domain.high - coordinate.domain.low)
    return int(width) + 1 if width is not None and (coordinate.domain.integer or not width) else inf


def _within_simplices(sentence: Sentence, domains: dict[str, Interval]) -> dict[str, Interval]:
    """Each weight leaves room for the later ones, so that few points are wasted."""
    for family, domain in sentence.domains.items():
        if isinstance(domain, Family) and domain.simplex:
            weights = [name for name in domains if name.startswith(f"{family}[")]
            room: Expr = ONE
            for position, name in enumerate(weights):
                low = domains[name].low
                domains[name] = Interval(low, room - (len(weights) - position) * low, True, True, False)
                room = room - Variable(name)
    return domains


def _coordinates(domains: Mapping[str, Interval], assumptions: Sequence[Relation]) -> list[Coordinate]:
    """In an order in which each depends only on those before it."""
    plain = {name: Coordinate(name, domain, _inside(domain)) for name, domain in domains.items()}
    fixed: dict[str, Coordinate] = {}
    for equality in (each for each in assumptions if each.operator == "=="):
        for solved in _solved(equality, [each for each in reversed(plain.values()) if each.name not in fixed]):
            with suppress(CycleError):
                _ordered(plain | fixed | {solved.name: solved})
                fixed[solved.name] = solved
                break
    ordered: list[Coordinate] = []
    for each in _ordered(plain | fixed):
        ordered.append(each if each.name in fixed else replace(each, special=_special(each, ordered, assumptions)))
    return ordered


def _solved(equality: Relation, candidates: list[Coordinate]) -> Iterator[Coordinate]:
    candidates = [each for each in candidates if each.name in free_names(equality)]
    for each in sorted(candidates, key=lambda each: each.domain.integer):
        if roots := solutions(equality, Variable(each.name)):
            yield replace(each, ordinary=tuple(roots))
    yield from (
        replace(each, equation=equality.left - equality.right) for each in candidates if not each.domain.integer
    )


def _ordered(coordinates: Mapping[str, Coordinate]) -> list[Coordinate]:
    def needs(each: Coordinate) -> list[str]:
        through_equation = free_names(each.equation or ZERO) - {each.name}
        return sorted(through_equation.union(*map(free_names, each.ordinary)) - {STEP.name})

    order = TopologicalSorter({name: needs(each) for name, each in coordinates.items()}).static_order()
    return [coordinates[name] for name in order]


def _inside(domain: Interval) -> tuple[Expr, ...]:
    low, high = domain.low, domain.high
    if low is -INFINITY:
        return (STEP, -STEP) if high is INFINITY else (high - STEP,)
    if high is INFINITY:
        return (STEP if low is ZERO else low + STEP,)
    if domain.integer:
        return (low + STEP, high - STEP)
    return (low + (high - low) * (STEP / (1 + STEP)),)


def _special(coordinate: Coordinate, earlier: list[Coordinate], assumptions: Sequence[Relation]) -> tuple[Expr, ...]:
    domain, known = coordinate.domain, {each.name for each in earlier} | {coordinate.name}
    places = [domain.low] * domain.includes_low + [domain.high] * domain.includes_high
    low, high = rational_value(domain.low), rational_value(domain.high)
    if (low is None or low < 0) and (high is None or high > 0):
        places += [ZERO, STEP, -STEP]
    alike = [Variable(each.name) for each in earlier if each.domain.integer or not domain.integer]
    places += [*alike[-2:], *alike[:1], *(each + STEP for each in alike[-1:])]
    for assumption in assumptions:
        if coordinate.name in free_names(assumption) and free_names(assumption) <= known and not domain.integer:
            for edge in solutions(assumption, Variable(coordinate.name)):
                places += [edge, -edge, edge + STEP, edge - STEP, edge * (STEP / (1 + STEP))]
    return tuple(each for each in dict.fromkeys(places) if each not in coordinate.ordinary)
