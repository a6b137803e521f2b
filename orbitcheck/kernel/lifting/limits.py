"""Rules for limits, and for suprema that are infinite.

A limit exists only if its body is defined near the target. An `edge` says how near: it is the far end of a tail.
"""

from typing import Any

from orbitcheck.formula.derivative import differentiate
from orbitcheck.formula.rational import rational_value
from orbitcheck.formula.sentence import Relation, Sentence
from orbitcheck.formula.substitution import free_names
from orbitcheck.formula.tree import (
    INFINITY,
    ONE,
    PI,
    REALS,
    ZERO,
    Apply,
    Expr,
    Interval,
    Limit,
    Over,
    Variable,
    number,
    rebuild,
)
from orbitcheck.kernel.lifting.goals import (
    INFINITE,
    conclude,
    defined,
    each_within,
    inhabited,
    member,
    opened,
    term,
    within,
)
from orbitcheck.kernel.rejection import Rejected, require

SIGNED: dict[int, Expr] = {sign: end for end, sign in INFINITE.items()}
AT_INFINITY: dict[str, tuple[Expr | None, Expr]] = {
    **dict.fromkeys(("sinh", "asinh"), (-INFINITY, INFINITY)),
    **dict.fromkeys(("abs", "cosh"), (INFINITY, INFINITY)),
    **dict.fromkeys(("log", "sqrt", "acosh"), (None, INFINITY)),
    **dict.fromkeys(("tanh", "erf"), (-ONE, ONE)),
    "neg": (INFINITY, -INFINITY),
    "exp": (ZERO, INFINITY),
    "sech": (ZERO, ZERO),
    "erfc": (number(2), ZERO),
    "atan": (-PI / 2, PI / 2),
}
"""Each function's limits at -oo and at oo."""


class Approach:
    """A variable on its way to a target, from one side."""

    def __init__(self, goal: Sentence, like: Limit) -> None:
        self.goal, self.like, self.target = goal, like, like.target
        self.variable: Variable = opened(goal, REALS)[1]
        self.from_above = INFINITE[self.target] < 0 if self.target in INFINITE else {"+": True, "-": False}[like.side]

    def limit(self, body: Expr) -> Limit:
        return Limit(body, self.variable, self.target, self.like.side)

    def tends(self, body: Expr, value: Expr) -> Sentence:
        return within(self.goal, Relation("==", self.limit(body), value))

    def tail(self, edge: Expr) -> Interval:
        require(edge not in INFINITE and free_names(edge) <= set(self.goal.domains), "a tail ends at a fixed number")
        return Interval(*((self.target, edge) if self.from_above else (edge, self.target)), False, False, False)

    def eventually(self, edge: Expr, *relations: Relation) -> list[Sentence]:
        if not relations:
            return []
        inner, _ = opened(self.goal, self.tail(edge))
        return [*each_within(inner, *relations), within(self.goal, inhabited(self.tail(edge)))]


def _claimed(goal: Sentence) -> tuple[Limit, Expr]:
    match goal.relation:
        case Relation("==", Limit() as limit, value):
            return limit, value
    raise Rejected("the goal does not give a limit's value")


def _approached(goal: Sentence) -> tuple[Approach, Expr, Expr]:
    limit, value = _claimed(goal)
    approach = Approach(goal, limit)
    return approach, term(limit, approach.variable), value


def both_sides(goal: Sentence) -> list[Sentence]:
    limit, value = _claimed(goal)
    sides = (Limit(limit.body, limit.variable, limit.target, side) for side in "+-")
    return [within(goal, Relation("==", each, value)) for each in sides]


def continuity(goal: Sentence, edge: Expr, *known: Relation) -> list[Sentence]:
    """Every operation is continuous on its domain. Each of `known` pairs a part of the body with its finite limit.

    A root or power whose base tends to a positive number is defined nearby: an infinite edge says to use that.
    """
    approach, body, value = _approached(goal)
    given = {each.left: each.right for each in known}
    values = {approach.variable: approach.target} | given
    near: list[Relation] = []
    there = [] if approach.target in INFINITE else [defined(approach.target)]

    def moved(expr: Expr) -> Any:
        if approach.variable.name not in free_names(expr):
            return expr
        if expr in values:
            require(values[expr] not in INFINITE, "a part's limit is infinite")
            return values[expr]
        if not isinstance(expr, Apply):
            raise Rejected("a part of the body may not be continuous")
        result = rebuild(expr, moved)
        if _has_closed_domain(expr):
            if edge in INFINITE and expr.operator in ("sqrt", "^"):
                there.append(Relation("<", ZERO, result.arguments[0]))
            else:
                near.append(defined(expr))
        return result

    require(body not in INFINITE and value not in INFINITE, "continuity gives a finite limit")
    there.append(Relation("==", moved(body), value))
    parts = [approach.tends(part, end) for part, end in given.items()]
    return [*parts, *each_within(goal, *there), *approach.eventually(edge, *near)]


def _has_closed_domain(expr: Apply) -> bool:
    """Whether it can be defined at a point, and yet not all around it."""
    if expr.operator == "^":
        power = rational_value(expr.arguments[1])
        return power is None or power.denominator != 1
    return expr.operator in ("sqrt", "asin", "acos", "acosh")


