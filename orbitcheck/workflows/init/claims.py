"""Drafts the claims of one asserted clause: a claim for each run of links that can be read."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeGuard

from orbitcheck.errors import InputError
from orbitcheck.formula.parse import parse_chain, parse_declarations
from orbitcheck.formula.sentence import Chain, Declaration, Relation
from orbitcheck.formula.substitution import free_names
from orbitcheck.formula.text import text
from orbitcheck.formula.tree import INFINITY, Limit, Node, Over, Variable, walk
from orbitcheck.manuscript.document import Row
from orbitcheck.manuscript.formulas.atoms import Atom, Unreadable
from orbitcheck.manuscript.formulas.canonical import canonical
from orbitcheck.manuscript.formulas.links import Clause, Link
from orbitcheck.manuscript.formulas.relations import operator_of, read_relation
from orbitcheck.workflows.init.context import Context, reason, vocabulary_from
from orbitcheck.workflows.init.domains import Hypotheses, propose
from orbitcheck.workflows.init.facts import Kind, Unread


@dataclass(frozen=True, eq=False)
class DraftClaim:
    chain: Chain
    hypotheses: Hypotheses
    row: Row
    is_step: bool


def draft_claims(clause: Clause, row: Row, context: Context, is_step: bool) -> Iterator[DraftClaim | Unread]:
    runs: list[list[tuple[Link, Relation]]] = [[]]
    for link in clause:
        try:
            relation = context.relation(link)
            _proposed([(link, relation)], context)
        except InputError as error:
            yield Unread(row, reason(error))
            runs.append([])
            continue
        if runs[-1] and runs[-1][-1][1].right is not relation.left:
            runs.append([])
        runs[-1].append((link, relation))
    for run in filter(None, runs):
        try:
            yield DraftClaim(tuple(relation for _, relation in run), _proposed(run, context), row, is_step)
        except InputError as error:
            yield Unread(row, reason(error))


def _proposed(run: list[tuple[Link, Relation]], context: Context) -> Hypotheses:
    """Raises InputError unless the suite, with these hypotheses, will load and read the print in the same way."""
    relations: list[Node] = [relation for _, relation in run]
    implied = [part.variable for each in relations for part in walk(each) if _has_implied_range(part)]
    hypotheses = propose(relations + implied, context)
    vocabulary = vocabulary_from(hypotheses.entries.values())
    for name in hypotheses.domains:
        if context.kind(name) is Kind.CONSTANT:
            raise Unreadable(Atom("letter", name), "is only said to exist; give it a value with constant()")
    for link, relation in run:
        _refuse_unknowns(relation, hypotheses)
        vocabulary.scope.sentence(relation, hypotheses.assumptions)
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
    """`T ≤ n log n` is about some T that the notation lacks, and would be false of every number."""
    tied = frozenset().union(*map(free_names, hypotheses.assumptions))
    for name, domain in hypotheses.domains.items():
        tied |= free_names(domain) | ({name} if free_names(domain) else set())
    for each in hypotheses.meanings.values():
        tied |= free_names(each.definition.body) - {parameter.name for parameter in each.definition.parameters}
    for side, other in ((relation.left, relation.right), (relation.right, relation.left)):
        is_alone = isinstance(side, Variable) or (relation.operator == "==" and not isinstance(side, Limit))
        unknown = free_names(side) - free_names(other) - tied - hypotheses.meanings.keys()
        if not isinstance(side, Variable):
            unknown &= {*hypotheses.unstated} if free_names(other) and other is not INFINITY else set()
        if unknown and is_alone and (relation.operator == "==" or min(unknown) in hypotheses.unstated):
            raise Unreadable(Atom("letter", min(unknown)), "is not defined")


def is_checkable(clause: Clause) -> bool:
    """Whether it has a relation between numbers, and so is worth a comment if it cannot be read."""
    return any(operator_of(link) for link in clause)
