"""Reads what a manuscript defines."""

import re
from contextlib import suppress

from orbitcheck.errors import InputError
from orbitcheck.formula.definitions import Definition, parse_definition
from orbitcheck.formula.parse import parse_expression
from orbitcheck.formula.substitution import free_names
from orbitcheck.formula.text import text
from orbitcheck.formula.tree import INFINITY, Call, Variable, walk
from orbitcheck.manuscript.formulas.atoms import Row, Unreadable, all_atoms, split
from orbitcheck.manuscript.formulas.layout import lay_out
from orbitcheck.manuscript.formulas.links import Link
from orbitcheck.manuscript.formulas.names import name_of
from orbitcheck.manuscript.formulas.relations import read_side
from orbitcheck.workflows.init.hypotheses.context import RESERVED, Context, spelled_name
from orbitcheck.workflows.init.hypotheses.facts import Meaning
from orbitcheck.workflows.init.wording.moods import Mood
from orbitcheck.workflows.init.wording.phrases import Phrase
from orbitcheck.workflows.init.wording.shapes import index_of, stem, symbols

_EQUALS = re.compile(r":?=:?|\\coloneqq?|\\triangleq|\\equiv|\\overset|\\stackrel")
_STARTS = re.compile(r"\\[A-Za-z]+|\S")
LONGEST_SPELLING = 80


def head_and_body(link: Link) -> tuple[Row, Row]:
    return (link.right, link.left) if link.relation.text == "=:" else (link.left, link.right)


def defining_position(phrase: Phrase, context: Context, in_statement: bool) -> int | None:
    """Which link of the phrase is a definition, if one is. A plain `=` may as well assert or suppose."""
    for position, link in enumerate(phrase.clause):
        if link.relation.text in (":=", "=:") and defined_name(link, context):
            return position
    link = phrase.clause[0]
    if not (name := defined_name(link, context)) or phrase.mood not in (Mood.FIXED, Mood.ATTACHED, Mood.ASSERTED):
        return None
    if len(symbols(link.right)) > 1 or len(split(link.right)[0]) > 1:
        return None
    letters = {atom.text for atom in all_atoms(link.right) if atom.kind in ("letter", "word")}
    symbol, *brackets = link.left
    if brackets:
        is_new = not (context.meaning(name) or symbol.primes or symbol.sup)
        defines = any(atom.text in letters for atom in brackets[0].parts[0]) and (is_new or not phrase.asserts)
    elif phrase.asserts:
        defines = bool(letters) and not (in_statement or context.about(name))
    else:
        is_variable = bool(context.local(name)) and not context.meaning(name)
        defines = not is_variable and (bool(letters) or phrase.mood is Mood.FIXED)
    return 0 if defines else None


def defined_name(link: Link, context: Context) -> str:
    """The name that the link would define, if it has the shape of a definition."""
    head, _ = head_and_body(link)
    if link.relation.text not in ("=", ":=", "=:") or not head or head[0].kind not in ("letter", "word"):
        return ""
    symbol, parameters = head[0], _parameters(head)
    if parameters is None or (symbol.kind == "word" and not _is_free(symbol.text)) or symbol.text.endswith("_bb"):
        return ""
    if _index(link, context):
        name = stem(symbol) if not parameters and _is_free(stem(symbol)) else f"{stem(symbol)}_"
    else:
        has_bar = any(each.text == "‖" for each in all_atoms(head))
        is_plain = name_of(symbol) and (not parameters or _is_free(name_of(symbol))) and not has_bar
        name = name_of(symbol) if is_plain else spelled_name(symbol)
    return name if name.isidentifier() and name not in RESERVED else ""


def meaning_of(link: Link, latex: str, context: Context) -> Meaning:
    """Raises InputError if the body cannot be read."""
    (head, body), name, index = head_and_body(link), defined_name(link, context), _index(link, context)
    parameters = (*index, *(_parameters(head) or ()))
    value = read_side(body, context.vocabulary(body, parameters, index), bound=parameters)
    if name in {part.name for part in walk(value) if isinstance(part, Call)} | free_names(value) - {*parameters}:
        raise Unreadable(head, "is defined in terms of itself")
    if value in (INFINITY, -INFINITY):
        raise Unreadable(head, "is not a number")
    definition = Definition(name, tuple(map(Variable, parameters)), (), value)
    parse_definition(f"{text(definition.head)} = {text(value)}")
    indexed = bool(index) and name == stem(head[0])
    spelling = "" if indexed or name == name_of(head[0]) else _source(head, latex)
    return Meaning(definition, spelling, indexed, explicit=link.relation.text != "=")


def _parameters(head: Row) -> tuple[str, ...] | None:
    if len(head) == 1:
        return ()
    if len(head) != 2 or head[1].text != "()" or head[1].has_scripts:
        return None
    cells = split(head[1].parts[0], (",", ";", "‖"))[0]
    names = tuple(name_of(cell[0]) if len(cell) == 1 and cell[0].kind == "letter" else "" for cell in cells)
    are_names = all(name.isidentifier() and name not in RESERVED for name in names)
    return names if are_names and len(set(names)) == len(names) else None


def _index(link: Link, context: Context) -> tuple[str, ...]:
    """The subscript, if it is a parameter: in `t_i = x_i / s`, and in `S_n = ...` if the paper has an `S_{n+1}`."""
    head, body = head_and_body(link)
    symbol = head[0]
    if len(symbol.sub) != 1 or symbol.sup or not name_of(symbol) or symbol.sub[0].text in (_parameters(head) or ()):
        return ()
    index = symbol.sub[0].text
    is_member = index_of(symbol) and any(atom.kind == "letter" and index_of(atom) == index for atom in all_atoms(body))
    return (index,) if is_member or (symbol.text, index) in context.shifted else ()


def _is_free(name: str) -> bool:
    """Whether the notation has no function of this name already."""
    with suppress(InputError):
        return isinstance(parse_expression(f"{name}(x)"), Call) and name not in ("sum", "prod", "sup", "inf", "int")
    return False


def _source(head: Row, latex: str) -> str:
    """The LaTeX that prints the head."""
    for equals in _EQUALS.finditer(latex):
        before = latex[max(0, equals.start() - LONGEST_SPELLING) : equals.start()]
        for start in reversed(list(_STARTS.finditer(before))):
            if lay_out(before[start.start() :]) == head:
                return before[start.start() :].strip()
    raise Unreadable(head, "is not a plain name")
