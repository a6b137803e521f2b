"""The values of integrals, and the convergence of those that have no closed form."""

from functools import reduce

from orbitcheck.formula.sentence import Relation, Sentence
from orbitcheck.formula.substitution import free_names
from orbitcheck.formula.tree import (
    INFINITY,
    ONE,
    REALS,
    ZERO,
    Apply,
    Expr,
    Interval,
    Limit,
    Over,
    apply,
    walk,
)
from orbitcheck.kernel.algebra import is_call
from orbitcheck.kernel.lifting import calculus, logic, ranges
from orbitcheck.kernel.lifting.goals import INFINITE, canonical, defined, opened, replace, term, within
from orbitcheck.methods.lifting.abstraction import over_kind
from orbitcheck.methods.lifting.citations import parts
from orbitcheck.methods.lifting.envelopes import WITHIN_ONE
from orbitcheck.methods.lifting.guessing import cited_values
from orbitcheck.methods.lifting.limits import limit_value, put_value
from orbitcheck.methods.lifting.polynomials import (
    atoms,
    expression,
    grouped,
    polynomial,
)
from orbitcheck.methods.lifting.primitives import primitive
from orbitcheck.methods.lifting.search import Search, likely_signs, seems
from orbitcheck.methods.lifting.totals import summed


def integral_value(search: Search, goal: Sentence, integral: Over) -> Expr | None:
    """Once this returns, `integral == value` is proved."""
    key = within(goal, defined(integral))
    if key not in search.limits:
        search.limits[key] = None
        search.limits[key] = (
            _by_primitive(search, key, integral)
            or _in_two_parts(search, key, integral)
            or _of_a_sum(search, key, integral)
        )
    return search.limits[key]


def _by_primitive(search: Search, goal: Sentence, integral: Over) -> Expr | None:
    inner, variable = opened(goal, span := ranges.interior(integral.range))
    found = primitive(_without_kinks(inner, term(integral, variable)), variable)
    if found is None:
        return None
    ends = [
        Limit(found, variable, end, "" if end in INFINITE else side)
        for end, side in ((span.low, "+"), (span.high, "-"))
    ]
    start, finish = (limit_value(search, goal, each) for each in ends)
    if start is None or finish is None:
        return None
    known = within(goal, Relation("==", integral, finish - start))
    return finish - start if search.by(known, 0, calculus.antiderivative, integral, found, start, finish) else None


def _without_kinks(goal: Sentence, body: Expr) -> Expr:
    signs = {each: likely_signs(goal, each.arguments[0]) for each in parts(body) if is_call(each, "abs")}
    return replace(
        body,
        {
            each: found[0].right if "<" in found[0].operator else -found[0].right
            for each, found in signs.items()
            if found
        },
    )


def _rewritten(search: Search, goal: Sentence, known: Relation, values: dict[Expr, Expr | None]) -> Expr | None:
    """Carry a proved `integral == form` on, with the values of the form's parts."""
    if None in values.values():
        return None
    value = replace(known.right, {part: each for part, each in values.items() if each is not None})
    links = known, Relation("==", known.right, value)
    return value if search.by(within(goal, Relation("==", known.left, value)), 0, logic.chain, *links) else None


def _in_two_parts(search: Search, goal: Sentence, integral: Over) -> Expr | None:
    if integral.range is not REALS or apply("abs", integral.variable) not in walk(integral.body):
        return None
    halves = [
        Over("integral", integral.body, integral.variable, Interval(low, high, False, False, False))
        for low, high in ((-INFINITY, ZERO), (ZERO, INFINITY))
    ]
    values: dict[Expr, Expr | None] = {half: integral_value(search, goal, half) for half in halves}
    known = Relation("==", integral, halves[0] + halves[1])
    return (
        _rewritten(search, goal, known, values)
        if search.by(within(goal, known), 0, calculus.split, integral, ZERO)
        else None
    )


def _of_a_sum(search: Search, goal: Sentence, integral: Over) -> Expr | None:
    """The integrand is linear in finite sums over one range, as it is under a mixture's density."""
    variable = opened(goal, ranges.interior(integral.range))[1]
    terms = polynomial(term(integral, variable))
    sums = [
        each
        for each in atoms(terms)
        if isinstance(each, Over) and each.operator == "sum" and variable.name in free_names(each)
    ]
    groups = grouped(terms, sums.__contains__)
    if not sums or set(groups) != {((each, 1),) for each in sums} or len({each.range for each in sums}) > 1:
        return None
    indexed, index = opened(goal, sums[0].range)
    scaled = [(expression(groups[((each, 1),)]), term(each, index)) for each in sums]
    body = reduce(Expr.__add__, [each if factor is ONE else factor * each for factor, each in scaled])
    gathered = summed(summed(body, index, sums[0]), variable, integral)
    if gathered is not integral:
        known = Relation("==", integral, gathered)
        value = integral_value(search, goal, gathered)
        holds = value is not None and search.by(within(goal, known), 0, ranges.termwise, integral)
    else:
        known = Relation("==", integral, swapped := canonical(ranges.exchanged(goal, integral)))
        value = (each := integral_value(search, indexed, summed(body, variable, integral))) and summed(
            each, index, swapped
        )
        holds = value is not None and search.by(within(goal, known), 0, ranges.exchange, integral)
    return _rewritten(search, goal, known, {known.right: value}) if holds else None


def evaluate_integral(search: Search, goal: Sentence, depth: int) -> bool:
    for integral in over_kind(goal.relation, "integral"):
        if (value := integral_value(search, goal, integral)) is not None:
            return put_value(search, goal, depth, integral, value)
    return False


def dominate(search: Search, goal: Sentence, integral: Over) -> bool:
    inner, variable = opened(goal, ranges.interior(integral.range))

    def bound(expr: Expr) -> Expr:
        """On the absolute value, in a shape that the lemmas follow, and that has a primitive."""
        nonnegative = seems(inner, "<=", ZERO, expr)
        if variable.name not in free_names(expr):
            return expr if nonnegative else apply("abs", expr)
        for _, value in cited_values(search.cited, inner, apply("abs", expr)):
            if seems(inner, "<=", apply("abs", expr), value):
                return value
        if nonnegative and (isinstance(expr, Over) or primitive(expr, variable) is not None):
            return expr
        match expr:
            case Apply("+" | "-" | "*" as operator, (left, right)):
                return apply(operator.replace("-", "+"), bound(left), bound(right))
            case Apply("log", (Apply("/", (top, bottom)),)):
                return bound(apply("log", top)) + bound(apply("log", bottom))
            case Apply("/", (top, bottom)):
                return bound(top) / bottom
            case Apply("neg", (inside,)):
                return bound(inside)
            case Apply("^", (base, exponent)):
                return bound(base) ** exponent
            case Apply(function) if function in WITHIN_ONE:
                return ONE
        return 1 + expr**2 if expr is variable else expr

    size = bound(term(integral, variable))
    converges = integral_value(search, goal, summed(size, variable, integral)) is not None
    return converges and search.by(goal, 0, calculus.dominated, integral, size)
