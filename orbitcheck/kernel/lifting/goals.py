"""Goals, and the vocabulary that the rules share.

A goal is a sentence in canonical form. It holds when both sides are real numbers in the stated relation, except that a
side may be `oo` or `-oo` itself, and then the other may be infinite. Its domain may be empty.
"""

from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from typing import Any

from orbitcheck.formula.rational import rational_value
from orbitcheck.formula.sentence import Declaration, Family, Relation, Sentence, membership
from orbitcheck.formula.substitution import free_names, fresh_variable, substitute
from orbitcheck.formula.tree import (
    INFINITY,
    ONE,
    ZERO,
    AnyNode,
    Apply,
    Expr,
    Interval,
    Item,
    Limit,
    Node,
    Number,
    Over,
    Variable,
    children,
    integers,
    rebuild,
)
from orbitcheck.kernel.rejection import Rejected, require
from orbitcheck.kernel.signs import OF_RELATION, opposite

BOUND = "#"
INFINITE = {INFINITY: 1, -INFINITY: -1}
SIGNS = {operator: opposite(signs) for operator, signs in OF_RELATION.items()}
"""The signs that each relation allows its right side less its left."""


@lru_cache(maxsize=1 << 16)
def height(node: Node) -> int:
    """How deeply binders are nested."""
    return max(map(height, children(node)), default=0) + isinstance(node, Over | Limit)


@lru_cache(maxsize=1 << 16)
def canonical(node: Node) -> Any:
    """Bound variables are named by height, so equal terms are one node and none can capture a declared name."""
    match node:
        case Relation(">" | ">="):
            node = node.mirrored
        case Over(operator, body, variable, span):
            name = Variable(f"{BOUND}{height(node)}")
            node = Over(operator, substitute(body, {variable.name: name}), name, span)
        case Limit(body, variable, target, side):
            name = Variable(f"{BOUND}{height(node)}")
            node = Limit(substitute(body, {variable.name: name}), name, target, side)
    return rebuild(node, canonical) if height(node) or isinstance(node, Sentence) else node


@lru_cache(maxsize=1 << 14)
def closed(sentence: Sentence) -> Sentence:
    """The canonical form, once each name is seen to be declared once, and before it is used."""
    names: set[str] = set()
    for declaration in sentence.declarations:
        name = declaration.variable.name
        require(name not in names and not name.startswith(BOUND), "a name is declared twice, or is reserved")
        require(free_names(declaration.domain) <= names, "a domain uses a name that is not declared before it")
        names.add(name)
    require(free_names(sentence) <= names, "a goal uses a name that is not declared")
    return canonical(sentence)


@lru_cache(maxsize=1 << 14)
def within(goal: Sentence, relation: Relation) -> Sentence:
    """Another relation under the same hypotheses. Variables that nothing mentions are dropped."""
    needed = free_names(relation).union(*map(free_names, goal.assumptions))
    for declaration in reversed(goal.declarations):
        if declaration.variable.name in needed:
            needed |= free_names(declaration.domain)
    return closed(
        Sentence(tuple(d for d in goal.declarations if d.variable.name in needed), goal.assumptions, relation)
    )


def each_within(goal: Sentence, *relations: Relation) -> list[Sentence]:
    """The relations as goals, less any definedness that another of them shows."""
    kept: list[Relation] = []
    for relation in sorted(relations, key=lambda each: each.left is each.right):
        if not any(implies(other, relation) for other in kept):
            kept.append(relation)
    return [within(goal, relation) for relation in kept]


def opened(goal: Sentence, span: Interval) -> tuple[Sentence, Variable]:
    """The goal with a new variable that runs over the span."""
    require(free_names(span) <= set(goal.domains), "a range uses a name that is not declared")
    if span.integer:
        whole = span.includes_low and span.includes_high and is_whole(goal, span.low) and is_whole(goal, span.high)
        require(whole, "a range of indices needs finite whole ends")
    variable = fresh_variable("i" if span.integer else "x", goal.domains)
    return Sentence((*goal.declarations, Declaration(variable, span)), goal.assumptions, goal.relation), variable


