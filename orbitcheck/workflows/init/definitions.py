"""Reads what a manuscript defines."""

import re
from contextlib import suppress

from orbitcheck.errors import InputError
from orbitcheck.formula.definitions import Definition, parse_definition
from orbitcheck.formula.parse import parse_expression
from orbitcheck.formula.substitution import free_names
from orbitcheck.formula.text import text
from orbitcheck.formula.tree import INFINITY, Call, Variable, walk
from orbitcheck.manuscript.formulas.atoms import Atom, Row, Unreadable, all_atoms, split
from orbitcheck.manuscript.formulas.layout import lay_out
from orbitcheck.manuscript.formulas.links import Link
from orbitcheck.manuscript.formulas.names import name_of
from orbitcheck.manuscript.formulas.relations import read_side
from orbitcheck.workflows.init.context import RESERVED, Context, spelled_name
from orbitcheck.workflows.init.facts import Meaning
from orbitcheck.workflows.init.shapes import index_of, stem

_EQUALS = re.compile(r":?=:?|\\coloneqq?|\\triangleq|\\equiv|\\overset|\\stackrel")
_STARTS = re.compile(r"\\[A-Za-z]+|\S")
LONGEST_HEAD = 80


def head_and_body(link: Link) -> tuple[Row, Row]:
    return (link.right, link.left) if link.relation.text == "=:" else (link.left, link.right)


def defined_name(link: Link) -> str:
    """The name that the link would define, if it has the shape of a definition."""
    head, _ = head_and_body(link)
    if link.relation.text not in ("=", ":=", "=:") or not head or head[0].kind not in ("letter", "word"):
        return ""
    symbol, parameters = head[0], _parameters(head)
    if parameters is None or (symbol.kind == "word" and not _is_free(symbol.text)) or symbol.text.endswith("_bb"):
        return ""
    if _is_indexed(link):
        return stem(symbol)
    name = name_of(symbol)
    is_plain = name and (not parameters or _is_free(name)) and not any(each.text == "‖" for each in all_atoms(head))
    name = name if is_plain else spelled_name(symbol)
    return name if name.isidentifier() and name not in RESERVED else ""


def meaning_of(link: Link, latex: str, context: Context) -> Meaning:
    """Raises InputError if the body cannot be read."""
    (head, body), name, indexed = head_and_body(link), defined_name(link), _is_indexed(link)
    parameters = (index_of(head[0]),) if indexed else _parameters(head) or ()
    vocabulary = context.vocabulary(body, parameters, parameters if indexed else ())
    value = read_side(body, vocabulary, bound=parameters)
    if name in {part.name for part in walk(value) if isinstance(part, Call)} | free_names(value) - {*parameters}:
        raise Unreadable(head, "is defined in terms of itself")
    if value in (INFINITY, -INFINITY):
        raise Unreadable(head, "is not a number")
    definition = Definition(name, tuple(map(Variable, parameters)), (), value)
    parse_definition(text(definition.head) + " = " + text(value))
    return Meaning(definition, "" if indexed or name == name_of(head[0]) else _source(head, latex), indexed)


def _parameters(head: Row) -> tuple[str, ...] | None:
    if len(head) == 1:
        return ()
    if len(head) != 2 or head[1].text != "()" or head[1].has_scripts:
        return None
    cells = split(head[1].parts[0], (",", ";", "‖"))[0]
    names = tuple(name_of(cell[0]) if len(cell) == 1 and cell[0].kind == "letter" else "" for cell in cells)
    are_names = all(name.isidentifier() and name not in RESERVED for name in names)
    return names if are_names and len(set(names)) == len(names) else None


def _is_indexed(link: Link) -> bool:
    """`t_i = x_i / s`, as opposed to `S_k = x_1 + … + x_k`."""
    head, body = head_and_body(link)
    index = index_of(head[0])
    return (
        len(head) == 1 and bool(index and name_of(head[0])) and any(_has_index(atom, index) for atom in all_atoms(body))
    )


def _has_index(atom: Atom, index: str) -> bool:
    return atom.kind == "letter" and index_of(atom) == index


def _is_free(name: str) -> bool:
    """Whether the notation has no function of this name already."""
    with suppress(InputError):
        return isinstance(parse_expression(f"{name}(x)"), Call) and name not in ("sum", "prod", "sup", "inf", "int")
    return False


def _source(head: Row, latex: str) -> str:
    """The LaTeX that prints the head."""
    for equals in _EQUALS.finditer(latex):
        before = latex[max(0, equals.start() - LONGEST_HEAD) : equals.start()]
        for start in reversed(list(_STARTS.finditer(before))):
            if lay_out(before[start.start() :]) == head:
                return before[start.start() :].strip()
    raise Unreadable(head, "is not a plain name")
