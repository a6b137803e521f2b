"""The search for a proof. It reduces an expression to goals, and chooses among plans for each.

Plans come best first, each already checked on sample points. The search always tries the first, and starts again
with leave to pass over one more each time, so that an early mistake cannot use up the budget.
"""

import time
from dataclasses import replace
from itertools import count

from orbitcheck.formula.tree import Expr
from orbitcheck.kernel.polynomials import rank
from orbitcheck.kernel.signs import Signs
from orbitcheck.methods.elementary.bisection import Unfinished
from orbitcheck.methods.elementary.plans import plans
from orbitcheck.methods.elementary.reducing import reduce_goal
from orbitcheck.methods.elementary.regions import Region
from orbitcheck.methods.elementary.steps import Goal, Site, Step, Stuck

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
                self._proved[key] = reduce_goal(site, expr, wanted, self._choose)
            except Stuck:
                self._failed[key] = site.slack if self._passed_over else float("inf")
                raise
            except OutOfSteps:
                self._failed.pop(key, None)  # It may have been met again inside its own proof, and given up there.
                raise
            finally:
                self._passed_over |= before
        return self._proved[key]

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
