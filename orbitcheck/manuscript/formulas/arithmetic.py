"""Sums, products, powers and built-in functions. What a symbol or a big operator means is left to a subclass."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from fractions import Fraction
from math import factorial

from orbitcheck.formula.parse import MOST_DERIVATIVES, MOST_DIGITS, MOST_NESTING
from orbitcheck.formula.rational import rational_value
from orbitcheck.formula.substitution import free_names
from orbitcheck.formula.tree import FUNCTIONS, INFINITY, ZERO, Expr, Variable, apply, number
from orbitcheck.manuscript.formulas.atoms import END, Atom, Row, Unreadable
from orbitcheck.manuscript.formulas.patterns import BRACKETS
from orbitcheck.manuscript.formulas.vocabulary import Vocabulary

MOST_FACTORS = 250
_TIMES = ("·", "×", "*")


class Cursor:
    def __init__(self, row: Row) -> None:
        self.row, self.position = row, 0
        self.indices: set[str] = set()
        """Bound by an operator in an earlier term."""

    def peek(self, ahead: int = 0) -> Atom:
        position = self.position + ahead
        return self.row[position] if position < len(self.row) else END

    def take(self, count: int = 1) -> Atom:
        atom = self.peek()
        self.position += count
        return atom

    def skip(self, *signs: str) -> str:
        atom = self.peek()
        return self.take().text if atom.is_sign(signs) and not atom.has_scripts else ""

    @property
    def at_factor(self) -> bool:
        return self.peek().kind != "sign"


class Arithmetic(ABC):
    def __init__(self, vocabulary: Vocabulary, bound: Iterable[str] = ()) -> None:
        self.vocabulary, self.bound = vocabulary, frozenset(bound)
        self._depth = self._factors = 0

    @abstractmethod
    def special(self, cursor: Cursor) -> Expr | None:
        """The next factor if it is more than arithmetic. It is asked first."""

    @abstractmethod
    def placeholder(self, function: Atom) -> Expr:
        """The argument of a function that is printed without one."""

    @abstractmethod
    def differentiated(self, atom: Atom, value: Expr, argument: Expr, order: int) -> Expr:
        """The derivative that primes on a built-in function ask for."""

    @contextmanager
    def binding(self, variables: Iterable[Variable]) -> Iterator[None]:
        outer = self.bound
        self.bound = outer.union(each.name for each in variables)
        try:
            yield
        finally:
            self.bound = outer

    def expression(self, row: Row) -> Expr:
        cursor = Cursor(row)
        total = self.product(cursor)
        while operator := cursor.skip("+", "-"):
            earlier, start = frozenset(cursor.indices), cursor.position
            term = self.product(cursor)
            if earlier and not earlier.isdisjoint(free_names(term)):
                raise Unreadable(row[start : cursor.position], "may or may not be under the operator before it")
            total = apply(operator, total, term)
        if cursor.peek() is not END:
            raise Unreadable(cursor.peek(), "is not understood here")
        return total

    def product(self, cursor: Cursor) -> Expr:
        product = self.signed(cursor)
        while True:
            if cursor.skip("/"):
                product = product / self.signed(cursor)
                if cursor.at_factor:
                    raise Unreadable(cursor.peek(), "may or may not be under the / before it")
            elif cursor.skip(*_TIMES):
                product = product * self.signed(cursor)
            elif cursor.at_factor:
                _refuse_run_on(cursor.peek(-1), cursor.peek())
                product = product * self.factor(cursor)
            else:
                return product

    def signed(self, cursor: Cursor) -> Expr:
        return -self.factor(cursor) if cursor.skip("+", "-") == "-" else self.factor(cursor)

    def factor(self, cursor: Cursor) -> Expr:
        if self._depth > MOST_NESTING:
            raise Unreadable(cursor.peek(), f"is nested too deeply (the limit is {MOST_NESTING})")
        if self._factors > MOST_FACTORS:
            raise Unreadable(cursor.peek(), f"comes after too many symbols (the limit is {MOST_FACTORS} a side)")
        self._depth, self._factors = self._depth + 1, self._factors + 1
        try:
            if (value := self.special(cursor)) is not None:
                return value
            atom = cursor.take()
            if _is_small_integer(atom) and cursor.peek(1).text != "!" and cursor.skip("!"):
                return number(factorial(int(atom.text)))
            return self.function(atom, cursor) if is_function(atom) else self.scripted(self.plain(atom), atom)
        finally:
            self._depth -= 1

    def plain(self, atom: Atom) -> Expr:
        if atom.kind == "number" and len(atom.text) <= MOST_DIGITS:
            return number(Fraction(atom.text) if "." in atom.text else int(atom.text))
        if atom.kind == "fraction":
            return self.expression(atom.parts[0]) / self.expression(atom.parts[1])
        if atom.kind == "root":
            return self.root(*atom.parts)
        if atom.kind == "fence" and atom.text in BRACKETS:
            return self.expression(atom.parts[0])
        if atom.kind == "fence" and atom.text == "||":
            return apply("abs", self.expression(atom.parts[0]))
        if atom.is_sign("∞"):
            return INFINITY
        raise Unreadable(atom, "is where a term should be" if atom is END else "is not understood")

    def root(self, radicand: Row, degree: Row = ()) -> Expr:
        value = self.expression(radicand)
        if not degree:
            return apply("sqrt", value)
        order = self.expression(degree)
        if (rational_value(order) or 1) % 2 == 0 or self.vocabulary.is_never_negative(value):
            return value ** (1 / order)
        if rational_value(order) is None:
            raise Unreadable(degree, "may be the degree of an odd root, of a number that may be negative")
        # An odd root is defined below zero, and a fractional power is not.
        return apply("max", value, ZERO) ** (1 / order) - apply("max", -value, ZERO) ** (1 / order)

    def scripted(self, value: Expr, atom: Atom) -> Expr:
        """The value under the scripts of the atom: a positive part and a power."""
        if atom.primes or (atom.sub and not _is_plus(atom.sub)):
            raise Unreadable(atom, "has a subscript or prime that the notation does not explain")
        if atom.kind == "letter" and _is_label(atom.sup):
            raise Unreadable(atom, "may be a power, a derivative or an iterate")
        if atom.sub or _is_plus(atom.sup):
            value = apply("max", value, ZERO)
        return value ** self.expression(atom.sup) if atom.sup and not _is_plus(atom.sup) else value

    def function(self, atom: Atom, cursor: Cursor) -> Expr:
        order, atom = derivative_order(atom)
        power = self.expression(atom.sup) if atom.sup else None
        if power is not None and rational_value(power) == -1:
            raise Unreadable(atom, "may be an inverse or a reciprocal")
        if atom.sub and atom.text != "log":
            raise Unreadable(atom, "has a subscript")
        brackets = cursor.take() if cursor.peek().text in BRACKETS and not cursor.peek().sub else None
        if brackets is None:
            argument = self.bare_argument(atom, cursor)
        elif brackets.sup and (power is not None or atom.text == "log"):
            raise Unreadable((atom, brackets), "may be a power of the function or of its argument")
        else:
            inside = brackets.parts[0]
            argument = self.placeholder(atom) if [each.text for each in inside] == ["·"] else self.expression(inside)
        value: Expr = apply(atom.text, argument)
        if atom.sub:
            value = value / apply("log", self.expression(atom.sub))
        if order:
            value = self.differentiated(atom, value, argument, order)
        return value**power if power is not None else self.scripted(value, brackets) if brackets else value

    def bare_argument(self, function: Atom, cursor: Cursor) -> Expr:
        """`t` in `cosh t`, and `2x` in `sin 2x`. Anything longer needs brackets."""
        first = cursor.peek()
        if not cursor.at_factor or (function.sup and is_function(first) and cursor.peek(1).kind == "sign"):
            if cursor.at_factor or first is END or first.is_sign("+-"):
                return self.placeholder(function)
            raise Unreadable(first, f"cannot start the argument of {function.text}")
        argument = self.factor(cursor)
        if first.kind == "number" and not (first.lean or first.sup) and cursor.peek().kind == "letter":
            first, argument = cursor.peek(), argument * self.factor(cursor)
        following = cursor.peek()
        ends_here = is_function(following) and first.kind not in ("number", "fraction")
        if following.is_sign("/") or (cursor.at_factor and not ends_here):
            raise Unreadable(following, f"may or may not be in the argument of {function.text}")
        return argument


def is_function(atom: Atom) -> bool:
    return atom.kind == "word" and atom.text in FUNCTIONS


def derivative_order(atom: Atom) -> tuple[int, Atom]:
    """How often h'' or h^{(4)} is differentiated, and the atom without those marks."""
    order, sup = atom.primes, atom.sup
    if len(sup) == 1 and sup[0].text == "()" and not sup[0].has_scripts:
        digits = "".join(each.text if not each.has_scripts else "?" for each in sup[0].parts[0])
        if digits.isascii() and digits.isdigit() and len(digits) < 4:
            order, sup = order + int(digits), ()
    if order > MOST_DERIVATIVES:
        raise Unreadable(atom, f"is a derivative of order above {MOST_DERIVATIVES}")
    return order, atom._replace(primes=0, sup=sup)


def _is_small_integer(atom: Atom) -> bool:
    return atom.kind == "number" and atom.text.isdigit() and len(atom.text) <= 2 and not atom.has_scripts


def _is_plus(script: Row) -> bool:
    return len(script) == 1 and script[0].is_sign("+") and not script[0].has_scripts


def _is_label(script: Row) -> bool:
    """As in x^{(t+1)}. A fraction or a negative number in brackets is a power all the same."""
    if len(script) != 1 or script[0].text != "()" or script[0].has_scripts:
        return False
    return not any(
        each.text in ("/", r"\frac") or (each.text == "-" and not at) for at, each in enumerate(script[0].parts[0])
    )


def _refuse_run_on(before: Atom, atom: Atom) -> None:
    """`1 000`, `x^23` and `2\\frac12` are hardly meant as products."""
    if atom.kind == "number" and not atom.sup and (before.kind == "number" or before.has_scripts):
        raise Unreadable((before, atom), "may be one number or a product")
    numeric = atom.kind == "fraction" and all(len(part) == 1 and part[0].kind == "number" for part in atom.parts)
    if numeric and before.kind == "number" and not before.sup:
        raise Unreadable((before, atom), "may be a mixed number or a product")
