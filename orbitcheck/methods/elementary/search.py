"""The search for a proof. It first makes the moves that lose nothing, and then chooses among plans.

Plans come best first, each already checked on sample points. The search always tries the first, and starts again
with leave to pass over one more each time, so that an early mistake cannot use up the budget.
"""

import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import count

from orbitcheck.formula.substitution import free_names
from orbitcheck.formula.tree import Apply, Expr, Number, Variable, walk
from orbitcheck.kernel.algebra import is_call
from orbitcheck.kernel.context import Fact
from orbitcheck.kernel.polynomials import in_order, rank, tree
from orbitcheck.kernel.signs import ANY, NEGATIVE, NONNEGATIVE, NONPOSITIVE, NONZERO, NULL, POSITIVE, Signs, opposite
from orbitcheck.methods.elementary.bisection import Unfinished, bisect, has_margin_on_box
from orbitcheck.methods.elementary.plans import plans
from orbitcheck.methods.elementary.regions import Region
from orbitcheck.methods.elementary.solving import roots
from orbitcheck.methods.elementary.steps import EVIDENT, Goal, Site, Step, Stuck, Then, has_kink
from orbitcheck.methods.elementary.structure import structural_plans

MOST_DEPTH = 36


class OutOfSteps(Exception):
    pass


class Search:
    def __init__(self, deadline: float = float("inf"), steps: float = 0) -> None:
        self.steps, self._deadline, self._passed_over = steps, deadline, False
        self._choices = 0
        self._proved: dict[tuple[Region, Expr, Signs], Step] = {}
        self._failed: dict[tuple[Region, Expr, Signs], float] = {}

    def run(self, region: Region, expr: Expr, wanted: Signs) -> Step:
        for slack in count():
            self._passed_over = False
            try:
                return self.site(region, slack).prove(expr, wanted)
            except Stuck:
                if not self._passed_over:
                    raise
        raise AssertionError

    def site(self, region: Region, slack: int = 0) -> Site:
        return Site(self._solve, self._spend, region, slack)

    def _spend(self, steps: float) -> None:
        self.steps -= steps
        if self.steps < 0 or time.monotonic() > self._deadline:
            raise OutOfSteps

    def _solve(self, site: Site, expr: Expr, wanted: Signs) -> Step:
        key = (site.region, expr, wanted)
        if key not in self._proved:
            if self._failed.get(key, -1) >= site.slack:
                self._passed_over |= self._failed[key] < float("inf")
                self._choices += self._failed[key] < float("inf")
                raise Stuck
            self._spend(0.4 + min(rank(expr)[0], 1_500) / 150)
            before, self._passed_over = self._passed_over, False
            try:
                self._proved[key] = self._prepare(site, expr, wanted)
            except Stuck:
                self._failed[key] = site.slack if self._passed_over else float("inf")
                raise
            except OutOfSteps:
                self._failed.pop(key, None)  # It may have been met again inside its own proof, and given up there.
                raise
            finally:
                self._passed_over |= before
        return self._proved[key]

    def _prepare(self, site: Site, expr: Expr, wanted: Signs) -> Step:
        context = site.region.context
        if context.is_empty or (context.is_defined(expr) and context.shows(expr, wanted)):
            return EVIDENT
        for name, value in site.region.equalities():
            if context.is_defined(value):
                return site.substituting(name, value, expr, wanted)
        if not site.region.samples.size:
            with suppress(Stuck):
                return _contradiction(site)
        if not site.region.samples.signs(expr) <= wanted:
            raise Stuck
        return site.defining([expr], lambda inner: self._open(inner, expr, wanted))

    def _open(self, site: Site, expr: Expr, wanted: Signs) -> Step:
        """Remove absolute values, and powers whose base may be 0."""
        region = site.region
        if region.context.is_empty or region.context.shows(expr, wanted):
            return EVIDENT

        def again(inner: Site) -> Step:
            return inner.prove(expr, wanted)

        if not site.trail and has_margin_on_box(site, expr, wanted):
            with suppress(Stuck):
                return bisect(site, expr, wanted, 60)
        for plan in structural_plans(region, expr, wanted) if not site.trail else ():
            with suppress(Stuck):
                return plan(site)
        if unread := _unread_conditions(region, expr):
            return site.having(unread, again, dict.fromkeys(unread, EVIDENT))
        kinked = [each for each, _ in region.hypotheses if has_kink(each) and free_names(each) & free_names(expr)]
        for test, cases in (split for each in (expr, *kinked) for split in _kinks(region, each)):
            if NULL not in cases and _holds_either_way(region, test, expr, wanted):
                with suppress(Stuck):
                    return site.cases(test, cases, again, loosely=True)
            return _settle_sign(site, test, cases, again)
        return self._factor(site, expr, wanted)

    def _factor(self, site: Site, expr: Expr, wanted: Signs) -> Step:
        region = site.region
        _, powers = region.form.factored(region.form.of(expr))
        seen = {base: region.samples.signs(base) for base, _ in in_order(powers)}
        if len(powers) == 1 and (goal := _as_goal(region, expr, wanted, *next(iter(powers)))):
            return self._choose(site, goal)
        if wanted == NULL:
            facts = [(base, NULL) for base in seen if not seen[base]][-1:]
        else:
            zero = NULL & wanted
            needed = [base for base, exponent in in_order(powers) if exponent % 2 == 1 or not zero]
            if changing := [base for base in needed if len(seen[base]) == 2]:
                return _split_on_factors(site, changing, expr, wanted)
            facts = [(base, (seen[base] or _guessed_sign(region, base, expr, wanted)) | zero) for base in needed]
        facts = [_upright(region, *fact) for fact in facts]
        if (expr, wanted) in facts:
            raise Stuck
        return site.having(facts, lambda inner: inner.evident(expr, wanted))

    def _choose(self, site: Site, goal: Goal) -> Step:
        mark = (site.region.hypotheses, goal.expr)
        if mark in site.trail or len(site.trail) > MOST_DEPTH:
            raise Stuck
        self._choices += 1
        self._spend(1 + len(goal.polynomial.terms) / 10)
        slack = site.slack
        for plan in plans(goal, site):
            choices = self._choices
            try:
                return plan(replace(site, slack=slack, trail=(*site.trail, mark)))
            except Stuck as reason:
                self._spend(1)
                self._passed_over |= isinstance(reason, Unfinished)
            # A plan that failed before it came to a choice of its own cost little, and does not count.
            slack -= self._choices > choices
            if slack < 0:
                self._passed_over = True
                break
        raise Stuck