@lru_cache(maxsize=1 << 14)
def term(binder: Over | Limit, at: Expr) -> Expr:
    return canonical(substitute(binder.body, {binder.variable.name: at}))


def replace(root: AnyNode, changes: Mapping[Any, Expr]) -> AnyNode:
    @cache
    def visit(node: Any) -> Any:
        return changes[node] if node in changes else rebuild(node, visit)

    return visit(root)


def defined(expr: Expr) -> Relation:
    return Relation("==", expr, expr)


def inhabited(span: Interval) -> Relation:
    if span.low is -INFINITY or span.high is INFINITY:
        ends = [end for end, far in ((span.low, -INFINITY), (span.high, INFINITY)) if end is not far]
        return defined(ends[0] if ends else ZERO)
    require(span.low not in INFINITE and span.high not in INFINITE, "a range starts at oo or ends at -oo")
    return Relation("<=" if span.includes_low and span.includes_high else "<", span.low, span.high)


def member(goal: Sentence, value: Expr, span: Interval) -> list[Relation]:
    require(not span.integer or is_whole(goal, value), "a value is not known to be whole")
    return [*membership(value, span), defined(value)]


def is_whole(goal: Sentence, expr: Expr) -> bool:
    """Whether it is plainly defined and an integer."""
    match expr:
        case Number(value):
            return value.denominator == 1
        case Variable(name):
            domain = goal.domains.get(name)
            return isinstance(domain, Interval) and domain.integer
        case Apply("+" | "-" | "*" | "neg" | "min" | "max", arguments):
            return all(is_whole(goal, each) for each in arguments)
    return False


def is_finite(relation: Relation) -> bool:
    return relation.left not in INFINITE and relation.right not in INFINITE


@lru_cache(maxsize=1 << 16)
def operands(node: Node) -> frozenset[Node]:
    """The parts outside binders, which are defined wherever the whole is."""
    inner = children(node) if isinstance(node, Apply | Relation) else ()
    return frozenset({node}).union(*map(operands, inner))


def implies(known: Relation, wanted: Relation) -> bool:
    known, wanted = canonical(known), canonical(wanted)
    if wanted.left is wanted.right and 0 in SIGNS[wanted.operator]:
        return is_finite(known) and wanted.left in operands(known)
    if (known.left, known.right) == (wanted.left, wanted.right):
        return SIGNS[known.operator] <= SIGNS[wanted.operator]
    mirrored = opposite(SIGNS[known.operator])
    return (known.right, known.left) == (wanted.left, wanted.right) and mirrored <= SIGNS[wanted.operator]


def conclude(goal: Sentence, fact: Relation) -> None:
    require(implies(fact, goal.relation), "a rule's conclusion is not the goal")


def hypotheses(goal: Sentence) -> Iterator[Relation]:
    """The assumptions, and what the domain says of each side that is a variable, or an item at a plain index."""
    yield from goal.assumptions
    domains = goal.domains
    for side in (goal.relation.left, goal.relation.right):
        match side:
            case Variable(name) if isinstance(span := domains[name], Interval):
                yield from (*membership(side, span), defined(side))
            case Item(_, Variable(index)) if domains[index] is integers(ONE, (family := family_of(goal, side)).size):
                yield from (*membership(side, family.each), defined(side))


@lru_cache(maxsize=1 << 14)
def is_evident(goal: Sentence) -> bool:
    """Whether it is a hypothesis, or compares two rational numbers."""
    left, right = rational_value(goal.relation.left), rational_value(goal.relation.right)
    if left is not None and right is not None:
        return (right > left) - (right < left) in SIGNS[goal.relation.operator]
    return any(implies(each, goal.relation) for each in hypotheses(goal))


def family_of(goal: Sentence, item: Item) -> Family:
    domain = goal.domains[item.family.name]
    if not isinstance(domain, Family):
        raise Rejected("only a family has items")
    return domain
