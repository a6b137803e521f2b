"""Other ways to write an indeterminate form, whose limits may be plain."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache, reduce
from itertools import permutations

from orbitcheck.formula.rational import rational_value
from orbitcheck.formula.sentence import Sentence
from orbitcheck.formula.substitution import free_names
from orbitcheck.formula.tree import (
    INFINITY,
    ONE,
    ZERO,
    Apply,
    Expr,
    Node,
    Variable,
    apply,
    children,
    rebuild,
)
from orbitcheck.kernel.algebra import is_call
from orbitcheck.kernel.lifting.goals import INFINITE
from orbitcheck.methods.lifting.abstraction import binders
from orbitcheck.methods.lifting.polynomials import (
    Monomial,
    atoms,
    expression,
    in_atom,
    in_exponentials,
    in_variable,
    over,
    polynomial,
    product,
    tidy,
    times,
)
from orbitcheck.methods.lifting.search import likely_signs, seems

Terms = list[tuple[Expr, Monomial]]


@dataclass(frozen=True)
class Forms:
    variable: Variable
    near: Sentence
    """Declares the variable on a tail."""
    value: Callable[[Expr], Expr | None]
    simplified: Callable[[Expr], Expr]

    def moves(self, expr: Expr) -> bool:
        return self.variable.name in free_names(expr)

    def suits_hopital(self, quotient: Apply) -> bool:
        """It does not if a rewriting would simplify it, or if differentiating would go on for ever."""
        divisor, groups = quotient.arguments[1], in_variable(polynomial(tidy(quotient)), self.variable)
        if any(is_call(atom, "exp") and self.value(atom) in (ZERO, INFINITY) for atom in atoms(polynomial(divisor))):
            return False
        if len(polynomial(divisor)) == 1 < len(groups) and self.value(divisor) in INFINITE:
            return False
        cancels = len(groups) <= 1 and _occurrences(tidy(quotient), self.variable) < _occurrences(
            quotient, self.variable
        )
        return not cancels and self._plainer(quotient) is quotient

    def others(self, expr: Expr) -> Iterator[Expr]:
        """Expressions equal to an indeterminate form, the most promising first."""
        if (plainer := self._plainer(expr)) is not expr:
            yield plainer
            return
        match expr:
            case Apply("^", (base, exponent)):
                power = rational_value(exponent)
                if power is None or power.denominator != 1:
                    yield apply("exp", exponent * apply("log", base))
                else:
                    yield 1 / base**-power if power < 0 else (-base) ** power * (-1 if power % 2 else 1)
            case Apply("tan", (angle,)):
                yield apply("sin", angle) / apply("cos", angle)
            case Apply("/", (top, bottom)) if self.moves(top) and len(terms := self._terms(bottom)) > 1:
                for leading in self._dominant(terms):
                    yield _joined(self._terms(top), leading) / _joined(terms, leading)
            case Apply("+" | "-" | "*" | "/"):
                yield from self._as_quotients(expr)
                terms = self._terms(expr)
                if len(terms) == 1:
                    yield from (
                        form if terms[0][0] is ONE else terms[0][0] * form for form in self._products(terms[0][1])
                    )
                else:
                    yield from self._sums(terms)

    def _plainer(self, expr: Expr) -> Expr:
        """Without derivatives or kinks, and with the dominant term taken out of each root and logarithm."""
        if not (isinstance(expr, Apply) and self.moves(expr)):
            return expr
        expr = rebuild(expr, self._plainer)
        match expr:
            case Apply("derivative", (rule, _)):
                return rule
            case Apply("cosh" | "sinh", (inner,)) if self.value(inner) in INFINITE:
                return in_exponentials(expr)
            case Apply("abs", (inner,)) if signs := likely_signs(self.near, inner):
                return inner if "<" in signs[0].operator else -inner
            case Apply("sqrt", (inner,)) if not binders(inner) and self.value(inner) in (ZERO, INFINITY):
                terms = self._terms(inner)
                for leading in self._dominant(terms):
                    if all(seems(self.near, "<", ZERO, atom) for atom, _ in leading) and inner is not leading[0][0]:
                        roots = product(tuple((apply("sqrt", atom), power) for atom, power in leading))
                        return tidy(roots) * apply("sqrt", tidy(_joined(terms, leading)))
            case Apply("log", (inner,)) if not binders(inner) and self.value(inner) in (ZERO, INFINITY):
                terms = self._terms(inner)
                for leading in self._dominant(terms):
                    if len(terms) > 1 or len(leading) > 1 or _has_exponential(leading):
                        sign, logarithm = self._logarithm(leading)
                        return logarithm + apply("log", tidy(sign * _joined(terms, leading)))
        return expr

    def _terms(self, expr: Expr) -> Terms:
        groups = in_variable(polynomial(tidy(expr)), self.variable)
        terms = [(expression(coefficient), key) for key, coefficient in groups.items()]
        return [each for each in terms if self.simplified(each[0]) is not ZERO]

    def _dominant(self, terms: Terms) -> Iterator[Monomial]:
        for _, leading in terms:
            ratios = (expression(over(polynomial(product(key)), leading)) for _, key in terms)
            if leading and all(self.value(ratio) not in (None, *INFINITE) for ratio in ratios):
                yield leading

    def _logarithm(self, monomial: Monomial) -> tuple[int, Expr]:
        """The sign near the target, and the logarithm of the size."""
        negative = {atom for atom, _ in monomial if not seems(self.near, "<=", ZERO, atom)}
        logs = [power * apply("log", -atom if atom in negative else atom) for atom, power in monomial]
        return -1 if sum(dict(monomial)[atom] for atom in negative) % 2 else 1, tidy(reduce(Expr.__add__, logs))

    def _as_quotients(self, expr: Apply) -> Iterator[Expr]:
        """A sum that vanishes times a power that diverges, which multiplying out would only make worse."""
        for first, second in permutations(expr.arguments) if expr.operator == "*" else ():
            powers = [set(dict(key)) <= {self.variable} for _, key in self._terms(second)]
            if powers == [True] and len(self._terms(first)) > 1 and self.value(first) is ZERO:
                yield first / tidy(1 / second)

    def _products(self, monomial: Monomial) -> Iterator[Expr]:
        if _has_exponential(monomial) and len(monomial) > 1:
            sign, logarithm = self._logarithm(monomial)
            yield sign * apply("exp", logarithm)
        yield product(monomial)
        if len(monomial) > 1:
            for atom, power in reversed(monomial):
                if power > 0:
                    yield product(((atom, power),)) / product(
                        tuple((other, -each) for other, each in monomial if other is not atom)
                    )

    def _sums(self, terms: Terms) -> Iterator[Expr]:
        if sum(self.value(product(key)) in INFINITE for _, key in terms) <= 1:
            yield _joined(terms, ())
        yield from (product(leading) * _joined(terms, leading) for leading in self._dominant(terms))
        whole = polynomial(_joined(terms, ()))
        lowest = [(atom, min(in_atom(whole, atom))) for atom in reversed(atoms(whole)) if self.moves(atom)]
        if denominator := tuple((atom, -power) for atom, power in lowest if power < 0):
            yield expression(times(whole, polynomial(product(denominator)))) / product(denominator)


@lru_cache(maxsize=1 << 12)
def _occurrences(node: Node, variable: Variable) -> int:
    return 1 if node is variable else sum(_occurrences(child, variable) for child in children(node))


def _has_exponential(monomial: Monomial) -> bool:
    return any(is_call(atom, "exp") for atom, _ in monomial)


def _joined(terms: Terms, divisor: Monomial) -> Expr:
    scaled = [coefficient * expression(over(polynomial(product(key)), divisor)) for coefficient, key in terms]
    return reduce(Expr.__add__, scaled) if scaled else ZERO
