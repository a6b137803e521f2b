"""Plans for identities between constants that the normal form does not know."""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial
from math import gcd

from orbitcheck.formula.substitution import substitute
from orbitcheck.formula.tree import PI, Expr, Variable, apply
from orbitcheck.kernel.algebra import MOST_ANGLES, MOST_MULTIPLE, atom, is_call, is_compound
from orbitcheck.kernel.polynomials import Polynomial, term, tree
from orbitcheck.kernel.signs import NEGATIVE, NONZERO, NULL, POSITIVE
from orbitcheck.methods.elementary.solving import coefficients
from orbitcheck.methods.elementary.steps import EVIDENT, Goal, Site, Step, Then

_U, _V = Variable("u"), Variable("v")


def angle_plans(goal: Goal) -> Iterator[Then]:
    """A sum of angles is 0 if it is small and its sine is 0, as in Machin's formula."""
    terms = goal.polynomial.ordered()
    counts = [int(scale.p) for powers, scale in terms if any(is_call(base, "atan", "asin") for base, _ in powers)]
    if not counts:
        return
    unit = term(Fraction(1, gcd(*counts)))
    values = {"u": tree(Polynomial(terms[:MOST_ANGLES]) * unit), "v": tree(Polynomial(terms[MOST_ANGLES:]) * unit)}
    # The sine is spelled out, since the normal form expands only a few angles at once.
    expanded, sine = apply("sin", _U) * apply("cos", _V) + apply("cos", _U) * apply("sin", _V), apply("sin", _U + _V)
    given = [(expanded, NULL), (PI - (_U + _V), POSITIVE), (PI + (_U + _V), POSITIVE)]
    absurd = [[signs, ["have", [[sine, signs, EVIDENT]], EVIDENT]] for signs in (POSITIVE, NEGATIVE)]
    proof = ["cases", _U + _V, [*absurd, [NULL, EVIDENT]]]
    yield lambda site: site.instance(goal.expr, values, given, gcd(*counts) * (_U + _V), lambda _: proof)


def algebraic_plans(goal: Goal) -> Iterator[Then]:
    """A step of Euclid's algorithm on the goal and the equation that one of its atoms satisfies."""
    atoms = goal.polynomial.atoms()[::-1]
    for base in sorted(atoms, key=lambda each: not is_call(each, "cos")):
        if not coefficients(goal.polynomial, base, whole=True)[1]:
            continue
        if is_compound(base):
            equation = atom(base) - goal.region.form.of(base)
        elif is_call(base, "cos"):
            equation = atom(base, 2) + atom(apply("sin", base.arguments[0]), 2) - term(1)
        elif is_call(base, "sin"):
            yield from _by_multiple_angle(goal, base, base.arguments[0])
            continue
        else:
            continue
        yield partial(_by_remainder, goal, base, equation, EVIDENT)
        return


def _by_multiple_angle(goal: Goal, base: Expr, angle: Expr) -> Iterator[Then]:
    """For the sine of pi/n, the equation says that the sine of n times the angle is 0, or a cosine of half that."""
    form = goal.region.form
    turns = form.of(PI / angle).constant()
    if turns is None or turns.denominator != 1:
        return
    wave: Expr = apply("sin", turns * _U) if turns % 2 else apply("cos", turns / 2 * _U)
    if turns <= MOST_MULTIPLE * (2 - turns % 2):
        expanded = form.tidy(form.of(wave))
        if apply("cos", _U) in expanded.atoms():
            expanded = form.tidy(expanded * atom(apply("cos", _U)))
            wave *= apply("cos", _U)
        step = ["instance", {"u": angle}, [], tree(expanded) - wave, EVIDENT]
        yield partial(_by_remainder, goal, base, form.of(substitute(tree(expanded), {"u": angle})), step)


def _divided(top: Polynomial, bottom: Polynomial, base: Expr) -> tuple[Polynomial, Polynomial, Polynomial]:
    """A scale, a quotient and a remainder, with `scale * top == quotient * bottom + remainder`."""

    def leading(polynomial: Polynomial) -> tuple[Fraction, Polynomial]:
        unit, parts = coefficients(polynomial, base, whole=True)
        return unit * (len(parts) - 1), parts[-1]

    scale, quotient, (degree, lead) = term(1), term(0), leading(bottom)
    while top and leading(top)[0] >= degree:
        step = leading(top)[1] * atom(base, leading(top)[0] - degree)
        scale, quotient, top = scale * lead, quotient * lead + step, top * lead - step * bottom
    return scale, quotient, top


def _by_remainder(goal: Goal, base: Expr, equation: Polynomial, reason: Step, site: Site) -> Step:
    """The goal, times a factor that is not 0, is a multiple of the equation plus a remainder of lower degree."""
    multiple, factor, rest = _divided(equation, goal.polynomial, base)
    if factor:
        rest = -rest
    else:
        factor, multiple, rest = _divided(goal.polynomial, equation, base)
    new, product = tree(multiple) * tree(equation) + tree(rest), (goal.expr * tree(factor), NULL)
    facts = [(tree(equation), NULL), (tree(rest), NULL)]
    step = site.rewriting(
        product[0], new, lambda s: s.having(facts, lambda t: t.evident(new, NULL), {facts[0]: reason})
    )
    values, given = {"u": goal.expr, "v": tree(factor)}, [(_V, NONZERO), (_U * _V, NULL)]
    return site.having(
        [product], lambda s: s.instance(goal.expr, values, given, _U, lambda _: EVIDENT), {product: step}
    )
