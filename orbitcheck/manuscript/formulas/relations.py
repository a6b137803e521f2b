"""Reads a link as a relation or as a definition."""

from functools import lru_cache

from orbitcheck.errors import InputError
from orbitcheck.formula.definitions import Definition
from orbitcheck.formula.parse import enforce_limits
from orbitcheck.formula.sentence import Relation
from orbitcheck.formula.tree import Call, Expr, Item, Limit, Variable
from orbitcheck.manuscript.formulas.atoms import Atom, Row, Unreadable, split, written
from orbitcheck.manuscript.formulas.expressions import Reader
from orbitcheck.manuscript.formulas.links import Link
from orbitcheck.manuscript.formulas.names import name_of
from orbitcheck.manuscript.formulas.operators import approach
from orbitcheck.manuscript.formulas.ranges import bound_variable
from orbitcheck.manuscript.formulas.symbols import COMPARISONS
from orbitcheck.manuscript.formulas.vocabulary import Vocabulary

_OPERATORS = COMPARISONS | {"→": "=="}
_BOUNDED_BY = {"sup": "≤", "max": "≤", "inf": "≥", "min": "≥"}


def operator_of(link: Link) -> str:
    """The tree's operator, or "" if it has none for this relation. A label such as (a) over a relation is ignored."""
    relation = link.relation
    if not relation.has_scripts:
        return _OPERATORS.get(relation.text, "")
    label = written(relation.sub + relation.sup)
    in_law = relation.text == "=" and label == "(d)"
    is_remark = label == "def" or (label.startswith("(") and label.endswith(")") and not in_law)
    return COMPARISONS.get(relation.text, "") if is_remark else ""


def read_relation(link: Link, vocabulary: Vocabulary, like: Limit | None = None) -> Relation:
    """An arrow that is printed without "as x → a" is read as the same kind of limit as `like`."""
    operator, symbol = operator_of(link), link.relation.text
    if not operator:
        raise Unreadable(link.relation if link.asserts else link.left, "is not a relation between numbers")
    if symbol != "→":
        left = read_side(link.left, vocabulary, _is_bounded(link.left, symbol))
        right = read_side(link.right, vocabulary, _is_bounded(link.right, {"≤": "≥", "≥": "≤"}.get(symbol, "")))
        return Relation(operator, left, right)
    if link.approach:
        variable, target, side = approach(Reader(vocabulary), link.approach)
    elif like:
        variable, target, side = like.variable, like.target, like.side
    else:
        raise Unreadable(link.relation, "does not say what tends to what")
    body = read_side(link.left, vocabulary, bound=(variable.name,))
    return Relation("==", Limit(body, variable, target, side), read_side(link.right, vocabulary))


def _is_bounded(side: Row, relation: str) -> bool:
    return bool(side) and _BOUNDED_BY.get(side[0].text) == relation


def read_side(row: Row, vocabulary: Vocabulary, bounded: bool = False, bound: tuple[str, ...] = ()) -> Expr:
    outcome = _read_side(row, vocabulary, bounded, bound)
    if isinstance(outcome, InputError):
        raise outcome.with_traceback(None)
    return outcome


@lru_cache(maxsize=1 << 14)
def _read_side(row: Row, vocabulary: Vocabulary, bounded: bool, bound: tuple[str, ...]) -> Expr | InputError:
    reader = Reader(vocabulary, bound)
    reader.bounded_side = row if bounded else ()
    try:
        return reader.expression(row)
    except InputError as error:
        return error


def read_definition(link: Link, vocabulary: Vocabulary, like: Definition | None = None) -> Definition:
    """The definition of what `like` defines, or without it, of the name on the left."""
    if link.relation.text not in ("=", ":=", "=:") or not operator_of(link):
        raise Unreadable(link.relation if link.asserts else link.left, "does not define anything")
    head, body = (link.right, link.left) if link.relation.text == "=:" else (link.left, link.right)
    name, parameters = (like.name, head_parameters(head, vocabulary, like)) if like else _new_head(head)
    if len(set(parameters)) < len(parameters):
        raise Unreadable(head, "repeats a parameter")
    binds = like.binds if like else ()
    value = read_side(body, vocabulary, bound=tuple(each.name for each in parameters))
    enforce_limits(value)
    return Definition(name, parameters, binds, value)


def head_parameters(head: Row, vocabulary: Vocabulary, like: Definition) -> tuple[Variable, ...]:
    """The parameters as printed, if this is the left side of a definition of what `like` defines."""
    value = read_side(head, vocabulary.opened)
    arguments = value.arguments if isinstance(value, Call) else (value.index,) if isinstance(value, Item) else ()
    parameters = tuple(each for each in arguments if isinstance(each, Variable))
    heads: list[Expr] = [Call(like.name, parameters, 0) if parameters else Variable(like.name)]
    heads += [Item(Variable(like.name), each) for each in parameters[:1]]
    if value not in heads or len(parameters) != len(like.parameters):
        raise Unreadable(head, f"is not {like.head}")
    return parameters


def _new_head(head: Row) -> tuple[str, tuple[Variable, ...]]:
    symbol, *rest = head or (Atom("other", ""),)
    is_call = len(rest) == 1 and rest[0].text == "()" and not rest[0].has_scripts
    if not name_of(symbol).isidentifier() or (rest and not is_call):
        raise Unreadable(head, "is not a name, with or without parameters")
    return name_of(symbol), tuple(map(bound_variable, split(rest[0].parts[0])[0])) if rest else ()
