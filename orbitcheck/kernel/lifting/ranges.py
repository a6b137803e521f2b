"""Rules for sums, products, extremes and suprema, and for the items of a family."""

from orbitcheck.formula.sentence import Relation, Sentence, membership
from orbitcheck.formula.substitution import substitute
from orbitcheck.formula.tree import ONE, ZERO, Apply, Expr, Interval, Item, Limit, Over, apply, integers, walk
from orbitcheck.kernel.lifting.goals import (
    conclude,
    defined,
    each_within,
    family_of,
    implies,
    inhabited,
    is_finite,
    member,
    opened,
    term,
    within,
)
from orbitcheck.kernel.rejection import Rejected, require

UPPER, LOWER = ("max", "sup"), ("min", "inf")


def interior(span: Interval) -> Interval:
    """Where the terms of a sum or integral matter."""
    return span if span.integer else Interval(span.low, span.high, False, False, False)


def is_continuous(body: Expr) -> bool:
    """On any interval where it is defined. An index that moved with a real variable would not be."""
    return not any(
        isinstance(part, Limit) or (isinstance(part, Over) and not part.range.integer) for part in walk(body)
    )


def item_bound(goal: Sentence, item: Item) -> list[Sentence]:
    bounds = membership(item, family_of(goal, item).each)
    require(any(implies(bound, goal.relation) for bound in bounds), "the goal is not a bound of the item's domain")
    return [within(goal, defined(item))]


def simplex(goal: Sentence, total: Over) -> list[Sentence]:
    match total:
        case Over("sum", Item(_, index) as item, variable, span) if index is variable:
            family = family_of(goal, item)
            require(family.simplex and span is integers(ONE, family.size), "the sum is not over a whole simplex")
            conclude(goal, Relation("==", total, ONE))
            return [within(goal, defined(total))]
    raise Rejected("the sum is not of a family's items")


def termwise(goal: Sentence, like: Over) -> list[Sentence]:
    """Linear combinations of sums, or of integrals, over one range compare as their terms do."""
    relation, span = goal.relation, interior(like.range)
    require((like.operator, span.integer) in (("sum", True), ("integral", False)), "not a sum or an integral")
    require(relation.operator != "!=", "terms that differ may have equal sums")
    inner, index = opened(goal, span)
    outside = [inhabited(span)] if relation.operator == "<" or not span.integer else []

    def terms(form: Expr, converges: bool = False) -> Expr:
        match form:
            case Over(like.operator, _, _, other) if interior(other) is span:
                outside.extend([] if span.integer or converges else [defined(form)])
                return term(form, index)
            case Apply("+" | "-" as operator, (left, right)):
                return apply(operator, terms(left), terms(right))
            case Apply("*", (coefficient, rest)):
                outside.append(defined(coefficient))
                return coefficient * terms(rest)
        require(form is ZERO, "a side is not a combination of sums over one range")
        return form

    # An integral that equals a combination of convergent ones converges.
    sides = terms(relation.left, converges=relation.operator == "=="), terms(relation.right)
    return [within(inner, Relation(relation.operator, *sides)), *each_within(goal, *outside)]


def telescope(goal: Sentence, total: Over, partial: Expr) -> list[Sentence]:
    """`partial` is the sum up to the index that `opened` names, give or take a constant."""
    require(total.operator == "sum" and total.range.integer, "only a sum telescopes")
    inner, index = opened(goal, total.range)
    first, last, previous = (
        substitute(partial, {index.name: at}) for at in (total.range.low - 1, total.range.high, index - 1)
    )
    conclude(goal, Relation("==", total, last - first))
    step = within(inner, Relation("==", term(total, index), partial - previous))
    return [step, *each_within(goal, Relation("<=", total.range.low - 1, total.range.high), defined(last - first))]


def exchanged(goal: Sentence, outer: Over) -> Over:
    inner, variable = opened(goal, interior(outer.range))
    within_it = term(outer, variable)
    if not (outer.operator in ("sum", "integral") and isinstance(within_it, Over) and within_it.operator == "sum"):
        raise Rejected("not a sum or integral of a sum")
    index = opened(inner, within_it.range)[1]
    return Over("sum", Over(outer.operator, term(within_it, index), variable, outer.range), index, within_it.range)


