"""Antiderivatives of powers times exponentials of quadratics, and of a few other terms."""

from functools import reduce

from orbitcheck.formula.substitution import free_names
from orbitcheck.formula.tree import (
    ONE,
    PI,
    ZERO,
    Apply,
    Expr,
    Variable,
    apply,
    number,
)
from orbitcheck.methods.lifting.polynomials import (
    Monomial,
    expression,
    in_atom,
    in_exponentials,
    in_variable,
    polynomial,
    product,
    tidy,
)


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


def _root(square: Expr) -> Expr:
    """A square root of either sign."""
    match list(polynomial(square).items()):
        case [(monomial, scale)] if scale > 0 and all(power % 2 == 0 for _, power in monomial):
            return apply("sqrt", scale) * product(tuple((atom, power // 2) for atom, power in monomial))
    return apply("sqrt", square)


def _by_parts(power: int, variable: Variable, wave: Expr, constant: Expr, linear: Expr, square: Expr) -> Expr:
    """The primitive of `variable^power * wave`, where `wave` is exp of a quadratic that does not open upwards."""
    if square is ZERO:
        found = [wave / linear]
        for step in range(1, power + 1):
            found.append(tidy((variable**step * wave - step * found[-1]) / linear))
        return found[-1]
    rate, centre = _root(tidy(-square)), tidy(-linear / (2 * square))
    height = apply("exp", tidy(constant - square * centre**2))
    found = [ZERO, height * apply("sqrt", PI) / (2 * rate) * apply("erf", rate * (variable - centre))]
    for step in range(power):
        edge = wave if step == 0 else variable**step * wave
        found.append(expression(polynomial((edge - linear * found[-1] - step * found[-2]) / (2 * square))))
    return found[-1]
