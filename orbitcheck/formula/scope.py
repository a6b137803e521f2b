"""From a relation and the names in scope to a closed sentence."""

from collections.abc import Iterable, Sequence
from graphlib import CycleError, TopologicalSorter

from orbitcheck.errors import InputError
from orbitcheck.formula.definitions import Definition, Expansion, suggestion
from orbitcheck.formula.sentence import Declaration, Family, Relation, Sentence
from orbitcheck.formula.substitution import free_names
from orbitcheck.formula.tree import Item, Limit, Node, Over, Variable, children


class Scope:
    """Declarations and definitions by name. A later one hides an earlier one of the same name."""

    def __init__(self, entries: Iterable[Declaration | Definition] = ()) -> None:
        self.entries = {each.name if isinstance(each, Definition) else each.variable.name: each for each in entries}
        self.declarations = {name: each for name, each in self.entries.items() if isinstance(each, Declaration)}
        self.definitions = {name: each for name, each in self.entries.items() if isinstance(each, Definition)}

    def extended(self, entries: Iterable[Declaration | Definition]) -> "Scope":
        return Scope([*self.entries.values(), *entries])

    def expansion(self) -> Expansion:
        domains = {name: each.domain for name, each in self.declarations.items()}
        return Expansion(
            self.definitions, {name: each.size for name, each in domains.items() if isinstance(each, Family)}
        )

    def sentence(
        self,
        relation: Relation,
        assumptions: Sequence[Relation] = (),
        keep: Iterable[str] = (),
        expansion: Expansion | None = None,
    ) -> Sentence:
        """It declares the variables that it needs, and those in `keep`. An `expansion` learns the definitions used."""
        expand = expansion or self.expansion()
        body = (*map(expand, assumptions), expand(relation))
        needed: dict[str, Declaration] = {}
        pending = sorted(frozenset(keep).union(*map(free_names, body)))
        while pending:
            if (name := pending.pop()) not in needed:
                needed[name] = Declaration(Variable(name), expand(self._declaration(name).domain))
                pending += sorted(free_names(needed[name].domain))
        families = frozenset(name for name, each in needed.items() if isinstance(each.domain, Family))
        for part in (*body, *(each.domain for each in needed.values())):
            _check_indexing(part, families, set())
        return Sentence(self._ordered(needed), body[:-1], body[-1])

    def _declaration(self, name: str) -> Declaration:
        if name not in self.declarations:
            hint = "; Euler's number is E" if name == "e" else suggestion(name, [*self.entries, "pi"])
            raise InputError(f"{name!r} is not declared (give its domain, as in '{name} in (0, oo)'){hint}")
        return self.declarations[name]

    def _ordered(self, needed: dict[str, Declaration]) -> tuple[Declaration, ...]:
        graph = {name: sorted(free_names(needed[name].domain)) for name in self.declarations if name in needed}
        try:
            return tuple(needed[name] for name in TopologicalSorter(graph).static_order())
        except CycleError as error:
            raise InputError(f"the domains of {', '.join(error.args[1][1:])} depend on each other") from None


def _check_indexing(node: Node, families: frozenset[str], seen: set[Node]) -> None:
    if node in seen:
        return
    seen.add(node)
    match node:
        case Variable(name) if name in families:
            raise InputError(f"{name} is a family, so it needs an index, as in {name}[i]")
        case Item(family, index):
            if family.name not in families:
                raise InputError(
                    f"{node} has an index, but {family} is not a family (declare it as in '{family} in R^n')"
                )
            _check_indexing(index, families, seen)
        case Over(_, body, variable, outside) | Limit(body, variable, outside):
            _check_indexing(outside, families, seen)
            _check_indexing(body, families - {variable.name}, set())
        case _:
            for child in children(node):
                _check_indexing(child, families, seen)
