"""Drafts the claims of one asserted clause: a claim for each run of links that can be read."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import TypeGuard

from orbitcheck.errors import InputError
from orbitcheck.formula.parse import parse_chain, parse_declarations
from orbitcheck.formula.sentence import Chain, Declaration, Family, Relation
from orbitcheck.formula.substitution import free_names
from orbitcheck.formula.text import text
from orbitcheck.formula.tree import INFINITY, Apply, Expr, Item, Limit, Node, Over, Variable, walk
from orbitcheck.manuscript.document import Row
from orbitcheck.manuscript.formulas.atoms import Atom, Unreadable
from orbitcheck.manuscript.formulas.canonical import canonical
from orbitcheck.manuscript.formulas.links import Clause, Link
from orbitcheck.manuscript.formulas.relations import operator_of, read_relation
from orbitcheck.workflows.init.hypotheses.context import Context, families_in, vocabulary_from
from orbitcheck.workflows.init.hypotheses.domains import Hypotheses, propose
from orbitcheck.workflows.init.hypotheses.facts import Kind, Unread


@dataclass(frozen=True, eq=False)
class DraftClaim:
    chain: Chain
    hypotheses: Hypotheses
    row: Row
    is_step: bool

    @property
    def content(self) -> Hashable:
        """One claim is bound to every printing of its formula, so a second with the same content is not needed."""
        return self.chain, frozenset(self.hypotheses.entries.values()), tuple(self.hypotheses.assumptions)


def draft_claims(clause: Clause, row: Row, context: Context, is_step: bool) -> Iterator[DraftClaim | Unread]:
    context = replace(context, in_inequality=any(link.relation.is_sign("<≤>≥") for link in clause))
    runs: list[list[tuple[Link, Relation]]] = [[]]
    proposed = cache(lambda *run: _proposed(run, context))
    for link in clause:
        try:
            relation = context.relation(link)
            proposed((link, relation))
        except InputError as error:
            yield Unread(row, str(error))
            runs.append([])
            continue
        if runs[-1] and runs[-1][-1][1].right is not relation.left:
            runs.append([])
        runs[-1].append((link, relation))
    for run in filter(None, runs):
        try:
            yield DraftClaim(tuple(relation for _, relation in run), proposed(*run), row, is_step)
        except InputError as error:
            yield Unread(row, str(error))


def _proposed(run: Sequence[tuple[Link, Relation]], context: Context) -> Hypotheses:
    """Raises InputError unless the suite, with these hypotheses, will load and read the print in the same way."""
    relations: list[Node] = [relation for _, relation in run]
    implied = [part.variable for each in relations for part in walk(each) if _has_implied_range(part)]
    hypotheses = propose(relations + implied, context)
    vocabulary = vocabulary_from(hypotheses.entries.values())
    for name in hypotheses.domains:
        if context.kind(name) is Kind.CONSTANT or (name in hypotheses.unstated and name.partition("_")[0] == "C"):
            raise Unreadable(Atom("letter", name), "needs a value, which constant() supplies")
    for link, relation in run:
        expanded = vocabulary.scope.sentence(relation, hypotheses.assumptions).relation
        _refuse_unknowns(relation, hypotheses)
        _refuse_sums(expanded)
        if relation.operator == "==" and isinstance(expanded.left, Variable) and not free_names(expanded.right):
            raise Unreadable(link.atoms, "gives a value, and asserts nothing of all values")
        copies = (*parse_chain(text(relation)), read_relation(link, vocabulary))
        if any(canonical.relation(each) != canonical.relation(relation) for each in copies):
            raise Unreadable(link.atoms, "has a name that the notation reserves")
    for entry in hypotheses.entries.values():
        if isinstance(entry, Declaration):
            parse_declarations(text(entry))
    for assumption in hypotheses.assumptions:
        parse_chain(text(assumption))
    return hypotheses


def _has_implied_range(part: Node) -> TypeGuard[Over]:
    return isinstance(part, Over) and part.operator in ("sup", "inf")


def _refuse_unknowns(relation: Relation, hypotheses: Hypotheses) -> None:
    """`T ≤ n log n` is about some T that the notation lacks, and would be false of most numbers."""
    tied = _tied(hypotheses)
    is_solved = any(each.operator == "==" for each in hypotheses.assumptions)
    for link in (relation, relation.mirrored):
        own = free_names(link.left) - free_names(link.right) - hypotheses.meanings.keys()
        unknown = (own - tied) & _unbounded(link, hypotheses)
        if link.operator == "==" and isinstance(link.left, Variable) and not is_solved:
            unknown |= own
        elif link.operator == "==" and free_names(link.right) and not isinstance(link.left, Limit):
            unknown |= (own - tied) & {*hypotheses.unstated}
        if unknown:
            raise Unreadable(Atom("letter", min(unknown)), "is not in the notation")


def _refuse_sums(expanded: Relation) -> None:
    """A family is finite, and a number that is only named p_t does not vary with t."""
    for part in walk(expanded):
        if isinstance(part, Over) and part.range.integer:
            if fixed := [name for name in free_names(part.body) if name.endswith(f"_{part.variable}")]:
                raise Unreadable(Atom("letter", min(fixed)), f"is summed over {part.variable}, but is not a family")
            if part.range.high is INFINITY and (families := families_in(part.body)):
                raise Unreadable(Atom("letter", min(families)), "has infinitely many members")


def _tied(hypotheses: Hypotheses) -> set[str]:
    """The variables that a hypothesis or a definition relates to something else."""
    tied = set().union(*map(free_names, hypotheses.assumptions))
    for name, domain in hypotheses.domains.items():
        ends = free_names(domain.each if isinstance(domain, Family) else domain)
        if ends:
            tied |= ends | {name}
    for each in hypotheses.meanings.values():
        tied |= free_names(each.definition.body) - {parameter.name for parameter in each.definition.parameters}
    return tied


def _unbounded(link: Relation, hypotheses: Hypotheses) -> set[str]:
    """The variable that stands alone on the left, if its domain reaches where the relation cannot hold."""
    side = link.left
    ends: list[Expr] = []
    if link.operator[0] in "<>":
        ends = [INFINITY if link.operator[0] == "<" else -INFINITY]
    if isinstance(side, Apply) and side.operator == "abs" and link.operator[0] != ">":
        side, ends = side.arguments[0], ends and [INFINITY, -INFINITY]
    variable = side.family if isinstance(side, Item) else side
    if not isinstance(variable, Variable) or variable.name not in hypotheses.domains:
        return set()
    name, domain = variable.name, hypotheses.domains[variable.name]
    span = domain.each if isinstance(domain, Family) else domain
    is_restated = not free_names(link.right)
    return {name} if is_restated or not ends or span.low in ends or span.high in ends else set()


def is_checkable(clause: Clause) -> bool:
    """Whether it has a relation between numbers, and so is worth a comment if it cannot be read."""
    return any(operator_of(link) for link in clause if link.approach or link.relation.text != "→")
