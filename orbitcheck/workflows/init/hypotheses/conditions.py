"""From a hypothesis, in symbols or in words, to facts."""

import re
from collections.abc import Iterator

from orbitcheck.errors import InputError
from orbitcheck.formula.sentence import Relation, membership
from orbitcheck.formula.tree import INFINITY, ONE, REALS, ZERO, Expr, Interval, Variable, integers
from orbitcheck.manuscript.formulas.atoms import Atom, Row, all_atoms, split, written
from orbitcheck.manuscript.formulas.links import Link
from orbitcheck.manuscript.formulas.names import name_of
from orbitcheck.manuscript.formulas.relations import operator_of
from orbitcheck.manuscript.formulas.symbols import ARROWS
from orbitcheck.workflows.init.hypotheses.context import Context, names_for
from orbitcheck.workflows.init.hypotheses.facts import MEMBERS, Condition, Fact, Kind, Sort, Unread
from orbitcheck.workflows.init.wording.moods import JOINING, Mood
from orbitcheck.workflows.init.wording.phrases import Phrase
from orbitcheck.workflows.init.wording.shapes import index_of, is_ellipsis, is_range, sides, stem, symbols, without_bars

POSITIVE, NOT_NEGATIVE = (Interval(ZERO, INFINITY, closed, False, False) for closed in (False, True))
_SIGNS = {"positive": ">", "nonnegative": ">=", "negative": "<", "nonpositive": "<=", "nonzero": "!="}
_OBJECTS = r"matri(?:x|ces)|vectors?|sets?|subsets?|functions?|maps?|graphs?|groups?|operators?|spaces?|events?|complex"
_QUALITY = rf"(?:{'|'.join(_SIGNS)}|reals?|integers?|natural|whole|numbers?|constants?|scalars?|{_OBJECTS})"
_DESCRIBED_BEFORE = re.compile(rf"(?:\b{_QUALITY},? )*\b{_QUALITY}$")
_DESCRIBED_AFTER = re.compile(
    rf"(?:be|is|are|denotes?) (?:[\w-]+,? ){{0,3}}?(?:{_QUALITY}\b(?!-),? ?)+|{_QUALITY}\b(?= ?[,.]|$)"
)
_VERB = re.compile(r"(?:^|,|\b(?:we|to|and|now|then)) ?(?:set|map)$")
_NUMBER_SET = re.compile(r"(?P<letter>[RQNZ])_b[bf](?:_\{?(?P<mark>\+\+?|[>≥]?0)\}?)?(?:\^\{(?P<upper>\+)\})?")


def introduced(phrase: Phrase) -> list[str]:
    """The names that a phrase such as `a, b > 0` or `0 < t < s` is about."""
    return _names(_subject(phrase)) if not phrase.clause[0].asserts or is_range(phrase.clause) else []


def _subject(phrase: Phrase) -> Row:
    first = phrase.clause[0]
    is_middle = len(phrase.clause) > 1 and symbols(without_bars(first.right))
    return without_bars(first.right if is_middle or not symbols(without_bars(first.left)) else first.left)


def described(phrase: Phrase, later: list[Phrase], context: Context) -> Iterator[Fact]:
    """What words such as "for every" and "positive integer" say about the letters of a phrase."""
    description = _description(phrase, later)
    words, is_mention = set(re.findall(r"\w+", description)), not phrase.clause[0].asserts
    is_afresh = phrase.lead.endswith(("for all", "for any", "for every", "for each", "let"))
    for side in sides(phrase.clause):
        yield from _families(side)
    for name in introduced(phrase):
        if is_mention and context.meaning(name) and not is_afresh:
            continue
        if re.search(rf"\b(?:{_OBJECTS})\b", description) and not name.endswith(MEMBERS):
            yield Sort(name, Kind.OTHER)
        elif phrase.mood is Mood.EXISTS or ("constant" in words and phrase.mood is not Mood.FIXED):
            yield Sort(name, Kind.CONSTANT)
        elif words & {"integer", "integers", "natural", "whole"}:
            yield Sort(name, Kind.INTEGER)
        elif words & {"real", "reals"}:
            yield Sort(name, Kind.REAL, afresh=phrase.mood is Mood.QUANTIFIED)
        elif is_afresh and not is_mention and not name.endswith(MEMBERS):
            kind = Kind.INTEGER if context.kind(name) is Kind.INTEGER else Kind.NUMBER
            yield Sort(name, kind, afresh=len(phrase.clause) > 1)
        signs = [_SIGNS[word] for word in sorted(words & _SIGNS.keys())]
        if "natural" in words:
            signs.append(">")
        yield from (Condition(Relation(operator, Variable(name), ZERO)) for operator in signs if is_mention)


