"""Bounds on an expression with integrals, series, suprema and limits.

They hold if the expression is defined. That is enough to refute, since a claim that is undefined fails too.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import reduce

from flint import arb

from orbitcheck.formula.rational import rational_value
from orbitcheck.formula.sentence import is_elementary, membership
from orbitcheck.formula.substitution import free_names, substitute
from orbitcheck.formula.tree import INFINITY, Apply, Expr, Interval, Limit, Node, Over, Variable, rebuild
from orbitcheck.kernel.analysis.bounds import ANYWHERE, Bounds, combine, larger
from orbitcheck.kernel.analysis.ends import STARTS, End
from orbitcheck.kernel.analysis.integrals import integral, series
from orbitcheck.kernel.analysis.suprema import supremum
from orbitcheck.kernel.balls import enclose
from orbitcheck.kernel.points import Undefined, sign, truth


@dataclass
class Enclosure:
    """The first three fields decide only how tight the bounds are. Raises Undefined for a part shown to be so."""

    tolerance: arb
    boxes: int
    hints: Mapping[str, Sequence[Expr]]
    """For the name of a bound variable, places where its supremum or infimum may be nearly attained."""
    values: dict[str, arb] = field(default_factory=dict)
    _known: dict[Expr, Bounds] = field(default_factory=dict)

    def __call__(self, expr: Expr) -> Bounds:
        if expr not in self._known:
            self._known[expr] = self._bounds(expr)
        return self._known[expr]

    def _bounds(self, expr: Expr) -> Bounds:
        match expr:
            case _ if expr is INFINITY:
                return Bounds(ANYWHERE.high, ANYWHERE.high)
            case Apply("neg", (operand,)):
                return self(operand).negated()
            case _ if is_elementary(expr):
                value = enclose(expr, self.values)
                if not value.is_finite() and not free_names(expr):
                    sign(expr)
                return Bounds.of(value)
            case Apply(operator, arguments):
                return combine(operator, *map(self, arguments))
            case Over("inf", body, variable, span):
                return self(Over("sup", -body, variable, span)).negated()
            case Over("sup"):
                return self._supremum(expr)
            case Over("integral") if ends := self.ends(expr):
                if ends[0].place(STARTS[-1]) < ends[1].place(STARTS[-1]):
                    return ends[0].divergence() or ends[1].divergence() or Bounds.of(integral(*ends, self.tolerance))
            case Over("sum", _, _, span) if span.high is INFINITY and (ends := self.ends(expr)):
                first = rational_value(span.low)
                if first is not None and first.denominator == 1:
                    return ends[1].divergence() or Bounds.of(series(int(first), ends[1], self.tolerance))
            case Limit():
                return self._limit(expr)
        return ANYWHERE

    def _supremum(self, over: Over) -> Bounds:
        floor = reduce(larger, (self(each).low for each in self._samples(over)), ANYWHERE.low)
        ends = self.ends(over) if self.boxes else None
        return supremum(*ends, floor, self.tolerance, self.boxes) if ends else Bounds(floor, ANYWHERE.high)

    def _samples(self, over: Over) -> list[Expr]:
        """The body at each hint that lies in the range."""
        hints = [each for each in self.hints.get(over.variable.name, ()) if _is_member(each, over.range)]
        return [substitute(over.body, {over.variable.name: each}) for each in hints]

    def _limit(self, limit: Limit) -> Bounds:
        if isinstance(limit.body, Over) and limit.body.operator == "sup":
            samples = (
                Limit(each, limit.variable, limit.target, limit.side or "+") for each in self._samples(limit.body)
            )
            return Bounds(reduce(larger, (self._limit(each).low for each in samples), ANYWHERE.low), ANYWHERE.high)
        body = self._lifted(limit.body, limit.variable)
        if not _is_plain(body, limit.variable, limit.target):
            return ANYWHERE
        above, below = (
            End(body, limit.variable, limit.target, from_above, self.values).range(STARTS[-1])
            for from_above in (limit.side != "-", limit.side == "+")
        )
        if above.shows("!=", below):
            raise Undefined("the limits from the two sides differ")
        return above

    def ends(self, over: Over) -> tuple[End, End] | None:
        body, span = self._lifted(over.body, over.variable), over.range
        if not _is_plain(body, over.variable, span) or span.low is INFINITY or span.high is -INFINITY:
            return None
        lower = End(body, over.variable, span.low, True, self.values)
        return lower, End(body, over.variable, span.high, False, self.values)

    def _lifted(self, expr: Expr, variable: Variable) -> Expr:
        """With a new variable for each inner integral or the like that is constant."""
        if is_elementary(expr):
            return expr
        if variable.name in free_names(expr):
            return rebuild(expr, lambda part: self._lifted(part, variable)) if isinstance(expr, Apply) else expr
        constant = self(expr).ball
        name = f"constant {len(self.values)}"
        self.values[name] = constant
        return Variable(name)


def _is_plain(body: Expr, variable: Variable, outside: Node) -> bool:
    """An `End` writes its place in terms of the bound variable, so that name must mean nothing else there."""
    return is_elementary(body) and is_elementary(outside) and variable.name not in free_names(outside)


def _is_member(place: Expr, span: Interval) -> bool:
    bounds = membership(place, span)
    is_number = enclose(place, {}).is_finite()
    return is_number and all(is_elementary(each) and not free_names(each) and truth(each) is True for each in bounds)
