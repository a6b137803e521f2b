"""Integrals of powers times exponentials of quadratics, and the convergence of integrals that those dominate."""

from functools import reduce

from orbitcheck.formula.sentence import Relation, Sentence
from orbitcheck.formula.substitution import free_names
from orbitcheck.formula.tree import (
    INFINITY,
    ONE,
    PI,
    REALS,
    ZERO,
    Apply,
    Expr,
    Interval,
    Limit,
    Over,
    Variable,
    apply,
    number,
    walk,
)
from orbitcheck.kernel.algebra import is_call
from orbitcheck.kernel.lifting import calculus, logic, ranges
from orbitcheck.kernel.lifting.goals import INFINITE, canonical, defined, opened, replace, term, within
from orbitcheck.methods.lifting.abstraction import binders
from orbitcheck.methods.lifting.citations import parts
from orbitcheck.methods.lifting.envelopes import WITHIN_ONE
from orbitcheck.methods.lifting.guessing import cited_values
from orbitcheck.methods.lifting.limits import limit_value, put_value
from orbitcheck.methods.lifting.polynomials import (
    Monomial,
    atoms,
    expression,
    grouped,
    in_atom,
    in_exponentials,
    in_variable,
    polynomial,
    tidy,
)
from orbitcheck.methods.lifting.search import Search, likely_signs, seems
from orbitcheck.methods.lifting.totals import summed


def primitive(body: Expr, variable: Variable) -> Expr | None:
    terms = []
    for monomial, coefficient in in_variable(polynomial(in_exponentials(body)), variable).items():
        if (found := _of_monomial(monomial, variable)) is None:
            return None
        terms.append(expression(coefficient) * found)
    return reduce(Expr.__add__, terms) if terms else ZERO


def _of_monomial(monomial: Monomial, variable: Variable) -> Expr | None:
    power = dict(monomial).get(variable, 0)
    others = [(atom, each) for atom, each in monomial if atom is not variable]
    match others, power:
        case [], -1:
            return apply("log", variable)
        case [], _:
            return variable ** (power + 1) / (power + 1)
        case [(Apply("log", (inner,)), 1)], _ if inner is variable and power != -1:
            return variable ** (power + 1) / (power + 1) * (apply("log", variable) - ONE / (power + 1))
        case [(Apply("sqrt", (inner,)), root)], _ if inner is variable:
            return variable ** (exponent := number(power + 1) + number(root) / 2) / exponent
        case [(Apply("^", (inner, exponent)), root)], _ if inner is variable and variable.name not in free_names(
            exponent
        ):
            return variable ** (power + 1 + root * exponent) / (power + 1 + root * exponent)
        case [(Apply("sin" | "cos" as name, (inner,)), 1)], 0 if inner is variable:
            return apply("sin", variable) if name == "cos" else -apply("cos", variable)
        case [(atom, -1)], 0 if tidy(atom) is tidy(1 + variable**2):
            return apply("atan", variable)
    exponents = [
        each * atom.arguments[0] for atom, each in others if isinstance(atom, Apply) and atom.operator == "exp"
    ]
    if power < 0 or len(exponents) < len(others):
        return None
    exponent = tidy(reduce(Expr.__add__, exponents))
    coefficients = {key: expression(each) for key, each in in_atom(polynomial(exponent), variable).items()}
    if not {1, 2} & set(coefficients) or not set(coefficients) <= {0, 1, 2}:
        return None
    if any(variable.name in free_names(each) for each in coefficients.values()):
        return None
    constant, linear, square = (coefficients.get(key, ZERO) for key in range(3))
    return _by_parts(power, variable, apply("exp", exponent), constant, linear, square)


def _by_parts(power: int, variable: Variable, wave: Expr, constant: Expr, linear: Expr, square: Expr) -> Expr:
    """The primitive of `variable^power * wave`, where `wave` is exp of a quadratic that does not open upwards."""
    if square is ZERO:
        found = [wave / linear]
        for step in range(1, power + 1):
            found.append(tidy((variable**step * wave - step * found[-1]) / linear))
        return found[-1]
    rate, centre = apply("sqrt", tidy(-square)), tidy(-linear / (2 * square))
    height = apply("exp", tidy(constant - square * centre**2))
    found = [ZERO, height * apply("sqrt", PI) / (2 * rate) * apply("erf", rate * (variable - centre))]
    for step in range(power):
        edge = wave if step == 0 else variable**step * wave
        found.append(expression(polynomial((edge - linear * found[-1] - step * found[-2]) / (2 * square))))
    return found[-1]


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
        Over("integral", integral.body, integral.variable, Interval(*ends, False, False, False))
        for ends in ((-INFINITY, ZERO), (ZERO, INFINITY))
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
    inner, variable = opened(goal, ranges.interior(integral.range))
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
        value = (each := integral_value(search, indexed, term(swapped, index))) and summed(each, index, swapped)
        holds = value is not None and search.by(within(goal, known), 0, ranges.exchange, integral)
    return _rewritten(search, goal, known, {known.right: value}) if holds else None


def evaluate_integral(search: Search, goal: Sentence, depth: int) -> bool:
    for integral in binders(goal.relation):
        if isinstance(integral, Over) and integral.operator == "integral":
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
