"""The notation table that a formula is read under."""

from collections.abc import Iterable
from functools import cached_property, lru_cache

from orbitcheck.claims.notation import Notation, Spelling
from orbitcheck.formula.definitions import Definition
from orbitcheck.formula.rational import rational_value
from orbitcheck.formula.scope import Scope
from orbitcheck.formula.sentence import Declaration, Family
from orbitcheck.formula.tree import Call, Expr, Interval, Item, Node, Over, Variable, children, integers, number
from orbitcheck.manuscript.formulas.atoms import Atom
from orbitcheck.manuscript.formulas.names import alternatives, name_of
from orbitcheck.manuscript.formulas.patterns import Pattern, compile_spelling

Meaning = Declaration | Definition


class Vocabulary:
    """If it is `open`, a letter that it lacks becomes a variable, where otherwise the formula is refused."""

    def __init__(self, entries: Iterable[Meaning] = (), spellings: Iterable[Spelling] = (), open: bool = False) -> None:
        self.scope, self.spellings, self.open = Scope(entries), tuple(spellings), open
        self.patterns = _by_first_symbol(self.spellings)
        self._dummies = {each.name for definition in self.scope.definitions.values() for each in definition.binds}

    @cached_property
    def opened(self) -> "Vocabulary":
        return Vocabulary(self.scope.entries.values(), self.spellings, open=True)

    def extended(self, entries: Iterable[Meaning]) -> "Vocabulary":
        return _shared((*self.scope.entries.values(), *entries), self.spellings, self.open)

    def known(self, name: str) -> str:
        """The name as the table has it, or ""."""
        return next((each for each in alternatives(name) if each in self.scope.entries or each in self._dummies), "")

    def names_whole(self, atom: Atom) -> bool:
        """Whether the subscript is part of a name, and so no index."""
        return bool(atom.sub) and any(self.known(name_of(each)) for each in (atom, atom._replace(sup=())))

    def is_never_negative(self, value: Expr) -> bool:
        domain = self.domain(value.name) if isinstance(value, Variable) else None
        least = rational_value(domain.low if isinstance(domain, Interval) else value)
        return least is not None and least >= 0

    def parameters(self, name: str) -> tuple[Variable, ...]:
        definition = self.scope.definitions.get(name)
        return definition.parameters if definition else ()

    def domain(self, name: str) -> Interval | Family | None:
        declaration = self.scope.declarations.get(name)
        return declaration.domain if declaration else None

    def takes_index(self, name: str) -> bool:
        return isinstance(self.domain(name), Family) or len(self.parameters(name)) == 1

    def index_ranges(self, node: Node, index: Expr, seen: frozenset[str] = frozenset()) -> set[Interval]:
        """The ranges of the families that the index picks from, also inside definitions."""
        if isinstance(node, Over) and node.variable is index:
            return set()
        ranges = set().union(*(self.index_ranges(child, index, seen) for child in children(node)))
        match node:
            case Item(Variable(name), argument) if isinstance(family := self.domain(name), Family):
                return {integers(number(1), family.size)} if argument is index else ranges
            case Item(Variable(name), argument):
                arguments: tuple[Expr, ...] = (argument,)
            case Call(name, arguments):
                pass
            case _:
                return ranges
        for parameter, argument in zip(self.parameters(name), arguments, strict=False):
            if argument is index and name not in seen:
                ranges |= self.index_ranges(self.scope.definitions[name].body, parameter, seen | {name})
        return ranges


def vocabulary_of(notation: Notation) -> Vocabulary:
    """Notations with the same content share one vocabulary, and so whatever has been read under it."""
    entries = (each if isinstance(each, Declaration) else each.definition for each in notation.entries().values())
    return _shared(tuple(entries), tuple(notation.spellings()))


@lru_cache(maxsize=1 << 12)
def _shared(entries: tuple[Meaning, ...], spellings: tuple[Spelling, ...], open: bool = False) -> Vocabulary:
    return Vocabulary(entries, spellings, open)


@lru_cache(maxsize=1 << 10)
def _by_first_symbol(spellings: tuple[Spelling, ...]) -> dict[str, list[Pattern]]:
    """The most literal pattern comes first, and among equals the innermost."""
    patterns: dict[str, list[Pattern]] = {}
    for pattern in sorted(map(compile_spelling, reversed(spellings)), key=lambda each: -each.weight):
        patterns.setdefault(pattern.atoms[0].text, []).append(pattern)
    return {other: each for symbol, each in patterns.items() for other in alternatives(symbol)} | patterns
