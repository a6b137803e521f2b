"""Rules that hold for any terms. A rule takes a goal and arguments, and returns the goals that imply it."""

from functools import cache, lru_cache
from typing import Any

from orbitcheck.formula.rational import rational_value
from orbitcheck.formula.sentence import OPPOSITE, Family, Relation, Sentence
from orbitcheck.formula.substitution import free_names, substitute
from orbitcheck.formula.tree import (
    INDEXED_OPERATORS,
    ONE,
    PI,
    ZERO,
    Apply,
    E,
    Expr,
    Item,
    Limit,
    Over,
    Variable,
    integers,
    rebuild,
)
from orbitcheck.kernel.context import is_zero
from orbitcheck.kernel.lifting.goals import (
    INFINITE,
    SIGNS,
    canonical,
    closed,
    conclude,
    defined,
    each_within,
    family_of,
    implies,
    inhabited,
    is_finite,
    member,
    opened,
    replace,
    term,
    within,
)
from orbitcheck.kernel.rejection import Rejected, require
from orbitcheck.kernel.signs import of_product, of_sum

TOTAL = frozenset(
    {"+", "-", "*", "neg", "min", "max", "abs", "derivative", "exp", "erf", "erfc"}
    | {"sin", "cos", "atan", "sinh", "cosh", "tanh", "sech", "asinh"}
)


def weaken(goal: Sentence, stronger: Relation) -> list[Sentence]:
    conclude(goal, stronger)
    return [within(goal, stronger)]


def chain(goal: Sentence, first: Relation, second: Relation) -> list[Sentence]:
    """Transitivity."""
    wanted = goal.relation
    require(first.right is second.left and first.right not in INFINITE, "two links do not meet in a number")
    require((first.left, second.right) == (wanted.left, wanted.right), "a chain has other ends than its goal")
    require(of_sum(SIGNS[first.operator], SIGNS[second.operator]) <= SIGNS[wanted.operator], "a link is too weak")
    require(is_finite(wanted), "a chain ends in numbers")
    return [within(goal, first), within(goal, second)]


def cases(goal: Sentence, test: Relation) -> list[Sentence]:
    branches = (test, Relation(OPPOSITE[test.operator], test.left, test.right))
    assuming = [closed(Sentence(goal.declarations, (*goal.assumptions, each), goal.relation)) for each in branches]
    return [*each_within(goal, defined(test.left), defined(test.right)), *assuming]


def gap(relation: Relation) -> Expr:
    return relation.right if relation.left is ZERO else relation.right - relation.left


def combine(goal: Sentence, factor: Relation, fact: Relation, rest: Relation) -> list[Sentence]:
    """The goal's gap is the factor's gap times the fact's, plus that of the rest."""
    require(all(map(is_finite, (goal.relation, factor, fact, rest))), "only numbers can be combined")
    scaled = of_product(SIGNS[factor.operator], SIGNS[fact.operator])
    require(of_sum(scaled, SIGNS[rest.operator]) <= SIGNS[goal.relation.operator], "a combination has the wrong sign")
    identity = Relation("==", gap(goal.relation), gap(factor) * gap(fact) + gap(rest))
    return [within(goal, each) for each in (factor, fact, rest, identity)]


def rewrite(goal: Sentence, old: Expr, new: Expr) -> list[Sentence]:
    require(old not in INFINITE and new not in INFINITE, "only a number can be rewritten")
    equality = within(goal, Relation("==", old, new))
    return [equality, within(goal, replace(goal.relation, {canonical(old): canonical(new)}))]