def _description(phrase: Phrase, later: list[Phrase]) -> str:
    """In "let a and b be positive" it stands after a later formula, and in "reals a and b" before an earlier one."""
    after = next((each.after for each in (phrase, *later) if each.after not in JOINING), "")
    before, after = (re.sub(r"\bnon[- ]", "non", words) for words in (_VERB.sub("", phrase.lead[-80:]), after))
    found = (_DESCRIBED_BEFORE.search(before), _DESCRIBED_AFTER.match(after))
    return " ".join(match[0] for match in found if match)


def conditions(phrase: Phrase, context: Context) -> Iterator[Fact]:
    for link in phrase.clause:
        try:
            yield from list(_from_link(link, context))
            members = frozenset(stem(atom) + MEMBERS for atom in all_atoms(link.atoms) if index_of(atom))
            if len(members) > 1 and operator_of(link) and all(any(map(index_of, side)) for side in sides((link,))):
                yield Unread(phrase.row, "it relates the members of two families", members)
        except InputError as error:
            letters = (atom for atom in all_atoms(link.atoms) if atom.kind == "letter")
            yield Unread(phrase.row, str(error), frozenset(name for atom in letters for name in names_for(atom)))


def _from_link(link: Link, context: Context) -> Iterator[Fact]:
    relation = link.relation.text
    if link.left[1:2] and link.left[1].text == ":" and name_of(link.left[0]):  # f: A → B
        name = name_of(link.left[0])
        if context.meaning(name) not in context.facts:
            yield Sort(name, Kind.OTHER)
    elif not link.asserts or relation in (*ARROWS, r"\sim", "↦"):
        return
    elif relation == "∈" and symbols(link.left):
        yield from _members(link.left, link.right, context)
    elif relation == "=" and symbols(link.left) and (span := _counted(link.right, context)):
        yield from _within(_names(link.left), span)
    elif relation in ("=", ":=") and len(symbols(link.right)) > 1:  # x = (x_1, …, x_n)
        yield from _families(link.right)
    elif relation in (r"\subset", r"\subseteq"):
        yield from (Sort(name, Kind.OTHER) for name in _names(link.left))
    else:
        yield from _comparisons(link, context)


def _comparisons(link: Link, context: Context) -> Iterator[Fact]:
    """`a, b > 0` is about each, and `|t| ≤ 1` gives both ends."""
    operator = operator_of(link)
    for subject, other, flipped in ((link.left, link.right, False), (link.right, link.left, True)):
        names = _names(without_bars(subject))
        is_barred = without_bars(subject) is not subject
        if not names or not operator or (is_barred and operator[0] != (">" if flipped else "<")):
            continue
        is_memberwise = names[0].endswith(MEMBERS) and any(map(index_of, all_atoms(other)))
        if is_memberwise or any(context.meaning(name.removesuffix(MEMBERS)) for name in names):
            continue
        ends = [Variable(name) for name in _names(other)] if len(symbols(other)) > 1 else [context.expression(other)]
        for variable, end in ((Variable(name), end) for name in names for end in ends if end is not INFINITY):
            relation = Relation(operator, end, variable).mirrored if flipped else Relation(operator, variable, end)
            yield Condition(relation)
            if is_barred:
                yield Condition(Relation(relation.operator, -end, variable))
        return
    yield Condition(context.relation(link))


