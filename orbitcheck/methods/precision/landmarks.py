"""Where a function of one variable has its peaks and kinks, read off its formula. Sampling alone misses narrow ones."""

from functools import lru_cache
from itertools import zip_longest

from orbitcheck.formula.rational import rational_value
from orbitcheck.formula.substitution import free_names
from orbitcheck.formula.tree import FUNCTIONS, ONE, ZERO, Apply, Expr, Variable, apply, walk

_STEEP = frozenset({"exp", "tanh", "sech", "cosh", "erf", "erfc", "atan"})


@lru_cache(maxsize=1024)
def landmarks(body: Expr, variable: Variable, widths: tuple[int, ...] = (-9, -3, 3, 9)) -> tuple[Expr, ...]:
    """The centre of each linear or quadratic argument, and points so many widths away. Some may be undefined."""
    found: dict[Expr, None] = {}
    for node in walk(body):
        if isinstance(node, Apply):
            found |= dict.fromkeys(_landmarks_of(node, variable, widths))
    return tuple(each for each in found if free_names(each) <= free_names(body))


def _landmarks_of(node: Apply, variable: Variable, widths: tuple[int, ...]) -> list[Expr]:
    if node.operator in ("min", "max"):
        argument = node.arguments[0] - node.arguments[1]
    elif node.operator in FUNCTIONS or node.operator == "^":
        argument = node.arguments[0]
    else:
        return []
    # A centre such as (mu/sigma)/(1/sigma) would miss mu by a rounding error.
    inner = argument
    while isinstance(inner, Apply) and inner.operator in "*/" and variable.name not in free_names(inner.arguments[1]):
        inner = inner.arguments[0]
    match coefficients(argument, variable), coefficients(inner, variable):
        case (_, slope), (offset, unit):
            centre, width = _times(-offset, ONE if unit is ONE else 1 / unit), 1 / slope
        case (_, slope, curvature), _:
            centre, width = -slope / (2 * curvature), 1 / apply("sqrt", apply("abs", 2 * curvature))
        case _:
            return []
    return [centre, *(centre + count * width for count in widths if node.operator in _STEEP)]


@lru_cache(maxsize=1 << 14)
def coefficients(expr: Expr, variable: Variable) -> tuple[Expr, ...]:
    """Those of a polynomial of degree at most 2, the constant first. Anything else has none."""
    if variable.name not in free_names(expr):
        return (expr,)
    if not isinstance(expr, Apply):
        return (ZERO, ONE) if expr is variable else ()
    parts = [coefficients(each, variable) for each in expr.arguments]
    if not all(parts):
        return ()
    match expr.operator, parts:
        case "+", (left, right):
            return tuple(_plus(a, b) for a, b in zip_longest(left, right, fillvalue=ZERO))
        case "-", (left, _):
            return coefficients(expr.arguments[0] + -expr.arguments[1], variable)
        case "neg", (terms,):
            return tuple(each if each is ZERO else -each for each in terms)
        case "/", (terms, (bottom,)):
            return tuple(each if each is ZERO else each / bottom for each in terms)
        case "^", (_, (exponent,)) if rational_value(exponent) == 2:
            return coefficients(expr.arguments[0] * expr.arguments[0], variable)
        case "*", (left, right) if len(left) + len(right) <= 4:
            product: list[Expr] = [ZERO] * (len(left) + len(right) - 1)
            for i, a in enumerate(left):
                for j, b in enumerate(right):
                    product[i + j] = _plus(product[i + j], _times(a, b))
            return tuple(product)
    return ()


def _plus(left: Expr, right: Expr) -> Expr:
    return right if left is ZERO else left if right is ZERO else left + right


def _times(left: Expr, right: Expr) -> Expr:
    return ZERO if ZERO in (left, right) else right if left is ONE else left if right is ONE else left * right