@lru_cache(maxsize=1024)
def algebra(goal: Sentence) -> list[Sentence]:
    """An identity that holds whatever the values of the items, sums and limits in it."""
    left, right = goal.relation.left, goal.relation.right
    names: dict[Expr, Variable] = {}

    @cache
    def opaque(expr: Expr) -> Any:
        if isinstance(expr, Item | Over | Limit | Variable):
            return names.setdefault(expr, Variable(f"u{len(names)}"))
        if isinstance(expr, Apply) and expr.operator == "derivative":
            return opaque(expr.arguments[0])
        return rebuild(expr, opaque)

    conclude(goal, Relation("==", left, right))
    require(is_finite(goal.relation) and left is not right, "an identity joins two different terms")
    require(is_zero(opaque(left - right)), "the two sides have different normal forms")
    return each_within(goal, defined(left), defined(right))


def definedness(goal: Sentence) -> list[Sentence]:
    """An operation is defined where its operands are, and lie in its domain."""
    expr = goal.relation.left
    conclude(goal, defined(expr))
    match expr:
        case Item(_, index):
            return each_within(goal, *member(goal, index, integers(ONE, family_of(goal, expr).size)))
        case Over(operator, _, _, span) if operator in INDEXED_OPERATORS:
            inner, index = opened(goal, span)
            nonempty = [within(goal, inhabited(span))] if operator in ("max", "min") else []
            return [*nonempty, within(inner, defined(term(expr, index)))]
    return [within(goal, each) for each in _conditions(expr)]


@lru_cache(maxsize=1 << 14)
def _conditions(expr: Expr) -> tuple[Relation, ...]:
    own: list[Relation] = []
    match expr:
        case _ if expr in (PI, E) or rational_value(expr) is not None:
            return ()
        case Apply("/", (_, bottom)):
            own = [Relation("!=", ZERO, bottom)]
        case Apply("log" | "sqrt" as function, (argument,)):
            own = [Relation("<" if function == "log" else "<=", ZERO, argument)]
        case Apply("^", (base, exponent)):
            power = rational_value(exponent) or 0
            if power.denominator != 1 or power == 0:
                own = [Relation("<=" if power > 0 else "<", ZERO, base)]
            elif power < 0:
                own = [Relation("!=", ZERO, base)]
        case Apply(operator) if operator in TOTAL:
            pass
        case _:
            return (defined(expr),)
    return tuple(dict.fromkeys([*(each for part in expr.arguments for each in _conditions(part)), *own]))


@lru_cache(maxsize=1 << 12)
def instantiate(goal: Sentence, general: Sentence, *values: Expr) -> list[Sentence]:
    """A general sentence holds at values that lie in its domain and meet its assumptions."""
    general = closed(general)
    require(all(free_names(value) <= set(goal.domains) for value in values), "a value uses an undeclared name")
    chosen = dict(zip(general.domains, values, strict=True))
    conclude(goal, substitute(general.relation, chosen))
    premises = [substitute(each, chosen) for each in general.assumptions]
    families: list[Sentence] = []
    for name, domain in general.domains.items():
        require(chosen[name] not in INFINITE, "a variable stands for a number")
        if isinstance(domain, Family):
            families += _same_kind(goal, chosen[name], substitute(domain, chosen))
        else:
            premises += member(goal, chosen[name], substitute(domain, chosen))
    return [*each_within(goal, *premises), *families, general]


def _same_kind(goal: Sentence, family: Any, wanted: Family) -> list[Sentence]:
    actual = goal.domains[family.name]
    if canonical(wanted) is actual:
        return []
    if not isinstance(actual, Family) or wanted.simplex > actual.simplex or wanted.each.integer:
        raise Rejected(f"{family} is not a family of the right kind")
    inner, index = opened(goal, integers(ONE, actual.size))
    members = each_within(inner, *member(inner, Item(family, index), wanted.each))
    return [within(goal, Relation("==", wanted.size, actual.size)), *members]


def below_infinity(goal: Sentence, expr: Expr) -> list[Sentence]:
    """A number lies strictly between the infinities."""
    facts = (Relation("<" if sign > 0 else ">", expr, end) for end, sign in INFINITE.items())
    require(any(implies(fact, goal.relation) for fact in facts), "the goal does not compare a number with infinity")
    return [within(goal, defined(expr))]
