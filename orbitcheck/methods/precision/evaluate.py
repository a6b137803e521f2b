"""A formula at one point, in mpmath, at the precision of `estimates.context`."""

from collections.abc import Mapping
from contextlib import suppress

from orbitcheck.formula.rational import rational_value
from orbitcheck.formula.substitution import free_names
from orbitcheck.formula.tree import INFINITY, Apply, Constant, Expr, Limit, Number, Over, Variable
from orbitcheck.methods.precision import calculus
from orbitcheck.methods.precision.estimates import (
    Estimate,
    NoValue,
    Real,
    Unknown,
    context,
    exact,
    fraction,
    operate,
    rounded,
)
from orbitcheck.methods.precision.landmarks import landmarks


class Evaluation:
    """Raises NoValue or Unknown where it has no estimate."""

    def __init__(self, values: Mapping[str, Estimate] | None = None) -> None:
        self._known: dict[Expr, Estimate] = {Variable(name): value for name, value in (values or {}).items()}
        self._outer: tuple[Evaluation, str] | None = None

    def assign(self, name: str, value: Estimate) -> None:
        self._known[Variable(name)] = value

    def __call__(self, expr: Expr) -> Estimate:
        estimate = self._known.get(expr)
        if estimate is None:
            if self._outer and self._outer[1] not in free_names(expr):
                return self._outer[0](expr)
            estimate = self._known[expr] = self._compute(expr)
        return estimate

    def _compute(self, expr: Expr) -> Estimate:
        match expr:
            case Apply("derivative", (rule, body)):
                self(body)
                with suppress(NoValue):
                    return self(rule)
            case Apply(operator, arguments):
                value = None if free_names(expr) else rational_value(expr)
                return operate(operator, *map(self, arguments)) if value is None else fraction(value)
            case Number(constant):
                return fraction(constant)
            case Constant(name):
                return exact("inf") if expr is INFINITY else rounded(+getattr(context, name.lower()))
            case Limit(body, variable, target, side):
                return calculus.limit(self._function(body, variable), self(target).value, side)
            case Over():
                return self._over(expr)
        raise Unknown

    def _over(self, over: Over) -> Estimate:
        body = -over.body if over.operator == "inf" else over.body
        function = self._function(body, over.variable)
        low, high = self(over.range.low).value, self(over.range.high).value
        if over.operator == "sum" and over.range.high is INFINITY and context.isint(low):
            return calculus.series(function, int(low))
        if over.range.integer or low > high:
            raise Unknown
        marks = set()
        for landmark in landmarks(over.body, over.variable, (-9, -3, 3, 9) if over.operator == "integral" else ()):
            with suppress(NoValue, Unknown):
                marks.add(self(landmark).value)
        cuts = [low, *sorted(mark for mark in marks if low < mark < high), high]
        if over.operator == "integral":
            return calculus.integral(function, cuts)
        top = calculus.supremum(function, cuts, (over.range.includes_low, over.range.includes_high))
        return operate("neg", top) if over.operator == "inf" else top

    def _function(self, body: Expr, variable: Variable) -> calculus.Function:
        def at(place: Real) -> Estimate:
            inner = Evaluation({variable.name: exact(place)})
            inner._outer = self, variable.name
            return inner(body)

        return at
