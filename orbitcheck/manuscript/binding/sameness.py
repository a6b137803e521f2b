"""Whether an edited definition still has the same values.

This only decides whether to stop for a changed definition. The claims that use it are checked as printed either way.
"""

import random
from collections.abc import Mapping
from itertools import islice
from typing import Any

from orbitcheck.errors import InputError
from orbitcheck.formula.definitions import Definition
from orbitcheck.formula.rational import rational_value
from orbitcheck.formula.scope import Scope
from orbitcheck.formula.sentence import Family
from orbitcheck.formula.tree import Apply, Call, Constant, Expr, Interval, Item, Limit, Number, Over, Variable

_TRIALS, _DIGITS, _MOST_TERMS = 12, 50, 20
_SLOW_GROWING = {"+", "-", "*", "/", "sum", "prod", "min", "max", "log", "sqrt", "abs", "neg", "derivative"}


def expanded(definition: Definition, like: Definition, scope: Scope) -> Expr:
    """Its value at the parameters of `like`, with nothing left to look up."""
    parameters = tuple(Variable(f"{each.name}'") for each in like.parameters)
    head = Call(like.name, parameters, 0) if parameters else like.head
    return scope.extended([definition]).expansion()(head)


def has_same_values(printed: Definition, copy: Definition, scope: Scope) -> bool:
    import mpmath

    context = mpmath.mp.clone()
    context.dps = _DIGITS
    try:
        bodies = [expanded(each, copy, scope) for each in (printed, copy)]
        points = (_Point(context, scope, trial) for trial in range(4 * _TRIALS))
        pairs = list(islice(filter(None, (point.values(bodies) for point in points)), _TRIALS))
    except (InputError, ArithmeticError, TypeError, ValueError):
        return False
    tolerance = context.mpf(10) ** (20 - _DIGITS)
    return len(pairs) == _TRIALS and all(abs(new - old) <= abs(old) * tolerance for new, old in pairs)


class _Point:
    """Gives each name a value that depends on the name and the trial alone."""

    def __init__(self, context: Any, scope: Scope, trial: int) -> None:
        self.context, self.scope, self.trial = context, scope, trial

    def values(self, bodies: list[Expr]) -> list[Any]:
        """None of them, if this point makes one too large to compute."""
        try:
            return [self.value(body, {}) for body in bodies]
        except OverflowError:
            return []

    def parameter(self, name: str) -> Any:
        """One that is named after a defined quantity, such as σ beside σ[j] = exp(t[j]), takes a value of that."""
        namesake = self.scope.definitions.get(name.rstrip("'")) if name.endswith("'") else None
        return self.value(self.scope.expansion()(namesake.head), {}) if namesake else self.draw(name)

    def draw(self, name: str, index: object = "") -> Any:
        generator = random.Random(f"{self.trial} {name} {index}")
        declaration = self.scope.declarations.get(name.rstrip("'"))
        domain = declaration.domain if declaration else None
        domain = domain.each if isinstance(domain, Family) else domain
        if domain and domain.integer:
            return self.context.mpf(generator.randint(2, 4))
        never_negative = domain and (rational_value(domain.low) or 0) >= 0 and not isinstance(domain.low, Apply)
        size = self.context.mpf(generator.uniform(0.2, 2.5))
        return size if never_negative or self.trial % 2 or generator.random() < 0.5 else -size

    def value(self, expr: Expr, bound: Mapping[Variable, Any]) -> Any:
        match expr:
            case Number(value):
                return self.context.mpf(value.numerator) / value.denominator
            case Constant(name):
                return {"pi": +self.context.pi, "E": +self.context.e}.get(name) or self.draw(name)
            case Variable(name):
                return bound[expr] if expr in bound else self.parameter(name)
            case Item(family, index):
                return self.draw(family.name, self.value(index, bound))
            case Apply(operator, arguments):
                return self.applied(operator, [self.value(each, bound) for each in arguments])
            case Over(operator, body, variable, Interval(low, high, _, _, True)):
                first, last = (int(self.value(end, bound)) for end in (low, high))
                indices = map(self.context.mpf, range(first, min(last, first + _MOST_TERMS) + 1))
                return self.applied(operator, [self.value(body, {**bound, variable: at}) for at in indices])
            case Over(operator, body, variable, Interval(low, high)) | Limit(body, variable, low as high, operator):
                # Equal bodies over equal ranges are equal, so one point of the body stands for the whole.
                inner = self.value(body, {**bound, variable: abs(self.draw(f"bound {len(bound)}"))})
                return inner * self.draw(operator, (self.value(low, bound), self.value(high, bound)))
        raise TypeError(f"{expr} is not expanded")

    def applied(self, operator: str, values: list[Any]) -> Any:
        if abs(values[-1] if values else 0) > 1e6 and operator not in _SLOW_GROWING:
            raise OverflowError
        context = self.context
        folds = {"sum": context.fsum, "prod": context.fprod, "min": min, "max": max, "derivative": lambda rule: rule[0]}
        names = {"+": "fadd", "-": "fsub", "*": "fmul", "/": "fdiv", "^": "power", "neg": "fneg", "abs": "fabs"}
        return (
            folds[operator](values) if operator in folds else getattr(context, names.get(operator, operator))(*values)
        )
