"""Reads a whole formula, with or without a notation table."""

from dataclasses import dataclass, field
from itertools import zip_longest

from orbitcheck.claims.notation import Notation
from orbitcheck.formula.definitions import Definition
from orbitcheck.formula.parse import enforce_limits
from orbitcheck.formula.sentence import Chain, Declaration, Relation
from orbitcheck.formula.substitution import free_names
from orbitcheck.formula.tree import REALS, Item, Variable, walk
from orbitcheck.manuscript.formulas.atoms import END, Row, Unreadable, all_atoms
from orbitcheck.manuscript.formulas.layout import lay_out
from orbitcheck.manuscript.formulas.links import SUPPOSING_WORDS, clauses
from orbitcheck.manuscript.formulas.names import name_of
from orbitcheck.manuscript.formulas.patterns import BRACKETS
from orbitcheck.manuscript.formulas.relations import read_definition, read_relation
from orbitcheck.manuscript.formulas.vocabulary import Vocabulary, vocabulary_of


@dataclass
class Reading:
    chains: list[Chain] = field(default_factory=list)
    """What it asserts, clause by clause."""
    conditions: list[Relation] = field(default_factory=list)
    """What trails it, such as `y ≥ 0`."""
    definitions: list[Definition] = field(default_factory=list)
    """What `:=` introduces that the notation lacks."""
    variables: list[str] = field(default_factory=list)
    """Letters that the notation lacks, and that were taken as numbers."""
    families: list[str] = field(default_factory=list)
    """Likewise, taken as indexed families."""


def read_formula(latex: str, notation: Notation | None = None, *, open: bool = False) -> Reading:
    """Raises InputError, naming the symbol, unless every link of every clause has exactly one reading.

    Without a notation, or if it is `open`, unknown letters become variables.
    """
    known, reading = vocabulary_of(notation or Notation()), Reading()
    vocabulary = _with_letters(known, lay_out(latex)) if open or notation is None else known
    for clause in clauses(latex):
        first = clause[0]
        if _is_any_real(first.atoms) or str(first) in SUPPOSING_WORDS:
            continue
        if first.relation.text == ":=" and not _is_known(first.left, known):
            reading.definitions.append(read_definition(first, vocabulary))
            vocabulary, clause = vocabulary.extended(reading.definitions[-1:]), clause[1:]
        chain = tuple(read_relation(link, vocabulary) for link in clause)
        trails = first in clause and bool(reading.chains or reading.definitions)
        if first.supposed or (trails and all(link.is_condition for link in clause)):
            reading.conditions += chain
        elif chain:
            reading.chains.append(chain)
    if not reading.chains and not reading.definitions:
        raise Unreadable(lay_out(latex), "asserts nothing")
    _list_unknowns(reading, known)
    return reading


def _is_known(head: Row, vocabulary: Vocabulary) -> bool:
    return any(vocabulary.known(name_of(atom)) or atom.text in vocabulary.patterns for atom in head[:1])


def _list_unknowns(reading: Reading, known: Vocabulary) -> None:
    relations = [*(link for chain in reading.chains for link in chain), *reading.conditions]
    names = set().union(*map(free_names, relations))
    for each in reading.definitions:
        names |= free_names(each.body) - {parameter.name for parameter in each.parameters}
    for relation in relations:
        enforce_limits(relation)
    names = {name for name in names - {each.name for each in reading.definitions} if not known.known(name)}
    nodes = (node for root in (*relations, *reading.definitions) for node in walk(root))
    families = {node.family.name for node in nodes if isinstance(node, Item)}
    reading.variables, reading.families = sorted(names - families), sorted(names & families)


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
