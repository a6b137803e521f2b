"""What is in force at one place of a manuscript, and reading a formula there."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from itertools import pairwise

from orbitcheck.claims.notation import Spelling
from orbitcheck.formula.sentence import Declaration, Family, Relation
from orbitcheck.formula.tree import REALS, Expr, Item, Node, Variable, walk
from orbitcheck.manuscript.formulas.atoms import END, Atom, Row, Unreadable, all_atoms
from orbitcheck.manuscript.formulas.links import Link
from orbitcheck.manuscript.formulas.names import alternatives, name_of
from orbitcheck.manuscript.formulas.patterns import BRACKETS
from orbitcheck.manuscript.formulas.relations import read_relation, read_side
from orbitcheck.manuscript.formulas.vocabulary import Vocabulary
from orbitcheck.workflows.init.hypotheses.facts import MEMBERS, Condition, Fact, Kind, Meaning, Sort
from orbitcheck.workflows.init.wording.shapes import INDEX_LETTERS, stem

USUAL_SIZE = Variable("n")
MOST_FACTS, MOST_CONDITIONS = 200, 12
"""In all, and on one name. In a long stretch of text, older ones have most likely lapsed."""
RESERVED = ("e", "pi", "E")
_FONTS_OF_OBJECTS = re.compile(r"_(?:bb|cal|scr|frak|bf|vec)(?:_|$)")
_SUMMING = ("sum", "prod", "max", "min")


@dataclass(frozen=True)
class Context:
    facts: tuple[Fact, ...] = ()
    """Of this statement or stretch of text, oldest first."""
    standing: Mapping[str, tuple[Fact, ...]] = field(default_factory=dict)
    """By name, the last that the paper said before. It counts where `facts` say nothing."""
    shifted: frozenset[tuple[str, str]] = frozenset()
    """("S", "n") if the paper prints something like `S_{n+1}`."""
    in_inequality: bool = False
    """Only numbers are compared, so a letter is one here even if it was a vector some pages ago."""

    def knowing(self, facts: Iterable[Fact]) -> "Context":
        return replace(self, facts=(*self.facts, *facts)[-MOST_FACTS:])

    def without(self, facts: Iterable[Fact]) -> "Context":
        dropped = set(facts)
        return replace(self, facts=tuple(each for each in self.facts if each not in dropped)) if dropped else self

    def local(self, name: str) -> list[Fact]:
        facts = self._by_name.get(name, [])
        lapsed = set([each for each in facts if isinstance(each, Condition)][:-MOST_CONDITIONS])
        return [each for each in facts if each not in lapsed] if lapsed else facts

    @cached_property
    def _by_name(self) -> dict[str, list[Fact]]:
        by_name: dict[str, list[Fact]] = {}
        for fact in self.facts:
            for name in fact.names:
                by_name.setdefault(name, []).append(fact)
        return by_name

    def about(self, name: str) -> list[Fact]:
        """Oldest first. What stood before counts until the name is introduced afresh."""
        local, standing = self.local(name), self.standing.get(name, ())
        if any(isinstance(fact, Sort | Meaning) for fact in local):
            return local
        is_bounded = any(isinstance(fact, Condition) and Variable(name) in fact.relation.fields() for fact in local)
        overruled = {Kind.OTHER, Kind.UNREAD, Kind.CONSTANT} if is_bounded else set()
        if self.in_inequality:
            overruled.add(Kind.OTHER)
        return [*(fact for fact in standing if not (isinstance(fact, Sort) and fact.kind in overruled)), *local]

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
        families = self._families(row, {*indices, *_summed_over(row)})
        families -= {name.rstrip("_") for name in meanings}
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
        for name in (spelled_name(atom), f"{stem(atom)}_"):
            if (meaning := self.meaning(name)) and meaning.latex:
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
            name, root = next(iter(names_for(atom)), ""), name_of(atom._replace(sup=(), primes=0))
            is_differential = name == "d" and following.kind == "letter"
            if atom.kind != "letter" or name in (*bound, "e", "pi") or is_differential or atom.text.startswith("R_b"):
                continue
            if not taken.isdisjoint({name, root, stem(atom), spelled_name(atom), f"{stem(atom)}_"}):
                if (meaning := self.meaning(name)) and not (meaning.definition.parameters or meaning.latex):
                    _refuse_application(atom, following)
                continue
            self._refuse_object(atom, name)
            _refuse_application(atom, following)
            is_known = self.kind(name) or Condition in map(type, self.about(name))
            if name.isidentifier() and (following.text not in BRACKETS or is_known):
                yield name

    def _refuse_object(self, atom: Atom, name: str) -> None:
        symbol = atom._replace(sup=())
        if Kind.UNREAD in (self.kind(name), self.kind(name_of(symbol._replace(primes=0)))):
            raise Unreadable(symbol, "has a definition that was not read")
        if atom.text == "E" or _FONTS_OF_OBJECTS.search(atom.text) or self.kind(name) is Kind.OTHER:
            raise Unreadable(symbol, "is not a number, or a function with a definition")


def _refuse_application(atom: Atom, following: Atom) -> None:
    """Nobody writes a product as `a(b)`, or a power as `a^{(b)}`."""
    for brackets in (following, *atom.sup[:1]):
        inside = brackets.parts[0] if brackets.text in BRACKETS and not brackets.sup else ()
        if len(inside) == 1 and inside[0].kind in ("letter", "number"):
            raise Unreadable(atom._replace(sup=()) if brackets is following else atom, "is not in the notation")


def names_for(atom: Atom) -> list[str]:
    """With its superscript if that is a label, and without."""
    return list(dict.fromkeys(filter(None, (name_of(atom), name_of(atom._replace(sup=()))))))


def spelled_name(atom: Atom) -> str:
    """Of a definition whose head needs a spelling: s_n_2 for `s_n^2`."""
    power = "".join(each.text for each in atom.sup if each.text.isalnum())
    return f"{name_of(atom._replace(sup=())) or atom.text}_{power}"


def vocabulary_from(entries: Iterable[Declaration | Meaning], open: bool = False) -> Vocabulary:
    entries = list(entries)
    spelled = [each for each in entries if isinstance(each, Meaning) and each.latex]
    return Vocabulary(
        (each.definition if isinstance(each, Meaning) else each for each in entries),
        (Spelling(each.latex, each.definition.head) for each in spelled),
        open,
    )


@lru_cache(maxsize=1 << 12)
def families_in(node: Node) -> frozenset[str]:
    return frozenset(part.family.name for part in walk(node) if isinstance(part, Item))


def _summed_over(row: Row) -> Iterator[str]:
    for atom in all_atoms(row):
        if atom.kind == "word" and atom.text in _SUMMING:
            letters = [each.text for each in atom.sub if each.kind == "letter"]
            yield from letters[:1] or (INDEX_LETTERS if atom.text in ("sum", "prod") else ())
