"""Formulas as JSON, with shared parts stored once, and their hashes."""

import hashlib
import json
from fractions import Fraction
from functools import lru_cache
from typing import Any

from orbitcheck.errors import InputError
from orbitcheck.formula.sentence import Declaration, Family, Relation, Sentence
from orbitcheck.formula.tree import Apply, Constant, Interval, Item, Limit, Node, Number, Over, Variable, walk

_KINDS = {
    kind.__name__: kind
    for kind in (
        Number,
        Constant,
        Variable,
        Item,
        Apply,
        Interval,
        Over,
        Limit,
        Relation,
        Family,
        Declaration,
        Sentence,
    )
}


def encode(root: Node) -> list[list[Any]]:
    """A row for each node, the root last. An integer is the row of a child; a number is a hexadecimal fraction."""
    rows = {node: row for row, node in enumerate(walk(root))}

    def stored(field: Any) -> Any:
        if isinstance(field, Fraction):
            return f"{field.numerator:x}/{field.denominator:x}"
        if isinstance(field, tuple):
            return [rows[child] for child in field]
        return rows[field] if isinstance(field, Node) else field

    return [[type(node).__name__, *map(stored, node.fields())] for node in rows]


def decode(rows: Any) -> Any:
    """The expanded formula that `encode` stored."""
    nodes: list[Node] = []

    def restored(field: Any) -> Any:
        if isinstance(field, list):
            return tuple(nodes[row] for row in field)
        return field if isinstance(field, str | bool) else nodes[field]

    try:
        for kind, *fields in rows:
            if kind == "Number":
                top, bottom = fields[0].split("/")
                nodes.append(Number(Fraction(int(top, 16), int(bottom, 16))))
            else:
                nodes.append(_KINDS[kind](*map(restored, fields)))
        return nodes[-1]
    except (LookupError, TypeError, ValueError, AttributeError, ZeroDivisionError):
        raise InputError("a stored formula is damaged") from None


@lru_cache(maxsize=1 << 14)
def digest(node: Node) -> str:
    return hashlib.sha256(json.dumps(encode(node)).encode()).hexdigest()[:32]
