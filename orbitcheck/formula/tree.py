"""The expression tree. Equal nodes are one object, so `is`, `==` and hashing take constant time.

An expression denotes a real number, or is undefined. `a^b` is defined when a > 0, when a = 0 and b > 0, and when
a < 0 and b is an integer. Conventions differ on 0^0, so no verdict may rest on it.
"""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, ClassVar, TypeVar, dataclass_transform
from weakref import WeakValueDictionary

FUNCTIONS = frozenset(
    {"exp", "log", "sqrt", "abs", "erf", "erfc"}
    | {"sin", "cos", "tan", "cot", "sec", "csc", "asin", "acos", "atan"}
    | {"sinh", "cosh", "tanh", "coth", "sech", "csch", "asinh", "acosh", "atanh"}
)
INDEXED_OPERATORS = frozenset({"sum", "prod", "max", "min"})
CONTINUOUS_OPERATORS = frozenset({"integral", "sup", "inf"})


class _Interned(type):
    _nodes: ClassVar[WeakValueDictionary[tuple[Any, ...], Any]] = WeakValueDictionary()

    def __call__(cls, *fields: Any) -> Any:
        key = (cls, *fields)
        node = cls._nodes.get(key)
        if node is None:
            node = cls._nodes[key] = super().__call__(*fields)
            nested = [each for field in fields for each in (field if isinstance(field, tuple) else (field,))]
            vars(node).update(_fields=fields, _children=tuple(each for each in nested if isinstance(each, Node)))
        return node


@dataclass_transform(frozen_default=True, eq_default=False)
class Node(metaclass=_Interned):
    """Base of everything in a formula. Give every field, by position."""

    _fields: ClassVar[tuple[Any, ...]]
    _children: ClassVar[tuple["Node", ...]]

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True, eq=False, repr=False)(cls)

    def fields(self) -> tuple[Any, ...]:
        return self._fields

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), self.fields()

    def __repr__(self) -> str:
        from orbitcheck.formula.text import text

        return text(self)


class Expr(Node):
    """Python's operators build nodes, exactly as written."""

    def __add__(self, other: "Operand") -> "Expr":
        return apply("+", self, other)

    def __radd__(self, other: "Operand") -> "Expr":
        return apply("+", other, self)

    def __sub__(self, other: "Operand") -> "Expr":
        return apply("-", self, other)

    def __rsub__(self, other: "Operand") -> "Expr":
        return apply("-", other, self)

    def __mul__(self, other: "Operand") -> "Expr":
        return apply("*", self, other)

    def __rmul__(self, other: "Operand") -> "Expr":
        return apply("*", other, self)

    def __truediv__(self, other: "Operand") -> "Expr":
        return apply("/", self, other)

    def __rtruediv__(self, other: "Operand") -> "Expr":
        return apply("/", other, self)

    def __pow__(self, other: "Operand") -> "Expr":
        return apply("^", self, other)

    def __neg__(self) -> "Expr":
        return apply("neg", self)


Operand = Expr | Fraction | int


class Number(Expr):
    """Build with `number`."""

    value: Fraction


class Constant(Expr):
    """`pi`, `E`, or `oo`, which stands only at an end of a range or as the value of a limit or supremum."""

    name: str


class Variable(Expr):
    name: str


class Item(Expr):
    """One member of an indexed family, `y[i]`, counted from 1."""

    family: Variable
    index: Expr


class Apply(Expr):
    """One of `+ - * / ^ min max` on two arguments, or `neg` or one of FUNCTIONS on one.

    Expansion also leaves `derivative(rule, body)`. Where both arguments are defined, it equals `rule`. Where `body`
    is undefined, so is it. Where only `rule` is undefined, nothing is known: the derivative may still exist.
    """

    operator: str
    arguments: tuple[Expr, ...]


class Interval(Node):
    """The reals, or the integers, between two ends. An infinite end is open."""

    low: Expr
    high: Expr
    includes_low: bool
    includes_high: bool
    integer: bool


class Over(Expr):
    """One of INDEXED_OPERATORS over a range of integers, or of CONTINUOUS_OPERATORS over an interval."""

    operator: str
    body: Expr
    variable: Variable
    range: Interval


class Limit(Expr):
    """`side` is "+" (from above), "-" (from below) or "" (from both sides, or at infinity)."""

    body: Expr
    variable: Variable
    target: Expr
    side: str


class Call(Expr):
    """A defined function, differentiated `primes` times. Expansion removes it."""

    name: str
    arguments: tuple[Expr, ...]
    primes: int


class Derivative(Expr):
    """Expansion removes it."""

    body: Expr
    variable: Variable | Item


def number(value: Fraction | int) -> Number:
    if isinstance(value, float):
        raise TypeError("a float is not an exact number")
    return Number(Fraction(value))


def apply(operator: str, *arguments: Operand) -> Apply:
    return Apply(operator, tuple(each if isinstance(each, Expr) else number(each) for each in arguments))


ZERO, ONE = number(0), number(1)
PI, E, INFINITY = Constant("pi"), Constant("E"), Constant("oo")
REALS = Interval(-INFINITY, INFINITY, False, False, False)


def integers(low: Expr, high: Expr) -> Interval:
    return Interval(low, high, low is not -INFINITY, high is not INFINITY, True)


AnyNode = TypeVar("AnyNode", bound=Node)


def children(node: Node) -> tuple[Node, ...]:
    return node._children


def rebuild(node: AnyNode, change: Callable[[Any], Any]) -> AnyNode:
    """The same node with `change` applied to each child."""

    if not node._children:
        return node
    fields = [
        tuple(map(change, field)) if isinstance(field, tuple) else change(field) if isinstance(field, Node) else field
        for field in node._fields
    ]
    return type(node)(*fields)


def walk(root: Node) -> list[Node]:
    """Every distinct node once, children first, left to right."""
    finished: dict[Node, None] = {}
    stack = [(root, iter(root._children))]
    while stack:
        for child in stack[-1][1]:
            if child not in finished:
                stack.append((child, iter(child._children)))
                break
        else:
            finished[stack.pop()[0]] = None
    return list(finished)
