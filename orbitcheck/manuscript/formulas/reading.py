"""Reads a whole formula, with or without a notation table."""

from dataclasses import dataclass
from itertools import zip_longest

from orbitcheck.claims.notation import Notation
from orbitcheck.formula.definitions import Definition
from orbitcheck.formula.parse import enforce_limits
from orbitcheck.formula.sentence import Chain, Declaration
from orbitcheck.formula.substitution import free_names
from orbitcheck.formula.tree import REALS, Item, Node, Variable, walk
from orbitcheck.manuscript.formulas.atoms import END, Row, Unreadable, all_atoms
from orbitcheck.manuscript.formulas.layout import lay_out
from orbitcheck.manuscript.formulas.links import clauses
from orbitcheck.manuscript.formulas.names import name_of
from orbitcheck.manuscript.formulas.patterns import BRACKETS
from orbitcheck.manuscript.formulas.relations import read_definition, read_relation
from orbitcheck.manuscript.formulas.vocabulary import Vocabulary, vocabulary_of


@dataclass(frozen=True)
class Reading:
    chains: tuple[Chain, ...]
    """One for each clause, conditions such as `y ≥ 0` among them."""
    definitions: tuple[Definition, ...]
    """What `:=` introduces that the notation lacks."""
    variables: tuple[str, ...]
    """Letters that the notation lacks, and that were taken as numbers."""
    families: tuple[str, ...]
    """Likewise, taken as indexed families."""


def read_formula(latex: str, notation: Notation | None = None, *, open: bool | None = None) -> Reading:
    """Raises InputError, naming the symbol, unless every link of every clause has exactly one reading.

    If `open`, as it is without a notation, unknown letters become variables.
    """
    known = vocabulary_of(notation or Notation())
    vocabulary = _with_letters(known, lay_out(latex)) if (notation is None if open is None else open) else known
    chains: list[Chain] = []
    definitions: list[Definition] = []
    for first, *links in clauses(latex):
        if first.relation.text == ":=" and first.left and not known.known(name_of(first.left[0])):
            definitions.append(read_definition(first, vocabulary))
            vocabulary = vocabulary.extended(definitions[-1:])
        elif not _is_any_real(first.atoms):
            links.insert(0, first)
        chains += [tuple(read_relation(link, vocabulary) for link in links)] if links else []
    if not chains and not definitions:
        raise Unreadable(lay_out(latex), "asserts nothing")
    nodes: list[Node] = [link for chain in chains for link in chain]
    names = set().union(*map(free_names, nodes))
    for each in definitions:
        names |= free_names(each.body) - {parameter.name for parameter in each.parameters}
    for node in nodes:
        enforce_limits(node)
    names -= {each.name for each in definitions} | known.scope.entries.keys()
    families = {item.family.name for node in nodes + [*definitions] for item in walk(node) if isinstance(item, Item)}
    return Reading(tuple(chains), tuple(definitions), tuple(sorted(names - families)), tuple(sorted(names & families)))


def _is_any_real(row: Row) -> bool:
    return [atom.text for atom in row[-2:]] == ["∈", "R_bb"] and not row[-1].has_scripts


def _with_letters(vocabulary: Vocabulary, row: Row) -> Vocabulary:
    """A letter that stands somewhere without brackets after it is a number, so brackets after it are a factor."""
    rows = [row, *(inner for atom in all_atoms(row) for inner in (*atom.parts, atom.sup))]
    letters = {
        atom.text
        for each in rows
        for atom, following in zip_longest(each, each[1:], fillvalue=END)
        if atom.kind == "letter" and not (atom.sub or atom.primes) and following.text not in BRACKETS
    }
    indexed = {atom.text for atom in all_atoms(row) if atom.sub}
    new = sorted(letters - indexed - {"d", "e", "E", "pi", "R_bb"} - vocabulary.scope.entries.keys())
    return vocabulary.extended(Declaration(Variable(name), REALS) for name in new).opened
