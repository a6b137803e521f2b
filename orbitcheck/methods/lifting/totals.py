"""Sums with known values, and the normal form in which whatever is free of the index stands outside a sum."""

from collections.abc import Iterator
from functools import reduce

from orbitcheck.formula.sentence import Family, Relation, Sentence
from orbitcheck.formula.substitution import free_names, substitute
from orbitcheck.formula.tree import ONE, ZERO, Apply, Expr, Interval, Item, Over, Variable, apply, integers, rebuild
from orbitcheck.kernel.lifting import logic, ranges
from orbitcheck.kernel.lifting.goals import canonical, opened, replace, term, within
from orbitcheck.methods.lifting.abstraction import binders
from orbitcheck.methods.lifting.polynomials import expression, in_variable, plus, polynomial, product, tidy
from orbitcheck.methods.lifting.search import Search

INDEX = Variable("#index")


def is_sum(expr: Expr) -> bool:
    return isinstance(expr, Over) and expr.operator in ("sum", "integral")


def summed(body: Expr, variable: Variable, like: Over) -> Over:
    return canonical(Over(like.operator, body, variable, like.range))


def combination(terms: list[tuple[Expr, Over]]) -> Expr:
    """In the shape that the kernel's termwise rule reads."""
    scaled: list[Expr] = [each if coefficient is ONE else coefficient * each for coefficient, each in terms]
    return reduce(Expr.__add__, scaled) if terms else ZERO


def count(span: Interval) -> Expr:
    return tidy(span.high - span.low + 1)


def known_totals(goal: Sentence, span: Interval) -> dict[Over, Expr]:
    """The count, and the sum of each simplex, over this range."""
    if not span.integer:
        return {}
    known = {canonical(Over("sum", ONE, INDEX, span)): count(span)}
    for name, domain in goal.domains.items():
        if isinstance(domain, Family) and domain.simplex and span is integers(ONE, domain.size):
            known[canonical(Over("sum", Item(Variable(name), INDEX), INDEX, span))] = ONE
    return known


def evaluate_total(search: Search, goal: Sentence, depth: int) -> bool:
    """The sum of a simplex, or a sum whose value is given for every upper end."""
    whole, value = goal.relation.left, goal.relation.right
    if not (isinstance(whole, Over) and whole.operator == "sum") or binders(value):
        return False
    if search.by(goal, 0, ranges.simplex, whole):
        return True
    index, high = opened(goal, whole.range)[1], whole.range.high
    if whole.body is ONE:
        partial: Expr = index
    elif isinstance(high, Variable) and high.name not in free_names(whole.body) | free_names(whole.range.low):
        partial = substitute(value, {high.name: index})
    else:
        return False
    first, last = (substitute(partial, {index.name: at}) for at in (whole.range.low - 1, high))
    telescoped, closing = Relation("==", whole, last - first), Relation("==", last - first, value)
    if not search.by(within(goal, telescoped), 0, ranges.telescope, whole, partial):
        return False
    return search.by(goal, 0, logic.chain, telescoped, closing)


def normal(goal: Sentence, expr: Expr) -> Expr:
    """The expression with each of its sums in normal form."""
    changes = {
        each: _normal_sum(goal, each) for each in binders(expr) if isinstance(each, Over) and each.operator == "sum"
    }
    return replace(expr, changes) if changes else expr


def _normal_sum(goal: Sentence, whole: Over) -> Expr:
    terms = _separated(goal, whole)
    known = known_totals(goal, whole.range)
    return tidy(replace(combination(terms), known))


def _separated(goal: Sentence, whole: Over) -> list[tuple[Expr, Over]]:
    inner, index = opened(goal, ranges.interior(whole.range))
    body = tidy(_split_exponentials(tidy(normal(inner, term(whole, index))), index))
    groups = in_variable(polynomial(body), index)
    return [(expression(coefficient), summed(product(key), index, whole)) for key, coefficient in groups.items()]


def _split_exponentials(expr: Expr, index: Variable) -> Expr:
    match expr:
        case Apply("exp", (argument,)) if index.name in free_names(argument):
            fixed = in_variable(polynomial(argument), index).get(())
            if fixed:
                return apply("exp", expression(fixed)) * apply("exp", expression(plus(polynomial(argument), fixed, -1)))
        case Apply("+" | "-" | "*" | "/" | "neg"):
            return rebuild(expr, lambda part: _split_exponentials(part, index))
    return expr


def _equations(search: Search, goal: Sentence) -> Iterator[tuple[Expr, Expr]]:
    """Proved ways to rewrite a sum or product of the goal."""
    for whole in binders(goal.relation):
        if isinstance(whole, Over) and whole.operator == "prod":
            power = canonical(apply("exp", Over("sum", apply("log", whole.body), whole.variable, whole.range)))
            if search.by(within(goal, Relation("==", whole, power)), 0, ranges.positive_product, whole):
                yield whole, power
        elif isinstance(whole, Over) and whole.operator == "sum":
            known = known_totals(goal, whole.range)
            if whole in known:
                if evaluate_total(search, within(goal, Relation("==", whole, known[whole])), 0):
                    yield whole, known[whole]
            elif (terms := _separated(goal, whole)) != [(ONE, whole)]:
                form = combination(terms)
                if search.by(within(goal, Relation("==", whole, form)), 0, ranges.termwise, whole):
                    yield whole, form


def _gains_by_normalising(goal: Sentence) -> bool:
    """Whether it does more than respell each sum."""
    wholes = [each for each in binders(goal.relation) if isinstance(each, Over)]
    forms = [normal(goal, each) for each in wholes]
    respelled = all(isinstance(each, Over) and each.operator != "prod" for each in forms)
    return not respelled or len(set(forms)) < len(forms) or goal.relation.operator == "=="


def normalise(search: Search, goal: Sentence, depth: int) -> bool:
    if not _gains_by_normalising(goal):
        return False
    equation = next(_equations(search, goal), None)
    return equation is not None and search.by(goal, 0, logic.rewrite, *equation)
