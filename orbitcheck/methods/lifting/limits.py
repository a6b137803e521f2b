"""Finding a limit together with its proof."""

from collections.abc import Iterator
from functools import lru_cache, reduce
from itertools import permutations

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
    Variable,
    apply,
    children,
    number,
    rebuild,
    walk,
)
from orbitcheck.kernel.algebra import is_call
from orbitcheck.kernel.lifting import Rule, limits, logic
from orbitcheck.kernel.lifting.goals import INFINITE, canonical, opened, term, within
from orbitcheck.methods.lifting.abstraction import binders
from orbitcheck.methods.lifting.citations import by_instance, completed, match
from orbitcheck.methods.lifting.guessing import bounds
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
    size,
    tidy,
    times,
)
from orbitcheck.methods.lifting.samples import is_sampled
from orbitcheck.methods.lifting.search import Search, likely_signs, premises_of, seems

Terms = list[tuple[Expr, Monomial]]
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

    def moves(self, expr: Expr) -> bool:
        return self.variable.name in free_names(expr)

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
                if rewritings and expr.operator == "/" and not self._is_simplified_by_tidying(expr):
                    yield from self._by_hopital(expr, known, rewritings)
        if rewritings:
            for other in dict.fromkeys(self._other_forms(expr)):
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
        if not any(each in INFINITE for each in values) and self._is_regular(there := Apply(expr.operator, values)):
            known = [Relation("==", *pair) for pair in zip(expr.arguments, values, strict=True) if self.moves(pair[0])]
            there = Apply(
                expr.operator,
                tuple(new if self.moves(old) else old for old, new in zip(expr.arguments, values, strict=True)),
            )
            yield from self._by(expr, self._simplified(there), limits.continuity, *known)
        for result, _ in (
            []
            if values == (ZERO, ZERO) or ({ZERO} < set(values) and expr.operator == "*")
            else limits.outcomes(expr, values)
        ):
            yield from self._by(expr, result, limits.at_infinity, *values)

    def _is_simplified_by_tidying(self, expr: Apply) -> bool:
        groups = in_variable(polynomial(tidy(expr)), self.variable)
        divisor = expr.arguments[1]
        if any(is_call(atom, "exp") and self.value(atom) in (ZERO, INFINITY) for atom in atoms(polynomial(divisor))):
            return True
        if len(polynomial(divisor)) == 1 < len(groups) and self.value(divisor) in INFINITE:
            return True
        return self._plainer(expr) is not expr or (
            len(groups) <= 1 and _occurrences(tidy(expr), self.variable) < _occurrences(expr, self.variable)
        )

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

    def _other_forms(self, expr: Expr) -> Iterator[Expr]:
        """Expressions equal to an indeterminate form, the most promising first."""
        if (plainer := self._plainer(expr)) is not expr:
            yield plainer
            return
        match expr:
            case Apply("^", (base, exponent)) if rational_value(exponent) is None:
                yield apply("exp", exponent * apply("log", base))
            case Apply("^", (base, exponent)) if rational_value(exponent).denominator == 1:  # type: ignore[union-attr]
                power = int(rational_value(exponent) or 0)
                yield 1 / base**-power if power < 0 else (-base) ** exponent * (-1) ** power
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
        """Without derivatives, absolute values of a fixed sign, or logarithms of products that vanish or diverge."""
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
        return [each for each in terms if self._simplified(each[0]) is not ZERO]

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


@lru_cache(maxsize=1 << 12)
def _occurrences(node: Node, variable: Variable) -> int:
    return 1 if node is variable else sum(_occurrences(child, variable) for child in children(node))


def _has_exponential(monomial: Monomial) -> bool:
    return any(is_call(atom, "exp") for atom, _ in monomial)


def _joined(terms: Terms, divisor: Monomial) -> Expr:
    scaled = [coefficient * expression(over(polynomial(product(key)), divisor)) for coefficient, key in terms]
    return reduce(Expr.__add__, scaled) if scaled else ZERO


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
    for limit in binders(goal.relation):
        if isinstance(limit, Limit):
            return put_value(
                search, goal, depth, limit, limit_value(search, within(goal, Relation("==", limit, limit)), limit)
            )
    return False


def put_value(search: Search, goal: Sentence, depth: int, whole: Expr, value: Expr | None) -> bool:
    """Use a proved `whole == value`."""
    if value is None:
        return False
    known = Relation("==", whole, value)
    if search.by(goal, 0, logic.weaken, known):
        return True
    return premises_of(goal, logic.rewrite, whole, value) is not None and search.by(
        goal, depth, logic.rewrite, whole, value
    )
