"""Plans that follow the claim as it is written, before multiplying out hides its parts."""

from collections.abc import Iterator
from functools import partial, reduce
from itertools import combinations, product
from operator import sub

from orbitcheck.formula.substitution import free_names, fresh_variable, substitute
from orbitcheck.formula.tree import ONE, PI, Apply, Expr, Variable, apply, walk
from orbitcheck.kernel.algebra import is_call
from orbitcheck.kernel.context import Fact
from orbitcheck.kernel.polynomials import sum_of
from orbitcheck.kernel.proofs import one_period
from orbitcheck.kernel.signs import NONNEGATIVE, NULL, POSITIVE, Signs
from orbitcheck.methods.elementary.lemmas import by_lemma, conclusion
from orbitcheck.methods.elementary.regions import Region
from orbitcheck.methods.elementary.samples import seen_signs
from orbitcheck.methods.elementary.steps import Site, Step, Then
from orbitcheck.methods.elementary.substitutions import generalized, replaced

TRIANGLE = "abs(u + v) <= abs(u) + abs(v)"
MOST_SUMMANDS = 8


def structural_plans(region: Region, expr: Expr, wanted: Signs) -> Iterator[Then]:
    if len(free_names(expr)) == 1:
        yield from _periods(region, expr, wanted)
    if len(free_names(expr)) == 2:
        yield from _midpoints(region, expr, wanted)
    if wanted in (POSITIVE, NONNEGATIVE) and len(free_names(expr)) > 2:
        yield from _without_exponentials(region, expr, wanted)
        yield from _pairings(region, expr, wanted)


def _periods(region: Region, expr: Expr, wanted: Signs) -> Iterator[Then]:
    """For an unbounded variable that occurs only in sines and cosines."""
    waves = [node for node in walk(expr) if is_call(node, "sin", "cos")]
    outside = free_names(reduce(lambda rest, wave: replaced(rest, wave, ONE), reversed(waves), expr))
    for variable in map(Variable, sorted(free_names(expr) - outside)):
        if not all(end.is_finite() for end in region.context.range(variable)):
            yield from (partial(_on_period, expr, wanted, variable, period) for period in (2 * PI, 4 * PI))


def _on_period(expr: Expr, wanted: Signs, variable: Variable, period: Expr, site: Site) -> Step:
    names = [variable.name]
    region = site.region.changed(one_period(site.region.context, expr, variable, period), names, names)
    return ["periodic", variable.name, period, site.at(region).prove(expr, wanted)]


def _midpoints(region: Region, expr: Expr, wanted: Signs) -> Iterator[Then]:
    """Where half a sum or difference is an angle, name both halves, so that sums of sines become products."""
    x, y = map(Variable, sorted(free_names(expr)))
    angles = [region.form.of(node.arguments[0]) for node in walk(expr) if is_call(node, "sin", "cos")]
    if not angles or not any(region.form.of(each / 2) in angles for each in (x + y, x - y, y - x)):
        return
    u, v = (fresh_variable(each, region.names) for each in "uv")
    ends = [[each for each in region.bounds(variable) if not free_names(each.value)] for variable in (x, y)]
    given: list[Fact] = []
    for first, second in product(*ends):
        gap = 2 * u - first.value - second.value if first.side == second.side else 2 * v - first.value + second.value
        given.append((gap, first.signs | second.signs if first.side == second.side else first.signs | NULL))
    moved = {x.name: u + v, y.name: u - v}
    values = {x.name: x, y.name: y, u.name: (x + y) / 2, v.name: (x - y) / 2}
    yield partial(generalized, expr, wanted, values, given, substitute(expr, moved))


def _without_exponentials(region: Region, expr: Expr, wanted: Signs) -> Iterator[Then]:
    """Keep of a Gaussian factor only that it lies in (0, 1]: of all of them, or else of one."""
    calls = [node for node in walk(expr) if is_call(node, "exp") and len(free_names(node)) > 1]
    small = [each for each in calls if region.context.shows(-each.arguments[0], NONNEGATIVE)]
    for chosen in [small, *([each] for each in small[:2] if len(small) > 1)] if small else ():
        claim, values, given = expr, dict[str, Expr](), list[Fact]()
        for part in reversed(chosen):
            new = fresh_variable("g", [*region.names, *values])
            claim, values[new.name] = replaced(claim, part, new), part
            given += [(new, POSITIVE), (1 - new, NONNEGATIVE)]
        yield partial(generalized, expr, wanted, values, given, claim)


def _summands(expr: Expr, side: int = 1) -> list[tuple[int, Expr]]:
    match expr:
        case Apply("+" | "-" as operator, (left, right)):
            return _summands(left, side) + _summands(right, side if operator == "+" else -side)
        case Apply("neg", (inner,)):
            return _summands(inner, -side)
    return [(side, expr)]


def _pairings(region: Region, expr: Expr, wanted: Signs) -> Iterator[Then]:
    """Bound each term of the smaller side by its own terms of the larger, after the triangle inequality if need be."""
    summands = _summands(expr)
    larger, smaller = ([part for side, part in summands if side == each] for each in (1, -1))
    triangles: list[dict[str, Expr]] = []
    while 1 < len(larger) <= MOST_SUMMANDS and len(smaller) <= len(larger):
        if (parts := _paired(region, larger, smaller)) and len(parts) > 1:
            yield partial(_by_parts, expr, wanted, parts, triangles)
            return
        whole = next((each for each in smaller if is_call(each, "abs") and is_call(each.arguments[0], "+", "-")), None)
        if whole is None:
            return
        operator, (left, right) = whole.arguments[0].fields()
        triangles.append({"u": left, "v": right if operator == "+" else -right})
        smaller.remove(whole)
        smaller += [apply("abs", left), apply("abs", right)]


def _paired(region: Region, larger: list[Expr], smaller: list[Expr]) -> list[Expr] | None:
    """Parts that seem not to be negative, and whose sum is the larger terms less the smaller."""
    samples = region.samples
    if not smaller:
        return larger if all(samples.signs(each) <= POSITIVE for each in larger) else None
    for chosen in (each for size in (1, 2) for each in combinations(range(len(larger)), size)):
        bound = sum_of([larger[index] for index in chosen])
        if seen_signs(list(map(sub, samples(bound), samples(smaller[0])))) <= POSITIVE:
            rest = _paired(region, [each for index, each in enumerate(larger) if index not in chosen], smaller[1:])
            if rest is not None:
                return [bound - smaller[0], *rest]
    return None


def _by_parts(expr: Expr, wanted: Signs, parts: list[Expr], triangles: list[dict[str, Expr]], site: Site) -> Step:
    slack = {conclusion(TRIANGLE, values): values for values in triangles}
    steps = {fact: by_lemma(fact[0], TRIANGLE, values, site) for fact, values in slack.items()}
    facts = [*slack, *((part, NONNEGATIVE) for part in parts[:-1]), (parts[-1], wanted)]
    new = sum_of([part for part, _ in facts])
    return site.rewriting(expr, new, lambda inner: inner.having(facts, lambda last: last.evident(new, wanted), steps))