def exchange(goal: Sentence, outer: Over) -> list[Sentence]:
    """A finite sum passes through a sum or an integral."""
    conclude(goal, Relation("==", outer, swapped := exchanged(goal, outer)))
    return each_within(goal, defined(swapped), inhabited(interior(outer.range)))


def norms(whole: Over) -> Expr:
    """For a sum of sums of products, the norm of the left factors times that of the right ones."""

    def squares(body: Expr, place: int) -> Expr:
        match body:
            case Apply("+", (left, right)):
                return squares(left, place) + squares(right, place)
            case Apply("*", factors):
                return factors[place] ** 2
        raise Rejected("a term is not a product")

    first, second = (Over("sum", squares(whole.body, place), whole.variable, whole.range) for place in (0, 1))
    return apply("sqrt", first) * apply("sqrt", second)


def cauchy_schwarz(goal: Sentence, whole: Over) -> list[Sentence]:
    require(whole.operator == "sum", "not a sum")
    conclude(goal, Relation("<=", apply("abs", whole), norms(whole)))
    return [within(goal, defined(whole))]


def positive_product(goal: Sentence, product: Over) -> list[Sentence]:
    require(product.operator == "prod" and product.range.integer, "not a product")
    logarithms = Over("sum", apply("log", product.body), product.variable, product.range)
    conclude(goal, Relation("==", product, apply("exp", logarithms)))
    inner, index = opened(goal, product.range)
    return [within(inner, Relation("<", ZERO, term(product, index)))]


def every_term(goal: Sentence, extreme: Over) -> list[Sentence]:
    """A bound on every term bounds their extreme, which then exists. Only a finite range keeps it strict."""
    relation, span = goal.relation, extreme.range
    inner, index = opened(goal, span)
    require(is_finite(relation) and relation.operator in (("<", "<=") if span.integer else ("<=",)), "not a bound")
    if extreme.operator in UPPER and relation.left is extreme:
        bound = Relation(relation.operator, term(extreme, index), relation.right)
    else:
        require(extreme.operator in LOWER and relation.right is extreme, "the bound is on the wrong side")
        bound = Relation(relation.operator, relation.left, term(extreme, index))
    return [within(inner, bound), within(goal, inhabited(span))]


def compact(goal: Sentence, extreme: Over) -> list[Sentence]:
    """A continuous function on a closed interval is bounded."""
    span = extreme.range
    conclude(goal, defined(extreme))
    require(extreme.operator in ("sup", "inf") and is_continuous(extreme.body), "not the extreme of a continuous body")
    require(span.includes_low and span.includes_high, "the interval is not closed")
    inner, variable = opened(goal, span)
    return [
        within(inner, defined(term(extreme, variable))),
        *each_within(goal, Relation("<=", span.low, span.high), defined(span.high - span.low)),
    ]


def one_term(goal: Sentence, whole: Over, at: Expr) -> list[Sentence]:
    """A term is within the extremes, and at most a sum of terms that are not negative."""
    require(whole.operator in (*UPPER, *LOWER, "sum"), "not an extreme or a sum")
    conclude(goal, Relation(">=" if whole.operator in LOWER else "<=", term(whole, at), whole))
    inner, index = opened(goal, whole.range)
    signs = [within(inner, Relation("<=", ZERO, term(whole, index)))] if whole.operator == "sum" else []
    return [*signs, *each_within(goal, *member(goal, at, whole.range), defined(whole))]


def choose(goal: Sentence, whole: Over) -> list[Sentence]:
    """Some term equals a maximum or minimum, and some term of a positive sum is positive."""
    require(whole.operator in ("max", "min", "sum") and whole.range.integer, "not a finite extreme or sum")
    inner, index = opened(goal, whole.range)
    chosen = term(whole, index)
    if whole.operator == "sum":
        premise, known = Relation("<", ZERO, whole), Relation("<", ZERO, chosen)
    else:
        premise, known = defined(whole), Relation("==", whole, chosen)
    assuming = Sentence(inner.declarations, (*goal.assumptions, known), goal.relation)
    return [within(goal, premise), within(assuming, goal.relation)]
