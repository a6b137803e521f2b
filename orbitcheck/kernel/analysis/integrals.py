"""Enclosures of integrals and series: Arb's integrator in the middle, and a bound on the growth at each awkward end."""

from collections.abc import Callable, Mapping

from flint import acb, arb

from orbitcheck.formula.rational import rational_value
from orbitcheck.formula.substitution import free_names
from orbitcheck.formula.tree import Apply, Expr, Variable, walk
from orbitcheck.kernel.analysis.ends import STARTS, End
from orbitcheck.kernel.balls import enclose

MOST_EVALUATIONS, MOST_TERMS = 12_000, 1 << 12
_CIRCULAR = ("sin", "cos", "tan", "cot", "sec", "csc")
_MEROMORPHIC = ("exp", "erf", "erfc", *_CIRCULAR, *(f"{name}h" for name in _CIRCULAR))


def _log(z: acb) -> acb:
    """Refusing the cut even on the real axis also shows that the argument is positive."""
    return z.log(analytic=True)


def _atan(z: acb) -> acb:
    return (_log(1 - z * acb(0, 1)) - _log(1 + z * acb(0, 1))) * acb(0, 0.5)


def _asin(z: acb) -> acb:
    return _atan(z / (1 - z * z).sqrt(analytic=True))


_OPERATIONS: dict[str, Callable[[acb, acb, bool], acb]] = {
    "+": lambda a, b, _: a + b,
    "-": lambda a, b, _: a - b,
    "*": lambda a, b, _: a * b,
    "/": lambda a, b, _: a / b,
    "^": lambda a, b, _: (b * _log(a)).exp(),
    "integer power": lambda a, b, _: a**b,
    "derivative": lambda a, b, _: a,
    "neg": lambda a, b, _: -a,
    "log": lambda a, b, _: _log(a),
    "sqrt": lambda a, b, analytic: a.sqrt(analytic=True) if analytic or a.real < 0 else acb(a.real).real_sqrt(),
    "abs": lambda a, b, analytic: a.real_abs(analytic=analytic),
    "max": lambda a, b, analytic: a.real_max(b, analytic=analytic),
    "min": lambda a, b, analytic: a.real_min(b, analytic=analytic),
    "atan": lambda a, b, _: _atan(a),
    "asin": lambda a, b, _: _asin(a),
    "acos": lambda a, b, _: acb.pi() / 2 - _asin(a),
    "atanh": lambda a, b, _: (_log(1 + a) - _log(1 - a)) / 2,
    "asinh": lambda a, b, _: _log(a + (a * a + 1).sqrt(analytic=True)),
    "acosh": lambda a, b, _: _log(a + (a - 1).sqrt(analytic=True) * (a + 1).sqrt(analytic=True)),
}
_OPERATIONS |= {name: lambda a, b, _, name=name: getattr(a, name)() for name in _MEROMORPHIC}


def integral(lower: End, upper: End, tolerance: arb) -> arb:
    (low, before), (high, after) = _trimmed(lower, tolerance), _trimmed(upper, tolerance)
    if not (low < high and (before + after).is_finite()):
        return arb.nan()
    integrand = _continuation(lower.body, lower.variable, lower.values)
    middle = acb.integral(integrand, low, high, abs_tol=tolerance / 64, eval_limit=MOST_EVALUATIONS)
    return before + middle.real + after if middle.is_finite() else arb.nan()


def series(first: int, upper: End, tolerance: arb) -> arb:
    starts = [start for start in STARTS if first <= start <= first + MOST_TERMS]
    if not starts:
        return arb.nan()
    last = next((start for start in starts if upper.mass(start).rad() < tolerance), starts[-1])
    terms = (enclose(upper.body, {**upper.values, upper.variable.name: arb(index)}) for index in range(first, last + 1))
    return sum(terms, upper.mass(last))


def _trimmed(end: End, tolerance: arb) -> tuple[arb, arb]:
    """Where the integrator stops, and the integral beyond."""
    if end.is_regular():
        return enclose(end.target, end.values), arb(0)
    start = next((start for start in STARTS if end.mass(start).rad() < tolerance), STARTS[-1])
    return end.place(start), end.mass(start)


def _continuation(body: Expr, variable: Variable, values: Mapping[str, arb]) -> Callable[[acb, bool], acb]:
    """The function on complex balls. When asked, it is finite only where it is analytic."""
    steps = [node for node in walk(body) if isinstance(node, Apply) and variable.name in free_names(node)]
    parts = {body}.union(*(node.arguments for node in steps))
    constants = {part: acb(enclose(part, values)) for part in parts if variable.name not in free_names(part)}
    program = [(node, _OPERATIONS[_name(node)], node.arguments[0], node.arguments[-1]) for node in steps]
    defined = all(each.is_finite() for each in constants.values())

    def function(z: acb, analytic: bool) -> acb:
        known = constants | {variable: z}
        for node, operation, a, b in program:
            known[node] = result = operation(known[a], known[b], analytic)
            if not (defined and result.is_finite()):
                return acb(arb.nan(), arb.nan())
        return known[body]

    return function


def _name(node: Apply) -> str:
    power = rational_value(node.arguments[-1]) if node.operator == "^" else None
    return "integer power" if power and power.denominator == 1 else node.operator
