"""Reading the notation, as docs/notation.md describes it. Text is never executed."""

from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache, reduce
from typing import TypeVar

from orbitcheck.errors import InputError
from orbitcheck.formula.rational import rational_value
from orbitcheck.formula.sentence import OPPOSITE, Chain, Declaration, Family, Relation
from orbitcheck.formula.tokens import END, Tokens
from orbitcheck.formula.tree import (
    CONTINUOUS_OPERATORS,
    FUNCTIONS,
    INDEXED_OPERATORS,
    INFINITY,
    ONE,
    PI,
    REALS,
    ZERO,
    Apply,
    Call,
    Derivative,
    E,
    Expr,
    Interval,
    Item,
    Limit,
    Node,
    Over,
    Variable,
    apply,
    children,
    integers,
    number,
    walk,
)

MOST_NESTING, MOST_DEPTH, MOST_EXPONENT, MOST_DIGITS, MOST_DERIVATIVES = 60, 200, 10_000, 2_000, 12

CONSTANTS = {"pi": PI, "E": E, "oo": INFINITY}
_RELATION_CALLS = {"Eq": "==", "Ne": "!=", "Lt": "<", "Le": "<=", "Gt": ">", "Ge": ">="}
_SYNONYMS = {"Abs": "abs", "Min": "min", "Max": "max", "ln": "log", "lim": "limit", "Derivative": "diff"}
_SYNONYMS |= {f"{arc}{name}": f"a{name}" for arc in ("arc", "ar") for name in ("sinh", "cosh", "tanh")}
_SYNONYMS |= {f"arc{name}": f"a{name}" for name in ("sin", "cos", "tan")}
_SHORTHANDS: dict[tuple[str, int], Callable[..., Expr]] = {
    ("S", 1): lambda value: value,
    ("Integer", 1): lambda value: value,
    ("Rational", 2): lambda top, bottom: top / bottom,
    ("Pow", 2): lambda base, exponent: base**exponent,
    ("root", 2): lambda base, degree: base ** (1 / degree),
    ("log", 2): lambda value, base: apply("log", value) / apply("log", base),
    ("asec", 1): lambda value: apply("acos", 1 / value),
    ("acsc", 1): lambda value: apply("asin", 1 / value),
    ("asech", 1): lambda value: apply("acosh", 1 / value),
    ("acsch", 1): lambda value: apply("asinh", 1 / value),
    ("acoth", 1): lambda value: apply("atanh", 1 / value),
}

Parsed = TypeVar("Parsed")


def parse_expression(text: str) -> Expr:
    return parse_whole(text, Parser.expression)


@lru_cache(maxsize=4096)
def parse_chain(text: str) -> Chain:
    """`0 < x <= 1` gives two links."""
    return parse_whole(text, Parser.chain)


def parse_domain(text: str) -> Interval | Family:
    return parse_whole(text, Parser.domain)


@lru_cache(maxsize=4096)
def parse_declarations(text: str) -> tuple[Declaration, ...]:
    """`x, y in (0, oo); n in 1..oo`. A comma may stand for the semicolon."""
    return parse_whole(text, Parser.declarations)


def parse_whole(text: str, rule: Callable[["Parser"], Parsed]) -> Parsed:
    parser = Parser(text)
    parsed = rule(parser)
    if parser.peek() != END:
        parser.fail("expected an operator such as *" if parser.peek()[0].isalnum() else "unexpected symbol")
    for node in parsed if isinstance(parsed, tuple) else [parsed]:
        if isinstance(node, Node):
            enforce_limits(node)
    return parsed


@lru_cache(maxsize=1 << 14)
def enforce_limits(root: Node) -> None:
    depths: dict[Node, int] = {}
    for node in walk(root):
        depths[node] = 1 + max((depths[child] for child in children(node)), default=0)
        if depths[node] > MOST_DEPTH:
            raise InputError(f"the formula has too many operations in a row (the limit is {MOST_DEPTH})")
        if isinstance(node, Apply):
            if node.operator == "^" and abs(rational_value(node.arguments[1]) or Fraction()) > MOST_EXPONENT:
                raise InputError(f"an exponent is too large (the limit is {MOST_EXPONENT:,})")
            rational_value(node)