def at_infinity(goal: Sentence, edge: Expr, *values: Expr) -> list[Sentence]:
    """Arithmetic on the limits of an operation's arguments, when one of them or the result is infinite."""
    approach, body, value = _approached(goal)
    if body is approach.variable and value is approach.target and value in INFINITE:
        return []
    if not isinstance(body, Apply):
        raise Rejected("the body is not an operation")
    parts = [approach.tends(*each) for each in zip(body.arguments, values, strict=True)]
    for result, condition in outcomes(body, values):
        if result is value:
            moving = approach.variable.name in free_names(condition)
            return parts + (approach.eventually(edge, condition) if moving else [within(goal, condition)])
    raise Rejected("the limit has another value, or an indeterminate form")


def outcomes(body: Apply, values: tuple[Expr, ...]) -> list[tuple[Expr, Relation]]:
    """The limits that the operation can have, each with a condition that must hold near the target."""
    signs = [INFINITE.get(value, 0) for value in values]
    stand_ins = [number(sign) if sign else value for sign, value in zip(signs, values, strict=True)]
    always = defined(ZERO)

    def signed_like(expr: Expr) -> list[tuple[Expr, Relation]]:
        return [(INFINITY, Relation("<", ZERO, expr)), (-INFINITY, Relation("<", expr, ZERO))]

    match body.operator, signs:
        case "+" | "-", [first, second]:
            infinite = {first, second if body.operator == "+" else -second} - {0}
            return [(SIGNED[infinite.pop()], always)] if len(infinite) == 1 else []
        case "/", _ if values[1] is ZERO:
            return signed_like(stand_ins[0] * body.arguments[1])
        case "/", [0, 1 | -1]:
            return [(ZERO, always)]
        case ("*", [1 | -1, _] | [_, 1 | -1]) | ("/", [1 | -1, 0]):
            return signed_like(stand_ins[0] * stand_ins[1])
        case "^", [1, 0]:
            return [(INFINITY, Relation("<", ZERO, values[1])), (ZERO, Relation("<", values[1], ZERO))]
        case "log", [0] if values[0] is ZERO:
            return [(-INFINITY, Relation("<", ZERO, body.arguments[0]))]
        case function, [1 | -1 as sign] if result := AT_INFINITY.get(function, (None, None))[sign > 0]:
            return [(result, always)]
    return []


def squeeze(goal: Sentence, edge: Expr, lower: Expr, upper: Expr) -> list[Sentence]:
    """Bounds with the same limit pass it on. An infinite limit needs only one of them."""
    approach, body, value = _approached(goal)
    if lower is upper:
        return [approach.tends(lower, value), *approach.eventually(edge, Relation("==", body, lower))]
    bounds = [(lower, Relation("<=", lower, body))] * (value is not -INFINITY)
    bounds += [(upper, Relation("<=", body, upper))] * (value is not INFINITY)
    return [*(approach.tends(bound, value) for bound, _ in bounds), *approach.eventually(edge, *dict(bounds).values())]


def hopital(goal: Sentence, top_limit: Expr, bottom_limit: Expr) -> list[Sentence]:
    approach, body, value = _approached(goal)
    require({top_limit, bottom_limit} <= set(INFINITE) or top_limit is bottom_limit is ZERO, "neither 0/0 nor oo/oo")
    match body:
        case Apply("/", (top, bottom)):
            slopes = differentiate(top, approach.variable) / differentiate(bottom, approach.variable)
            return [approach.tends(top, top_limit), approach.tends(bottom, bottom_limit), approach.tends(slopes, value)]
    raise Rejected("the body is not a quotient")


def limit_of_terms(goal: Sentence) -> list[Sentence]:
    """A limit passes inside a sum, product or extreme of finitely many terms."""
    approach, body, value = _approached(goal)
    if not isinstance(body, Over) or not body.range.integer:
        raise Rejected("the body has no finite range")
    inner, index = opened(goal, body.range)
    if value in INFINITE:
        require(body.operator != "prod", "the sign of an infinite product depends on its length")
        end, outside = value, inhabited(body.range)
    elif isinstance(value, Over) and (value.operator, value.range) == (body.operator, body.range):
        end, outside = term(value, index), defined(value)
    else:
        raise Rejected("the limit does not have the body's form")
    each = [within(inner, Relation("==", approach.limit(term(body, index)), end))]
    return each + each_within(goal, outside, *([] if approach.target in INFINITE else [defined(approach.target)]))


def along_path(goal: Sentence, like: Limit, edge: Expr, extreme: Over, value: Expr, *path: Expr) -> list[Sentence]:
    """Nested suprema are at least their body's limit along a path of points, and nested infima at most."""
    require(extreme.operator in ("sup", "inf") and bool(path), "no extreme, or no path")
    approach, kind = Approach(goal, like), extreme.operator
    inner = goal
    anywhere: Expr = extreme
    on_path: Expr = extreme
    exists: list[Sentence] = []
    near: list[Relation] = []
    for point in path:
        if not (isinstance(anywhere, Over) and isinstance(on_path, Over) and anywhere.operator == kind):
            raise Rejected("the path has too many coordinates")
        exists.append(within(inner, inhabited(anywhere.range)))
        near += member(goal, point, on_path.range)
        inner, variable = opened(inner, anywhere.range)
        anywhere, on_path = term(anywhere, variable), term(on_path, point)
    if value in INFINITE:
        require((value is INFINITY) == (kind == "sup"), "the body diverges the wrong way")
        conclude(goal, Relation("==", extreme, value))
        exists.append(within(inner, defined(anywhere)))
    else:
        conclude(goal, Relation(">=" if kind == "sup" else "<=", extreme, value))
        exists = [within(goal, defined(extreme))]
    return [approach.tends(on_path, value), *approach.eventually(edge, *near), *exists]
