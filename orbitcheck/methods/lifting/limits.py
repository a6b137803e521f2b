"""Finding a limit together with its proof."""

from collections.abc import Iterator

from orbitcheck.errors import InputError
from orbitcheck.formula.derivative import differentiate
from orbitcheck.formula.rational import rational_value
from orbitcheck.formula.sentence import Relation, Sentence
from orbitcheck.formula.substitution import free_names, substitute
from orbitcheck.formula.tree import (
    INFINITY,
    ONE,
    REALS,
    ZERO,
    Apply,
    Expr,
    Limit,
    Node,
    Over,
    apply,
    number,
    rebuild,
    walk,
)
from orbitcheck.kernel.lifting import Rule, limits, logic
from orbitcheck.kernel.lifting.goals import INFINITE, canonical, defined, opened, term, within
from orbitcheck.methods.lifting.abstraction import binders
from orbitcheck.methods.lifting.citations import by_instance, completed, match
from orbitcheck.methods.lifting.guessing import bounds
from orbitcheck.methods.lifting.indeterminate import Forms
from orbitcheck.methods.lifting.polynomials import (
    size,
    tidy,
)
from orbitcheck.methods.lifting.samples import is_sampled
from orbitcheck.methods.lifting.search import Search, seems

MOST_REWRITINGS = 12
_BOUNDED = ("sin", "cos", "tanh")


