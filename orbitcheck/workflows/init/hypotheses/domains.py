"""Proposes the domains and assumptions under which a formula is meant."""

from dataclasses import dataclass, field

from orbitcheck.formula.sentence import Declaration, Family, Relation
from orbitcheck.formula.substitution import free_names
from orbitcheck.formula.tree import (
    INFINITY,
    ONE,
    REALS,
    ZERO,
    Call,
    Expr,
    Interval,
    Item,
    Node,
    Number,
    Over,
    Variable,
    integers,
    walk,
)
from orbitcheck.workflows.init.hypotheses.context import USUAL_SIZE, Context, families_in
from orbitcheck.workflows.init.hypotheses.facts import MEMBERS, Condition, Fact, Kind, Meaning, Sort, Unread
from orbitcheck.workflows.init.hypotheses.intervals import as_integers, bound_by_variables, inherit, is_whole, narrow
from orbitcheck.workflows.init.wording.shapes import INDEX_LETTERS

_COUNTERS = ("i", "j", "k", "N")
"""They count if they start at a whole number, as in k ≥ 2. An n always does."""


@dataclass
class Hypotheses:
    meanings: dict[str, Meaning] = field(default_factory=dict)
    domains: dict[str, Interval | Family] = field(default_factory=dict)
    assumptions: list[Relation] = field(default_factory=list)
    unread: list[Unread] = field(default_factory=list)
    unstated: list[str] = field(default_factory=list)
    """Variables of which the manuscript says nothing."""

    @property
    def entries(self) -> dict[str, Declaration | Meaning]:
        declarations = {name: Declaration(Variable(name), domain) for name, domain in self.domains.items()}
        return {**declarations, **self.meanings}


def propose(formulas: list[Node], context: Context) -> Hypotheses:
    return _Proposal(formulas, context).hypotheses()


