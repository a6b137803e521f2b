"""From any expression to goals: settle where it is defined, open its absolute values, and factor it."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import chain

from orbitcheck.formula.substitution import free_names
from orbitcheck.formula.tree import ONE, ZERO, Apply, Expr, Number, Variable, walk
from orbitcheck.kernel.algebra import is_call
from orbitcheck.kernel.context import Fact
from orbitcheck.kernel.polynomials import in_order, tree
from orbitcheck.kernel.signs import ANY, NEGATIVE, NONNEGATIVE, NONPOSITIVE, NONZERO, NULL, POSITIVE, Signs, opposite
from orbitcheck.methods.elementary.bisection import bisect, has_margin_on_box
from orbitcheck.methods.elementary.regions import Region
from orbitcheck.methods.elementary.solving import roots
from orbitcheck.methods.elementary.steps import EVIDENT, Goal, Site, Step, Stuck, Then, has_kink
from orbitcheck.methods.elementary.structure import structural_plans

Choose = Callable[[Site, Goal], Step]


def reduce_goal(site: Site, expr: Expr, wanted: Signs, choose: Choose) -> Step:
    context = site.region.context
    if context.is_empty or (context.is_defined(expr) and context.shows(expr, wanted)):
        return EVIDENT
    for name, value in site.region.equalities():
        if context.is_defined(value):
            return site.substituting(name, value, expr, wanted)
    if not site.region.samples.size:
        with suppress(Stuck):
            return _contradiction(site)
    if not site.region.samples.signs(expr) <= wanted:
        raise Stuck
    return site.defining([expr], lambda inner: _open(inner, expr, wanted, choose))


def _open(site: Site, expr: Expr, wanted: Signs, choose: Choose) -> Step:
    """Remove absolute values, and powers whose base may be 0."""
    region = site.region
    if region.context.is_empty or region.context.shows(expr, wanted):
        return EVIDENT

    def again(inner: Site) -> Step:
        return inner.prove(expr, wanted)

    if not site.trail and has_margin_on_box(site, expr, wanted):
        with suppress(Stuck):
            return bisect(site, expr, wanted, 60)
    for plan in structural_plans(region, expr, wanted) if not site.trail else ():
        with suppress(Stuck):
            return plan(site)
    if unread := _unread_conditions(region, expr):
        return site.having(unread, again, dict.fromkeys(unread, EVIDENT))
    kinked = [each for each, _ in region.hypotheses if has_kink(each) and free_names(each) & free_names(expr)]
    for test, cases in (split for each in (expr, *kinked) for split in _kinks(region, each)):
        if NULL not in cases and _holds_either_way(region, test, expr, wanted):
            with suppress(Stuck):
                return site.cases(test, cases, again, loosely=True)
        return _settle_sign(site, test, cases, again)
    return _factor(site, expr, wanted, choose)


def _factor(site: Site, expr: Expr, wanted: Signs, choose: Choose) -> Step:
    """Prove the sign of each factor, having taken cases on those that change sign."""
    region = site.region
    powers = in_order(region.form.factored(region.form.of(expr))[1])
    if len(powers) == 1 and (goal := _as_goal(region, expr, wanted, *powers[0])):
        return choose(site, goal)
    seen, zero = {base: region.samples.signs(base) for base, _ in powers}, NULL & wanted
    if wanted == NULL:
        return _from_factors(site, [(base, NULL) for base in seen if not seen[base]][-1:], expr, wanted)
    signed = [base for base, exponent in powers if exponent % 2 == 1 and wanted != NONZERO]
    nonzero = [base for base in seen if base not in signed and not zero and not region.context.shows(base, NONZERO)]
    if len(changing := [base for base in signed if seen[base] == NONZERO]) > 1:
        return _settle_sign(site, changing[0], (NONNEGATIVE, NEGATIVE), lambda inner: inner.prove(expr, wanted))
    if changing or any(seen[base] == NONZERO for base in nonzero):
        return _either_side_of_a_hole(site, expr, wanted)
    facts = [(base, (seen[base] or _guessed_sign(region, base, expr, wanted)) | zero) for base in signed + nonzero]
    return _from_factors(site, facts, expr, wanted)


def _contradiction(site: Site) -> Step:
    """Deny a hypothesis without which there are sample points."""
    for fact in reversed(site.region.hypotheses):
        wider, denial = site.region.ignoring(fact), (fact[0], ANY - fact[1])
        if wider.samples.size and wider.samples.signs(fact[0]) <= denial[1]:
            return ["have", [[*denial, site.at(wider).prove(*denial)]], EVIDENT]
    raise Stuck


def _holds_either_way(region: Region, test: Expr, expr: Expr, wanted: Signs) -> bool:
    """As |f| <= g does. The sign of a complicated f is then only a burden."""
    if len(region.form.of(test).terms) < 2 or wanted not in (POSITIVE, NONNEGATIVE) or test in region.context.known:
        return False
    halves = [region.knowing((test, signs)) for signs in (NONNEGATIVE, NEGATIVE)]
    return all(region.samples.signs(half.form.of(expr)) == POSITIVE for half in halves)


def _as_goal(region: Region, expr: Expr, wanted: Signs, base: Expr, exponent: object) -> Goal | None:
    polynomial = region.form.of(base)
    for turned in (polynomial, -polynomial) if exponent == 1 and wanted in (POSITIVE, NONNEGATIVE, NULL) else ():
        if tree(turned) is expr:
            return Goal(region, turned, wanted)
    return None


def _upright(region: Region, base: Expr, signs: Signs) -> Fact:
    if signs in (NEGATIVE, NONPOSITIVE) and not region.context.shows(base, signs):
        return tree(-region.form.of(base)), opposite(signs)
    return base, signs


def _guessed_sign(region: Region, base: Expr, expr: Expr, wanted: Signs) -> Signs:
    """For a factor that shows no sign on the samples, the one that would give the wanted sign."""
    known = region.context.signs(base) & NONZERO
    if len(known) == 1:
        return known
    return POSITIVE if region.knowing((base, POSITIVE)).context.shows(expr, wanted) else NEGATIVE


def _from_factors(site: Site, facts: list[Fact], expr: Expr, wanted: Signs) -> Step:
    facts = [_upright(site.region, *fact) for fact in facts]
    if (expr, wanted) in facts:
        raise Stuck
    return site.having(facts, lambda inner: inner.evident(expr, wanted))


def _either_side_of_a_hole(site: Site, expr: Expr, wanted: Signs) -> Step:
    """A factor can change sign without vanishing only where a hypothesis leaves points out."""
    for test, _ in site.region.hypotheses:
        if site.region.context.signs(test) == NONZERO:
            return site.cases(test, (POSITIVE, NEGATIVE), lambda inner: inner.prove(expr, wanted))
    raise Stuck


def _unread_conditions(region: Region, expr: Expr) -> list[Fact]:
    """Signs that are evident from the shape of a root's or a log's argument, but lost when that is multiplied out."""
    if not next(_kinks(region, expr), None):
        return []
    arguments = [node.arguments[0] for node in walk(expr) if is_call(node, "log", "^", "abs")]
    facts = [(each, region.context.signs(each)) for each in arguments if each not in region.context.known]
    return [(each, signs) for each, signs in facts if not signs >= NONZERO and isinstance(each, Apply)]


def _kinks(region: Region, expr: Expr) -> Iterator[tuple[Expr, tuple[Signs, ...]]]:
    """What to split on, the innermost first, and into which cases."""
    for atom in region.form.tidy(region.form.of(expr)).atoms():
        for node in walk(atom):
            if is_call(node, "abs"):
                yield node.arguments[0], (NONNEGATIVE, NEGATIVE)
            elif is_call(node, "^") and not isinstance(node.arguments[1], Number):
                yield node.arguments[0], (POSITIVE, NULL)


def _settle_sign(site: Site, test: Expr, cases: tuple[Signs, ...], then: Then) -> Step:
    """Prove the sign if the samples show only one, and otherwise take cases."""
    region = site.region
    if any(expr is test and signs != NONZERO and signs in cases for expr, signs in region.context.facts):
        raise Stuck
    seen = region.samples.signs(test)
    if len(seen) == 1:
        fact = (test, POSITIVE if NULL in cases else seen | NULL)
        try:
            step = site.prove(*fact)
        except Stuck:
            pass
        else:
            return site.having([fact], then, {fact: step})
    elif gap := next(_simpler_tests(region, test), None):
        return site.cases(gap, (NONNEGATIVE, NEGATIVE), then)
    return site.cases(test, (*cases, ANY - cases[0] - cases[1]), then)


def _simpler_tests(region: Region, test: Expr) -> Iterator[Expr]:
    """The last variable less a value at which the test changes sign."""
    if not (names := free_names(test)):
        return
    variable = Variable(max(names, key=region.names.index))
    solved = roots(region.form, test, variable) if len(region.form.of(test).terms) <= 3 else ()
    guessed = (each for each in (ZERO, ONE) if len(region.samples.signs((variable - each) * test)) == 1)
    for root in chain(solved, guessed):
        gap = tree(region.form.of(variable - root))
        if region.context.is_defined(gap) and region.samples.signs(gap) == NONZERO <= region.context.signs(gap):
            yield gap
