"""Crude bounds, as in a paper's "every factor is bounded": the triangle inequality, and variables at their ends."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from orbitcheck.formula.rational import rational_value
from orbitcheck.formula.sentence import Family, Sentence
from orbitcheck.formula.substitution import free_names
from orbitcheck.formula.tree import ONE, ZERO, Apply, Expr, Item, Over, Variable, apply
from orbitcheck.kernel.lifting.goals import INFINITE, defined, opened, term, within
from orbitcheck.methods.lifting.abstraction import binders, leaves
from orbitcheck.methods.lifting.citations import parts
from orbitcheck.methods.lifting.guessing import cited_values, through
from orbitcheck.methods.lifting.search import Search, seems
from orbitcheck.methods.lifting.totals import summed

WITHIN_ONE = ("tanh", "sech", "sin", "cos", "erf")


@dataclass(frozen=True)
class Envelope:
    """Each bound has the shape of what it bounds, so that the lemmas on monotonicity prove it."""

    cited: tuple[Sentence, ...]
    goal: Sentence
    kept: frozenset[Expr]
    """The variables that the bound may use."""

    def _known(self, expr: Expr, upper: bool) -> Iterator[Expr]:
        for fact in self.goal.assumptions:
            inner, outer = (fact.left, fact.right) if upper else (fact.right, fact.left)
            if inner is expr and fact.operator != "!=" and self.kept.issuperset(leaves(outer)):
                yield outer
        if isinstance(expr, Variable | Item):
            domain = self.goal.domains[str(expr.family if isinstance(expr, Item) else expr)]
            span = domain.each if isinstance(domain, Family) else domain
            if (end := span.high if upper else span.low) not in INFINITE:
                yield end
        for _, value in cited_values(self.cited, self.goal, expr):
            if self.kept.issuperset(leaves(value)) and seems(self.goal, "<=" if upper else ">=", expr, value):
                yield value

    def _is_nonnegative(self, expr: Expr) -> bool:
        return seems(self.goal, "<=", ZERO, expr)

    def bound(self, expr: Expr, upper: bool) -> Expr:
        if self.kept.issuperset(leaves(expr)):
            return expr
        if (known := next(self._known(expr, upper), None)) is not None:
            return known
        match expr:
            case Apply("abs", (inner,)) if upper:
                return self.magnitude(inner)
            case Apply("+" | "exp" | "log" | "sqrt" as operator, arguments):
                return apply(operator, *(self.bound(each, upper) for each in arguments))
            case Over("sum", _, _, span):
                inside, index = opened(self.goal, span)
                return summed(replace(self, goal=inside).bound(term(expr, index), upper), index, expr)
            case Apply("neg", (inner,)):
                return -self.bound(inner, not upper)
            case Apply("-", (left, right)):
                return self.bound(left, upper) - self.bound(right, not upper)
            case Apply("*" | "/" as operator, (left, right)) if self._is_nonnegative(right):
                if self._is_nonnegative(left):
                    return apply(operator, self.bound(left, upper), self.bound(right, upper == (operator == "*")))
                negative = operator == "/" and self._is_nonnegative(-left)
                return apply(operator, self.bound(left, upper), self.bound(right, upper) if negative else right)
            case Apply("^", (base, exponent)) if (rational_value(exponent) or 0) > 0:
                if upper and rational_value(exponent) == 2:
                    return self.magnitude(base) ** exponent
                return self.bound(base, upper) ** exponent if self._is_nonnegative(base) else expr
            case Apply(function) if function in WITHIN_ONE and upper:
                return ONE
        return expr

    def magnitude(self, expr: Expr) -> Expr:
        """An upper bound on the absolute value."""
        if not self.kept.issuperset(leaves(expr)):
            for end in (*self._known(apply("abs", expr), True), *self._known(expr, True)):
                if seems(self.goal, "<=", apply("abs", expr), end):
                    return end
        match expr:
            case Apply("+" | "-", (left, right)):
                return self.magnitude(left) + self.magnitude(right)
            case Apply("*", (left, right)):
                return self.magnitude(left) * self.magnitude(right)
            case Apply("/", (top, bottom)) if self._is_nonnegative(bottom):
                return self.magnitude(top) / self.bound(bottom, False)
            case Apply("neg", (inner,)):
                return self.magnitude(inner)
            case Apply("^", (base, exponent)) if rational_value(exponent) in (2, 3, 4):
                return self.magnitude(base) ** exponent
            case Apply(function) if function in WITHIN_ONE:
                return ONE
        return self.bound(expr, True) if self._is_nonnegative(expr) else apply("abs", expr)


def _with_their_ends(goal: Sentence, expr: Expr) -> frozenset[Expr]:
    """Its leaves, and the variables that their domains mention."""
    declared = within(Sentence(goal.declarations, (), goal.relation), defined(expr)).declarations
    return frozenset([*(leaf for part in parts(expr) for leaf in leaves(part)), *(each.variable for each in declared)])


def by_envelope(search: Search, goal: Sentence, depth: int) -> bool:
    """Rid one side of the variables that the other lacks."""
    left, right = goal.relation.left, goal.relation.right
    for side, other, upper in () if ZERO in (left, right) else ((left, right, True), (right, left, False)):
        middle = Envelope(search.cited, goal, _with_their_ends(goal, other)).bound(side, upper)
        sums = [each for each in binders(middle) if each.variable.name in free_names(each.body)]
        progress = set(leaves(side)) - set(leaves(middle)) and set(sums) <= set(binders(other))
        if progress and middle is not other and through(search, goal, depth, middle, upper):
            return True
    return False


def by_triangle(search: Search, goal: Sentence, depth: int) -> bool:
    match goal.relation.left, goal.relation.right:
        case Apply("abs", (Over("sum" | "integral", body, variable, _) as whole,)), _:
            middle: Expr = summed(apply("abs", body), variable, whole)
        case Apply("abs", (Apply("+" | "-", (first, second)),)), Apply("+"):
            middle = apply("abs", first) + apply("abs", second)
        case _:
            return False
    return middle is not goal.relation.right and through(search, goal, depth + 1, middle, True)
