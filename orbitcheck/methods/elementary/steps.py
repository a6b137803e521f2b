"""Building proof steps. Each builder raises `Stuck` unless the kernel will accept what it returns."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from orbitcheck.formula.substitution import free_names, substitute
from orbitcheck.formula.tree import Expr, Variable, walk
from orbitcheck.kernel.algebra import is_call
from orbitcheck.kernel.context import Fact
from orbitcheck.kernel.limits import finite_limit
from orbitcheck.kernel.polynomials import Polynomial, tree
from orbitcheck.kernel.primitives import primitive
from orbitcheck.kernel.proofs import segment, slope, with_values
from orbitcheck.kernel.rejection import Rejected
from orbitcheck.kernel.signs import NONNEGATIVE, NONZERO, NULL, POSITIVE, Signs, of_product
from orbitcheck.methods.elementary.regions import Region
from orbitcheck.methods.elementary.solving import bases

Step = list[Any]
"""As the kernel reads it, but with expressions in place of their numbers, and with sets of signs."""
Then = Callable[["Site"], Step]
EVIDENT: Step = ["evident"]

Stuck = Rejected
"""A dead end, whether the search or the kernel finds it."""


@dataclass(frozen=True)
class Site:
    """A place in a proof. `slack` is how many more times the search may pass over its first choice."""

    solve: Callable[["Site", Expr, Signs], Step]
    spend: Callable[[float], None]
    region: Region
    slack: int = 0
    trail: tuple[Any, ...] = ()

    def at(self, region: Region) -> "Site":
        return replace(self, region=region)

    def prove(self, expr: Expr, wanted: Signs) -> Step:
        return self.solve(self, expr, wanted)

    def evident(self, expr: Expr, wanted: Signs) -> Step:
        context = self.region.context
        if not context.is_empty and not (context.is_defined(expr) and context.shows(expr, wanted)):
            raise Stuck
        return EVIDENT

    def having(self, facts: Iterable[Fact], then: Then, steps: Mapping[Fact, Step] | None = None) -> Step:
        """Go on with these facts proved, by the given steps if there are any."""
        context, steps = self.region.context, steps or {}
        new = [
            each
            for each in dict.fromkeys(facts)
            if each in steps or context.missing(each[0]) or not context.shows(*each)
        ]
        if not new:
            return then(self)
        lemmas = [[*fact, steps.get(fact) or self.prove(*fact)] for fact in new]
        return ["have", lemmas, then(self.at(self.region.knowing(*new)))]

    def defining(self, exprs: Iterable[Expr], then: Then) -> Step:
        """Go on with these expressions evidently defined."""
        missing = [condition for expr in exprs for condition in self.region.context.missing(expr)]
        inner = [condition for condition in missing if self.region.context.is_defined(condition[0])]
        return self.having(inner, lambda site: site.defining(exprs, then)) if inner else then(self)

    def with_factors_signed(self, exprs: Iterable[Expr], then: Then) -> Step:
        """Go on with the strict sign of every factor proved."""
        region = self.region
        facts = [(base, region.samples.signs(base)) for expr in exprs for base in bases(region.form, expr)]
        if any(len(signs) != 1 for _, signs in facts):
            raise Stuck
        return self.having(facts, then)

    def cases(self, test: Expr, cases: Sequence[Signs], then: Then, loosely: bool = False) -> Step:
        """With `loosely`, the search goes on as if each case covered the whole region."""

        def branch(region: Region, signs: Signs) -> Step:
            site = self.at(region.knowing((test, signs)) if loosely else region.where((test, signs)))
            # The new sign may open an absolute value in a hypothesis, which the kernel then has to read again.
            kinked = [fact for fact in region.hypotheses if has_kink(fact[0])]
            return site.having(kinked, then, dict.fromkeys(kinked, EVIDENT))

        def split(site: Site) -> Step:
            possible = [signs & site.region.context.signs(test) for signs in cases]
            return ["cases", test, [[signs, branch(site.region, signs)] for signs in possible if signs]]

        return self.defining([test], split)

    def rewriting(self, expr: Expr, new: Expr, then: Then) -> Step:
        def rewrite(site: Site) -> Step:
            if not site.region.context.vanishes(expr - new):
                raise Stuck
            return ["rewrite", new, then(site)]

        return self.defining([new], rewrite)

    def as_product(self, expr: Expr, quotient: Expr, divisor: Expr, wanted: Signs, then: Then) -> Step:
        """The divisor is evidently positive, and `then` proves the quotient."""
        new, fact = quotient * divisor, (quotient, wanted)
        return self.rewriting(
            expr, new, lambda site: site.having([fact], lambda s: s.evident(new, wanted), {fact: then(site)})
        )

    def substituting(self, name: str, value: Expr, expr: Expr, wanted: Signs) -> Step:
        """For a variable that a hypothesis fixes."""
        self.evident(Variable(name) - value, NULL)
        region = self.region.changed(with_values(self.region.context, {name: value}), [name], [])
        return ["equal", name, value, self.at(region).prove(primitive(substitute(expr, {name: value})), wanted)]

    def instance(self, expr: Expr, values: Mapping[str, Expr], given: Sequence[Fact], claim: Expr, then: Then) -> Step:
        """`expr` is `claim` at the values, and `then` proves that under the given hypotheses."""

        def general(site: Site) -> Step:
            if not site.region.context.vanishes(expr - primitive(substitute(claim, values))):
                raise Stuck
            context = site.region.context.without(values)
            for fact in given:
                context = context.assuming(fact)
            added = [name for name in values if values[name] is not Variable(name) or name in free_names(claim)]
            step = then(site.at(site.region.changed(context, list(values), added)))
            return ["instance", dict(values), [list(fact) for fact in given], claim, step]

        special = [(primitive(substitute(each, values)), signs) for each, signs in given]
        return self.defining(list(values.values()), lambda site: site.having(special, general))

    def monotone(self, expr: Expr, variable: Variable, start: Expr, at_start: Signs, change: Signs) -> Step:
        """The value at the start, and the change from there, have these signs. The side of the start is known."""
        region, context = self.region, self.region.context
        side = context.signs(variable - start)
        if change == POSITIVE and 0 in side:
            raise Stuck
        direction = frozenset({sum(side) or 1})
        walls = [bound.value for bound in region.bounds(variable) if bound.side == -min(direction)]
        walls = [
            wall for wall in walls if context.is_defined(wall) and -min(direction) not in context.signs(wall - variable)
        ]
        inside = self.at(region.changed(segment(context, variable, start, walls), [variable.name], [variable.name]))
        value, lemmas = primitive(substitute(expr, {variable.name: start})), None
        if not region.samples.is_finite(value):
            if 0 in side:
                raise Stuck
            value, lemmas = inside._limit(expr, variable, start)
        first = self.prove(value, at_start)
        along = inside.prove(slope(expr, variable), of_product(change, direction))
        return ["monotone", variable.name, [start, *walls], lemmas, first, along]

    def _limit(self, expr: Expr, variable: Variable, end: Expr) -> tuple[Expr, list[Any]]:
        context = self.region.context
        needed = [
            (part, signs if signs != NONZERO else self._seen(part))
            for part, signs in context.missing(slope(expr, variable))
        ]
        needed += [(base, self._seen(base)) for part, _ in needed for base in bases(context.form, part)]
        lemmas = [[*fact, self.prove(*fact)] for fact in dict.fromkeys(needed)]
        return finite_limit(context.assuming(*dict.fromkeys(needed)), expr, variable, end), lemmas

    def _seen(self, expr: Expr) -> Signs:
        return self.region.samples.signs(expr)


@dataclass(frozen=True)
class Goal:
    """To show that an irreducible polynomial is positive, not negative, or zero."""

    region: Region
    polynomial: Polynomial
    wanted: Signs

    @property
    def expr(self) -> Expr:
        return tree(self.polynomial)

    @property
    def is_strict(self) -> bool:
        return self.wanted == POSITIVE

    def afresh(self, site: Site) -> Step:
        return site.prove(self.expr, self.wanted)

    def by_cases(self, test: Expr, cases: Sequence[Signs], site: Site) -> Step:
        return site.cases(test, cases, self.afresh)

    def is_plausible(self, value: Expr | Polynomial) -> bool:
        return self.region.samples.signs(value) <= NONNEGATIVE


def has_kink(expr: Expr) -> bool:
    return any(is_call(node, "abs", "min", "max") for node in walk(expr))