class Limits:
    """The limits of expressions in one variable, on one approach to its target."""

    def __init__(self, search: Search, goal: Sentence, like: Limit) -> None:
        self.search, self.goal = search, goal
        self.approach = limits.Approach(goal, like)
        self.variable, target = self.approach.variable, like.target
        direction = 1 if self.approach.from_above else -1
        sizes = [apply("abs", each.variable) for each in goal.declarations if each.domain is REALS]
        reaches = dict.fromkeys([ONE, number(1000), sum(sizes, ONE)])
        self.edges: list[Expr] = [
            tidy(-direction * far if target in INFINITE else target + direction / far) for far in reaches
        ]
        self.near = opened(goal, self.approach.tail(self.edges[0]))[0]
        self.forms = Forms(self.variable, self.near, self.value, self._simplified)
        self.moves = self.forms.moves

    def value(self, expr: Expr, rewritings: int = MOST_REWRITINGS) -> Expr | None:
        """The limit, if it can be proved."""
        key = self.approach.tends(expr, ZERO)
        if key not in self.search.limits:
            self.search.spend(1)
            self.search.limits[key] = None
            self.search.limits[key] = next(self._values(expr, rewritings), None)
        return self.search.limits[key]

    def _values(self, expr: Expr, rewritings: int) -> Iterator[Expr]:
        yield from self._cited(expr)
        yield from self._by_substitution(expr)
        if rewritings and binders(expr):
            yield from self._by_comparison(expr, rewritings)
        if expr is self.variable:
            yield from self._by(expr, self.approach.target, limits.at_infinity)
        elif isinstance(expr, Over) and expr.range.integer:
            yield from self._of_terms(expr, rewritings)
        elif isinstance(expr, Apply) and expr.operator != "derivative":
            values = [self.value(each, rewritings) for each in expr.arguments]
            known = tuple(each for each in values if each is not None)
            if len(known) == len(values):
                yield from self._by_arithmetic(expr, known)
                if rewritings and expr.operator == "/" and self.forms.suits_hopital(expr):
                    yield from self._by_hopital(expr, known, rewritings)
        if rewritings:
            for other in self.forms.others(expr):
                if other is not expr and (value := self.value(other, rewritings - 1)) is not None:
                    yield from self._by(expr, value, limits.squeeze, other, other)
        if rewritings and not binders(expr):
            yield from self._by_comparison(expr, rewritings)

    def _by(self, expr: Expr, value: Expr, rule: Rule, *arguments: Node, depth: int = 0) -> Iterator[Expr]:
        """For a rule that takes an edge."""
        goal = self.approach.tends(expr, value)
        edges = [INFINITY] * (rule is limits.continuity) + self.edges
        if any(self.search.by(goal, depth, rule, edge, *arguments) for edge in edges):
            yield value

    def _simplified(self, value: Expr) -> Expr:
        """Zero must be plain to see, since the rules for infinite limits turn on it."""
        value = canonical(value)
        if rational_value(value) is None and is_sampled(self.goal, value) and seems(self.goal, "==", value, ZERO):
            return ZERO if self.search.shows(self.goal, Relation("==", value, ZERO)) else value
        return value if binders(value) or size(tidy(value)) >= size(value) else tidy(value)

    def _cited(self, expr: Expr) -> Iterator[Expr]:
        for general in self.search.cited:
            found = match(general.relation.left, canonical(self.approach.limit(expr)))
            if (
                found is not None
                and general.relation.operator == "=="
                and (values := completed(self.goal, general, found))
            ):
                value = canonical(substitute(general.relation.right, values))
                if by_instance(self.search, self.approach.tends(expr, value), 0, general, values):
                    yield value

    def _by_substitution(self, expr: Expr) -> Iterator[Expr]:
        if not self.moves(expr):
            yield from self._by(expr, self._simplified(expr), limits.continuity)
        elif self.approach.target not in INFINITE and not any(map(self.moves, binders(expr))):
            there = substitute(expr, {self.variable.name: self.approach.target})
            if self._is_regular(there):
                yield from self._by(expr, self._simplified(there), limits.continuity)

    def _is_regular(self, value: Expr) -> bool:
        divisors = [
            part.arguments[-1] for part in walk(value) if isinstance(part, Apply) and part.operator in ("/", "log")
        ]
        plain = [canonical(each) for each in divisors if free_names(each) <= set(self.goal.domains)]
        return is_sampled(self.goal, value) and not any(seems(self.goal, "==", each, ZERO) for each in plain)

    def _of_terms(self, whole: Over, rewritings: int) -> Iterator[Expr]:
        if self.variable.name in free_names(whole.range):
            return
        inner, index = opened(self.goal, whole.range)
        each = Limits(self.search, inner, self.approach.like).value(term(whole, index), rewritings)
        if each is not None:
            value = each if each in INFINITE else canonical(Over(whole.operator, each, index, whole.range))
            if self.search.by(self.approach.tends(whole, value), 0, limits.limit_of_terms):
                yield from self._restated(whole, value)

    def _restated(self, expr: Expr, value: Expr) -> Iterator[Expr]:
        simple = value if value in INFINITE else self._simplified(value)
        links = self.approach.tends(expr, value).relation, Relation("==", value, simple)
        yield simple if self.search.by(self.approach.tends(expr, simple), 0, logic.chain, *links) else value

    def _by_arithmetic(self, expr: Apply, values: tuple[Expr, ...]) -> Iterator[Expr]:
        pairs = list(zip(expr.arguments, values, strict=True))
        if not any(each in INFINITE for each in values) and self._is_regular(Apply(expr.operator, values)):
            known = [Relation("==", part, value) for part, value in pairs if self.moves(part)]
            there = apply(expr.operator, *(value if self.moves(part) else part for part, value in pairs))
            yield from self._by(expr, self._simplified(there), limits.continuity, *known)
        if values != (ZERO, ZERO) and not (expr.operator == "*" and ZERO in values):
            for result, _ in limits.outcomes(expr, values):
                yield from self._by(expr, result, limits.at_infinity, *values)

    def _by_hopital(self, quotient: Apply, values: tuple[Expr, ...], rewritings: int) -> Iterator[Expr]:
        if not (set(values) <= set(INFINITE) or set(values) == {ZERO}):
            return
        try:
            top, bottom = (differentiate(each, self.variable) for each in quotient.arguments)
        except InputError:
            return
        value = self.value(top / bottom, rewritings - 1)
        if value is not None and self.search.by(self.approach.tends(quotient, value), 0, limits.hopital, *values):
            yield value

    def _by_comparison(self, expr: Expr, rewritings: int) -> Iterator[Expr]:
        waves = [
            part for part in walk(expr) if isinstance(part, Apply) and part.operator in _BOUNDED and self.moves(part)
        ]
        guesses = bounds(self.search, self.near, canonical(expr)) if self.moves(expr) else []
        guesses += [_extreme_wave(expr, waves, end) for end in (-ONE, ONE) if waves]
        below, above = ([each for each in guesses if seems(self.near, sign, each, expr)] for sign in ("<=", ">="))
        for guess in guesses:
            value = self.value(guess, rewritings - 1) if guess in below or guess in above else None
            if value is INFINITY and guess in below:
                yield from self._by(expr, value, limits.squeeze, guess, ZERO, depth=1)
            elif value is -INFINITY and guess in above:
                yield from self._by(expr, value, limits.squeeze, ZERO, guess, depth=1)
            elif value is not None and value not in INFINITE and guess in below:
                for upper in (each for each in above if self.value(each, rewritings - 1) is value):
                    yield from self._by(expr, value, limits.squeeze, guess, upper, depth=1)


def _extreme_wave(expr: Expr, waves: list[Apply], end: Expr) -> Expr:
    return end if expr in waves else rebuild(expr, lambda part: _extreme_wave(part, waves, end))


def limit_value(search: Search, goal: Sentence, limit: Limit) -> Expr | None:
    """Once this returns, `limit == value` is proved."""
    if limit.side or limit.target in INFINITE:
        finder = Limits(search, goal, limit)
        return finder.value(term(limit, finder.variable))
    value, other = (limit_value(search, goal, Limit(limit.body, limit.variable, limit.target, side)) for side in "+-")
    if value is None or other is None:
        return None
    return value if search.by(within(goal, Relation("==", limit, value)), 0, limits.both_sides) else None


def evaluate_limit(search: Search, goal: Sentence, depth: int) -> bool:
    limit = next((each for each in binders(goal.relation) if isinstance(each, Limit)), None)
    value = limit and limit_value(search, within(goal, defined(limit)), limit)
    return limit is not None and value is not None and put_value(search, goal, depth, limit, value)


def put_value(search: Search, goal: Sentence, depth: int, whole: Expr, value: Expr) -> bool:
    """Use a proved `whole == value`."""
    known = Relation("==", whole, value)
    return search.by(goal, 0, logic.weaken, known) or search.by(goal, depth, logic.rewrite, whole, value)
