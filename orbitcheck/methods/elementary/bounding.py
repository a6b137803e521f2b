"""Plans that replace one atom by its bounds, or that subtract a multiple of a hypothesis."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import lru_cache, partial
from math import ceil, floor
from typing import NamedTuple

from orbitcheck.formula.parse import parse_expression
from orbitcheck.formula.substitution import free_names, substitute
from orbitcheck.formula.tree import ONE, ZERO, Apply, Expr, Variable, number
from orbitcheck.kernel.algebra import atom, is_call, is_compound
from orbitcheck.kernel.context import Fact
from orbitcheck.kernel.polynomials import Polynomial, raised, sum_of, term, times, total, tree
from orbitcheck.kernel.primitives import primitive
from orbitcheck.kernel.signs import NONNEGATIVE, NONPOSITIVE, NONZERO, NULL, POSITIVE, Signs
from orbitcheck.methods.elementary.lemmas import DISCRIMINANT, by_lemma, conclusion, read_lemma
from orbitcheck.methods.elementary.regions import Region
from orbitcheck.methods.elementary.samples import exact, is_moderate
from orbitcheck.methods.elementary.solving import coefficients, grouped, is_multiple, names_in
from orbitcheck.methods.elementary.steps import Goal, Site, Step, Stuck, Then

MOST_SHIFTED_TERMS = 2_500

# The function is on the left of each.
TANGENT_BOUNDS = {
    "exp": ("exp(u) >= 1 + u", "exp(u) >= 1 + u + u^2/2 if u >= 0", "exp(u) <= 1/(1 - u) if u < 1"),
    "log": ("log(u) <= u - 1 if u > 0", "log(u) >= 1 - 1/u if u > 0"),
    "sin": ("sin(u) <= u if u >= 0", "sin(u) >= -u if u >= 0", "sin(u) >= u if u <= 0", "sin(u) <= -u if u <= 0"),
    "cos": ("cos(u) >= 1 - u^2/2",),
    "atan": ("atan(u) <= u if u >= 0", "atan(u) >= u if u <= 0", "atan(u) < pi/2", "atan(u) > -pi/2"),
}


class Gap(NamedTuple):
    """The distance from a power of an atom to one of its bounds, which `side` says is below (1) or above (-1)."""

    bound: Polynomial
    side: int
    expr: Expr
    lemma: tuple[str, Expr] | None = None


def shift_plans(goal: Goal, site: Site, both_sides: bool) -> Iterator[Then]:
    """Write the goal in the gaps between its atoms and their bounds. Then each coefficient is a goal.

    With `both_sides`, an atom with two bounds gives Bernstein's form. Without, no coefficient may need a proof.
    """
    region, polynomial, divisor = goal.region, goal.polynomial, term(1)
    gaps: list[Expr] = []
    done: list[Expr] = []
    while any(coefficient < 0 for coefficient in polynomial.terms.values()):
        choices = [(base, _nearest(region, polynomial, base)) for base in polynomial.atoms() if base not in gaps + done]
        choices = [
            (base, found) for base, found in choices if found[1] and (both_sides or found[1][0].expr is not base)
        ]
        if not choices:
            break
        needed = {inner for _, (_, near) in choices for gap in near for inner in gap.bound.atoms()}
        base, (parts, near) = next((each for each in reversed(choices) if each[0] not in needed), choices[-1])
        site.spend(len(polynomial.terms) * len(parts) / 150)
        if len(polynomial.terms) * len(parts) > MOST_SHIFTED_TERMS:
            return
        done.append(base)
        if (
            both_sides
            and len(near) == 2
            and region.context.shows(tree(width := near[1].bound - near[0].bound), POSITIVE)
        ):
            low, high = (atom(gap.expr) for gap in near)
            polynomial = _horner(parts, near[1].bound * low + near[0].bound * high, low + high)
            divisor *= atom(tree(width), len(parts) - 1)
            gaps += [gap.expr for gap in near]
        elif near[0].expr is not base:
            polynomial = _horner(parts, near[0].bound + atom(near[0].expr) * term(near[0].side))
            gaps.append(near[0].expr)
    groups = grouped(polynomial, gaps.__contains__)
    hard = (
        {tree(each) for each in groups.values() if not region.context.shows(tree(each), NONNEGATIVE)}
        if both_sides
        else ()
    )
    if gaps and not both_sides and all(coefficient > 0 for coefficient in polynomial.terms.values()):
        if region.context.shows(shifted := tree(polynomial), goal.wanted):
            yield lambda inner: inner.rewriting(goal.expr, shifted, lambda last: last.evident(shifted, goal.wanted))
    elif both_sides and len(groups) > 1 and len(hard) <= 30 and all(map(goal.is_plausible, hard)):
        yield from _sums(goal, [[tree(each), tree(term(1, part))] for part, each in groups.items()], tree(divisor), [])


def _nearest(region: Region, polynomial: Polynomial, base: Expr) -> tuple[list[Polynomial], list[Gap]]:
    """The coefficients, and on each side the evident bound that leaves the least gap on the samples."""
    unit, parts = coefficients(polynomial, base, whole=isinstance(base, Variable))
    if not parts or not free_names(base) or (is_compound(base) and unit.denominator == 1):
        return parts, []
    gaps = _evident_gaps(region, base, unit)
    return parts, gaps[-1:] if region.context.shows(base, NONPOSITIVE) else gaps


@lru_cache(maxsize=256)
def _evident_gaps(region: Region, base: Expr, unit: Fraction) -> list[Gap]:
    context = region.context
    gaps = [
        gap
        for gap in _plain_gaps(region, base, unit)
        if context.is_defined(gap.expr) and context.shows(gap.expr, NONNEGATIVE)
    ]
    sides = [[gap for gap in gaps if gap.side == side] for side in (1, -1)]
    return [min(each, key=lambda gap: _size(region, gap)) if each[1:] else each[0] for each in sides if each]


def _size(region: Region, gap: Gap) -> float:
    return sum(float(each.atan()) for each in region.samples(gap.expr)[:12])


def _horner(parts: Sequence[Polynomial], value: Polynomial, below: Polynomial | None = None) -> Polynomial:
    """At the value; or at `value/below`, times the power of `below` that clears it."""
    result, scale = term(0), term(1)
    for part in reversed(parts):
        result = result * value + (part * scale if below else part)
        scale = scale * below if below else scale
    return result


def _divided(parts: Sequence[Polynomial], root: Polynomial) -> tuple[Polynomial, list[Polynomial]]:
    """The value at the root, and the quotient by the unknown less the root."""
    quotient = [term(0)]
    for part in reversed(parts):
        quotient.append(quotient[-1] * root + part)
    return quotient[-1], quotient[-2:0:-1]


def _gap(region: Region, power: Polynomial, value: Expr, side: int, lemma: tuple[str, Expr] | None = None) -> Gap:
    bound = region.form.of(primitive(value))
    return Gap(bound, side, tree((power - bound) * term(side)), lemma)


def _plain_gaps(region: Region, base: Expr, unit: Fraction) -> list[Gap]:
    """From the hypotheses, from the sign, and from the range."""
    power, gaps = atom(base, unit), []
    stated = [(bound.value, side) for bound in region.bounds(base) for side in (1, -1) if bound.side != -side]
    if unit != 1:
        signs = region.context.signs(base)
        rising = 1 if signs <= NONNEGATIVE or unit % 2 == 1 else -1 if signs <= NONPOSITIVE else 0
        usable = [
            (value, side) for value, side in stated if unit % 2 == 1 or -rising not in region.context.signs(value)
        ]
        stated = [(value**unit, side * rising) for value, side in usable if rising]
    for end, side, rounded in zip(region.context.range(tree(power)), (1, -1), (floor, ceil), strict=True):
        if is_moderate(end) and abs(end) < 2**20 and not (stated and isinstance(base, Variable) and unit == 1):
            stated.append((number(Fraction(rounded(exact(end) * 64), 64)), side))
    for value, side in stated:
        with suppress(Stuck):
            gaps.append(_gap(region, power, value, side))
    return gaps


def _further_gaps(region: Region, base: Expr, unit: Fraction) -> Iterator[Gap]:
    """A function at the bounds of its variables, and against its tangents."""
    power, whole = atom(base, unit), tree(atom(base, unit))
    if isinstance(base, Variable) or not free_names(base):
        return
    values = [ZERO, ONE]
    for name in sorted(free_names(base)):
        values += [primitive(substitute(whole, {name: bound.value})) for bound in region.bounds(Variable(name))]
    for value in dict.fromkeys(values):
        if region.context.is_defined(value) and len(seen := region.samples.signs(whole - value)) == 1:
            yield _gap(region, power, value, min(seen))
    if isinstance(whole, Apply):
        argument = whole.arguments[0]
        for text in TANGENT_BOUNDS.get(whole.operator, ()):
            given = [(substitute(expr, {"u": argument}), signs) for expr, signs in read_lemma(text)[1]]
            if all(region.samples.signs(expr) <= signs for expr, signs in given):
                _, operator, value = text.partition(" if ")[0].split(" ", 2)
                bound = substitute(parse_expression(value), {"u": argument})
                yield _gap(region, power, bound, 1 if operator[0] == ">" else -1, (text, argument))


def pivot_plans(goal: Goal, tangents: bool) -> Iterator[Then]:
    """The goal at a bound, plus the gap times a quotient; or at two bounds, plus both gaps times a quotient."""
    region = goal.region
    bounding = {each for name in region.names for b in region.earlier_bounds(name) for each in free_names(b.value)}
    for base in sorted(
        reversed(goal.polynomial.atoms()),
        key=lambda each: str(each) in bounding if isinstance(each, Variable) else False,
    ):
        signed = isinstance(base, Variable) and not region.context.signs(base) >= NONZERO
        unit, parts = coefficients(goal.polynomial, base, whole=signed)
        if not parts or not free_names(base):
            continue
        gaps = {gap.expr: gap for gap in (*_further_gaps(region, base, unit), *_plain_gaps(region, base, unit))}
        usable = [
            gap for gap in gaps.values() if bool(gap.lemma) == tangents and goal.is_plausible(_horner(parts, gap.bound))
        ]
        usable = [gap for gap in usable if gap.lemma or not is_multiple(goal.polynomial, region.form.of(gap.expr))]
        usable.sort(key=lambda gap: (len(gap.bound.atoms()), len(gap.bound.terms)))
        yield from _pivots(goal, atom(base, unit), parts, usable)


def _pivots(goal: Goal, power: Polynomial, parts: list[Polynomial], gaps: list[Gap]) -> Iterator[Then]:
    for gap in gaps:
        value, quotient = _divided(parts, gap.bound)
        rest = _horner(quotient, power) * term(gap.side)
        if goal.is_plausible(rest):
            yield from _sums(goal, [[tree(value)], [gap.expr, tree(rest)]], ONE, [gap])
            return
    for low, high in [(low, high) for low in gaps for high in gaps if low.side > high.side][:2]:
        at_low, quotient = _divided(parts, low.bound)
        rest = -_horner(_divided(quotient, high.bound)[1], power)
        width = tree(high.bound - low.bound)
        if goal.is_plausible(rest):
            at_high = tree(_horner(parts, high.bound))
            products = [[tree(at_low), high.expr], [at_high, low.expr], [low.expr, high.expr, width, tree(rest)]]
            yield partial(_between, goal, products, low, high, width)
            return


def _between(goal: Goal, products: list[list[Expr]], low: Gap, high: Gap, width: Expr, site: Site) -> Step:
    if not site.region.context.shows(width, POSITIVE) and NULL < site.region.context.signs(width) <= NONNEGATIVE:
        return site.cases(width, (POSITIVE, NULL), lambda inner: inner.prove(goal.expr, goal.wanted))
    if not goal.is_strict:
        return _sum(goal, products, width, [low, high], [], site)

    def strictly(inner: Site) -> Step:
        if inner.region.context.shows(high.expr, POSITIVE):
            return _sum(goal, products, width, [low, high], products[0], inner)
        fact = (low.expr, POSITIVE)
        rest = width - high.expr
        step = inner.having(
            [(width, POSITIVE)], lambda s: s.rewriting(low.expr, rest, lambda t: t.evident(rest, POSITIVE))
        )
        return inner.having([fact], partial(_sum, goal, products, width, [high], products[1]), {fact: step})

    return site.having([(high.expr, NONNEGATIVE)], lambda s: s.cases(high.expr, (POSITIVE, NULL), strictly))


def _sums(goal: Goal, products: list[list[Expr]], divisor: Expr, gaps: Sequence[Gap]) -> Iterator[Then]:
    """One plan, which for a strict goal tries each product that may be the positive one."""
    choices = (
        [each for each in products if all(goal.region.samples.signs(part) for part in each)] if goal.is_strict else [[]]
    )
    choices.sort(key=lambda parts: sum(not goal.region.context.shows(part, POSITIVE) for part in parts))

    def plan(site: Site) -> Step:
        for positive in choices[:3]:
            with suppress(Stuck):
                return _sum(goal, products, divisor, gaps, positive, site)
        raise Stuck

    if choices and not any(goal.expr in each for each in products if not any(gap.lemma for gap in gaps)):
        yield plan


def _sum(
    goal: Goal, products: list[list[Expr]], divisor: Expr, gaps: Sequence[Gap], positive: list[Expr], site: Site
) -> Step:
    """The goal is a sum of products of parts that are not negative, over a positive divisor."""
    products = [each for each in products if ZERO not in each]
    new = sum_of([_product(each) for each in products])
    new = new if divisor is ONE else new / divisor
    facts: list[Fact] = [(part, POSITIVE if part in positive else NONNEGATIVE) for each in products for part in each]
    facts += [(divisor, POSITIVE)]

    def finish(inner: Site) -> Step:
        steps = {}
        for gap in gaps:
            if gap.lemma and (fact := (gap.expr, conclusion(gap.lemma[0], u=gap.lemma[1])[1])):
                steps[fact] = by_lemma(inner, gap.expr, gap.lemma[0], u=gap.lemma[1])
        rest = [fact for fact in facts if not any(fact[0] is expr and signs <= fact[1] for expr, signs in steps)]
        return inner.having([*steps, *rest], lambda last: last.evident(new, goal.wanted), steps)

    return site.rewriting(goal.expr, new, finish)


def _product(parts: list[Expr]) -> Expr:
    return parts[0] if len(parts) == 1 else parts[0] * _product(parts[1:])


def termwise_plans(goal: Goal) -> Iterator[Then]:
    """Each exponential has a coefficient that is not negative."""
    groups = grouped(goal.polynomial, lambda base: is_call(base, "exp") and bool(free_names(base)))
    if len(groups) > 1 and all(map(goal.is_plausible, groups.values())):
        yield from _sums(goal, [[tree(each), tree(term(1, part))] for part, each in groups.items()], ONE, [])


def square_plans(goal: Goal) -> Iterator[Then]:
    """Complete the square in an atom."""
    for base in reversed(goal.polynomial.atoms()):
        unit, parts = coefficients(goal.polynomial, base, most=2)
        if len(parts) == 3 and goal.region.samples.signs(parts[2]) == POSITIVE and free_names(base):
            constant, linear, leading = parts
            excess = leading * constant * term(4) - linear * linear
            if not goal.is_plausible(excess):
                continue
            if not goal.is_strict and not goal.region.context.shows(tree(leading), POSITIVE):
                values = dict(zip("cbax", map(tree, (*parts, atom(base, unit))), strict=True))
                yield partial(by_lemma, expr=goal.expr, text=DISCRIMINANT, **values)
            else:
                square = tree(leading * atom(base, unit) * term(2) + linear) ** 2
                yield from _sums(goal, [[tree(excess)], [square]], tree(leading * term(4)), [])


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
        multiplier, relation, signs = found[rest]
        if signs == NULL:
            yield partial(_modulo, goal, tree(rest), tree(multiplier) * tree(relation))
        elif goal.is_plausible(multiplier) and goal.is_plausible(rest):
            yield from _sums(goal, [[tree(rest)], [tree(multiplier), tree(relation)]], ONE, [])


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