class _Proposal:
    def __init__(self, formulas: list[Node], context: Context) -> None:
        self.context, self.result = context, Hypotheses()
        self.families: set[str] = set()
        self.variables: dict[str, None] = {}
        self.conditions: dict[Relation, bool] = {}
        """Latest first, each with whether it only stands from an earlier part of the paper."""
        self.nodes = {part: None for formula in formulas for part in walk(formula)}
        for formula in formulas:
            self._need(formula)

    def _need(self, node: Node, bound: frozenset[str] = frozenset()) -> None:
        """Take in its names, what defines them, and what is supposed of them."""
        self.nodes |= dict.fromkeys(walk(node))
        families = families_in(node)
        calls = {part.name for part in walk(node) if isinstance(part, Call)}
        for name in sorted(calls | free_names(node) - bound):
            if name in self.variables or name in self.result.meanings:
                continue
            meaning = self.context.meaning(name)
            if meaning and (name in calls or name not in families or meaning.indexed):
                self.result.meanings[name] = meaning
                self._need(meaning.definition.body, frozenset(each.name for each in meaning.definition.parameters))
            elif not name.endswith(MEMBERS):
                self.variables[name] = None
                if name in families:
                    self.families.add(name)
                    self._need(self._size(name))
            self._suppose(name)

    def _suppose(self, name: str) -> None:
        facts = self._facts(name)
        has_range = any(isinstance(each, Condition) and len(each.names) == 1 for each in facts)
        for fact in reversed(facts):
            if isinstance(fact, Unread) and fact not in self.result.unread:
                self.result.unread.append(fact)
            elif isinstance(fact, Condition) and (relation := self._about(name, fact.relation)):
                if has_range and self._bounds_another(name, relation):
                    continue
                self.conditions.setdefault(relation, fact not in self.context.facts)
                self._need(relation, frozenset({name}))

    def _facts(self, name: str) -> list[Fact]:
        family, _, index = name.rpartition("_")
        if name in self.families:
            uses = (
                fact for fact in self.context.local(name) if not isinstance(fact, Condition) or _indexes(fact, name)
            )
            return [*self.context.about(name + MEMBERS), *uses]
        members = self.context.about(family + MEMBERS) if index in INDEX_LETTERS else []
        members = [fact for fact in members if isinstance(fact, Condition)]
        own = [fact for fact in self.context.about(name) if not _indexes(fact, name)]
        start = max((at for at, fact in enumerate(own) if isinstance(fact, Sort) and fact.afresh), default=0)
        return [*members, *own[start:]]

    def _about(self, name: str, relation: Relation) -> Relation | None:
        """A bound on every member of a family becomes one on the name. One on another variable is left to that."""
        sides = [Variable(name) if str(each).endswith(MEMBERS) else each for each in (relation.left, relation.right)]
        members = {each for each in free_names(relation) if each.endswith(MEMBERS)}
        if members and not members <= {name + MEMBERS, name.rpartition("_")[0] + MEMBERS}:
            return None
        return Relation(relation.operator, *sides)

    def _bounds_another(self, name: str, relation: Relation) -> bool:
        """`x < a` says nothing of an a that has its own range, in a formula without x."""
        others = {each.name for each in (relation.left, relation.right) if isinstance(each, Variable)} - {name}
        is_wanted = any(Variable(each) in self.nodes or self.context.meaning(each) for each in others)
        return bool(others) and not is_wanted and relation.operator != "=="

    def _size(self, family: str) -> Expr:
        summed = (
            each.range.high
            for each in self.nodes
            if isinstance(each, Over) and each.range.integer and family in families_in(each.body)
        )
        return self.context.size(family) or next((each for each in summed if isinstance(each, Variable)), USUAL_SIZE)

    def hypotheses(self) -> Hypotheses:
        spans = dict.fromkeys(self.variables, REALS)
        left = [each for each, stands in self.conditions.items() if not narrow(spans, each, stands)]
        counters = {name for name in spans if name not in self.families and self._counts(name, spans[name])}
        for relation in [*left, *left]:  # Twice, so that a bound passes along `a < b < c` in either order.
            inherit(spans, relation)
        spans |= {name: as_integers(spans[name], self._usual_range(name)) for name in counters}
        self.result.unstated = [name for name in spans if not self._facts(name) and name not in counters]
        left = [each for each in left if not bound_by_variables(spans, each, spans.keys() - self.families)]
        for name, span in spans.items():
            self.result.domains[name] = self._family(name, span, left) if name in self.families else span
        for relation in left:
            if not self.families.intersection(map(str, (relation.left, relation.right))):
                self.result.assumptions.insert(0, relation)
        return self.result

    def _counts(self, name: str, span: Interval) -> bool:
        if (kind := self.context.kind(name)) in (Kind.INTEGER, Kind.REAL):
            return kind is Kind.INTEGER
        positions = [self._size(family) for family in self.families]
        for each in self.nodes:
            if isinstance(each, Item):
                positions.append(each.index)
            elif isinstance(each, Over) and each.range.integer:
                positions += [each.range.low, each.range.high]
        starts_whole = span.includes_low and is_whole(span.low, {}) and span.low is not ZERO
        return (
            name == "n" or any(name in free_names(each) for each in positions) or (name in _COUNTERS and starts_whole)
        )

    def _usual_range(self, counter: str) -> Interval:
        """An index runs over its family, and a count starts at 1."""
        indexed = (each for each in self.nodes if isinstance(each, Item) and each.index is Variable(counter))
        sizes = [self._size(each.family.name) for each in indexed if each.family.name in self.families]
        is_any_integer = self.context.kind(counter) is Kind.INTEGER and counter != "n" and not sizes
        high = next((size for size in sizes if counter not in free_names(size)), INFINITY)
        return integers(-INFINITY if is_any_integer else ONE, high)

    def _family(self, name: str, span: Interval, assumptions: list[Relation]) -> Family:
        size = self._size(name)
        for relation in assumptions:
            match relation:
                case Relation("==", Over("sum", Item(family), _, counted), Number(1)) if span.low is ZERO:
                    if family.name == name and counted is integers(ONE, size) and span.includes_low:
                        assumptions.remove(relation)
                        return Family(size, Interval(ZERO, ONE, True, True, False), True)
        return Family(size, span, False)


def _indexes(fact: Fact, name: str) -> bool:
    return isinstance(fact, Condition) and name in families_in(fact.relation)
