"""Small alterations of a formula, of the kinds that a slip of the pen makes."""

from collections.abc import Iterator
from dataclasses import dataclass

from orbitcheck.claims.checks import Check
from orbitcheck.formula.scope import Scope
from orbitcheck.formula.sentence import Declaration, Family, Relation, Sentence
from orbitcheck.formula.tree import INFINITY, REALS, Apply, Expr, Interval, Limit, Number, Over, apply, number

_OTHER_STRICTNESS = {"<": "<=", "<=": "<", ">": ">=", ">=": ">"}


@dataclass(frozen=True)
class Mutant:
    kind: str
    description: str
    sentence: Sentence


def mutants(check: Check, scope: Scope) -> Iterator[Mutant]:
    link, sentence, assumptions = check.written, check.sentence, check.claim.assumptions
    assert link is not None and sentence is not None
    for kind, altered in _altered_links(link):
        yield Mutant(kind, str(altered), scope.sentence(altered, assumptions))
    for dropped in assumptions:
        yield Mutant(
            "hypothesis", f"without {dropped}", scope.sentence(link, [a for a in assumptions if a is not dropped])
        )
    for declaration in sentence.declarations:
        if (widened := _widened(declaration)) is not declaration:
            yield Mutant("hypothesis", f"for {widened}", scope.extended([widened]).sentence(link, assumptions))


def _altered_links(link: Relation) -> Iterator[tuple[str, Relation]]:
    if link.operator in _OTHER_STRICTNESS:
        yield "strictness", Relation(_OTHER_STRICTNESS[link.operator], link.left, link.right)
        yield "sign", Relation(link.operator, link.right, link.left)
    elif link.right in (INFINITY, -INFINITY):
        yield "sign", Relation(link.operator, link.left, -INFINITY if link.right is INFINITY else INFINITY)
    else:
        yield "constant", Relation(link.operator, link.left, 2 * link.right + 1)
    yield from ((kind, Relation(link.operator, left, link.right)) for kind, left in _altered(link.left))
    yield from ((kind, Relation(link.operator, link.left, right)) for kind, right in _altered(link.right))


def _altered(expr: Expr, is_exponent: bool = False) -> Iterator[tuple[str, Expr]]:
    match expr:
        case Number(value):
            yield "exponent" if is_exponent else "constant", number(value + 1)
        case Apply(operator, arguments):
            if operator in ("+", "-", "neg") and expr is not -INFINITY:
                yield "sign", arguments[0] if operator == "neg" else apply("-" if operator == "+" else "+", *arguments)
            for position, argument in enumerate(arguments):
                for kind, changed in _altered(argument, operator == "^" and position == 1):
                    yield kind, apply(operator, *arguments[:position], changed, *arguments[position + 1 :])
        case Over(operator, body, variable, span):
            yield from ((kind, Over(operator, changed, variable, span)) for kind, changed in _altered(body))
        case Limit(body, variable, target, side):
            yield from ((kind, Limit(changed, variable, target, side)) for kind, changed in _altered(body))


def _widened(declaration: Declaration) -> Declaration:
    match declaration.domain:
        case Interval(integer=False):
            return Declaration(declaration.variable, REALS)
        case Family(size, Interval(integer=False)):
            return Declaration(declaration.variable, Family(size, REALS, False))
    return declaration
