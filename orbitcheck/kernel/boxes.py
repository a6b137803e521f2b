"""The signs of an expression on a box, by ranges and by Taylor's theorem in ball arithmetic."""

from collections.abc import Mapping
from functools import cache

from flint import arb, arb_series

from orbitcheck.formula.substitution import free_names
from orbitcheck.formula.tree import Apply, Expr, Number, Variable
from orbitcheck.kernel.balls import OPERATIONS, enclose
from orbitcheck.kernel.context import Context
from orbitcheck.kernel.ranges import Range, Ranges
from orbitcheck.kernel.rejection import Rejected, require
from orbitcheck.kernel.signs import ANY, IMPOSSIBLE, Signs, of_ball

Box = Mapping[Expr, Range]
"""By variable."""


def signs_on_box(context: Context, expr: Expr, box: Box) -> Signs:
    """At the points of the context that lie in the box, given that the expression is defined there."""
    ranges = Ranges({**context.bounds, **box}, context.known)
    signs = ranges(expr).signs()
    if len(signs) > 1 and any(not ranges(fact).signs() & known for fact, known in context.facts):
        return IMPOSSIBLE
    if len(signs) > 1:
        spans = {name: ranges(Variable(name)) for name in sorted(free_names(expr))}
        signs &= _by_taylor(expr, {name: span.low.union(span.high) for name, span in spans.items()})
    return signs


def _by_taylor(expr: Expr, balls: Mapping[str, arb]) -> Signs:
    """Move from the centre one variable at a time, bounding each change with Lagrange's remainder."""
    order = 8 if len(balls) == 1 else 2
    reached = {name: each.mid() for name, each in balls.items()}
    value = enclose(expr, reached)
    try:
        for name, whole in balls.items():
            require(whole.is_finite() and len(of_ball(value)) == 1, "nothing can be gained")
            near = taylor_coefficients(expr, reached, name, order)
            reached[name] = whole
            change = taylor_coefficients(expr, reached, name, order + 1)[order]
            for coefficient in (*near[:0:-1], 0):
                change = change * (whole - whole.mid()) + coefficient
            value += change
    except Rejected:
        return ANY
    return of_ball(value)


def taylor_coefficients(root: Expr, balls: Mapping[str, arb], name: str, length: int) -> list[arb]:
    """In one variable, at every point of the balls. Rejects unless the expression is smooth on all of them."""

    @cache
    def series(expr: Expr) -> arb_series:
        if name not in free_names(expr):
            value = enclose(expr, balls)
            require(value.is_finite(), "undefined")
            return arb_series([value], prec=length)
        match expr:
            case Apply("^", (base, Number(count))) if count.denominator == 1 and count > 0:
                half = series(base if count < 4 else base ** (count // 2))
                return half if count == 1 else half * half * series(base) if count % 2 else half * half
            case Apply("^", (base, Number(count))) if count.denominator == 1 and count < 0:
                return series(1 / base) if count == -1 else series((1 / base) ** -count)
            case Apply(operator, arguments):
                return _on_series(operator, *map(series, arguments))
        return arb_series([balls[name], 1], prec=length)

    result = series(root)
    require(result.prec >= length, "the series was cut short")
    return [result[index] for index in range(length)]


def _on_series(operator: str, first: arb_series, second: arb_series = None) -> arb_series:
    match operator:
        case "+" | "-" | "*":
            return OPERATIONS[operator](first, second)
        case "/":
            require(second[0] > 0 or second[0] < 0, "a denominator may vanish")
            return first * second.inv()
        case "^":
            return (second * _on_series("log", first)).exp()
        case "neg":
            return -first
        case "abs":
            require(first[0] > 0 or first[0] < 0, "there may be a kink")
            return first if first[0] > 0 else -first
        case "min" | "max":
            require(first[0] > second[0] or first[0] < second[0], "there may be a kink")
            return first if (first[0] > second[0]) == (operator == "max") else second
    require(operator != "log" or first[0] > 0, "a logarithm may be undefined")
    require(operator != "asin" or abs(first[0]) < 1, "an arcsine may be singular")
    return getattr(first, operator)()