def _members(subject: Row, container: Row, context: Context) -> Iterator[Fact]:
    names, factors = _names(subject), split(container, "×")[0]
    if len(factors) == len(names) > 1:
        for atom, factor in zip(symbols(subject), factors, strict=False):
            yield from _members((atom,), factor, context)
        return
    last = container[-1] if len(container) == 1 else Atom("other", "")
    if span := _interval(container, context):
        yield from _within(names, span)
    elif last.sup and (span := _interval((last._replace(sup=()),), context)) and len(last.sup) == 1:
        if len(symbols(subject)) > 1 and subject[0].text == "()":
            yield from _within(names, span)
            return
        for atom in symbols(subject):
            if name_of(atom):
                yield Sort(name_of(atom), Kind.OTHER)
            family = (name_of(atom) or stem(atom)) + MEMBERS
            yield Sort(family, Kind.FAMILY, context.expression(last.sup))
            yield from map(Condition, membership(Variable(family), span))
    else:
        yield from (Sort(name, Kind.OTHER) for name in names)


def _interval(row: Row, context: Context) -> Interval | None:
    if len(row) != 1:
        return None
    if match := _NUMBER_SET.fullmatch(written(row).replace(" ", "")):
        mark = (match["mark"] or "") + (match["upper"] or "")
        has_zero = mark in ("0", "≥0") or (mark == "+" and match["letter"] in "RQ")
        if match["letter"] == "N" or (match["letter"] == "Z" and mark):
            return integers(ZERO if has_zero else ONE, INFINITY)
        if match["letter"] == "Z":
            return integers(-INFINITY, INFINITY)
        if not mark:
            return REALS
        return NOT_NEGATIVE if has_zero else POSITIVE
    fence = row[0]
    if fence.kind != "fence" or fence.has_scripts:
        return None
    cells = split(fence.parts[0])[0]
    if fence.text == "{}":
        return _counted(fence.parts[0], context) or (integers(ZERO, ONE) if written(row) == "{0 , 1}" else None)
    if fence.text == "[]" and len(cells) == 1:
        return integers(ONE, context.expression(cells[0]))
    if fence.text[0] not in "([" or len(cells) != 2:
        return None
    low, high = map(context.expression, cells)
    return Interval(low, high, fence.text[0] == "[", fence.text[1] == "]", False)


def _counted(row: Row, context: Context) -> Interval | None:
    """`1, …, n`, or `0, 1, …`."""
    cells = split(row)[0]
    if len(cells) < 2 or not any(map(is_ellipsis, cells[1:])):
        return None
    return integers(context.expression(cells[0]), INFINITY if is_ellipsis(cells[-1]) else context.expression(cells[-1]))


def _within(names: list[str], span: Interval) -> Iterator[Fact]:
    for name in names:
        yield Sort(name, Kind.INTEGER if span.integer else Kind.REAL, afresh=True)
        yield from map(Condition, membership(Variable(name), span))


def _names(row: Row) -> list[str]:
    """`a_1, …, a_n` and `a_i` both speak of every member of a family."""
    atoms = symbols(row)
    if any(atom.text == "…" for atom in all_atoms(row)):
        return list(dict.fromkeys(stem(atom) + MEMBERS for atom in atoms))
    return [stem(atom) + MEMBERS if index_of(atom) else name_of(atom) for atom in atoms if name_of(atom)]


def _families(row: Row) -> Iterator[Sort]:
    atoms = symbols(row)
    if atoms and any(atom.text == "…" for atom in all_atoms(row)):
        last = atoms[-1].sub
        size: Expr | None = Variable(name_of(last[0])) if len(last) == 1 and last[0].kind == "letter" else None
        yield from (Sort(name, Kind.FAMILY, size) for name in _names(row))
