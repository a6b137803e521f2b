"""Spellings: pieces of LaTeX with holes, and what they mean."""

from dataclasses import dataclass
from functools import lru_cache

from orbitcheck.claims.notation import Spelling
from orbitcheck.errors import InputError
from orbitcheck.formula.substitution import free_names
from orbitcheck.formula.tree import Call, Expr, Item, Variable
from orbitcheck.manuscript.formulas.atoms import END, Atom, Row, all_atoms, split, written
from orbitcheck.manuscript.formulas.layout import lay_out
from orbitcheck.manuscript.formulas.names import alternatives, name_of

BRACKETS = frozenset({"()", "[]", "{}"})
Fillings = dict[str, Row]


@dataclass(frozen=True)
class Match:
    fillings: Fillings
    length: int
    rest: Atom
    """Carries the power and primes that the print has beyond the pattern."""


@dataclass(frozen=True, eq=False)
class Pattern:
    atoms: Row
    holes: frozenset[str]
    meaning: Expr
    operand: str
    """The hole that takes the product after the pattern, if there is one."""
    weight: int
    """How many of its symbols are literal."""

    @property
    def name(self) -> str:
        """Of the function, family or variable that it spells, if it spells one."""
        head = self.meaning.family if isinstance(self.meaning, Item) else self.meaning
        return head.name if isinstance(head, Call | Variable) else ""

    @property
    def has_index(self) -> bool:
        return any(name_of(each) in self.holes for each in self.atoms[0].sub)

    def match(self, row: Row, start: int) -> Match | None:
        printed = list(row[start : start + len(self.atoms)])
        if len(printed) < len(self.atoms) or bool(printed[0].sub) != bool(self.atoms[0].sub):
            return None
        rest = END
        # A power stands after the whole, as in f(x)^2, or on the name, as in f^2(x). So does a prime.
        for position in (-1, 0) if self.atoms[-1].kind == "fence" else (-1,):
            atom, wanted = printed[position], self.atoms[position]
            if atom.sup and not wanted.sup and not rest.sup:
                printed[position], rest = atom._replace(sup=()), rest._replace(sup=atom.sup)
        if printed[0].primes and not self.atoms[0].primes and len(printed) > 1:
            printed[0], rest = printed[0]._replace(primes=0), rest._replace(primes=printed[0].primes)
        fillings: Fillings = {}
        named = self.atoms[0].kind != "fence"
        matched = all(self._atom(*pair, fillings, named) for pair in zip(self.atoms, printed, strict=True))
        return Match(fillings, len(printed), rest) if matched else None

    def _atom(self, wanted: Atom, atom: Atom, fillings: Fillings, any_bracket: bool = False) -> bool:
        if wanted == atom and not (atom.parts or atom.sub or atom.sup):
            return True
        if wanted.text not in alternatives(atom.text) and not (any_bracket and {wanted.text, atom.text} <= BRACKETS):
            return False
        if wanted.primes != atom.primes or len(wanted.parts) != len(atom.parts):
            return False
        rows = zip((wanted.sub, wanted.sup, *wanted.parts), (atom.sub, atom.sup, *atom.parts), strict=True)
        return all(self._row(own, row, fillings) for own, row in rows if own or row)

    def _row(self, wanted: Row, row: Row, fillings: Fillings) -> bool:
        if not wanted or not row:
            return False
        wanted_cells, cells = split(wanted)[0], split(row)[0]
        return len(wanted_cells) == len(cells) and all(
            self._cell(*pair, fillings) for pair in zip(wanted_cells, cells, strict=True)
        )

    def _cell(self, wanted: Row, cell: Row, fillings: Fillings) -> bool:
        if len(wanted) == 1 and (hole := name_of(wanted[0])) in self.holes:
            return bool(cell) and written(fillings.setdefault(hole, cell)) == written(cell)
        return len(wanted) == len(cell) and all(
            self._cell((each,), (atom,), fillings) if name_of(each) in self.holes else self._atom(each, atom, fillings)
            for each, atom in zip(wanted, cell, strict=True)
        )


@lru_cache(maxsize=1 << 12)
def compile_spelling(spelling: Spelling) -> Pattern:
    atoms, names = lay_out(spelling.latex), free_names(spelling.meaning)
    if not atoms or (atoms[0].kind == "other" and len(atoms) == 1 and " " in atoms[0].text):
        raise InputError(f"the spelling {spelling.latex!r} is not well-formed LaTeX")
    operand = ""
    if len(atoms) > 1 and name_of(atoms[-1]) in names and atoms[-2].kind != "sign" and not atoms[-1].has_scripts:
        atoms, operand = atoms[:-1], atoms[-1].text
    inner = [each for atom in atoms for row in (*atom.parts, atom.sub, atom.sup) for each in all_atoms(row)]
    holes = frozenset(map(name_of, inner)) & names
    weight = len(atoms) + sum(name_of(atom) not in holes for atom in inner)
    return Pattern(atoms, holes, spelling.meaning, operand, weight)