def _contradiction(site: Site) -> Step:
    """Deny a hypothesis without which there are sample points."""
    for fact in reversed(site.region.hypotheses):
        wider, denial = site.region.ignoring(fact), (fact[0], ANY - fact[1])
        if wider.samples.size and wider.samples.signs(fact[0]) <= denial[1]:
            return ["have", [[*denial, site.at(wider).prove(*denial)]], EVIDENT]
    raise Stuck


def _holds_either_way(region: Region, test: Expr, expr: Expr, wanted: Signs) -> bool:
    """As |f| <= g does. The sign of a complicated f is then only a burden."""
    if len(region.form.of(test).terms) < 2 or wanted not in (POSITIVE, NONNEGATIVE) or test in region.context.known:
        return False
    halves = [region.knowing((test, signs)) for signs in (NONNEGATIVE, NEGATIVE)]
    return all(region.samples.signs(half.form.of(expr)) == POSITIVE for half in halves)


def _as_goal(region: Region, expr: Expr, wanted: Signs, base: Expr, exponent: object) -> Goal | None:
    polynomial = region.form.of(base)
    for turned in (polynomial, -polynomial) if exponent == 1 and wanted in (POSITIVE, NONNEGATIVE, NULL) else ():
        if tree(turned) is expr:
            return Goal(region, turned, wanted)
    return None


def _upright(region: Region, base: Expr, signs: Signs) -> Fact:
    if signs in (NEGATIVE, NONPOSITIVE) and not region.context.shows(base, signs):
        return tree(-region.form.of(base)), opposite(signs)
    return base, signs


def _guessed_sign(region: Region, base: Expr, expr: Expr, wanted: Signs) -> Signs:
    """For a factor that shows no sign on the samples, the one that would give the wanted sign."""
    known = region.context.signs(base) & NONZERO
    if len(known) == 1:
        return known
    return POSITIVE if region.knowing((base, POSITIVE)).context.shows(expr, wanted) else NEGATIVE


def _split_on_factors(site: Site, changing: list[Expr], expr: Expr, wanted: Signs) -> Step:
    if len(changing) == 1:
        raise Stuck
    return _settle_sign(site, changing[0], (NONNEGATIVE, NEGATIVE), lambda inner: inner.prove(expr, wanted))


def _unread_conditions(region: Region, expr: Expr) -> list[Fact]:
    """Signs that are evident from the shape of a root's or a log's argument, but lost when that is multiplied out."""
    if not next(_kinks(region, expr), None):
        return []
    arguments = [node.arguments[0] for node in walk(expr) if is_call(node, "log", "^", "abs")]
    facts = [(each, region.context.signs(each)) for each in arguments if each not in region.context.known]
    return [(each, signs) for each, signs in facts if not signs >= NONZERO and isinstance(each, Apply)]


def _kinks(region: Region, expr: Expr) -> Iterator[tuple[Expr, tuple[Signs, ...]]]:
    """What to split on, the innermost first, and into which cases."""
    for atom in region.form.tidy(region.form.of(expr)).atoms():
        for node in walk(atom):
            if is_call(node, "abs"):
                yield node.arguments[0], (NONNEGATIVE, NEGATIVE)
            elif is_call(node, "^") and not isinstance(node.arguments[1], Number):
                yield node.arguments[0], (POSITIVE, NULL)


def _settle_sign(site: Site, test: Expr, cases: tuple[Signs, ...], then: Then) -> Step:
    """Prove the sign if the samples show only one, and otherwise take cases."""
    region = site.region
    if any(expr is test and signs != NONZERO and signs in cases for expr, signs in region.context.facts):
        raise Stuck
    seen = region.samples.signs(test)
    if len(seen) == 1:
        fact = (test, POSITIVE if NULL in cases else seen | NULL)
        try:
            step = site.prove(*fact)
        except Stuck:
            pass
        else:
            return site.having([fact], then, {fact: step})
    elif len(region.form.of(test).terms) <= 3 and (names := free_names(test)):
        variable = Variable(max(names, key=region.names.index))
        for root in roots(region.form, test, variable):
            gap = tree(region.form.of(variable - root))
            if region.context.is_defined(gap) and region.samples.signs(gap) == NONZERO <= region.context.signs(gap):
                return site.cases(gap, (NONNEGATIVE, NEGATIVE), then)
    return site.cases(test, (*cases, ANY - cases[0] - cases[1]), then)
