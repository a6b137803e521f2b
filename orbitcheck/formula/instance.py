"""A sentence about every n, written out for one n."""

from collections.abc import Mapping
from functools import cache, reduce
from typing import Any

from orbitcheck.errors import InputError
from orbitcheck.formula.rational import rational_value
from orbitcheck.formula.sentence import Declaration, Family, Relation, Sentence, membership
from orbitcheck.formula.substitution import free_names, substitute
from orbitcheck.formula.tree import (
    INDEXED_OPERATORS,
    INFINITY,
    ONE,
    ZERO,
    Expr,
    Interval,
    Item,
    Node,
    Over,
    Variable,
    apply,
    number,
    rebuild,
    walk,
)

MOST_TERMS = 1_000
_JOINED_BY = {"sum": "+", "prod": "*", "max": "max", "min": "min"}


def shape_names(sentence: Sentence) -> list[str]:
    """The variables that sizes, indices and ranges of sums depend on, in the order of their declaration."""
    names: set[str] = set()
    for node in walk(sentence):
        match node:
            case Family(part) | Item(_, part) | Over(_, _, _, Interval(integer=True) as part):
                names |= free_names(part)
    for declaration in reversed(sentence.declarations):
        if declaration.variable.name in names:
            names |= free_names(declaration.domain)
    return [name for name, domain in sentence.domains.items() if name in names and _is_integer(domain)]


def instance(sentence: Sentence, shape: Mapping[str, int]) -> Sentence:
    """The sentence at given values of its `shape_names`, with a variable named `y[1]` for that item, and so on.

    That the values lie in their domains becomes an assumption, so a counterexample to the instance is one to the
    sentence. The last weight of a simplex is not a variable, but 1 less the others.
    """
    values = {name: number(value) for name, value in shape.items()}
    items: dict[Expr, Expr] = {}
    declarations: list[Declaration] = []
    assumptions: list[Relation] = []

    @cache
    def unroll(node: Node) -> Any:
        match node:
            case Item(family, index):
                item = Item(family, number(_whole(index)))
                if item not in items:
                    raise InputError(f"{item} is past the end of {family}")
                return items[item]
            case Over(operator, body, variable, span) if operator in INDEXED_OPERATORS and span.high is not INFINITY:
                indices = _counted(_whole(span.low), _whole(span.high))
                return _joined(operator, [unroll(substitute(body, {variable.name: number(i)})) for i in indices])
        return rebuild(node, unroll)

    for declaration in sentence.declarations:
        variable, domain = declaration.variable, unroll(substitute(declaration.domain, values))
        if isinstance(domain, Family):
            members = [Item(variable, number(i)) for i in _counted(1, _whole(domain.size))]
            free: list[Expr] = [Variable(str(item)) for item in members[: len(members) - domain.simplex]]
            declarations += [Declaration(Variable(str(each)), domain.each) for each in free]
            if domain.simplex:
                free.append(ONE - _joined("sum", free))
                assumptions += membership(free[-1], domain.each) if members else [Relation("==", ZERO, ONE)]
            items |= zip(members, free, strict=False)
        elif variable.name in values:
            assumptions += membership(values[variable.name], domain)
        else:
            declarations.append(Declaration(variable, domain))
    assumptions += [unroll(substitute(each, values)) for each in sentence.assumptions]
    kept = tuple(each for each in assumptions if not _plainly_true(each))
    return Sentence(tuple(declarations), kept, unroll(substitute(sentence.relation, values)))


def _is_integer(domain: Interval | Family) -> bool:
    return isinstance(domain, Interval) and domain.integer


def _whole(expr: Expr) -> int:
    value = rational_value(expr)
    if value is None or value.denominator != 1:
        raise InputError(f"{expr} is used as a size or an index, but is not a whole number")
    return int(value)


def _counted(first: int, last: int) -> range:
    if last - first >= MOST_TERMS:
        raise InputError(f"cannot write out more than {MOST_TERMS:,} terms")
    return range(first, last + 1)


def _joined(operator: str, terms: list[Expr]) -> Expr:
    if not terms and operator in ("max", "min"):
        raise InputError(f"the {operator} of no terms is undefined")
    if len(terms) > 8:  # Halving keeps the tree shallow.
        terms = [_joined(operator, terms[: len(terms) // 2]), _joined(operator, terms[len(terms) // 2 :])]
    empty = ZERO if operator == "sum" else ONE
    return reduce(lambda left, right: apply(_JOINED_BY[operator], left, right), terms) if terms else empty


def _plainly_true(relation: Relation) -> bool:
    left, right = rational_value(relation.left), rational_value(relation.right)
    if left is None or right is None:
        return False
    return relation.operator in (
        ("<", "<=", "!=") if left < right else ("<=", "==", ">=") if left == right else (">", ">=", "!=")
    )
