"""Floating-point values at a few points of a goal's domain, which steer the search away from false guesses.

NaN means that nothing is known. A bound index has an array axis of its own, so each term is computed once.
"""

import math
import zlib
from collections.abc import Callable
from functools import lru_cache
from typing import Any

import numpy as np

from orbitcheck.formula.sentence import Declaration, Family, Relation, Sentence
from orbitcheck.formula.tree import Apply, Constant, Expr, Interval, Item, Number, Over, Variable
from orbitcheck.kernel.lifting.goals import BOUND, canonical, defined, is_finite, operands

POINTS, INDICES = 96, 6
WILD = "{"
"""Starts the name of a variable that stands for a whole expression, and so is sampled at extreme sizes too."""
REAL = np.longdouble
UNKNOWN = np.full(POINTS, np.nan, REAL)
_COLUMNS = np.arange(POINTS)
_CONSTANTS = {"pi": 4 * np.arctan(REAL(1)), "E": np.exp(REAL(1)), "oo": REAL("inf")}
_REDUCTIONS: dict[str, tuple[Any, float]] = {
    "sum": (np.sum, 0),
    "prod": (np.prod, 1),
    "max": (np.max, -np.inf),
    "min": (np.min, np.inf),
}


def _moderate(function: Callable[[Any], Any]) -> Callable[[Any], Any]:
    return lambda value: function(np.where(abs(value) < 1500, value, np.nan))


def _in_doubles(function: Callable[[float], float]) -> Callable[[Any], Any]:
    return lambda value: np.vectorize(function)(np.where(abs(value) < 20, value, np.nan).astype(float)).astype(REAL)


_OPERATIONS: dict[str, Callable[..., Any]] = {
    **{"+": np.add, "-": np.subtract, "*": np.multiply, "neg": np.negative, "min": np.minimum, "max": np.maximum},
    **{name: getattr(np, name) for name in ("sqrt", "abs", "sin", "cos", "tan", "tanh")},
    **{f"a{name}": getattr(np, f"arc{name}") for name in ("sin", "cos", "tan", "sinh", "cosh", "tanh")},
    **{name: _moderate(getattr(np, name)) for name in ("exp", "sinh", "cosh")},
    "/": lambda top, bottom: top / np.where(bottom == 0, np.nan, bottom),
    "^": np.power,
    "log": lambda value: np.log(np.where(value > 0, value, np.nan)),
    "derivative": lambda rule, _: rule,
    "erf": _in_doubles(math.erf),
    "erfc": _in_doubles(math.erfc),
    "cot": lambda value: 1 / np.tan(value),
    "sec": lambda value: 1 / np.cos(value),
    "csc": lambda value: 1 / np.sin(value),
    "coth": lambda value: 1 / np.tanh(value),
    "sech": _moderate(lambda value: 1 / np.cosh(value)),
    "csch": _moderate(lambda value: 1 / np.sinh(value)),
}


class Sample:
    def __init__(self, declarations: tuple[Declaration, ...]) -> None:
        self._known: dict[Expr, tuple[Any, Any]] = {}
        for declaration in declarations:
            drawn = self._draw(declaration)
            self._known[declaration.variable] = drawn, abs(drawn)

    def _draw(self, declaration: Declaration) -> Any:
        domain = declaration.domain
        noise = _noise(declaration.variable.name)
        if isinstance(domain, Interval):
            return self._inside(domain, noise[:, 0], 8 if declaration.variable.name.startswith(WILD) else 1)
        return self._weights(domain, noise) if domain.simplex else self._inside(domain.each, noise)

    def _inside(self, span: Interval, noise: Any, spread: int = 1) -> Any:
        place, kind = noise
        low, high = self.value(span.low), self.value(span.high)
        if span.integer:
            start = np.where(np.isinf(low), np.minimum(high - 3, -1), low)
            return np.where(low <= high, start + np.floor(place * np.minimum(high - start + 1, 4)), np.nan)
        step = np.exp(np.where(kind > 0.8, 6 * place - 3.5, 3 * place - 2) * np.where(kind > 0.5, spread, 1))
        anywhere = np.where(kind < 0.1, 0, np.where(kind * 1000 % 2 < 1, step, -step))
        between = np.where(np.isinf(high), low + step, low + place * (high - low))
        value = np.where(np.isinf(low), np.where(np.isinf(high), anywhere, high - step), between)
        value = np.where((kind < 0.12) & span.includes_low, low, value)
        value = np.where((kind > 0.12) & (kind < 0.24) & span.includes_high, high, value)
        return np.where(low <= high, value, np.nan)

    def _weights(self, family: Family, noise: Any) -> Any:
        size, least = self.value(family.size), self.value(family.each.low)
        index = np.arange(INDICES)[:, None]
        raw = np.where((index >= 1) & (index <= size) & (noise[1] > 0.12), noise[0] ** 2, 0)
        spare = 1 - size * least
        return least + np.where(spare > -1e-15, np.maximum(spare, 0), np.nan) * raw / raw.sum(axis=0)

    def value(self, expr: Expr) -> Any:
        return self.measured(expr)[0]

    def measured(self, expr: Expr) -> tuple[Any, Any]:
        """The value, and the size of the numbers that cancelled on the way to it."""
        if expr not in self._known:
            self._known[expr] = self._measure(expr)
        return self._known[expr]

    def _measure(self, expr: Expr) -> tuple[Any, Any]:
        value: Any = UNKNOWN
        match expr:
            case Number(exact) if max(abs(exact.numerator), exact.denominator).bit_length() < 1000:
                value = REAL(exact.numerator) / REAL(exact.denominator)
            case Constant(name):
                value = _CONSTANTS[name]
            case Variable(name) if name.startswith(BOUND):
                value = np.arange(INDICES, dtype=REAL).reshape(-1, *[1] * int(name[1:]))
            case Item(family, index):
                at = self.value(index)
                inside = (at >= 1) & (at < INDICES)
                value = np.where(inside, self.value(family)[np.where(inside, at, 0).astype(int), _COLUMNS], np.nan)
            case Apply(operator, arguments):
                values, sizes = zip(*map(self.measured, arguments), strict=True)
                value = _OPERATIONS[operator](*values)
                return value, _size(operator, value, values, sizes)
            case Over(operator, body, variable, span) if span.integer:
                return self._reduced(operator, self.measured(body), variable, span)
        return value, abs(value)

    def _reduced(self, operator: str, terms: tuple[Any, Any], variable: Variable, span: Interval) -> tuple[Any, Any]:
        index, low, high = self.value(variable), self.value(span.low), self.value(span.high)
        inside = (index >= low) & (index <= high)
        reduce, neutral = _REDUCTIONS[operator]
        axis = -index.ndim
        value = reduce(np.where(inside, terms[0], neutral), axis=axis, keepdims=True)
        counted = inside & ((terms[0] == value) | (operator == "sum"))
        size = np.sum(np.where(counted, terms[1], 0), axis=axis, keepdims=True)
        return np.where((low >= 0) & (high < INDICES), value, np.nan), np.maximum(size, abs(value))

    def margins(self, relation: Relation) -> tuple[Any, Any]:
        """The right side less the left at each point, and how much of that may be rounding."""
        (left, left_size), (right, right_size) = self.measured(relation.left), self.measured(relation.right)
        margin, slack = right - left + np.zeros(POINTS), 1e-11 * (left_size + right_size) + np.zeros(POINTS)
        return np.where(np.isfinite(margin), margin, np.nan).reshape(POINTS), slack.reshape(POINTS)


