"""Plans for one variable: bisect where there is a margin, and follow derivatives at the ends where there is none."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property, partial
from itertools import islice, product

from flint import arb

from orbitcheck.formula.derivative import differentiate
from orbitcheck.formula.substitution import free_names, fresh_variable, substitute
from orbitcheck.formula.tree import ONE, PI, ZERO, Expr, Variable, number, walk
from orbitcheck.kernel.algebra import is_call
from orbitcheck.kernel.balls import enclose
from orbitcheck.kernel.polynomials import Polynomial, raised, term, tree
from orbitcheck.kernel.primitives import primitive
from orbitcheck.kernel.ranges import Range, Ranges
from orbitcheck.kernel.signs import NEGATIVE, NONNEGATIVE, NULL, POSITIVE
from orbitcheck.methods.elementary.bisection import Stalled, bisect
from orbitcheck.methods.elementary.monotone import divided, from_start, isolating_divisors, over, tidied
from orbitcheck.methods.elementary.regions import at_odds
from orbitcheck.methods.elementary.samples import Samples, exact, is_moderate, sign_of, simplest_between
from orbitcheck.methods.elementary.solving import names_in, roots
from orbitcheck.methods.elementary.steps import Goal, Site, Step, Stuck, Then
from orbitcheck.methods.elementary.substitutions import change_of_variable

MOST_BOXES = 1_500
_OCTAVES = (0.3, 0.6, 1, 1.5, 2, 2.5, 3, 4, 5, 6, 8, 10, 13, 17, 22, 28, 36, 50)
_ODDS = [arb(2.0**each) for each in (*(-each for each in reversed(_OCTAVES)), 0.01, *_OCTAVES)]
_USUAL_TIES = [primitive(each) for each in (ZERO, ONE, -ONE, ONE / 2, ONE + ONE, PI / 2, PI)]
LOW, HIGH = 0, 1


class Line:
    """A goal on the interval that its variable is known to lie in. An infinite end is None."""

    def __init__(self, goal: Goal, variable: Variable) -> None:
        self.goal, self.variable, self.region = goal, variable, goal.region
        self.ends = (self._end(1), self._end(-1))
        self._balls = [None if end is None else enclose(end, {}) for end in self.ends]

    def _end(self, side: int) -> Expr | None:
        bounds = [each.value for each in self.region.bounds(self.variable) if each.side == side]
        closed = [each for each in bounds if not free_names(each)]
        if not closed and is_moderate(end := self.region.context.range(self.variable)[side < 0]):
            return number(exact(end))
        return max(closed, key=lambda each: (side * enclose(each, {})).mid(), default=None)

    @cached_property
    def grid(self) -> Samples:
        """From the lower end to the upper, and crowded towards both."""
        low, high = self._balls
        points = [at_odds(odds, False, low, high) for odds in (_ODDS if low is not None else _ODDS[::-1])]
        return Samples({self.variable.name: points}, len(points))

    def projections(self) -> Iterator[Then]:
        """Give the variable a constant bound where it has only one that depends on other variables."""
        for side, end in zip((1, -1), self._balls, strict=True):
            values = [each.value for each in self.region.bounds(self.variable) if each.side == side]
            if end is not None and values and all(map(free_names, values)):
                found = (each for value in values for each in self._at_bounds(value))
                yield from islice(
                    (self._isolate(each) for each in found if abs(enclose(each, {}) - end) < 2.0**-100), 1
                )

    def _at_bounds(self, value: Expr) -> Iterator[Expr]:
        names = sorted(free_names(value))
        closed = [
            [each.value for each in self.region.bounds(Variable(name)) if not free_names(each.value)] for name in names
        ]
        for values in islice(product(*closed), 8):
            yield primitive(substitute(value, dict(zip(names, values, strict=True))))

    def plans(self) -> Iterator[Then]:
        if self.ends == (None, None):
            yield self._split(ZERO)
        elif -1 in self.grid.signs(self.goal.polynomial):
            yield from self._at_edges_of_hypotheses()
        elif loose := [end for end in (LOW, HIGH) if not self._has_margin(self.ends[end])]:
            yield from map(self._split, self._ties(self._guesses()))
            yield from self._by_dominant_term(loose)
            if self.oscillates() and len(loose) == 2:
                yield self._split(self._between(len(_ODDS) // 2, len(_ODDS) // 2 + 2))
            if self.oscillates():
                return
            end = min(loose, key=lambda each: self.ends[each] is None)
            for divisor in self._divisors(end):
                with suppress(Stuck):
                    yield self._towards(end, divisor)
        else:
            yield from map(self._split, self._ties(self._guesses()))
            yield self._splitting_at_ties(partial(self._bisect, self.goal.expr))

    def _at_edges_of_hypotheses(self) -> Iterator[Then]:
        """The goal fails on part of the interval, which other hypotheses have to rule out."""
        for relation, _ in self.region.relations:
            if names_in(relation) == [self.variable.name] and -1 in self.grid.signs(relation):
                edges = [
                    each for each in roots(self.region.form, tree(relation), self.variable) if self._is_inside(each)
                ]
                yield from map(self._isolate, edges[:1])
                yield lambda site: bisect(site, self.goal.expr, self.goal.wanted, MOST_BOXES // 10)

    def oscillates(self) -> bool:
        """If so, no derivative keeps one sign."""
        angles = [node.arguments[0] for node in walk(self.goal.expr) if is_call(node, "sin", "cos")]
        far = [0] * (self.ends[LOW] is None) + [-1] * (self.ends[HIGH] is None)
        return any(abs(self.grid(angle)[index]) > 20 for angle in angles for index in far)

    def _value(self, expr: Expr, point: Expr) -> arb:
        return enclose(expr, {self.variable.name: enclose(point, {})})

    def _has_margin(self, end: Expr | None) -> bool:
        """An end at which only a root is singular is left to interval arithmetic, which can see past that."""
        if end is None:
            return False
        value = self._value(self.goal.expr, end)
        if value.is_finite():
            return bool(value > 0)
        near = enclose(end, {}) + arb(0, 2.0**-100)
        span = Ranges({self.variable: Range(near.lower(), near.upper())}, {})(self.goal.expr)
        return bool(span.low > 0)

    def _guesses(self) -> list[Expr]:
        """Where the goal may touch zero, if the grid shows a dip."""
        values = self.grid(self.goal.polynomial)
        if not any(
            a > b < c or (a > 0 and b.contains(0) and c > 0)
            for a, b, c in zip(values, values[1:], values[2:], strict=False)
        ):
            return []
        rate = differentiate(self.goal.expr, self.variable)
        return [*_USUAL_TIES, *roots(self.region.form, rate, self.variable)]

    def _is_inside(self, point: Expr) -> bool:
        (low, high), value = self._balls, enclose(point, {})
        return value.is_finite() and (low is None or value > low) and (high is None or value < high)

    def _ties(self, points: list[Expr]) -> list[Expr]:
        return [each for each in points if self._is_inside(each) and self._value(self.goal.expr, each).contains(0)][:1]

    def _split(self, point: Expr) -> Then:
        return partial(self.goal.by_cases, self.variable - point, (NONNEGATIVE, NEGATIVE))

    def _isolate(self, point: Expr) -> Then:
        return partial(self.goal.by_cases, self.variable - point, (POSITIVE, NEGATIVE, NULL))

    def _splitting_at_ties(self, plan: Then) -> Then:
        """Where bisection stalls, the goal may touch zero at a simple point."""

        def watchful(site: Site) -> Step:
            try:
                return plan(site)
            except Stalled as stall:
                low, high = stall.box[self.variable]
                around = low.union(high) + arb(0, 2.0**-25) * (1 + abs(low))
                spans = [(unit, around / enclose(unit, {})) for unit in (ONE, PI)]
                guesses = [simplest_between(exact(span.lower()), exact(span.upper())) * unit for unit, span in spans]
                for point in self._ties(list(map(primitive, guesses))):
                    return self._split(point)(site)
                raise

        return watchful

    def _bisect(self, expr: Expr, site: Site) -> Step:
        return bisect(site, expr, self.goal.wanted, MOST_BOXES)

    def _by_dominant_term(self, loose: list[int]) -> Iterator[Then]:
        """Over its largest term, the goal may have a margin at an infinite end."""
        if [self.ends[end] for end in loose] != [None]:
            return
        far = Range(arb(2**40), arb.pos_inf()) if loose == [HIGH] else Range(arb.neg_inf(), arb(-(2**40)))
        polynomial, index = self.goal.polynomial, -1 if loose == [HIGH] else 0
        steady = [
            frozenset(each for each in powers if not is_call(each[0], "sin", "cos"))
            for powers, _ in polynomial.ordered()
        ]
        largest = max(steady, key=lambda powers: abs(self.grid(term(1, powers))[index]).mid())
        divisor = term(sign_of(self.grid(term(1, largest))[index]) or 1, largest)
        quotient = tree(polynomial * term(divisor.terms[largest], raised(largest, -1)))
        if Ranges({self.variable: far}, {})(quotient).low > 0:
            if self.region.context.shows(tree(divisor), POSITIVE):
                yield self._splitting_at_ties(partial(self._bisect_quotient, quotient, tree(divisor)))
            elif (cut := self._reach(loose[0], [divisor])) is not None or (cut := self._beyond(loose[0])) is not None:
                yield self._split(cut)

    def _bisect_quotient(self, quotient: Expr, divisor: Expr, site: Site) -> Step:
        return site.as_product(self.goal.expr, quotient, divisor, self.goal.wanted, lambda s: self._bisect(quotient, s))

    def _beyond(self, end: int) -> Expr | None:
        other = self._balls[1 - end]
        return (
            number(2 if end == HIGH else -2)
            if other is not None and not (other > 1 if end == HIGH else other < -1)
            else None
        )

    def _divisors(self, end: int) -> list[Polynomial]:
        """At a smooth end each derivative lowers the order of the zero. Elsewhere a function has to be removed."""
        point, isolating = self.ends[end], isolating_divisors(self.goal, self.variable)
        if point is not None and self._value(self.goal.expr, point).is_finite():
            usable = [each for each in isolating if not self._value(tree(each), point).contains(0)]
            if not any(is_call(each, "log", "atan", "asin", "erfc") for each in self.goal.polynomial.atoms()):
                usable = []
            return list(dict.fromkeys([*usable, term(1), *isolating]))
        return list(dict.fromkeys([*isolating, term(1)]))

    def _towards(self, end: int, divisor: Polynomial) -> Then:
        """Use the sign of the derivative next to one end, having first cut off the part where that changes."""
        goal, variable = self.goal, self.variable
        divisor = divisor * term(self._sign_near(end, divisor))
        rate = primitive(differentiate(goal.expr if divisor == term(1) else divided(goal, divisor), variable))
        if (cut := self._reach(end, [divisor, rate])) is not None:
            return self._split(cut)
        start = LOW if self._sign_near(end, rate) > 0 else HIGH
        point = self.ends[start]
        vanishing = [each for each in self.ends if each is not None and self._value(tree(divisor), each).contains(0)]
        for each in vanishing:
            if 0 in self.region.context.signs(variable - each):
                return self._isolate(each)
        if start != end and (point is None or point in vanishing or not self._value(goal.expr, point).is_finite()):
            return self._split(self._between(len(_ODDS) // 2, len(_ODDS) // 2 + 2))
        if point is not None:
            return partial(over, goal=goal, divisor=divisor, then=partial(from_start, goal, variable, point))
        if 0 in self.region.context.signs(variable) or len(self.region.context.signs(variable)) > 1:
            return self._split(number(1 if end == HIGH else -1))
        new = fresh_variable("u", self.region.names)

        def from_zero(site: Site, expr: Expr) -> Step:
            tidy = tidied(site.region.form, expr)
            return site.rewriting(expr, tidy, lambda inner: from_start(goal, new, ZERO, inner, tidy))

        def inverted(site: Site, expr: Expr) -> Step:
            return change_of_variable(expr, goal.wanted, variable, new, 1 / variable, 1 / new, site, from_zero)

        return partial(over, goal=goal, divisor=divisor, then=inverted)

    def _signs_from(self, end: int, value: Expr | Polynomial) -> list[int]:
        return list(map(sign_of, self.grid(value)))[:: 1 if end == LOW else -1]

    def _sign_near(self, end: int, value: Expr | Polynomial) -> int:
        for sign in filter(None, self._signs_from(end, value)):
            return sign
        raise Stuck

    def _reach(self, end: int, values: list[Expr | Polynomial]) -> Expr | None:
        """A simple point up to which each value keeps the sign it has at the end; None if they all do throughout."""
        changes = [
            signs.index(-near)
            for each in values
            if -(near := self._sign_near(end, each)) in (signs := self._signs_from(end, each))
        ]
        if not changes:
            return None
        if (first := min(changes)) < 4:
            raise Stuck
        return self._between(*((first - 3, first - 2) if end == LOW else (1 - first, 2 - first)))

    def _between(self, first: int, second: int) -> Expr:
        points = self.grid(self.variable)
        return number(simplest_between(exact(points[first]), exact(points[second])))
