"""Plans that change variables."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import combinations
from math import lcm

from orbitcheck.formula.substitution import free_names, fresh_variable, substitute
from orbitcheck.formula.tree import Expr, Variable, rebuild, walk
from orbitcheck.kernel.algebra import is_call, is_compound
from orbitcheck.kernel.context import Fact
from orbitcheck.kernel.polynomials import fraction, tree
from orbitcheck.kernel.primitives import primitive
from orbitcheck.kernel.signs import NONNEGATIVE, NONZERO, Signs
from orbitcheck.methods.elementary.solving import bases, names_in, roots
from orbitcheck.methods.elementary.steps import Goal, Site, Step, Stuck, Then


def generalizing_plans(goal: Goal) -> Iterator[Then]:
    """Let a sine or cosine be any number from -1 to 1."""
    waves = [base for base in goal.polynomial.atoms() if is_call(base, "sin", "cos") and free_names(base)]
    if len(waves) == 1:
        new = fresh_variable("s", goal.region.names)
        given = [(1 + new, NONNEGATIVE), (1 - new, NONNEGATIVE)]
        yield partial(
            generalized, goal.expr, goal.wanted, {new.name: waves[0]}, given, replaced(goal.expr, waves[0], new)
        )


def naming_plans(goal: Goal) -> Iterator[Then]:
    """Name a part of the goal, if several variables occur only there."""
    new, names = fresh_variable("u", goal.region.names), free_names(goal.expr)
    for part in reversed(walk(goal.expr)):
        if (
            is_call(part, "^", "exp", "log")
            and len(free_names(part)) > 1
            and len(free_names(claim := replaced(goal.expr, part, new))) < len(names)
        ):
            given = [(new, goal.region.context.signs(part))]
            yield partial(generalized, goal.expr, goal.wanted, {new.name: part}, given, claim)
            return


def generalized(
    expr: Expr, wanted: Signs, values: dict[str, Expr], given: Sequence[Fact], claim: Expr, site: Site
) -> Step:
    return site.instance(expr, values, given, claim, lambda inner: inner.prove(claim, wanted))


def replaced(root: Expr, old: Expr, new: Expr) -> Expr:
    if root is old or not free_names(old) <= free_names(root):
        return new if root is old else root
    return rebuild(root, lambda part: replaced(part, old, new))


def change_of_variable(
    expr: Expr,
    wanted: Signs,
    old: Variable,
    new: Variable,
    value: Expr,
    inverse: Expr,
    site: Site,
    then: Callable[[Site, Expr], Step] | None = None,
) -> Step:
    """`new` is `value`, and so `old` is `inverse`."""
    region = site.region

    def moved(each: Expr) -> Expr:
        return primitive(substitute(each, {old.name: inverse}))

    facts = [(tree(polynomial), signs) for polynomial, signs in region.relations]
    given: list[Fact] = [
        (each, region.context.signs(value)) for each in [new] if not region.context.signs(value) >= NONZERO
    ]
    given += [(moved(each), signs) for each, signs in facts if old.name in free_names(each)]
    claim = moved(expr)
    return site.instance(
        expr,
        {old.name: old, new.name: value},
        given,
        claim,
        lambda s: s.defining([claim], lambda t: then(t, claim)) if then else s.prove(claim, wanted),
    )


def substitution_plans(goal: Goal) -> Iterator[Then]:
    """Name a combination of variables, if the goal then has fewer."""
    region, names = goal.region, names_in(goal.polynomial)
    new = fresh_variable("u", region.names)
    for value in _combinations(goal, names) if len(goal.polynomial.terms) <= 40 else ():
        if not region.context.is_defined(value):
            continue
        for name in sorted(free_names(value), key=region.names.index, reverse=True)[:2]:
            with suppress(Stuck):
                solutions = roots(region.form, value - new, Variable(name))
                inverse = next((each for each in solutions if new.name in free_names(each)), None)
                if inverse is None or not _removes_variable(goal, name, new, value, inverse):
                    continue
                yield partial(change_of_variable, goal.expr, goal.wanted, Variable(name), new, value, inverse)
                return


def _removes_variable(goal: Goal, name: str, new: Variable, value: Expr, inverse: Expr) -> bool:
    context = goal.region.context.assuming((new, goal.region.context.signs(value)))
    if not context.is_defined(inverse):
        return False
    parts = bases(context.form, primitive(substitute(goal.expr, {name: inverse})))
    parts = [each for each in parts if not is_call(each, "exp") and not isinstance(each, Variable)]
    return len(frozenset().union(*map(free_names, parts))) < len(names_in(goal.polynomial))


def _combinations(goal: Goal, names: list[str]) -> list[Expr]:
    """The arguments of functions, and then ratios and differences."""
    inner = [
        node.arguments[0]
        for node in walk(goal.expr)
        if is_call(node, "exp", "log", "sin", "cos", "atan", "erfc", "asin")
    ]
    inner += [base for base in goal.polynomial.atoms() if is_compound(base)]
    pairs = list(combinations(map(Variable, names), 2)) if len(names) == 2 else []
    has_waves = any(is_call(base, "sin", "cos") for base in goal.polynomial.atoms())
    found = [each for each in inner if len(free_names(each)) > 1][:4]
    return list(
        dict.fromkeys(
            [*found, *(x / y for x, y in pairs), *(x - y for x, y in pairs), *(x + y for x, y in pairs if has_waves)]
        )
    )


def reciprocal_plans(goal: Goal, variable: Variable) -> Iterator[Then]:
    """For exp(1/x) and the like, whose derivatives only grow."""
    form = goal.region.form
    inner = [form.of(each.arguments[0]) for each in goal.polynomial.atoms() if is_call(each, "exp", "erfc")]
    exponents = [dict(powers).get(variable, 0) for each in inner for powers in each.terms]
    if exponents and min(exponents) < 0 and max(exponents) <= 0:
        new = fresh_variable("v", goal.region.names)
        yield partial(change_of_variable, goal.expr, goal.wanted, variable, new, 1 / variable, 1 / new)


def half_angle_plans(goal: Goal) -> Iterator[Then]:
    """Scale a variable so that its angles are whole multiples of one another."""
    form = goal.region.form
    angles = [form.of(node.arguments[0]) for node in walk(goal.expr) if is_call(node, "sin", "cos")]
    for name in names_in(goal.polynomial):
        scales = {
            fraction(scale).denominator for each in angles if name in names_in(each) for scale in each.terms.values()
        }
        if len(scales) > 1 and (multiple := lcm(*scales)) <= 12:
            old, new = Variable(name), fresh_variable("u", goal.region.names)
            yield partial(change_of_variable, goal.expr, goal.wanted, old, new, old / multiple, multiple * new)
            return