class Parser(Tokens):
    _nesting = 0

    def chain(self) -> Chain:
        if self.peek() in _RELATION_CALLS and self.peek(1) == "(":
            operator = _RELATION_CALLS[self.take()]
            self.take()
            left, _, right, _ = self.expression(), self.expect(","), self.expression(), self.expect(")")
            return (Relation(operator, left, right),)
        links: list[Relation] = []
        left = self.expression()
        while operator := self.skip(*OPPOSITE):
            links.append(Relation(operator, left, left := self.expression()))
        if not links:
            self.fail("expected an operator, or a relation such as <= or ==")
        return tuple(links)

    def declarations(self) -> tuple[Declaration, ...]:
        declared: list[Declaration] = []
        while True:
            variables = [self.variable()]
            while self.skip(","):
                variables.append(self.variable())
            self.expect("in")
            domain = self.domain()
            declared += [Declaration(variable, domain) for variable in variables]
            if not self.skip(",", ";"):
                return tuple(declared)

    def domain(self) -> Interval | Family:
        if self.skip("simplex"):
            self.expect("(")
            size = self.expression()
            least = self.expression() if self.skip(",") else ZERO
            self.expect(")")
            return Family(size, Interval(least, ONE, True, True, False), True)
        each = self.interval()
        return Family(self.signed(), each, False) if self.skip("^") else each

    def interval(self) -> Interval:
        if self.skip("R", "Reals"):
            return REALS
        opening = self.skip("(", "[")
        low = self.expression()
        if not opening:
            self.expect("..")
            return integers(low, self.expression())
        self.expect(",")
        high, closing = self.expression(), self.expect(")", "]")
        return Interval(
            low, high, opening == "[" and low is not -INFINITY, closing == "]" and high is not INFINITY, False
        )

    def variable(self) -> Variable:
        if self.peek() in CONSTANTS:
            self.fail("a constant's name cannot name a variable")
        return Variable(self.name())

    def expression(self) -> Expr:
        total = self.product()
        # In `x -> 0+)` the sign is the limit's side.
        while self.peek(1) != ")" and (operator := self.skip("+", "-")):
            total = apply(operator, total, self.product())
        return total

    def product(self) -> Expr:
        product = self.signed()
        while operator := self.skip("*", "/"):
            product = apply(operator, product, self.signed())
        return product

    def signed(self) -> Expr:
        self._nesting += 1
        if self._nesting > MOST_NESTING:
            self.fail(f"the formula is nested too deeply (the limit is {MOST_NESTING})")
        if sign := self.skip("+", "-"):
            result = -self.signed() if sign == "-" else self.signed()
        else:
            result = self.atom()
            if self.skip("^"):
                result = result ** self.signed()
        self._nesting -= 1
        return result

    def atom(self) -> Expr:
        if opening := self.skip("(", "|"):
            inner = self.expression()
            self.expect(")" if opening == "(" else "|")
            return inner if opening == "(" else apply("abs", inner)
        if self.peek().isascii() and self.peek().removeprefix(".")[:1].isdigit():
            return self.number()
        if not self.peek().isidentifier():
            self.fail("expected a number, a name or '('")
        name = self.take()
        primes = 0
        while self.skip("'"):
            primes += 1
        if primes or self.peek() == "(":
            return self.call(_SYNONYMS.get(name, name), primes)
        if self.skip("["):
            index, _ = self.expression(), self.expect("]")
            return Item(Variable(name), index)
        return CONSTANTS.get(name) or Variable(name)

    def number(self) -> Expr:
        if len(self.peek()) > MOST_DIGITS:
            self.fail(f"a number has too many digits (the limit is {MOST_DIGITS:,})")
        digits, _, exponent = self.take().lower().partition("e")
        value = number(Fraction(digits))
        return value * number(10) ** int(exponent) if exponent else value

    def call(self, name: str, primes: int) -> Expr:
        self.expect("(")
        arguments = [self.expression()]
        if not primes and self.skip("for"):
            result = self.binder(name, arguments[0])
        else:
            while self.skip(","):
                arguments.append(self.expression())
            if primes > MOST_DERIVATIVES:
                self.fail(f"a derivative's order is at most {MOST_DERIVATIVES}")
            result = Call(name, tuple(arguments), primes) if primes else self.function(name, arguments)
        self.expect(")")
        return result

    def binder(self, name: str, body: Expr) -> Expr:
        variable = self.variable()
        if name == "limit":
            self.expect("->")
            return Limit(body, variable, self.expression(), self.skip("+", "-"))
        if name not in INDEXED_OPERATORS | CONTINUOUS_OPERATORS:
            self.fail(f"{name} takes no 'for'")
        self.expect("in")
        span = self.interval()
        if span.integer != (name in INDEXED_OPERATORS):
            self.fail(
                f"{name} runs over " + ("an interval, such as (0, 1)," if span.integer else "integers, such as 1..n,")
            )
        return Over(name, body, variable, span)

    def function(self, name: str, arguments: list[Expr]) -> Expr:
        if shorthand := _SHORTHANDS.get((name, len(arguments))):
            return shorthand(*arguments)
        if name in FUNCTIONS:
            return apply(name, *arguments) if len(arguments) == 1 else self.fail(f"{name} takes one argument")
        if name in ("min", "max"):
            if len(arguments) < 2:
                self.fail(f"{name} takes two or more arguments")
            return reduce(lambda left, right: apply(name, left, right), arguments)
        return self.derivative(*arguments) if name == "diff" else Call(name, tuple(arguments), 0)

    def derivative(self, body: Expr, *arguments: Expr) -> Expr:
        """`diff(f, x, y)`, or `diff(f, x, 2)` for `diff(f, x, x)`."""
        variables: list[Variable | Item] = []
        for argument in arguments:
            if isinstance(argument, Variable | Item):
                variables.append(argument)
            elif variables and (order := rational_value(argument)) in range(1, MOST_DERIVATIVES + 1):
                variables += variables[-1:] * (int(order or 0) - 1)
            else:
                self.fail(f"diff takes variables, each with an optional order of at most {MOST_DERIVATIVES},")
        if not 1 <= len(variables) <= MOST_DERIVATIVES:
            self.fail(f"diff takes from 1 to {MOST_DERIVATIVES} variables")
        return reduce(Derivative, variables, body)
