"""What is in force at one place of a manuscript, and reading a formula there."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import pairwise

from orbitcheck.claims.notation import Spelling
from orbitcheck.errors import InputError
from orbitcheck.formula.sentence import Declaration, Family, Relation
from orbitcheck.formula.tree import REALS, Expr, Item, Node, Variable, walk
from orbitcheck.manuscript.formulas.atoms import END, Atom, Row, Unreadable, all_atoms
from orbitcheck.manuscript.formulas.layout import lay_out
from orbitcheck.manuscript.formulas.links import Link
from orbitcheck.manuscript.formulas.names import alternatives, name_of
from orbitcheck.manuscript.formulas.patterns import BRACKETS
from orbitcheck.manuscript.formulas.relations import read_relation, read_side
from orbitcheck.manuscript.formulas.vocabulary import Vocabulary
from orbitcheck.workflows.init.facts import MEMBERS, Condition, Fact, Kind, Meaning, Sort
from orbitcheck.workflows.init.shapes import INDEX_LETTERS, stem

USUAL_SIZE = Variable("n")
MOST_FACTS = 200
RESERVED = ("e", "pi", "E")
_FONTS_OF_OBJECTS = ("_bb", "_cal", "_scr", "_frak", "_bf", "_vec")
_SUMMING = ("sum", "prod", "max", "min")


@dataclass(frozen=True)
class Context:
    facts: tuple[Fact, ...] = ()
    """Of this statement or stretch of text, oldest first."""
    standing: dict[str, tuple[Fact, ...]] = field(default_factory=dict)
    """By name, the last that the paper said before. It counts where `facts` say nothing."""

    def knowing(self, facts: Iterable[Fact]) -> "Context":
        return replace(self, facts=(*self.facts, *facts)[-MOST_FACTS:])

    def forgetting(self, names: set[str]) -> "Context":
        return replace(self, facts=tuple(fact for fact in self.facts if names.isdisjoint(fact.names)))

    def local(self, name: str) -> list[Fact]:
        return [fact for fact in self.facts if name in fact.names]

    def about(self, name: str) -> list[Fact]:
        """A condition on a name adds to its standing definition, but replaces its standing range."""
        local, standing = self.local(name), self.standing.get(name, ())
        if not any(isinstance(fact, Sort | Meaning) for fact in local):
            is_bounded = any(isinstance(fact, Condition) and Variable(name) in fact.relation.fields() for fact in local)
            return [*(fact for fact in standing if not is_bounded or isinstance(fact, Meaning)), *local]
        return local

    def identity(self, name: str) -> Sort | Meaning | None:
        return next((fact for fact in reversed(self.about(name)) if isinstance(fact, Sort | Meaning)), None)

    def meaning(self, name: str) -> Meaning | None:
        return fact if isinstance(fact := self.identity(name), Meaning) else None

    def kind(self, name: str) -> Kind | None:
        return fact.kind if isinstance(fact := self.identity(name), Sort) else None

    def size(self, family: str) -> Expr | None:
        sizes = (fact.size for fact in reversed(self.about(family + MEMBERS)) if isinstance(fact, Sort))
        return next(filter(None, sizes), None)

    def relation(self, link: Link) -> Relation:
        return read_relation(link, self.vocabulary(link.atoms))

    def expression(self, row: Row) -> Expr:
        return read_side(row, self.vocabulary(row))

    def vocabulary(self, row: Row, bound: tuple[str, ...] = (), indices: Iterable[str] = ()) -> Vocabulary:
        """Just what this row needs. Its letters are numbers unless something says otherwise."""
        meanings = {each.name: each for atom in all_atoms(row) for each in self._meanings(atom)}
        meanings = {name: each for name, each in meanings.items() if name not in bound}
        families = self._families(row, {*indices, *_summed_over(row)}) - meanings.keys()
        numbers = set(self._numbers(row, families | meanings.keys(), bound))
        entries = [Declaration(Variable(name), REALS) for name in sorted(numbers)]
        entries += [
            Declaration(Variable(name), Family(self.size(name) or USUAL_SIZE, REALS, False))
            for name in sorted(families)
        ]
        return vocabulary_from([*entries, *meanings.values()], open=True)

    def _meanings(self, atom: Atom) -> Iterator[Meaning]:
        if atom.kind not in ("letter", "word"):
            return
        for name in (*alternatives(name_of(atom._replace(sup=(), primes=0))), *names_for(atom), stem(atom)):
            meaning = self.meaning(name)
            if meaning and (name != stem(atom) or not atom.sub or meaning.indexed or meaning.latex):
                yield meaning
        if (meaning := self.meaning(spelled_name(atom))) and meaning.latex:
            yield meaning

    def _families(self, row: Row, indices: set[str]) -> set[str]:
        found = set()
        for atom in all_atoms(row):
            if atom.kind == "letter" and atom.sub and not any(map(self.meaning, names_for(atom))):
                is_counted = atom.sub[0].text in (*INDEX_LETTERS, "1", "n") and self.size(stem(atom)) is not None
                if is_counted or any(each.text in indices for each in atom.sub):
                    found.add(stem(atom))
        return found

    def _numbers(self, row: Row, taken: set[str], bound: tuple[str, ...]) -> Iterator[str]:
        """A letter before brackets is a factor only if it is known as a number, or stands elsewhere without them."""
        rows = [row, *(inner for atom in all_atoms(row) for inner in (*atom.parts, atom.sup))]
        for atom, following in (pair for each in rows for pair in pairwise((*each, END))):
            name = next(iter(names_for(atom)), "")
            if (
                atom.kind != "letter"
                or name in bound
                or not taken.isdisjoint({stem(atom), *names_for(atom), name_of(atom._replace(sup=(), primes=0))})
            ):
                continue
            if spelled_name(atom) in taken:
                continue
            if atom.text == "E" or atom.text.endswith(_FONTS_OF_OBJECTS) or self.kind(name) is Kind.OTHER:
                if not atom.text.startswith("R_b"):
                    raise Unreadable(atom._replace(sup=()), "is not known to be a number")
            elif name in RESERVED or not name.isidentifier() or (name == "d" and not self.about(name)):
                continue
            elif following.text not in BRACKETS:
                yield name
            elif len(following.parts[0]) == 1 and following.parts[0][0].kind != "fraction" and not following.sup:
                raise Unreadable(atom._replace(sup=()), "is not a defined function")
            elif self.kind(name) in (Kind.REAL, Kind.INTEGER) or Condition in map(type, self.about(name)):
                yield name


def names_for(atom: Atom) -> list[str]:
    """With its superscript if that is a label, and without."""
    return list(dict.fromkeys(filter(None, (name_of(atom), name_of(atom._replace(sup=()))))))


def spelled_name(atom: Atom) -> str:
    """Of a definition whose head needs a spelling: s_n_2 for `s_n^2`."""
    power = "".join(each.text for each in atom.sup if each.text.isalnum())
    return f"{name_of(atom._replace(sup=())) or atom.text}_{power}"


def vocabulary_from(entries: Iterable[Declaration | Meaning], open: bool = False) -> Vocabulary:
    entries = list(entries)
    spelled = [each for each in entries if isinstance(each, Meaning) and each.latex and lay_out(each.latex)]
    return Vocabulary(
        (each.definition if isinstance(each, Meaning) else each for each in entries),
        (Spelling(each.latex, each.definition.head) for each in spelled),
        open,
    )


def families_in(node: Node) -> set[str]:
    return {part.family.name for part in walk(node) if isinstance(part, Item)}


def reason(error: InputError) -> str:
    return str(error).replace("is not in the notation", "is not defined")


def _summed_over(row: Row) -> Iterator[str]:
    for atom in all_atoms(row):
        if atom.kind == "word" and atom.text in _SUMMING:
            letters = [each.text for each in atom.sub if each.kind == "letter"]
            yield from letters[:1] or (INDEX_LETTERS if atom.text in ("sum", "prod") else ())
