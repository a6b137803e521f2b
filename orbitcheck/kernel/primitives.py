"""The few functions that the kernel reasons about, and where each is defined.

They are `+ - * / ^ neg min max abs exp log sin cos asin atan erfc`. Each is continuous on its domain.
"""

from contextlib import suppress
from fractions import Fraction
from functools import lru_cache

from orbitcheck.errors import InputError
from orbitcheck.formula.parse import parse_expression
from orbitcheck.formula.rational import rational_value
from orbitcheck.formula.substitution import substitute
from orbitcheck.formula.tree import ONE, PI, Apply, E, Expr, Number, Variable, apply, number
from orbitcheck.kernel.rejection import Rejected
from orbitcheck.kernel.signs import NONNEGATIVE, NONZERO, POSITIVE, Signs

_ARITY = dict.fromkeys(("+", "-", "*", "/", "^", "min", "max"), 2)
_ARITY |= dict.fromkeys(("neg", "abs", "exp", "log", "sin", "cos", "asin", "atan", "erfc"), 1)

# Each has exactly the domain of the function that it replaces.
_SPELLED_OUT = {
    "sqrt": "u^(1/2)",
    "erf": "1 - erfc(u)",
    "tan": "sin(u)/cos(u)",
    "cot": "cos(u)/sin(u)",
    "sec": "1/cos(u)",
    "csc": "1/sin(u)",
    "acos": "pi/2 - asin(u)",
    "sinh": "(exp(u) - exp(-u))/2",
    "cosh": "(exp(u) + exp(-u))/2",
    "tanh": "1 - 2/(exp(2*u) + 1)",
    "coth": "1 + 2/(exp(2*u) - exp(0))",
    "sech": "2/(exp(u) + exp(-u))",
    "csch": "2/(exp(u) - exp(-u))",
    "asinh": "log(u + (u^2 + 1)^(1/2))",
    "acosh": "log(u + (u - 1)^(1/2)*(u + 1)^(1/2))",
    "atanh": "log((1 + u)/(1 - u))/2",
}
_TEMPLATES = {name: parse_expression(text) for name, text in _SPELLED_OUT.items()}


@lru_cache(maxsize=1 << 16)
def primitive(expr: Expr) -> Expr:
    """The same function in primitives, with rational constants worked out. Anything not elementary is rejected."""
    match expr:
        case Number() | Variable():
            return expr
        case Apply("derivative", (rule, body)):
            return primitive(rule + 0 * body)
        case Apply(name, (argument,)) if name in _TEMPLATES:
            return primitive(substitute(_TEMPLATES[name], {"u": argument}))
        case Apply(name, arguments) if _ARITY.get(name) == len(arguments):
            expr = Apply(name, tuple(map(primitive, arguments)))
            with suppress(InputError):  # A number too large to write out stays as it is.
                if (
                    all(isinstance(each, Number) for each in expr.arguments)
                    and (value := rational_value(expr)) is not None
                ):
                    return number(value)
            return expr
    if expr is PI or expr is E:
        return PI if expr is PI else apply("exp", ONE)
    raise Rejected("a formula is not an elementary real expression")


def conditions(expr: Expr) -> list[tuple[Expr, Signs]]:
    """What makes a primitive defined, once its arguments are. Only a power can be defined without it."""
    match expr:
        case Apply("/", (_, bottom)):
            return [(bottom, NONZERO)]
        case Apply("log", (argument,)):
            return [(argument, POSITIVE)]
        case Apply("asin", (argument,)):
            return [(1 - argument, NONNEGATIVE), (1 + argument, NONNEGATIVE)]
        case Apply("^", (base, Number(exponent))) if exponent.denominator == 1:
            return [] if exponent > 0 else [(base, NONZERO)]
        case Apply("^", (base, Number(exponent))):
            return [(base, NONNEGATIVE if exponent > 0 else POSITIVE)]
        case Apply("^", (base, exponent)):
            return [(base, NONNEGATIVE), (apply("max", base, exponent), POSITIVE)]
    return []


def is_doubtful(node: object) -> bool:
    """Whether this node may have a value, at least by some convention, where its conditions fail."""
    match node:
        case Apply("^", (_, exponent)):
            return rational_value(exponent) in (None, Fraction(0))
    return isinstance(node, Apply) and node.operator == "derivative"
