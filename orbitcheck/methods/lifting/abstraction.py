"""Handing a goal to the elementary prover, with a variable in place of each item, sum, extreme or limit."""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from typing import Any

from orbitcheck.formula.sentence import Declaration, Family, Relation, Sentence
from orbitcheck.formula.tree import (
    FUNCTIONS,
    INFINITY,
    REALS,
    ZERO,
    Apply,
    Expr,
    Interval,
    Item,
    Limit,
    Node,
    Over,
    Variable,
    children,
    rebuild,
)
from orbitcheck.kernel.lifting.goals import canonical, closed, operands, term
from orbitcheck.kernel.lifting.logic import TOTAL, instantiate
from orbitcheck.methods.lifting.citations import instances, parts
from orbitcheck.methods.lifting.polynomials import order, size
from orbitcheck.methods.lifting.samples import WILD, is_plausible, is_supported
from orbitcheck.methods.lifting.search import Search, likely_signs, premises_of, seems

SMALL, MOST_COMPOUNDS = 20, 8


@lru_cache(maxsize=1 << 14)
def leaves(node: Node) -> tuple[Expr, ...]:
    """The parts that an elementary sentence would need a variable for."""
    if isinstance(node, Variable | Item | Over | Limit):
        return (node,)
    return tuple(dict.fromkeys(leaf for child in children(node) for leaf in leaves(child)))


def binders(node: Node) -> list[Over | Limit]:
    return [leaf for leaf in leaves(node) if isinstance(leaf, Over | Limit)]


def over_kind(node: Node, *operators: str) -> list[Over]:
    return [leaf for leaf in leaves(node) if isinstance(leaf, Over) and leaf.operator in operators]


def indices(goal: Sentence, span: Interval) -> list[Expr]:
    """The goal's indices that seem to lie in the range."""
    named = [each.variable for each in goal.declarations if each.domain is span]
    items = [
        part.index for each in (goal.relation, *goal.assumptions) for part in parts(each) if isinstance(part, Item)
    ]
    inside = (at for at in dict.fromkeys(items) if seems(goal, "<=", span.low, at) and seems(goal, "<=", at, span.high))
    return list(dict.fromkeys([*named, *inside]))


class Abstraction:
    """An elementary sentence, and the values at which it gives the goal from the facts."""

    def __init__(self, goal: Sentence, facts: Sequence[Relation], opaque: Collection[Expr] = ()) -> None:
        self._domains, self._opaque = goal.domains, opaque
        self._signs = {each: found for fact in facts for each, found in self._as_domain(fact)}
        self.declared: dict[Expr, Declaration] = {}
        relation = self._abstract(goal.relation)
        assumptions = tuple(self._abstract(fact) for fact in facts if not self._as_domain(fact))
        self.sentence = closed(Sentence(tuple(self.declared.values()), assumptions, relation))

    def _is_whole(self, node: Node) -> bool:
        return isinstance(node, Over | Limit) or node in self._opaque

    def _abstract(self, node: Any) -> Any:
        if not (isinstance(node, Variable | Item) or self._is_whole(node)):
            return rebuild(node, self._abstract) if leaves(node) else node
        if node not in self.declared:
            span = self._span(node)
            ends = self._abstract(span.low), self._abstract(span.high)
            place = len(self.declared)
            name = f"{WILD}{place}}}" if self._is_whole(node) else f"[{place}]" if isinstance(node, Item) else str(node)
            self.declared[node] = Declaration(
                Variable(name), Interval(*ends, span.includes_low, span.includes_high, False)
            )
        return self.declared[node].variable

    def _span(self, leaf: Expr) -> Interval:
        if self._is_whole(leaf):
            return self._signs.get(leaf, REALS)
        domain = self._domains[str(leaf.family if isinstance(leaf, Item) else leaf)]
        return domain.each if isinstance(domain, Family) else domain

    def _as_domain(self, fact: Relation) -> list[tuple[Expr, Interval]]:
        weak = fact.operator == "<="
        if fact.operator in ("<", "<=") and fact.left is ZERO and self._is_whole(fact.right):
            return [(fact.right, Interval(ZERO, INFINITY, weak, False, False))]
        if fact.operator in ("<", "<=") and fact.right is ZERO and self._is_whole(fact.left):
            return [(fact.left, Interval(-INFINITY, ZERO, False, weak, False))]
        return []


