"""Differentiation. Wherever an expression and its rule are both defined, the rule is the derivative.

So a rule is undefined at a kink or at the edge of a function's domain, and never takes a conventional value there.
"""

from collections.abc import Callable, Mapping
from functools import cache, lru_cache

from orbitcheck.errors import InputError
from orbitcheck.formula.parse import parse_expression
from orbitcheck.formula.rational import rational_value
from orbitcheck.formula.substitution import free_names, fresh_variable, substitute
from orbitcheck.formula.tree import ONE, ZERO, Apply, Expr, Item, Over, Variable, apply, integers

_RULES = {
    "neg": "-1",
    "exp": "exp(u)",
    "log": "1/u",
    "sqrt": "1/(2*sqrt(u))",
    "abs": "u/abs(u)",
    "erf": "2*exp(-u^2)/sqrt(pi)",
    "erfc": "-2*exp(-u^2)/sqrt(pi)",
    "sin": "cos(u)",
    "cos": "-sin(u)",
    "tan": "1 + tan(u)^2",
    "cot": "-1 - cot(u)^2",
    "sec": "sec(u)*tan(u)",
    "csc": "-csc(u)*cot(u)",
    "asin": "1/sqrt(1 - u^2)",
    "acos": "-1/sqrt(1 - u^2)",
    "atan": "1/(1 + u^2)",
    "sinh": "cosh(u)",
    "cosh": "sinh(u)",
    "tanh": "sech(u)^2",
    "coth": "-csch(u)^2",
    "sech": "-sech(u)*tanh(u)",
    "csch": "-csch(u)*coth(u)",
    "asinh": "1/sqrt(u^2 + 1)",
    "acosh": "1/sqrt(u^2 - 1)",
    "atanh": "1/(1 - u^2)",
}
_OUTER_SLOPES = {name: parse_expression(rule) for name, rule in _RULES.items()}


@lru_cache(maxsize=1 << 12)
def differentiate(root: Expr, variable: Variable | Item) -> Expr:
    """The rule for the derivative in one variable. For an item, every other spelling of an item is held fixed."""

    @cache
    def slope(expr: Expr) -> Expr:
        if expr is variable:
            return ONE
        if not free_names(variable) <= free_names(expr):
            return ZERO
        if isinstance(expr, Over) and isinstance(variable, Variable) and variable.name in free_names(expr.range):
            raise InputError(f"cannot differentiate in {variable}, on which the range of the {expr.operator} depends")
        if isinstance(expr, Over) and expr.variable.name in free_names(variable):
            return ZERO
        if isinstance(expr, Item) and isinstance(variable, Item):
            return ZERO
        return _chain_rule(expr, slope)

    return slope(root)


def differentiate_in_item(root: Expr, item: Item, sizes: Mapping[str, Expr]) -> Expr:
    """The rule for the derivative in `y[j]`, which is also one of the terms of each sum over the whole family."""

    def slope(expr: Expr, summed: frozenset[Expr]) -> Expr:
        match expr:
            case _ if item.family.name not in free_names(expr):
                return ZERO
            case Item(_, index) if expr is item or index in summed:
                return ONE if expr is item else ZERO
            case Over("sum", body, bound, span) if span is integers(ONE, sizes.get(item.family.name, ZERO)):
                index = fresh_variable(bound.name, free_names(expr) | free_names(item) | set(map(str, summed)))
                body = substitute(body, {bound.name: index})
                own_term = substitute(differentiate(body, Item(item.family, index)), {index.name: item.index})
                return _plus(own_term, _sum(slope(body, summed | {index}), Over("sum", body, index, span)))
            case Apply():
                return _chain_rule(expr, lambda part: slope(part, summed))
        raise InputError(f"cannot tell how {expr} depends on {item}")

    return slope(root, frozenset())


def _chain_rule(expr: Expr, slope: Callable[[Expr], Expr]) -> Expr:
    match expr:
        case Apply("derivative", (rule, _)):
            return slope(rule)
        case Apply("+", (left, right)):
            return _plus(slope(left), slope(right))
        case Apply("-", (left, right)):
            return _minus(slope(left), slope(right))
        case Apply("*", (left, right)):
            return _plus(_times(slope(left), right), _times(left, slope(right)))
        case Apply("/", (top, bottom)):
            return _minus(_divided(slope(top), bottom), _divided(_times(top, slope(bottom)), bottom**2))
        case Apply("^", (base, exponent)):
            through_exponent = _times(expr * apply("log", base), slope(exponent))
            return _plus(_times(_power_rule(base, exponent), slope(base)), through_exponent)
        case Apply("min" | "max" as extreme, (left, right)):
            spread = slope(apply("abs", left - right))
            return _divided((_plus if extreme == "max" else _minus)(slope(left + right), spread), ONE + ONE)
        case Apply(function, (argument,)):
            return _times(substitute(_OUTER_SLOPES[function], {"u": argument}), slope(argument))
        case Over("sum", body, _, span) if span.includes_low and span.includes_high:
            return _sum(slope(body), expr)
    raise InputError(f"cannot differentiate {expr}; move the derivative inside it")


def _power_rule(base: Expr, exponent: Expr) -> Expr:
    power = rational_value(exponent)
    if power is None or power.denominator != 1:
        return exponent * base**exponent / base
    return exponent if power in (0, 1) else exponent * (base if power == 2 else base ** (power - 1))


def _sum(body: Expr, like: Over) -> Expr:
    return ZERO if body is ZERO else Over("sum", body, like.variable, like.range)


def _plus(left: Expr, right: Expr) -> Expr:
    return right if left is ZERO else left if right is ZERO else left + right


def _minus(left: Expr, right: Expr) -> Expr:
    return left if right is ZERO else -right if left is ZERO else left - right


def _times(left: Expr, right: Expr) -> Expr:
    return ZERO if ZERO in (left, right) else right if left is ONE else left if right is ONE else left * right


def _divided(top: Expr, bottom: Expr) -> Expr:
    return ZERO if top is ZERO else top / bottom
