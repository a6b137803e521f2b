"""Suprema and infima: a bound on every value, a point that attains one, or a path that approaches it."""

from collections.abc import Iterator
from itertools import islice, product

from orbitcheck.errors import InputError
from orbitcheck.formula.derivative import differentiate
from orbitcheck.formula.sentence import Family, Relation, Sentence
from orbitcheck.formula.substitution import free_names
from orbitcheck.formula.tree import ONE, REALS, ZERO, Expr, Item, Limit, Over, Variable, apply, number
from orbitcheck.kernel.lifting import limits, logic, ranges
from orbitcheck.kernel.lifting.goals import INFINITE, canonical, opened, term, within
from orbitcheck.methods.lifting.abstraction import indices, over_kind
from orbitcheck.methods.lifting.citations import parts
from orbitcheck.methods.lifting.guessing import bounds
from orbitcheck.methods.lifting.limits import Limits
from orbitcheck.methods.lifting.polynomials import expression, in_atom, polynomial, size, tidy
from orbitcheck.methods.lifting.search import Search, seems
from orbitcheck.methods.lifting.totals import normal

MOST_PATHS = 24


def _is_extreme(expr: Expr, kinds: tuple[str, ...]) -> bool:
    return isinstance(expr, Over) and expr.operator in kinds


def bounded(relation: Relation) -> list[Expr]:
    """The sides that are extremes, and are within the bound just when all their terms are."""
    sides = ((relation.left, ranges.UPPER), (relation.right, ranges.LOWER))
    weak = relation.operator == "<="
    return [side for side, kinds in sides if _is_extreme(side, kinds if weak else kinds[:1])]


def bound_every_term(search: Search, goal: Sentence, depth: int) -> bool:
    return any(search.by(goal, depth, ranges.every_term, each) for each in bounded(goal.relation))


def _roots(expr: Expr, variable: Variable) -> Iterator[Expr]:
    """Of a polynomial with two terms in the variable, or in its exponential or logarithm."""
    for unknown, inverse in ((variable, ""), (apply("exp", variable), "log"), (apply("log", variable), "exp")):
        powers = in_atom(polynomial(expr), unknown)
        if len(powers) != 2:
            continue
        (low, first), (high, second) = ((power, expression(powers[power])) for power in sorted(powers))
        if variable.name not in free_names(ratio := tidy(-first / second)):
            roots = (
                [ratio]
                if high - low == 1
                else [each ** (ONE / (high - low)) for each in (ratio, apply("max", ratio, 0))]
            )
            yield from (apply(inverse, root) if inverse else root for root in roots)


def _points(goal: Sentence, extreme: Over) -> list[Expr]:
    if extreme.range.integer:
        return [*indices(goal, extreme.range), extreme.range.low, extreme.range.high]
    inner, variable = opened(goal, extreme.range)
    body = normal(inner, term(extreme, variable))
    try:
        slope = differentiate(body, variable)
    except InputError:
        slope = ZERO
    roots = [root for part in [slope, *parts(slope)[:40], *parts(body)[:40]] for root in _roots(part, variable)]
    ends = [end for end in (extreme.range.low, extreme.range.high) if end not in INFINITE]
    names = [each.variable for each in goal.declarations if not isinstance(each.domain, Family)]
    return list(dict.fromkeys([ZERO, *ends, ONE, *roots, -ONE, *names]))


def attain(search: Search, goal: Sentence, depth: int) -> bool:
    """A lower bound on a maximum or supremum, or an upper bound on a minimum or infimum, from one of its terms."""
    operator, left, right = goal.relation.operator, goal.relation.left, goal.relation.right
    for extreme, kinds in ((right, ranges.UPPER), (left, ranges.LOWER)):
        if isinstance(extreme, Over) and extreme.operator in kinds:
            for point in _points(goal, extreme):
                value = term(extreme, point)
                operators = (operator, "<=") if extreme is right else ("<=", operator)
                links = Relation(operators[0], left, value), Relation(operators[1], value, right)
                member, rest = links[::-1] if extreme is right else links
                if not seems(goal, rest.operator, rest.left, rest.right) or not _is_inside(goal, point, extreme):
                    continue
                if search.shows(goal, rest, depth) and search.by(
                    within(goal, member), depth, ranges.one_term, extreme, point
                ):
                    return search.by(goal, 0, logic.chain, *links)
            if not extreme.range.integer and approach(search, goal, depth, extreme):
                return True
    return False


