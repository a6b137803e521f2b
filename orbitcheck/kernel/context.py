"""What is evident from a list of facts. A context stands for the points where all its facts are defined and true."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from functools import cache, reduce

from flint import ctx

from orbitcheck.formula.substitution import free_names
from orbitcheck.formula.tree import ONE, PI, Apply, Expr, Number, walk
from orbitcheck.kernel.algebra import NormalForm, is_call
from orbitcheck.kernel.balls import enclose
from orbitcheck.kernel.polynomials import Monomial, in_order, term, tree
from orbitcheck.kernel.primitives import conditions, is_doubtful, primitive
from orbitcheck.kernel.ranges import EVERYTHING, Range, Ranges, plus, with_signs
from orbitcheck.kernel.rejection import Rejected
from orbitcheck.kernel.signs import (
    ANY,
    IMPOSSIBLE,
    NONNEGATIVE,
    NONZERO,
    NULL,
    POSITIVE,
    Signs,
    of_ball,
    of_power,
    of_product,
    of_sum,
    opposite,
)

PRECISION, HIGHER_PRECISIONS, MOST_BOUNDING_TERMS = 192, (768, 4_096, 16_384), 6

Fact = tuple[Expr, Signs]


class Context:
    """Its methods take primitives. What `signs` and `range` say holds wherever the expression is defined."""

    def __init__(
        self,
        facts: tuple[Fact, ...] = (),
        known: Mapping[Expr, Signs] | None = None,
        bounds: Mapping[Expr, Range] | None = None,
        wider: "Context | None" = None,
    ) -> None:
        self.facts, self.known, self.bounds = facts, known or {}, bounds or {}
        self.is_empty = IMPOSSIBLE in self.known.values()
        self.signs, self._plain, self.missing = cache(self._signs), cache(self._plain_signs), cache(self._missing)
        self._defined: set[Expr] = set(wider._defined) if wider else set()
        self.form: NormalForm = NormalForm(self.signs, wider.form if wider else None)
        self.range = Ranges(self.bounds, self.known)

    def given(self, expr: Expr, signs: Signs) -> "Context":
        """With a hypothesis, as a user wrote it. One that may hold outside the kernel's idea of defined is left out."""
        context, plain = self, primitive(expr)
        if self.missing(plain) and any(map(is_doubtful, walk(expr))):
            return self
        for fact in (*self.missing(plain), (plain, signs)):
            context = context.assuming(fact)
        return context

    def assuming(self, *facts: Fact) -> "Context":
        """With these facts, and with what each says of its factors and of the atoms in which those are linear."""
        known, bounds = dict(self.known), dict(self.bounds)
        for expr, signs in facts:
            known[expr] = known.get(expr, ANY) & signs & self._plain(expr)
            with suppress(Rejected):
                for part, possible in self._consequences(expr, known[expr]):
                    known[part] = known.get(part, ANY) & possible
                    for unknown, rest, gap in self._solved(part, possible):
                        known[unknown] = known.get(unknown, ANY) & of_sum(self._plain(rest), gap)
                        bounds[unknown] = bounds.get(unknown, EVERYTHING).meet(plus(self.range(rest), with_signs(gap)))
        return Context((*self.facts, *facts), known, bounds, self)

    def _consequences(self, expr: Expr, signs: Signs) -> Iterator[Fact]:
        scale, powers = self._factored(expr)
        if scale == NULL:
            yield expr, NULL
            return
        signs = of_product(signs, scale)
        if len(powers) != 1:
            yield tree(term(1, powers)), signs & self._of_monomial(powers)
        for base, exponent in in_order(powers):
            others = self._of_monomial(powers - {(base, exponent)})
            fitting = (s for s in self._plain(base) if of_product(of_power(frozenset({s}), exponent), others) & signs)
            yield base, frozenset(fitting)

    def without(self, names: Collection[str]) -> "Context":
        """What is known of the other variables."""

        def kept(expr: Expr) -> bool:
            return free_names(expr).isdisjoint(names)

        return Context(
            tuple(fact for fact in self.facts if kept(fact[0])),
            {expr: signs for expr, signs in self.known.items() if kept(expr)},
            {expr: span for expr, span in self.bounds.items() if kept(expr)},
        )

    def _missing(self, expr: Expr) -> tuple[Fact, ...]:
        """The conditions for being defined that are not evident, the innermost first."""
        if not isinstance(expr, Apply) or expr in self._defined:
            return ()
        lacking = [condition for each in expr.arguments for condition in self.missing(each)]
        lacking += [condition for condition in conditions(expr) if not self.shows(*condition)]
        if not lacking:
            self._defined.add(expr)
        return tuple(dict.fromkeys(lacking))

    def is_defined(self, expr: Expr) -> bool:
        return not self.missing(expr)

    def shows(self, expr: Expr, signs: Signs) -> bool:
        return self._plain(expr) <= signs or self.signs(expr) <= signs

    def vanishes(self, expr: Expr) -> bool:
        return not self.form.tidy(self.form.of(expr)) or self._factored(expr)[0] == NULL

    def _signs(self, expr: Expr) -> Signs:
        signs = self._plain(expr)
        if len(signs) > 1 and is_call(expr, "+", "-", "*", "/", "min", "max", "sin", "cos"):
            with suppress(Rejected):
                scale, powers = self._factored(expr)
                signs &= of_product(scale, self._of_monomial(powers) & self.known.get(tree(term(1, powers)), ANY))
        for precision in HIGHER_PRECISIONS:
            if len(signs) > 1 and not free_names(expr):
                with ctx.workprec(precision):
                    signs &= of_ball(enclose(expr, {}))
        return signs

    def _factored(self, expr: Expr) -> tuple[Signs, Monomial]:
        scale, powers = self.form.factored(self.form.of(expr))
        return frozenset({(scale > 0) - (scale < 0)}), powers

    def _of_monomial(self, powers: Monomial) -> Signs:
        return reduce(of_product, (of_power(self._plain(base), exponent) for base, exponent in powers), POSITIVE)

    def _plain_signs(self, expr: Expr) -> Signs:
        """Without the normal form of the whole."""
        signs = self.known.get(expr, ANY)
        if len(signs) > 1:
            signs &= self.range(expr).signs()
        return signs & self._from_parts(expr) if len(signs) > 1 else signs

    def _from_parts(self, expr: Expr) -> Signs:
        match expr:
            case Apply("-", (Apply("exp" | "log" | "atan" | "asin" as f, (u,)), Apply(g, (v,)))) if f == g:
                return self.signs(u - v)
            case Apply("-", (Apply("^", (u, Number(p))), Apply("^", (v, Number(q))))) if 0 < p == q < 1:
                return self.signs(u - v)
            case Apply("-", (Apply("exp", (u,)), right)) if right is ONE:
                return self.signs(u)
            case Apply("-", (left, Apply("exp", (u,)))) if left is ONE:
                return opposite(self.signs(u))
            case Apply("+", (left, right)):
                return of_sum(self._plain(left), self._plain(right))
            case Apply("-", (left, right)):
                return of_sum(self._plain(left), opposite(self._plain(right)))
            case Apply("*" | "/" as operator, (left, right)):
                return of_product(self.signs(left), self.signs(right) & (NONZERO if operator == "/" else ANY))
            case Apply("^", (base, Number(exponent))):
                return of_power(self.signs(base), exponent)
            case Apply("^", (base, _)) if self.signs(base) <= NONNEGATIVE:
                return self.signs(base)
            case Apply("min" | "max" as extreme, (left, right)):
                pick = min if extreme == "min" else max
                return frozenset(pick(one, other) for one in self.signs(left) for other in self.signs(right))
            case Apply(name, (argument,)):
                return self._of_function(name, argument)
        return ANY

    def _of_function(self, name: str, argument: Expr) -> Signs:
        match name:
            case "exp" | "erfc":
                return POSITIVE
            case "neg":
                return opposite(self.signs(argument))
            case "abs":
                return of_power(self.signs(argument), 2)
            case "log":
                return self.signs(argument - 1)
            case "sin" | "cos":
                edge = PI if name == "sin" else PI / 2
                room = self.signs(edge - argument) | self.signs(edge + argument)
                return of_product(room, self.signs(argument) if name == "sin" else POSITIVE) if -1 not in room else ANY
        return self.signs(argument)  # asin and atan

    def _solved(self, expr: Expr, signs: Signs) -> Iterator[tuple[Expr, Expr, Signs]]:
        """Each atom that stands alone in the fact, what it is compared with, and the signs of their difference."""
        polynomial = self.form.of(expr)
        for powers, scale in polynomial.terms.items() if 1 < len(polynomial.terms) <= MOST_BOUNDING_TERMS else ():
            if [exponent for _, exponent in powers] == [1]:
                rest = term(1, powers) - polynomial * term(1 / scale)
                yield tree(term(1, powers)), tree(rest), signs if scale > 0 else opposite(signs)


def is_zero(expr: Expr) -> bool:
    """True only if the expression is 0 wherever it is defined."""
    with ctx.workprec(PRECISION), suppress(Rejected):
        doubtful = any(is_call(node, "derivative") for node in walk(expr))
        context = Context().given(expr, ANY)
        return (not doubtful or context.is_defined(primitive(expr))) and context.vanishes(primitive(expr))
    return False
