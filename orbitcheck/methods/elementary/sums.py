"""Plans that write the goal as a sum of products, none of them negative."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial

from orbitcheck.formula.substitution import free_names, fresh_variable
from orbitcheck.formula.tree import ONE, ZERO, Expr, Variable
from orbitcheck.kernel.algebra import atom, is_call
from orbitcheck.kernel.context import Fact
from orbitcheck.kernel.polynomials import Polynomial, raised, sum_of, term, times, total, tree
from orbitcheck.kernel.signs import NONNEGATIVE, NULL, POSITIVE, Signs
from orbitcheck.methods.elementary.gaps import Gap
from orbitcheck.methods.elementary.lemmas import DISCRIMINANT, by_lemma, conclusion
from orbitcheck.methods.elementary.solving import coefficients, grouped, names_in, roots
from orbitcheck.methods.elementary.steps import Goal, Site, Step, Stuck, Then


def sum_plans(goal: Goal, products: list[list[Expr]], divisor: Expr, gaps: Sequence[Gap]) -> Iterator[Then]:
    """One plan, which for a strict goal tries each product that may be the positive one."""
    choices = (
        [each for each in products if all(goal.region.samples.signs(part) for part in each)] if goal.is_strict else [[]]
    )
    choices.sort(key=lambda parts: sum(not goal.region.context.shows(part, POSITIVE) for part in parts))

    def plan(site: Site) -> Step:
        for positive in choices[:3]:
            with suppress(Stuck):
                return as_sum(goal, products, divisor, gaps, positive, site)
        raise Stuck

    if choices and not any(goal.expr in each for each in products if not any(gap.lemma for gap in gaps)):
        yield plan


def as_sum(
    goal: Goal, products: list[list[Expr]], divisor: Expr, gaps: Sequence[Gap], positive: list[Expr], site: Site
) -> Step:
    """The goal is a sum of products of parts that are not negative, over a positive divisor."""
    products = [each for each in products if ZERO not in each]
    new = sum_of([_product(each) for each in products])
    new = new if divisor is ONE else new / divisor
    facts: list[Fact] = [(part, POSITIVE if part in positive else NONNEGATIVE) for each in products for part in each]
    facts += [(divisor, POSITIVE)]

    def finish(inner: Site) -> Step:
        lemmas = {(gap.expr, conclusion(*gap.lemma)[1]): gap.lemma for gap in gaps if gap.lemma}
        steps = {fact: by_lemma(fact[0], *lemma, inner) for fact, lemma in lemmas.items()}
        rest = [fact for fact in facts if not any(fact[0] is expr and signs <= fact[1] for expr, signs in steps)]
        return inner.having([*steps, *rest], lambda last: last.evident(new, goal.wanted), steps)

    return site.rewriting(goal.expr, new, finish)


def _product(parts: list[Expr]) -> Expr:
    return parts[0] if len(parts) == 1 else parts[0] * _product(parts[1:])


def termwise_plans(goal: Goal) -> Iterator[Then]:
    """Each exponential has a coefficient that is not negative."""
    groups = grouped(goal.polynomial, lambda base: is_call(base, "exp") and bool(free_names(base)))
    if len(groups) > 1 and all(map(goal.is_plausible, groups.values())):
        yield from sum_plans(goal, [[tree(each), tree(term(1, part))] for part, each in groups.items()], ONE, [])


def square_plans(goal: Goal) -> Iterator[Then]:
    """Complete the square in an atom."""
    for base in reversed(goal.polynomial.atoms()):
        unit, parts = coefficients(goal.polynomial, base, most=2)
        if len(parts) == 3 and goal.region.samples.signs(parts[2]) == POSITIVE and free_names(base):
            _, linear, leading = parts
            excess = _excess(*parts)
            if not goal.is_plausible(excess):
                continue
            if not goal.is_strict and not goal.region.context.shows(tree(leading), POSITIVE):
                values = dict(zip("cbax", map(tree, (*parts, atom(base, unit))), strict=True))
                yield partial(by_lemma, goal.expr, DISCRIMINANT, values)
            else:
                square = tree(leading * atom(base, unit) * term(2) + linear) ** 2
                yield from sum_plans(goal, [[tree(excess)], [square]], tree(leading * term(4)), [])


def hypothesis_plans(goal: Goal, shrinking: bool) -> Iterator[Then]:
    """Cancel terms against a hypothesis. The plans that leave fewer terms, or else those that do not."""
    found: dict[Polynomial, tuple[Polynomial, Polynomial, Signs]] = {}
    for relation, signs in goal.region.relations:
        if len(relation.terms) < 2 or (
            len(names_in(relation)) == 1 and isinstance(relation.atoms()[-1], Variable) and not shrinking
        ):
            continue
        for multiplier in _multipliers(goal.polynomial, relation):
            rest = goal.region.form.tidy(goal.polynomial - multiplier * relation)
            if (len(rest.terms) < len(goal.polynomial.terms)) == shrinking and (signs == NULL or goal.wanted != NULL):
                found.setdefault(rest, (multiplier, relation, signs))
    for rest in sorted(found, key=lambda each: len(each.terms))[:8]:
        yield from _with_hypothesis(goal, rest, *found[rest])


def lagrange_plans(goal: Goal) -> Iterator[Then]:
    """For a quadratic under a quadratic hypothesis, the multiplier that leaves nothing once squares are completed."""
    form, unknown = goal.region.form, fresh_variable("m", goal.region.names)
    for relation, signs in goal.region.relations:
        if names_in(relation) != names_in(goal.polynomial) or not all(map(_is_quadratic, (relation, goal.polynomial))):
            continue
        left = goal.polynomial - atom(unknown) * relation
        for variable in map(Variable, names_in(relation)):
            if len(parts := coefficients(left, variable, most=2, whole=True)[1]) == 3:
                left = _excess(*parts)
        for value in dict.fromkeys(roots(form, tree(left), unknown) if names_in(left) == [unknown.name] else ()):
            rest = form.tidy(goal.polynomial - form.of(value) * relation)
            if value is not ZERO and goal.region.context.is_defined(value) and goal.is_plausible(rest):
                yield from _with_hypothesis(goal, rest, form.of(value), relation, signs)


def _is_quadratic(polynomial: Polynomial) -> bool:
    """Or linear, in at most three variables."""
    groups = grouped(polynomial, lambda base: bool(free_names(base)))
    plain = all(isinstance(base, Variable) and exponent in (1, 2) for part in groups for base, exponent in part)
    return plain and len(names_in(polynomial)) <= 3 and all(sum(dict(part).values()) <= 2 for part in groups)


def _excess(constant: Polynomial, linear: Polynomial, leading: Polynomial) -> Polynomial:
    return leading * constant * term(4) - linear * linear


def _with_hypothesis(
    goal: Goal, rest: Polynomial, multiplier: Polynomial, relation: Polynomial, signs: Signs
) -> Iterator[Then]:
    if signs == NULL:
        yield partial(_modulo, goal, tree(rest), tree(multiplier) * tree(relation))
    elif goal.is_plausible(multiplier) and goal.is_plausible(rest):
        yield from sum_plans(goal, [[tree(rest)], [tree(multiplier), tree(relation)]], ONE, [])


def _multipliers(polynomial: Polynomial, relation: Polynomial) -> Iterator[Polynomial]:
    for powers, scale in relation.ordered():
        quotients = [(times(each, raised(powers, -1)), size / scale) for each, size in polynomial.ordered()]
        whole = [Polynomial([each]) for each in quotients if all(exponent > 0 for _, exponent in each[0])]
        if powers and whole:
            yield total(whole)
            yield from whole[-3:]


def _modulo(goal: Goal, rest: Expr, null: Expr, site: Site) -> Step:
    new = rest + null
    return site.rewriting(
        goal.expr, new, lambda s: s.having([(rest, goal.wanted)], lambda t: t.evident(new, goal.wanted))
    )
