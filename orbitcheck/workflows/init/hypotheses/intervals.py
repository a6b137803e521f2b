"""Turns bounds on variables into the ends of their domains."""

from math import ceil, floor

from orbitcheck.formula.rational import rational_value
from orbitcheck.formula.sentence import Relation
from orbitcheck.formula.substitution import free_names
from orbitcheck.formula.tree import INFINITY, Apply, Expr, Interval, Node, Number, Variable, integers, number

Spans = dict[str, Interval]


def narrow(spans: Spans, relation: Relation, only_if_free: bool) -> bool:
    """Take in a bound by a number. Later ones come first, so one that would leave nothing is out of date."""
    if isinstance(relation.right, Variable) and not free_names(relation.left):
        relation = relation.mirrored
    name, end = str(relation.left), relation.right
    if name not in spans or relation.operator in ("==", "!=") or free_names(end):
        return False
    near, far = _ends(spans[name], relation)
    sign, (value, old, limit) = 1 if relation.operator[0] == "<" else -1, map(rational_value, (end, near, far))
    if value is not None and limit is not None and sign * value <= sign * limit:
        return True
    if near not in (INFINITY, -INFINITY):
        if only_if_free or value is None or old is None:
            return only_if_free or end is near
        if sign * value > sign * old or (value == old and _is_closed(relation)):
            return True
    spans[name] = _bounded(spans[name], relation)
    return True


def inherit(spans: Spans, relation: Relation) -> None:
    """`0 < a < b` makes b positive."""
    relation = relation.mirrored if relation.operator[0] == ">" else relation
    small, large = spans.get(str(relation.left)), spans.get(str(relation.right))
    if relation.operator[0] == "<" and small and large and large.low is -INFINITY:
        closed = small.includes_low and _is_closed(relation)
        spans[str(relation.right)] = Interval(small.low, large.high, closed, large.includes_high, False)


def bound_by_variables(spans: Spans, relation: Relation, scalars: set[str]) -> bool:
    """Make `t < 1/b` an end of t's domain, if that end is free and no domain comes to depend on itself."""
    for each in (relation, relation.mirrored):
        name, end = str(each.left), each.right
        if name not in spans or each.operator in ("==", "!=") or not free_names(end) <= scalars:
            continue
        near, _ = _ends(spans[name], each)
        if end is near and _is_closed(each):
            return True
        fits = not spans[name].integer or (_is_closed(each) and is_whole(end, spans))
        if fits and near in (INFINITY, -INFINITY) and not _depends(spans, end, name):
            spans[name] = _bounded(spans[name], each)
            return True
    return False


def as_integers(span: Interval, usual: Interval) -> Interval:
    """The whole numbers in it. An end that it leaves open is the usual one."""
    low, high = rational_value(span.low), rational_value(span.high)
    return integers(
        usual.low if low is None else number(ceil(low) if span.includes_low else floor(low) + 1),
        usual.high if high is None else number(floor(high) if span.includes_high else ceil(high) - 1),
    )


def is_whole(value: Expr, spans: Spans) -> bool:
    match value:
        case Variable(name):
            return name in spans and spans[name].integer
        case Apply("+" | "-" | "*" | "neg", arguments):
            return all(is_whole(each, spans) for each in arguments)
    return isinstance(value, Number) and value.value.denominator == 1


def _is_closed(bound: Relation) -> bool:
    return bound.operator[-1] == "="


def _ends(span: Interval, bound: Relation) -> tuple[Expr, Expr]:
    """The end that the bound is about, and the other."""
    return (span.high, span.low) if bound.operator[0] == "<" else (span.low, span.high)


def _bounded(span: Interval, bound: Relation) -> Interval:
    if bound.operator[0] == "<":
        return Interval(span.low, bound.right, span.includes_low, _is_closed(bound), span.integer)
    return Interval(bound.right, span.high, _is_closed(bound), span.includes_high, span.integer)


def _depends(spans: Spans, end: Node, name: str) -> bool:
    return any(each == name or _depends(spans, spans[each], name) for each in free_names(end) if each in spans)
