"""Integrals of powers times exponentials of quadratics, and the convergence of integrals that those dominate."""

from functools import reduce

from orbitcheck.formula.sentence import Relation, Sentence
from orbitcheck.formula.substitution import free_names
from orbitcheck.formula.tree import ONE, PI, ZERO, Apply, Expr, Limit, Over, Variable, apply, rebuild
from orbitcheck.kernel.lifting import integrals, ranges
from orbitcheck.kernel.lifting.goals import INFINITE, opened, term, within
from orbitcheck.methods.lifting.abstraction import binders
from orbitcheck.methods.lifting.limits import limit_value, put_value
from orbitcheck.methods.lifting.polynomials import Monomial, expression, in_atom, in_variable, polynomial, tidy
from orbitcheck.methods.lifting.search import Search


def _in_exponentials(expr: Expr) -> Expr:
    match expr:
        case Apply("cosh" | "sinh" as name, (argument,)):
            return apply("+" if name == "cosh" else "-", apply("exp", argument), apply("exp", -argument)) / 2
    return rebuild(expr, _in_exponentials) if isinstance(expr, Apply) else expr


def primitive(goal: Sentence, body: Expr, variable: Variable) -> Expr | None:
    terms = []
    for monomial, coefficient in in_variable(polynomial(_in_exponentials(body)), variable).items():
        if (found := _of_monomial(goal, monomial, variable)) is None:
            return None
        terms.append(expression(coefficient) * found)
    return reduce(Expr.__add__, terms) if terms else ZERO


def _of_monomial(goal: Sentence, monomial: Monomial, variable: Variable) -> Expr | None:
    power = dict(monomial).get(variable, 0)
    others = [(atom, each) for atom, each in monomial if atom is not variable]
    match others, power:
        case [], -1:
            return apply("log", variable)
        case [], _:
            return variable ** (power + 1) / (power + 1)
        case [(Apply("log", (inner,)), 1)], _ if inner is variable and power != -1:
            return variable ** (power + 1) / (power + 1) * (apply("log", variable) - ONE / (power + 1))
        case [(Apply("sin" | "cos" as name, (inner,)), 1)], 0 if inner is variable:
            return apply("sin", variable) if name == "cos" else -apply("cos", variable)
        case [(atom, -1)], 0 if tidy(atom) is tidy(1 + variable**2):
            return apply("atan", variable)
    exponents = [each * atom.arguments[0] for atom, each in others if isinstance(atom, Apply) and atom.operator == "exp"]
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
    inner, variable = opened(goal, span := ranges.interior(integral.range))
    found = primitive(inner, term(integral, variable), variable)
    if found is None:
        return None
    ends = [Limit(found, variable, end, "" if end in INFINITE else side) for end, side in ((span.low, "+"), (span.high, "-"))]
    start, finish = (limit_value(search, goal, each) for each in ends)
    if start is None or finish is None:
        return None
    known = within(goal, Relation("==", integral, finish - start))
    return finish - start if search.by(known, 0, integrals.antiderivative, integral, found, start, finish) else None


def evaluate_integral(search: Search, goal: Sentence, depth: int) -> bool:
    for integral in binders(goal.relation):
        if isinstance(integral, Over) and integral.operator == "integral":
            if (value := integral_value(search, within(goal, Relation("==", integral, integral)), integral)) is not None:
                return put_value(search, goal, depth, integral, value)
    return False