def _size(operator: str, value: Any, values: tuple[Any, ...], sizes: tuple[Any, ...]) -> Any:
    match operator:
        case "+" | "-":
            return sizes[0] + sizes[1]
        case "min" | "max":
            return np.where(value == values[0], *sizes)
        case "*":
            return sizes[0] * sizes[1]
        case "/":
            return sizes[0] * sizes[1] / values[1] ** 2
        case "neg" | "abs" | "derivative":
            return sizes[0]
        case "^" | "sqrt":
            power = values[1] if operator == "^" else 0.5
            return np.where(values[0] == 0, sizes[0] ** power, abs(value) * sizes[0] / abs(values[0]))
        case "log":
            return abs(value) + sizes[0] / values[0]
        case "exp" | "cosh" | "sech":
            return value * (1 + sizes[0])
    return abs(value) + sizes[0]


@lru_cache(maxsize=1024)
def _noise(name: str) -> Any:
    return np.random.default_rng(zlib.crc32(name.encode())).random((2, INDICES, POINTS)).astype(REAL)


@lru_cache(maxsize=128)
def _sample(declarations: tuple[Declaration, ...]) -> Sample:
    return Sample(declarations)


def _admitted(goal: Sentence) -> Any:
    """Which points meet the assumptions."""
    valid = np.ones(POINTS, bool)
    for each in goal.assumptions:
        excess, rounding = _sample(goal.declarations).margins(each)
        equal = abs(excess) <= rounding * 1e-6
        tests = {"<": excess > rounding, "<=": (excess > 0) | equal, "==": equal, "!=": abs(excess) > rounding}
        valid &= tests[each.operator]
    return valid


@np.errstate(all="ignore")
def margins(goal: Sentence) -> tuple[Any, Any]:
    """The relation's margin and slack at the admitted points where it is known."""
    margin, slack = _sample(goal.declarations).margins(goal.relation)
    valid = _admitted(goal) & ~np.isnan(margin)
    return margin[valid], slack[valid]


@np.errstate(all="ignore")
def _is_undefined(goal: Sentence) -> bool:
    sample, admitted = _sample(goal.declarations), _admitted(goal)
    for part in operands(goal.relation):
        if isinstance(part, Apply) and part.operator in ("/", "log", "sqrt"):
            value, size = sample.measured(part.arguments[-1])
            negative = (value < -1e-11 * size) & (part.operator != "/")
            if np.any(admitted & (negative | ((size == 0) & (value == 0) & (part.operator != "sqrt")))):
                return True
    return False


@lru_cache(maxsize=1 << 14)
def is_plausible(goal: Sentence) -> bool:
    """False only if a sampled point speaks against it."""
    relation = goal.relation
    if relation.left is relation.right:
        return relation.operator in ("==", "<=")
    if not is_finite(relation):
        return True
    margin, slack = margins(goal)
    if len(margin) < POINTS and _is_undefined(goal):
        return False
    tight = abs(margin) <= slack * 1e-6
    touches = bool(np.any(tight & (slack == 0)) or (tight.any() and tight.mean() > 0.1))
    above, below = bool(np.any(margin > slack)), bool(np.any(margin < -slack))
    return not {"<": below or touches, "<=": below, "==": below or above, "!=": touches}[relation.operator]


def is_supported(goal: Sentence) -> bool:
    """Plausible, and not merely for want of points."""
    return is_plausible(goal) and len(margins(goal)[0]) > 2


def is_sampled(goal: Sentence, expr: Expr) -> bool:
    """Whether the expression has a value at some sampled point."""
    return len(margins(Sentence(goal.declarations, (), defined(canonical(expr))))[0]) > 0
