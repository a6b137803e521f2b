"""Solving a relation for one variable, to aim at its boundary. Each answer is a guess, checked where it is used."""

from orbitcheck.formula.sentence import Relation
from orbitcheck.formula.substitution import free_names
from orbitcheck.formula.tree import ZERO, Apply, Expr, Variable, apply
from orbitcheck.methods.precision.landmarks import coefficients

_INVERSES = {"exp": "log", "log": "exp", "neg": "neg"}
_INVERSES |= {name: f"a{name}" for name in ("sin", "cos", "tan", "sinh", "cosh", "tanh")}


def solutions(relation: Relation, variable: Variable) -> list[Expr]:
    if variable.name not in free_names(relation.right):
        return _undo(relation.left, relation.right, variable)
    if variable.name not in free_names(relation.left):
        return _undo(relation.right, relation.left, variable)
    return _undo(relation.left - relation.right, ZERO, variable)


def _undo(expr: Expr, value: Expr, variable: Variable) -> list[Expr]:
    if expr is variable:
        return [value]
    if not isinstance(expr, Apply):
        return []
    holders = [each for each in expr.arguments if variable.name in free_names(each)]
    if len(holders) == 1:
        return [root for each in _inverses(expr, value, holders[0]) for root in _undo(holders[0], each, variable)]
    match coefficients(expr - value, variable):
        case constant, slope:
            return [-constant / slope]
        case c, b, a:
            spread = apply("sqrt", b**2 - 4 * a * c)
            return [(spread - b) / (2 * a), (-spread - b) / (2 * a)]
    return []


def _inverses(expr: Apply, value: Expr, unknown: Expr) -> list[Expr]:
    first = expr.arguments[0] is unknown
    other = expr.arguments[-1 if first else 0]
    match expr.operator:
        case "+":
            return [value - other]
        case "-":
            return [value + other if first else other - value]
        case "*":
            return [value / other]
        case "/":
            return [value * other if first else other / value]
        case "^" if first:
            return [value ** (1 / other), -(value ** (1 / other))]
        case "^":
            return [apply("log", value) / apply("log", other)]
        case "sqrt":
            return [value**2]
        case "abs":
            return [value, -value]
        case "min" | "max":
            return [value]
    return [apply(_INVERSES[expr.operator], value)] if expr.operator in _INVERSES else []
