"""Formulas as LaTeX. Only our own trees are typeset; a manuscript's LaTeX is always shown as text."""

import re
from functools import lru_cache

from orbitcheck.formula.definitions import Definition
from orbitcheck.formula.sentence import Declaration, Family, Relation
from orbitcheck.formula.text import ATOM, POWER, PRODUCT, SUM, binding
from orbitcheck.formula.tree import REALS as REAL_LINE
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
    walk,
)

_GREEK = re.compile(
    r"alpha|beta|[Gg]amma|[Dd]elta|epsilon|zeta|eta|[Tt]heta|iota|kappa|[Ll]ambda|mu|nu|[Xx]i|[Pp]i|rho|[Ss]igma|tau"
    r"|[Pp]hi|chi|[Pp]si|[Oo]mega|ell"
)
_ACCENTS = {"hat": r"\hat{%s}", "bar": r"\bar{%s}", "tilde": r"\tilde{%s}", "under": r"\underline{%s}"}
_ACCENTS |= {"over": r"\overline{%s}", "star": r"{%s^{\star}}", "prime": r"{%s^{\prime}}"}
_RELATIONS = {"<": "<", "<=": r"\leq", "==": "=", "!=": r"\neq", ">=": r"\geq", ">": ">"}
_CONSTANTS = {"pi": r"\pi", "E": "e", "oo": r"\infty"}


@lru_cache(maxsize=1 << 14)
def latex(node: Node) -> str:
    match node:
        case Relation(operator, left, right):
            return f"{latex(left)} {_RELATIONS[operator]} {latex(right)}"
        case Definition():
            return f"{latex(node.head)} := {latex(node.body)}"
        case Declaration(variable, domain):
            return rf"{latex(variable)} \in {latex(domain)}"
        case Family(size, each, True):
            return rf"\Delta_{{{latex(size)}-1}}" + ("" if each.low is ZERO else rf"(\geq {latex(each.low)})")
        case Family(size, each):
            return f"{{{latex(each)}}}^{{{latex(size)}}}"
        case Interval(low, high, includes_low, includes_high, integer):
            if integer:
                return rf"\{{{latex(low)}, \ldots{f', {latex(high)}' if includes_high else ''}\}}"
            ends = f"{'(['[includes_low]}{latex(low)}, {latex(high)}{')]'[includes_high]}"
            return r"\mathbb{R}" if node is REAL_LINE else ends
        case Apply(operator, arguments):
            return _application(operator, arguments)
        case Over() | Limit() | Derivative():
            return _binder(node)
        case Number(value):
            fraction = rf"{'-' * (value < 0)}\frac{{{abs(value.numerator)}}}{{{value.denominator}}}"
            return str(value) if value.denominator == 1 else fraction
        case Constant(name):
            return _CONSTANTS[name]
        case Variable(name):
            return _name(name)
        case Item(family, index):
            return _name(family.name, latex(index))
        case Call(name, arguments, primes):
            marks = "^{" + r"\prime" * primes + "}" if primes else ""
            return f"{{{_name(name)}}}{marks}{_bracketed(*arguments)}"
    raise TypeError(f"cannot typeset {type(node).__name__}")


def _application(operator: str, arguments: tuple[Expr, ...]) -> str:
    match operator, *arguments:
        case "derivative", rule, _:
            return latex(rule)
        case "+" | "-", left, right:
            return f"{latex(left)} {operator} {_operand(right, PRODUCT)}"
        case "*", left, right:
            second = _operand(right, PRODUCT)
            joint = r" \cdot " if re.match(r"[0-9]|\\frac", second) else r"\,"
            return f"{_operand(left, PRODUCT, followed=True)}{joint}{second}"
        case "/", top, bottom:
            return rf"\frac{{{latex(top)}}}{{{latex(bottom)}}}"
        case "^", base, exponent:
            power = latex(exponent) if not _is_tall(exponent) else _inline(exponent)
            return f"{{{_operand(base, ATOM, followed=True)}}}^{{{power}}}"
        case "neg", operand:
            return f"-{_operand(operand, PRODUCT)}"
        case "sqrt", operand:
            return rf"\sqrt{{{latex(operand)}}}"
        case "abs", operand:
            return rf"\left|{latex(operand)}\right|"
    return rf"\mathrm{{{operator}}}{_bracketed(*arguments)}"


def _binder(node: Over | Limit | Derivative) -> str:
    body, variable = _operand(node.body, PRODUCT), latex(node.variable)
    match node:
        case Over("integral", _, _, span):
            return rf"\int_{{{latex(span.low)}}}^{{{latex(span.high)}}} {body}\,d{{{variable}}}"
        case Over("sum" | "prod" as operator, _, _, span):
            return rf"\{operator}_{{{variable}={latex(span.low)}}}^{{{latex(span.high)}}} {body}"
        case Over(operator, _, _, span):
            return rf"\{operator}_{{{variable} \in {latex(span)}}} {body}"
        case Limit(_, _, target, side):
            arrow = {"+": r"\downarrow", "-": r"\uparrow", "": r"\to"}[side]
            return rf"\lim_{{{variable} {arrow} {latex(target)}}} {body}"
    return rf"\partial_{{{variable}}} {body}"


def _operand(expr: Expr, least: int, followed: bool = False) -> str:
    """With brackets if it would otherwise fall apart, start with a sign, or swallow what follows."""
    written = latex(expr)
    swallows = followed and _ends_open(expr)
    loose = binding(expr) < least or (least > SUM and written.startswith("-") and not (followed and least < POWER))
    return _bracketed(expr) if loose or swallows else written


def _ends_open(expr: Expr) -> bool:
    if isinstance(expr, Apply) and expr.operator in ("*", "neg"):
        return _ends_open(expr.arguments[-1])
    return isinstance(expr, Over | Limit | Derivative)


def _inline(exponent: Expr) -> str:
    if isinstance(exponent, Apply) and exponent.operator == "/":
        top, bottom = exponent.arguments
        return f"{_operand(top, PRODUCT, followed=True)}/{_operand(bottom, POWER)}"
    return latex(exponent)


def _is_tall(expr: Expr) -> bool:
    return any(isinstance(part, Over) or (isinstance(part, Apply) and part.operator == "/") for part in walk(expr))


def _bracketed(*arguments: Expr) -> str:
    inner = ", ".join(map(latex, arguments))
    if any(map(_is_tall, arguments)):
        return rf"\left({{{inner}}}\right)"
    return (
        f"({{{inner}}})" if inner.startswith("-") else f"({inner})"
    )  # The braces keep a sign from spacing as a minus.


def _name(name: str, index: str = "") -> str:
    """`mu_hat_n` is μ̂ with the subscript n."""
    first, *rest = [piece for piece in name.split("_") if piece] or ["x"]
    symbol = _word(first)
    for piece in rest:
        symbol = _ACCENTS[piece] % symbol if piece in _ACCENTS else symbol
    subscripts = [_word(piece) for piece in rest if piece not in _ACCENTS] + [index] * bool(index)
    return f"{symbol}_{{{','.join(subscripts)}}}" if subscripts else symbol


def _word(word: str) -> str:
    if _GREEK.fullmatch(word):
        return r"{\varepsilon}" if word == "epsilon" else rf"{{\{word}}}"
    return word if len(word) == 1 or word.isdigit() else rf"\mathrm{{{word}}}"
