"""Writing formulas in the notation that `parse` reads."""

from functools import lru_cache

from orbitcheck.formula.sentence import Chain, Declaration, Family, Relation, Sentence
from orbitcheck.formula.tree import (
    ZERO,
    Apply,
    Call,
    Constant,
    Derivative,
    Expr,
    Interval,
    Item,
    Limit,
    Node,
    Number,
    Over,
    Variable,
)

SUM, PRODUCT, SIGN, POWER, ATOM = range(5)
_BINDING = {"+": SUM, "-": SUM, "*": PRODUCT, "/": PRODUCT, "neg": SIGN, "^": POWER}


def binding(expr: Expr) -> int:
    """How tightly the expression holds together, which decides where brackets go."""
    match expr:
        case Apply("derivative", (rule, _)):
            return binding(rule)
        case Apply(operator):
            return _BINDING.get(operator, ATOM)
        case Number(value):
            return PRODUCT if value.denominator != 1 else SIGN if value < 0 else ATOM
    return ATOM


@lru_cache(maxsize=1 << 14)
def text(node: Node, power: str = "^") -> str:
    """Give `power="**"` for text that Python's own parser must read too."""

    def inner(child: Node, least: int = SUM) -> str:
        written = text(child, power)
        return f"({written})" if isinstance(child, Expr) and binding(child) < least else written

    match node:
        case Number(value):
            return str(value)
        case Constant(name) | Variable(name):
            return name
        case Item(family, index):
            return f"{family.name}[{inner(index)}]"
        case Apply("derivative", (rule, _)):
            return inner(rule)
        case Apply("neg", (operand,)):
            return f"-{inner(operand, POWER)}"
        case Apply("^", (base, exponent)):
            return f"{inner(base, ATOM)}{power}{inner(exponent, POWER)}"
        case Apply("+" | "-" as operator, (left, right)):
            return f"{inner(left)} {operator} {inner(right, PRODUCT)}"
        case Apply("*" | "/" as operator, (left, right)):
            return f"{inner(left, PRODUCT)}{operator}{inner(right, POWER)}"
        case Apply(name, arguments):
            return f"{name}({', '.join(map(inner, arguments))})"
        case Call(name, arguments, primes):
            return name + "'" * primes + f"({', '.join(map(inner, arguments))})"
        case Derivative(body, variable):
            return f"diff({inner(body)}, {inner(variable)})"
        case Over(operator, body, variable, span):
            return f"{operator}({inner(body)} for {variable.name} in {inner(span)})"
        case Limit(body, variable, target, side):
            return f"limit({inner(body)} for {variable.name} -> {inner(target)}{side})"
        case Interval(low, high, _, _, True):
            return f"{inner(low)}..{inner(high)}"
        case Interval(low, high, includes_low, includes_high):
            return f"{'(['[includes_low]}{inner(low)}, {inner(high)}{')]'[includes_high]}"
        case Family(size, each, True):
            return f"simplex({inner(size)}{'' if each.low is ZERO else ', ' + inner(each.low)})"
        case Family(size, each):
            return f"{inner(each)}{power}{inner(size, ATOM)}"
        case Declaration(variable, domain):
            return f"{variable.name} in {inner(domain)}"
        case Relation(operator, left, right):
            return f"{inner(left)} {operator} {inner(right)}"
        case Sentence(declarations, assumptions, relation):
            conditions = ", ".join(map(inner, declarations + assumptions))
            return inner(relation) + (f" for {conditions}" if conditions else "")
    raise TypeError(f"not a formula: {type(node).__name__}")


def chain_text(chain: Chain) -> str:
    return text(chain[0].left) + "".join(f" {link.operator} {text(link.right)}" for link in chain)
