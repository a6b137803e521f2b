"""Plans that apply an increasing function to both sides, or that change variables."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import combinations
from math import lcm

from orbitcheck.formula.substitution import free_names, fresh_variable, substitute
from orbitcheck.formula.tree import ONE, Expr, Variable, apply, walk
from orbitcheck.kernel.algebra import is_call, is_compound
from orbitcheck.kernel.polynomials import fraction, term, total, tree
from orbitcheck.kernel.primitives import primitive
from orbitcheck.kernel.signs import NEGATIVE, NONNEGATIVE, NONZERO, NULL, POSITIVE, Signs
from orbitcheck.methods.elementary.lemmas import by_lemma
from orbitcheck.methods.elementary.solving import bases, coefficients, grouped, is_multiple, names_in, roots
from orbitcheck.methods.elementary.steps import EVIDENT, Goal, Site, Step, Stuck, Then


def logarithm_plans(goal: Goal, first: bool) -> Iterator[Then]:
    """For one exponential against another. It is no first choice if more of them would end up inside the logs."""
    groups = grouped(goal.polynomial, lambda base: is_call(base, "exp") and bool(free_names(base)))
    inner = [node for each in groups.values() for base in each.atoms() for node in walk(base) if free_names(node)]
    if len(groups) == 2 and not (first and any(is_call(node, "exp", "erfc") for node in inner)):
        sides = {goal.region.samples.signs(each): each * term(1, part) for part, each in groups.items()}
        if sides.keys() == {POSITIVE, NEGATIVE}:
            yield partial(_by_logarithms, goal, tree(sides[POSITIVE]), tree(-sides[NEGATIVE]))


def _by_logarithms(goal: Goal, larger: Expr, smaller: Expr, site: Site) -> Step:
    logs = apply("log", larger), apply("log", smaller)
    new = apply("exp", logs[0]) - apply("exp", logs[1])
    return site.with_factors_signed([larger, smaller], lambda s: _through(s, goal, new, logs[0] - logs[1]))


def _through(site: Site, goal: Goal, new: Expr, inner: Expr) -> Step:
    """The goal is `new`, whose sign is evident from that of `inner`."""
    return site.rewriting(
        goal.expr, new, lambda s: s.having([(inner, goal.wanted)], lambda t: t.evident(new, goal.wanted))
    )


def exponential_plans(goal: Goal) -> Iterator[Then]:
    """For logarithms whose coefficients are small multiples of one another."""
    groups = grouped(goal.polynomial, lambda base: is_call(base, "log") and bool(free_names(base)))
    logs = {part: each for part, each in groups.items() if part}
    if not logs or any([exponent for _, exponent in part] != [1] for part in logs):
        return
    common = next(iter(logs.values()))
    if not all(is_multiple(each, common) for each in logs.values()):
        return
    ratios = [fraction(each.ordered()[0][1] / common.ordered()[0][1]) for each in logs.values()]
    seen, multiple = goal.region.samples.signs(common), lcm(*(ratio.denominator for ratio in ratios))
    if len(seen) == 1 and multiple * max(map(abs, ratios)) <= 12:
        divisor = tree(common * term(min(seen))) / multiple
        power = apply("exp", goal.expr / divisor)
        new = (apply("log", power) - apply("log", ONE)) * divisor
        yield lambda site: site.with_factors_signed([divisor], lambda s: _through(s, goal, new, power - ONE))


def root_plans(goal: Goal) -> Iterator[Then]:
    """Raise both sides to the power that removes a root."""
    samples = goal.region.samples
    for base in reversed(goal.polynomial.atoms()):
        groups = grouped(goal.polynomial, lambda each, base=base: each is base)  # type: ignore[misc]
        rooted = [part for part in groups if part and next(iter(part))[1].denominator != 1]
        if is_call(base, "exp") or not (free_names(base) or goal.wanted == NULL) or len(rooted) != 1:
            continue
        degree, root = next(iter(rooted[0]))[1].denominator, groups[rooted[0]] * term(1, rooted[0])
        rest = goal.polynomial - root
        if degree > 6 or len(rest.terms) ** degree > 20_000:
            continue
        if changing := [each for each in (groups[rooted[0]], rest) if samples.signs(each) == NONZERO]:
            test = tree(changing[0])
            yield lambda site, test=test: site.cases(
                test, (NONNEGATIVE, NEGATIVE), lambda s: s.prove(goal.expr, goal.wanted)
            )  # type: ignore[misc]
        elif samples.signs(root) != samples.signs(rest):
            larger, smaller = (root, -rest) if samples.signs(root) == POSITIVE else (rest, -root)
            yield partial(_by_powers, goal, tree(larger), tree(smaller), degree)


def _by_powers(goal: Goal, larger: Expr, smaller: Expr, degree: int, site: Site) -> Step:
    u, v = Variable("u"), Variable("v")
    given = [(u, NONNEGATIVE), (v, NONNEGATIVE), (u**degree - v**degree, goal.wanted)]
    rooted = primitive((u**degree) ** (ONE / degree) - (v**degree) ** (ONE / degree))
    return site.instance(goal.expr, {"u": larger, "v": smaller}, given, u - v, lambda _: ["rewrite", rooted, EVIDENT])


def circle_plans(goal: Goal) -> Iterator[Then]:
    """A + B*cos(u) is not negative if A is not, and A^2 is at least B^2*(1 - sin(u)^2)."""
    for base in goal.polynomial.atoms():
        if is_call(base, "cos") and len(parts := coefficients(goal.polynomial, base)[1]) == 2:
            values = {"u": tree(parts[0]), "v": tree(parts[1]) * base}
            if goal.is_plausible(values["u"]) and goal.is_plausible(values["u"] ** 2 - values["v"] ** 2):
                lemma = "u + v > 0 if u >= 0; u^2 > v^2" if goal.is_strict else "u + v >= 0 if u >= 0; u^2 >= v^2"
                yield partial(by_lemma, expr=goal.expr, text=lemma, **values)


def generalizing_plans(goal: Goal) -> Iterator[Then]:
    """Let a sine or cosine be any number from -1 to 1."""
    waves = [base for base in goal.polynomial.atoms() if is_call(base, "sin", "cos") and free_names(base)]
    if len(waves) == 1:
        new = fresh_variable("s", goal.region.names)
        claim = tree(
            total(
                each * term(1, [(new, n) for _, n in part])
                for part, each in grouped(goal.polynomial, waves.__contains__).items()
            )
        )
        given = [(1 + new, NONNEGATIVE), (1 - new, NONNEGATIVE)]
        yield lambda site: site.instance(
            goal.expr, {new.name: waves[0]}, given, claim, lambda s: s.prove(claim, goal.wanted)
        )


def change_of_variable(
    site: Site,
    expr: Expr,
    wanted: Signs,
    old: Variable,
    new: Variable,
    value: Expr,
    inverse: Expr,
    then: Callable[[Site, Expr], Step] | None = None,
) -> Step:
    """`new` is `value`, and so `old` is `inverse`."""
    region = site.region

    def moved(each: Expr) -> Expr:
        return primitive(substitute(each, {old.name: inverse}))

    facts = [(tree(polynomial), signs) for polynomial, signs in region.relations]
    given = [(each, region.context.signs(value)) for each in [new] if not region.context.signs(value) >= NONZERO]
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
                yield lambda site, name=name, value=value, inverse=inverse: change_of_variable(  # type: ignore[misc]
                    site, goal.expr, goal.wanted, Variable(name), new, value, inverse
                )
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
    found = [each for each in inner if len(free_names(each)) > 1][:4]
    return list(dict.fromkeys([*found, *(x / y for x, y in pairs), *(x - y for x, y in pairs)]))


def reciprocal_plans(goal: Goal, variable: Variable) -> Iterator[Then]:
    """For exp(1/x) and the like, whose derivatives only grow."""
    form = goal.region.form
    inner = [form.of(each.arguments[0]) for each in goal.polynomial.atoms() if is_call(each, "exp", "erfc")]
    exponents = [dict(powers).get(variable, 0) for each in inner for powers in each.terms]
    if exponents and min(exponents) < 0 and max(exponents) <= 0:
        new = fresh_variable("v", goal.region.names)
        yield lambda site: change_of_variable(site, goal.expr, goal.wanted, variable, new, 1 / variable, 1 / new)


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
            yield lambda site: change_of_variable(
                site, goal.expr, goal.wanted, old, new, old / multiple, multiple * new
            )  # noqa: B023
            return