def abstract(search: Search, goal: Sentence, depth: int) -> bool:
    """With as few facts about the new variables as seem to be enough."""
    present = set(Abstraction(goal, ()).declared)
    facts = [each for each in goal.assumptions if present.issuperset(leaves(each))]
    facts += [sign for binder in _guarded(goal) for sign in _proved_sign(search, goal, binder)]
    convincing = is_supported if is_supported(goal) else is_plausible
    if not convincing(Abstraction(goal, facts).sentence):
        extra = [each for each in dict.fromkeys(_facts(search, goal)) if each not in (*facts, goal.relation)]
        if not extra or not is_supported(Abstraction(goal, extra + facts).sentence):
            return False
        for fact in reversed(extra):
            fewer = [each for each in extra if each is not fact]
            extra = fewer if is_supported(Abstraction(goal, fewer + facts).sentence) else extra
        facts = extra + facts
    plain = Abstraction(goal, facts)
    general = _generalised(goal, facts, plain)
    return (general is not plain and _by_abstraction(search, goal, general, None)) or _by_abstraction(
        search, goal, plain, goal
    )


def _by_abstraction(search: Search, goal: Sentence, abstraction: Abstraction, spelled: Sentence | None) -> bool:
    if abstraction.sentence is goal:
        return search.elementary(goal)
    arguments = (abstraction.sentence, *abstraction.declared)
    premises = premises_of(goal, instantiate, *arguments)
    if premises is None or not all(search.prove(each, 0) for each in premises[:-1]):
        return False
    return search.elementary(abstraction.sentence, spelled) and search.by(goal, 0, instantiate, *arguments)


def _generalised(goal: Sentence, facts: list[Relation], best: Abstraction) -> Abstraction:
    """Also put variables for compound parts, if that leaves no more of them and still seems true."""
    opaque: list[Expr] = []
    for group, positive in _compounds(goal.relation)[:MOST_COMPOUNDS] if size(goal.relation) >= SMALL else ():
        signed = facts + [Relation("<", ZERO, part) for part in group if positive]
        trial = Abstraction(goal, signed, [*opaque, *group])
        if group[0] in trial.declared and len(trial.declared) <= len(best.declared) and is_supported(trial.sentence):
            best, opaque, facts = trial, [*opaque, *group], signed
    return best


def _compounds(relation: Relation) -> list[tuple[tuple[Expr, ...], bool]]:
    """Parts to replace together, the largest first, and whether they are positive."""
    found: list[tuple[tuple[Expr, ...], bool]] = []
    for part in sorted(operands(relation), key=order, reverse=True):
        match part if len(leaves(part)) > 1 else None:
            case Apply("log", (Apply("/", (Apply() as top, Apply() as bottom)),)):
                found.append(((top, bottom), True))
            case Apply("^", (_, exponent)) as power if leaves(exponent):
                found.append(((power,), True))
            case Apply(function, (argument,)) as call if function in FUNCTIONS & TOTAL:
                found += [((call,), True)] * (function == "exp") + [((argument,), False)]
    return found


def _guarded(goal: Sentence) -> list[Expr]:
    """The binders whose sign may decide whether the relation is defined, and such items as an assumption may bound."""
    found: set[Expr] = set()
    for part in operands(goal.relation):
        match part:
            case Apply("/", (_, inner)) | Apply("log" | "sqrt", (inner,)):
                found.update(leaves(inner))
            case Apply("^", (inner, exponent)) if not str(exponent).isdigit():
                found.update(leaves(inner))
    bounded = any(
        isinstance(each, Over) and each.operator in ("min", "max")
        for fact in goal.assumptions
        for each in binders(fact)
    )
    return sorted(
        (each for each in found if isinstance(each, Over | Limit) or (bounded and isinstance(each, Item))), key=order
    )


def _proved_sign(search: Search, goal: Sentence, binder: Expr) -> list[Relation]:
    return next(([canonical(sign)] for sign in likely_signs(goal, binder) if search.shows(goal, sign)), [])


def _facts(search: Search, goal: Sentence) -> Iterator[Relation]:
    """Guesses, those that are cheapest to prove and use first."""
    known = [*goal.assumptions, *instances(search, goal)]
    wholes = list(dict.fromkeys(binder for each in (goal.relation, *goal.assumptions) for binder in binders(each)))
    for whole in wholes:
        if isinstance(whole, Over) and whole.range.integer:
            yield from map(canonical, reversed(likely_signs(goal, whole)[:2]))
    yield from (each for each in known if each.operator != "==" and set(binders(each)) <= set(wholes))
    yield from (each for each in goal.assumptions if each.operator == "==" and not binders(each))
    for whole in wholes:
        if isinstance(whole, Over) and whole.range.integer and whole.operator != "prod":
            for index in indices(goal, whole.range):
                sides = (whole, term(whole, index)) if whole.operator == "min" else (term(whole, index), whole)
                if seems(goal, "<=", *sides):
                    yield Relation("<=", *sides)
