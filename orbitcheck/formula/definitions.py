"""Definitions, and the expansion that removes them and derivatives from a formula.

As in a paper, a name that a definition leaves free takes its meaning from the place where the definition is used.
"""

from collections.abc import Mapping
from difflib import get_close_matches
from functools import lru_cache
from typing import Any

from orbitcheck.errors import InputError
from orbitcheck.formula.derivative import differentiate, differentiate_in_item
from orbitcheck.formula.parse import Parser, enforce_limits, parse_expression, parse_whole
from orbitcheck.formula.substitution import free_names, substitute
from orbitcheck.formula.tree import (
    FUNCTIONS,
    ZERO,
    AnyNode,
    Apply,
    Call,
    Derivative,
    Expr,
    Item,
    Limit,
    Node,
    Over,
    Variable,
    apply,
    rebuild,
    walk,
)

MOST_NODES = 50_000


class Definition(Node):
    """In `mean(g for Y) = integral(g*f(Y) for Y in R)`, the argument may mention Y, which the body `binds`."""

    name: str
    parameters: tuple[Variable, ...]
    binds: tuple[Variable, ...]
    body: Expr

    @property
    def head(self) -> Expr:
        return Call(self.name, self.parameters, 0) if self.parameters else Variable(self.name)

    def __repr__(self) -> str:
        return f"{self.head} = {self.body}"


@lru_cache(maxsize=4096)
def parse_definition(text: str) -> Definition:
    """`C = 1/45`, `h(t) = log(2*cosh(t))` or `sigma[j] = exp(t[j])`."""

    def definition(parser: Parser) -> Definition:
        if parser.peek() in FUNCTIONS:
            parser.fail("a built-in function cannot be redefined")
        name = parser.variable().name
        parameters: list[Variable] = []
        binds: tuple[Variable, ...] = ()
        if opening := parser.skip("(", "["):
            while not parameters or parser.skip(","):
                parameters.append(parser.variable())
            binds = (parser.variable(),) if parser.skip("for") else ()
            if len(set(parameters)) < len(parameters):
                parser.fail("a parameter is repeated")
            parser.expect(")" if opening == "(" else "]")
        head = Call(name, tuple(parameters), 0)
        if opening == "(" and parse_expression(str(head)) is not head:
            parser.fail(f"{head} is built in, so this function needs another name")
        parser.expect("==")
        body = parser.expression()
        for node in walk(body):
            if isinstance(node, Derivative) and node.variable in binds and set(parameters) & set(walk(node.body)):
                raise InputError(f"{name} cannot differentiate its argument; write {node} where {name} is used")
        return Definition(name, tuple(parameters), binds, body)

    return parse_whole(text, definition)


class Expansion:
    """Expands formulas under fixed definitions, and remembers in `used` which of them it needed."""

    def __init__(self, definitions: Mapping[str, Definition], sizes: Mapping[str, Expr] | None = None) -> None:
        self.used: dict[str, Definition] = {}
        self._definitions, self._sizes = definitions, sizes or {}
        self._bodies: dict[tuple[str, frozenset[Variable]], Expr | None] = {}
        # Where a family or its size is rebound, a sum up to that size may miss the item that is differentiated in.
        shapes = set(self._sizes).union(*map(free_names, self._sizes.values()))
        self._shapes = frozenset(map(Variable, shapes - definitions.keys()))

    def __call__(self, node: AnyNode) -> AnyNode:
        expanded = self._expand(node, frozenset())
        enforce_limits(expanded)
        return expanded

    def _expand(self, node: Node, bound: frozenset[Variable]) -> Any:
        match node:
            case Variable(name) if node not in bound and name in self._definitions:
                return self._call(name, (), 0, bound)
            case Item(family, index) if family not in bound and family.name in self._definitions:
                return self._call(family.name, (self._expand(index, bound),), 0, bound)
            case Call(name, arguments, primes):
                binds = self._definition(name).binds
                values = tuple(self._expand(each, bound.union(binds)) for each in arguments)
                return self._call(name, values, primes, bound)
            case Over(operator, body, variable, span):
                return Over(operator, self._expand(body, bound | {variable}), variable, self._expand(span, bound))
            case Limit(body, variable, target, side):
                return Limit(self._expand(body, bound | {variable}), variable, self._expand(target, bound), side)
            case Derivative(body, variable):
                if self._expand(variable, bound) is not variable:
                    raise InputError(f"cannot differentiate in {variable}, which is defined and not a variable")
                return self._derivative(self._expand(body, bound), variable, bound)
        return rebuild(node, lambda child: self._expand(child, bound))

    def _definition(self, name: str) -> Definition:
        if name not in self._definitions:
            raise InputError(f"unknown function {name!r}{suggestion(name, [*self._definitions, *FUNCTIONS])}")
        return self._definitions[name]

    def _call(self, name: str, arguments: tuple[Expr, ...], primes: int, bound: frozenset[Variable]) -> Expr:
        definition = self._definition(name)
        parameters = definition.parameters
        if len(arguments) != len(parameters) or (primes and len(parameters) != 1):
            problem = "cannot take a prime" if len(arguments) == len(parameters) else f"got {len(arguments)} arguments"
            raise InputError(f"{definition.head} {problem}")
        rebound = bound & self._shapes
        if (name, rebound) not in self._bodies:
            self._bodies[name, rebound] = None
            self._bodies[name, rebound] = self._expand(definition.body, rebound.union(parameters))
            self.used[name] = definition
        if (body := self._bodies[name, rebound]) is None:
            raise InputError(f"{name} is defined in terms of itself")
        for _ in range(primes):
            body = self._derivative(body, parameters[0], frozenset(parameters))
        return _applied(definition, body, arguments)

    def _derivative(self, body: Expr, variable: Variable | Item, bound: frozenset[Variable]) -> Expr:
        if isinstance(variable, Variable):
            rule = differentiate(body, variable)
        else:
            size = self._sizes.get(variable.family.name, ZERO)
            hidden = not bound.isdisjoint([variable.family, *walk(size)])
            rule = differentiate_in_item(body, variable, {} if hidden else self._sizes)
        if isinstance(variable, Item) or variable.name not in free_names(body):
            body += 0 * variable  # There is no derivative in a variable or an item that does not exist.
        return _within_size(apply("derivative", rule, body))


@lru_cache(maxsize=1 << 14)
def _applied(definition: Definition, body: Expr, arguments: tuple[Expr, ...]) -> Expr:
    values = {parameter.name: argument for parameter, argument in zip(definition.parameters, arguments, strict=True)}
    for name in sorted(values.keys() - free_names(body)):
        if isinstance(values[name], Apply) and not definition.binds:
            body += 0 * Variable(name)  # An argument must have a value even if the function ignores it.
    return _within_size(substitute(body, values, capture=[variable.name for variable in definition.binds]))


@lru_cache(maxsize=1 << 14)
def _within_size(expr: Expr) -> Expr:
    if len(walk(expr)) > MOST_NODES:
        raise InputError(f"the formula is too large once written out (the limit is {MOST_NODES:,} operations)")
    return expr


def suggestion(name: str, known: list[str]) -> str:
    close = get_close_matches(name, sorted(known), n=1)
    return f"; did you mean {close[0]!r}?" if close else ""