def _is_inside(goal: Sentence, point: Expr, extreme: Over) -> bool:
    span = extreme.range
    low = span.low in INFINITE or seems(goal, "<=" if span.includes_low else "<", span.low, point)
    return low and (span.high in INFINITE or seems(goal, "<=" if span.includes_high else "<", point, span.high))


def _paths(goal: Sentence, extreme: Over) -> Iterator[tuple[Limit, tuple[Expr, ...]]]:
    """One coordinate goes to an end of its range, or to zero, and the others stay at simple points."""
    nested = [extreme]
    while isinstance(inner := nested[-1].body, Over) and inner.operator == extreme.operator:
        nested.append(inner)
    variable = opened(goal, REALS)[1]
    data = [
        Item(Variable(name), ONE) if isinstance(each, Family) else Variable(name) for name, each in goal.domains.items()
    ]
    data = [part for part in parts(goal.relation) if isinstance(part, Item)] + data
    if not all(free_names(each.range) <= set(goal.domains) for each in nested):
        return
    fixed = [[at for at in [*data, ZERO, ONE, number(1) / 2] if _is_inside(goal, at, each)] for each in nested]
    for moving in sorted(range(len(nested)), key=lambda place: nested[place].range is REALS):
        span = nested[moving].range
        targets = [(span.low, "+"), (span.high, "-")] + [(ZERO, "+")] * (span is REALS)
        for (target, side), path in product(targets, product(*fixed[:moving], [variable], *fixed[moving + 1 :])):
            yield Limit(ZERO, variable, target, "" if target in INFINITE else side), path


def approach(search: Search, goal: Sentence, depth: int, extreme: Over) -> bool:
    operator, left, right = goal.relation.operator, goal.relation.left, goal.relation.right
    for like, path in islice(_paths(goal, extreme), MOST_PATHS):
        body: Expr = extreme
        for point in path:
            assert isinstance(body, Over)
            body = term(body, point)
        finder = Limits(search, goal, like)
        if (value := finder.value(body)) is None:
            continue
        if value in INFINITE:
            known = Relation("==", extreme, value)
        else:
            known = Relation("<=", value, extreme) if extreme.operator == "sup" else Relation("<=", extreme, value)
            rest = Relation(operator, left, value) if extreme is right else Relation(operator, value, right)
            if left in INFINITE or right in INFINITE or not search.shows(goal, rest, depth):
                continue
        if any(
            search.by(within(goal, known), 0, limits.along_path, like, edge, extreme, value, *path)
            for edge in finder.edges
        ):
            if value in INFINITE:
                return search.by(goal, 0, logic.weaken, known)
            return search.by(goal, 0, logic.chain, *((rest, known) if extreme is right else (known, rest)))
    return False


def diverge(search: Search, goal: Sentence, depth: int) -> bool:
    return any(approach(search, goal, depth, each) for each in over_kind(goal.relation, "sup", "inf"))


def exists(search: Search, goal: Sentence, extreme: Over) -> bool:
    """A supremum is a number once something bounds it."""
    if search.by(goal, 0, ranges.compact, extreme):
        return True
    points = [term(extreme, point) for point in _points(goal, extreme) if _is_inside(goal, point, extreme)]
    guesses = [*bounds(search, goal, extreme), *sorted(points, key=size), ZERO, ONE, -ONE]
    for bound in guesses:
        known = Relation("<=", extreme, bound) if extreme.operator == "sup" else Relation("<=", bound, extreme)
        if extreme not in parts(canonical(bound)) and search.shows(goal, known, 1):
            return search.by(goal, 0, logic.weaken, known)
    return False
