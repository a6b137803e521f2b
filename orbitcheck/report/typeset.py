"""Laying out formulas. Only our own trees are typeset; a manuscript's LaTeX is always shown as text."""

from functools import lru_cache

from orbitcheck.formula.definitions import Definition
from orbitcheck.formula.sentence import Declaration, Family, Relation
from orbitcheck.formula.text import ATOM, POWER, PRODUCT, SUM, binding
from orbitcheck.formula.tree import (
    ONE,
    REALS,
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
    children,
    number,
)
from orbitcheck.report.markup import Latex, MathML

_SIGNS = {"<=": "≤", ">=": "≥", "==": "=", "!=": "≠", "-": "−", "sum": "∑", "prod": "∏"}
_SYMBOLS = {"E": "e", "oo": "∞"}
_ACCENTS, _MARKS = ("hat", "bar", "tilde", "under", "over"), {"star": "⋆", "prime": "′"}


class Typesetter:
    def __init__(self, markup: Latex | MathML) -> None:
        self._markup = markup
        self.of = lru_cache(maxsize=1 << 14)(self._of)

    def halves(self, relation: Relation) -> tuple[str, str]:
        """The left side, and the rest, for a line to break between."""
        return self.of(relation.left), self._infix(self._markup.row(), relation.operator, self.of(relation.right))

    def _of(self, node: Node) -> str:
        markup = self._markup
        match node:
            case Relation(operator, left, right):
                return self._infix(self.of(left), operator, self.of(right))
            case Definition():
                return self._infix(self.of(node.head), ":=", self.of(node.body))
            case Declaration(variable, domain):
                return self._infix(self.of(variable), "∈", self.of(domain))
            case Family(size, each, True):
                simplex = markup.scripts(markup.word("Delta"), self.of(size - ONE))
                floor = markup.fenced(markup.row(markup.sign("≥"), self.of(each.low)), "()")
                return simplex if each.low is ZERO else markup.row(simplex, floor)
            case Family(size, each):
                return markup.scripts(self.of(each), above=self.of(size))
            case Interval():
                return self._interval(node)
            case Apply(operator, arguments):
                return self._application(operator, arguments)
            case Over() | Limit() | Derivative():
                return self._binder(node)
            case Number(value) if value < 0 or value.denominator != 1:
                return self.of(-number(-value) if value < 0 else number(value.numerator) / value.denominator)
            case Number(value):
                return markup.word(str(value))
            case Constant(name):
                return markup.word(_SYMBOLS.get(name, name))
            case Variable(name):
                return self._name(name)
            case Item(family, index):
                return self._name(family.name, self.of(index))
            case Call(name, arguments, primes):
                return markup.row(self._name(name + "_prime" * primes), self._bracketed(*arguments))
        raise TypeError(f"cannot typeset {type(node).__name__}")

    def _interval(self, span: Interval) -> str:
        markup, low, high = self._markup, self.of(span.low), self.of(span.high)
        if span.integer:
            last = [high] if span.includes_high else []
            return markup.fenced(self._listed(low, markup.word("…"), *last), "{}")
        fences = ("[" if span.includes_low else "(") + ("]" if span.includes_high else ")")
        return markup.word("ℝ") if span is REALS else markup.fenced(self._listed(low, high), fences, _is_tall(span))

    def _application(self, operator: str, arguments: tuple[Expr, ...]) -> str:
        markup = self._markup
        match operator, arguments:
            case "derivative", (rule, _):
                return self.of(rule)
            case "+" | "-", (left, right):
                return self._infix(self.of(left), operator, self._operand(right, PRODUCT))
            case "*", (left, right):
                joint = markup.sign("·") if _could_merge(right) else markup.space()
                return markup.row(self._operand(left, PRODUCT, followed=True), joint, self._operand(right, PRODUCT))
            case "/", (top, bottom):
                return markup.fraction(self.of(top), self.of(bottom))
            case "^", (base, Apply("/", (top, bottom))):
                slash = markup.sign("/", prefix=True)
                exponent = markup.row(self._operand(top, PRODUCT, followed=True), slash, self._operand(bottom, POWER))
                return markup.scripts(self._operand(base, ATOM, followed=True), above=exponent)
            case "^", (base, power):
                return markup.scripts(self._operand(base, ATOM, followed=True), above=self.of(power))
            case "neg", (operand,):
                return markup.row(markup.sign("−", prefix=True), self._operand(operand, PRODUCT))
            case "sqrt", (operand,):
                return markup.root(self.of(operand))
            case "abs", (operand,):
                return markup.fenced(self.of(operand), "||", _is_tall(operand))
        return markup.row(markup.word(operator), self._bracketed(*arguments))

    def _binder(self, node: Over | Limit | Derivative) -> str:
        markup, body, variable = self._markup, self._operand(node.body, PRODUCT), self.of(node.variable)
        match node:
            case Over("integral", _, _, span):
                sign = markup.scripts(markup.sign("∫"), self.of(span.low), self.of(span.high))
                return markup.row(sign, body, markup.space(), markup.word("d"), variable)
            case Over("sum" | "prod" as operator, _, _, span):
                start = self._infix(variable, "==", self.of(span.low))
                head = markup.scripts(markup.sign(_SIGNS[operator]), start, self.of(span.high), stacked=True)
            case Over(operator, _, _, span):
                head = markup.scripts(markup.sign(operator), self._infix(variable, "∈", self.of(span)), stacked=True)
            case Limit(_, _, target, side):
                approach = self._infix(variable, {"+": "↓", "-": "↑", "": "→"}[side], self.of(target))
                head = markup.scripts(markup.sign("lim"), approach, stacked=True)
            case _:
                head = markup.scripts(markup.word("∂"), variable)
        return markup.row(head, body)

    def _operand(self, expr: Expr, least: int, followed: bool = False) -> str:
        """With brackets if it would otherwise fall apart, start with a sign, or swallow what follows."""
        may_lead = least == SUM or (followed and least < POWER)
        starts_negative = isinstance(first := _first_factor(expr), Apply) and first.operator == "neg"
        loose = binding(expr) < least or (starts_negative and not may_lead) or (followed and _ends_open(expr))
        return self._bracketed(expr) if loose else self.of(expr)

    def _bracketed(self, *arguments: Expr) -> str:
        return self._markup.fenced(self._listed(*map(self.of, arguments)), "()", any(map(_is_tall, arguments)))

    def _infix(self, left: str, sign: str, right: str) -> str:
        return self._markup.row(left, self._markup.sign(_SIGNS.get(sign, sign)), right)

    def _listed(self, *parts: str) -> str:
        return self._markup.row(*[each for part in parts for each in (self._markup.sign(","), part)][1:])

    def _name(self, name: str, index: str = "") -> str:
        """`mu_hat_n` is μ̂ with the subscript n."""
        markup = self._markup
        first, *rest = [piece for piece in name.split("_") if piece] or ["x"]
        symbol = markup.word("ℓ" if first == "ell" else first)
        for piece in rest:
            if piece in _ACCENTS:
                symbol = markup.accent(piece, symbol)
        below = [markup.word(piece) for piece in rest if piece not in (*_ACCENTS, *_MARKS)]
        if index:
            below.append(index)
        above = [markup.sign(_MARKS[piece], prefix=True) for piece in rest if piece in _MARKS]
        if not below and not above:
            return symbol
        return markup.scripts(symbol, self._listed(*below) if below else "", markup.row(*above) if above else "")


LATEX, MATHML = Typesetter(Latex()), Typesetter(MathML())


def _first_factor(expr: Expr) -> Expr:
    return _first_factor(expr.arguments[0]) if isinstance(expr, Apply) and expr.operator == "*" else expr


def _could_merge(factor: Expr) -> bool:
    """Beside the factor before it, it would read as more digits or as a mixed number."""
    match _first_factor(factor):
        case Number() | Apply("/") | Apply("^", (Number(), _)):
            return True
    return False


def _ends_open(expr: Expr) -> bool:
    if isinstance(expr, Apply) and expr.operator in ("*", "neg"):
        return _ends_open(expr.arguments[-1])
    return isinstance(expr, Over | Limit | Derivative)


@lru_cache(maxsize=1 << 14)
def _is_tall(node: Node) -> bool:
    if isinstance(node, Apply) and node.operator in ("/", "^"):
        return node.operator == "/" or _is_tall(node.arguments[0])
    return isinstance(node, Over | Limit) or any(map(_is_tall, children(node)))
