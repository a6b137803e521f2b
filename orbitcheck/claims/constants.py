"""Supplied constants: what each may depend on, and the range that it must be shown to lie in."""

from collections.abc import Mapping
from dataclasses import dataclass

from orbitcheck.claims.notation import Supplied
from orbitcheck.errors import InputError
from orbitcheck.formula.definitions import Definition, suggestion
from orbitcheck.formula.scope import Scope
from orbitcheck.formula.sentence import Chain, Declaration, Relation, Sentence, membership
from orbitcheck.formula.substitution import free_names, substitute
from orbitcheck.formula.tree import Expr, Variable


@dataclass(frozen=True)
class Constants:
    """The supplied constants in a formula."""

    depends_on: Mapping[str, frozenset[str]]
    in_range: tuple[Sentence, ...]
    """These must hold too."""
    open_sentence: Sentence
    """The formula with each constant as a variable over its range."""


def constants_of(supplied: Mapping[str, Supplied], scope: Scope, link: Relation, assumptions: Chain) -> Constants:
    opened = scope.extended(Declaration(Variable(name), each.within) for name, each in supplied.items())
    open_sentence = opened.sentence(link, assumptions)
    # A constant that only another one's value mentions is no part of the claim.
    supplied = {name: each for name, each in supplied.items() if name in open_sentence.domains}
    depends_on = {name: _dependence(name, each, scope) for name, each in supplied.items()}
    for name in filter(depends_on.get, supplied):
        _check_not_rebound(name, depends_on[name], opened, (link, *assumptions))
    # Under an assumption such as |x| < delta, any delta would seem to be positive.
    neutral = [each for each in assumptions if supplied.keys().isdisjoint(opened.sentence(each).domains)]
    in_range = tuple(
        scope.sentence(bound, neutral if each.depends_on else ())
        for name, each in supplied.items()
        for bound in _in_range(Variable(name), each)
    )
    return Constants(depends_on, in_range, open_sentence)


def _dependence(name: str, supplied: Supplied, scope: Scope) -> frozenset[str]:
    """The variables that the constant may vary with, including those behind a defined name."""
    expand = scope.expansion()
    if extra := free_names(expand(Variable(name))) - supplied.depends_on:
        allowed = ", ".join(sorted(supplied.depends_on)) or "nothing"
        raise InputError(f"the constant {name} may depend on {allowed}, but its value uses {min(extra)}")
    if unknown := supplied.depends_on - scope.entries.keys():
        hint = suggestion(min(unknown), list(scope.entries))
        raise InputError(f"the constant {name} depends on {min(unknown)!r}, which is not declared{hint}")
    heads = (
        scope.definitions[each].head if each in scope.definitions else Variable(each) for each in supplied.depends_on
    )
    return frozenset().union(*(free_names(expand(head)) for head in heads))


def _check_not_rebound(name: str, variables: frozenset[str], opened: Scope, relations: Chain) -> None:
    """Its range is checked, and its rivals are ruled out, only for the variables as they are declared."""
    stand_in: Expr = sum(map(Variable, sorted(variables)), Variable(f"some {name}"))
    in_place, afterwards = opened.extended([Definition(name, (), (), stand_in)]).expansion(), opened.expansion()
    if any(in_place(each) is not substitute(afterwards(each), {name: stand_in}) for each in relations):
        raise InputError(
            f"the constant {name} depends on {', '.join(sorted(variables))}, "
            "so it cannot stand where a sum, a derivative or a function's argument makes that vary"
        )


def _in_range(constant: Variable, supplied: Supplied) -> Chain:
    return membership(constant, supplied.within) or (Relation("==", constant, constant),)
