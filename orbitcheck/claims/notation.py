"""A scope of variables, definitions and constants, with the way the manuscript spells them."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from orbitcheck.claims.arguments import one_or_more, require_type
from orbitcheck.claims.origin import Origin, caller
from orbitcheck.errors import InputError
from orbitcheck.formula.definitions import Definition, parse_definition
from orbitcheck.formula.parse import parse_declarations, parse_domain, parse_expression
from orbitcheck.formula.sentence import Declaration
from orbitcheck.formula.tree import Expr, Interval


@dataclass(frozen=True, eq=False)
class Defined:
    """A definition as the suite has it. A manuscript that prints it overrides it."""

    definition: Definition
    owner: "Notation"
    printed: str | bool | None
    origin: Origin = field(default_factory=caller)


@dataclass(frozen=True, eq=False)
class Supplied:
    """The suite's value for a constant that the paper only says exists."""

    definition: Definition
    within: Interval
    depends_on: frozenset[str]
    origin: Origin = field(default_factory=caller)


@dataclass(frozen=True)
class Spelling:
    """In the manuscript, this LaTeX means this expression."""

    latex: str
    meaning: Expr


Entry = Declaration | Defined | Supplied


def entry_name(entry: Entry) -> str:
    return entry.variable.name if isinstance(entry, Declaration) else entry.definition.name


def require_printed(printed: object) -> None:
    require_type(str | bool | None, 'a string such as "(38)", or False', printed=printed)


class Notation:
    """It sees what its parents have, and hides their entries with its own of the same name."""

    def __init__(self, *parents: "Notation") -> None:
        self.parents: tuple[Notation, ...] = one_or_more(Notation, "a Notation or a Statement", "notation", parents)
        self.own_entries: dict[str, Entry] = {}
        self.own_spellings: list[Spelling] = []

    def let(self, declarations: str) -> None:
        """Declare variables: `let("mu in R; sigma in (0, oo); n in 1..oo; y in [0, oo)^n")`."""
        for declaration in parse_declarations(declarations):
            self._add(declaration)

    def define(self, definition: str, *, latex: str | Sequence[str] = (), printed: str | bool | None = None) -> None:
        """Define a function or an abbreviation: `define("h(t) = log(2*cosh(t))")`."""
        require_printed(printed)
        self._add(Defined(parse_definition(definition), self, printed), latex)

    def constant(
        self, definition: str, *, within: str = "(0, oo)", depends_on: str = "", latex: str | Sequence[str] = ()
    ) -> None:
        """Supply a constant: `constant("C = exp(2*m)", depends_on="m, k")`."""
        require_type(str, "a string", within=within, depends_on=depends_on)
        parsed, allowed = parse_definition(definition), parse_domain(within)
        if parsed.parameters or not isinstance(allowed, Interval) or allowed.integer:
            raise InputError(f"the constant {parsed.name} must be a name without arguments, within an interval")
        self._add(Supplied(parsed, allowed, frozenset(depends_on.replace(",", " ").split())), latex)

    def spell(self, latex: str, meaning: str) -> None:
        r"""Say what some LaTeX means here: `spell(r"\pi_j", "w[j]")`."""
        require_type(str, "a string", latex=latex, meaning=meaning)
        self.own_spellings.append(Spelling(latex, parse_expression(meaning)))

    def entries(self) -> dict[str, Entry]:
        return {name: entry for notation in self.lineage() for name, entry in notation.own_entries.items()}

    def spellings(self) -> list[Spelling]:
        """Outermost first, so a later one wins."""
        return [spelling for notation in self.lineage() for spelling in notation.own_spellings]

    def lineage(self) -> list["Notation"]:
        return [*dict.fromkeys(ancestor for parent in self.parents for ancestor in parent.lineage()), self]

    def _add(self, entry: Entry, latex: str | Sequence[str] = ()) -> None:
        name = entry_name(entry)
        if name in self.own_entries:
            raise InputError(f"{name} is already declared or defined here")
        self.own_entries[name] = entry
        if not isinstance(entry, Declaration):
            spellings = one_or_more(str, "a string", "latex", latex)
            self.own_spellings += [Spelling(each, entry.definition.head) for each in spellings]
