"""Exact answers at one point: signs, truth, membership of a domain, and witnesses."""

from collections.abc import Mapping

from flint import ctx

from orbitcheck.formula.instance import instance, shape_names
from orbitcheck.formula.parse import parse_expression
from orbitcheck.formula.rational import rational_value
from orbitcheck.formula.sentence import Relation, Sentence, membership
from orbitcheck.formula.substitution import free_names, substitute
from orbitcheck.formula.tree import Apply, Expr, Interval, walk
from orbitcheck.kernel.balls import enclose
from orbitcheck.kernel.context import PRECISION, Context
from orbitcheck.kernel.primitives import is_doubtful, primitive
from orbitcheck.kernel.rejection import Rejected, require
from orbitcheck.kernel.signs import NEGATIVE, OF_RELATION, of_ball

Point = Mapping[str, Expr]


class Undefined(Rejected):
    """Shown exactly to have no value."""


def sign(expr: Expr) -> int | None:
    """Of an elementary expression without variables. None if it cannot be told."""
    require(not free_names(expr), "a variable has no value")
    with ctx.workprec(PRECISION):
        signs, context = of_ball(enclose(expr, {})), Context()
        if len(signs) > 1 and _is_defined(expr, context):
            signs = context.signs(primitive(expr))
    return min(signs) if len(signs) == 1 else None


def _is_defined(expr: Expr, context: Context) -> bool:
    """False if it cannot be told, as for 0^0, or for a derivative whose rule alone is undefined."""
    for node in walk(expr):
        if not isinstance(node, Apply) or context.is_defined(primitive(node)):
            continue
        if derivatives := [each for each in walk(expr) if isinstance(each, Apply) and each.operator == "derivative"]:
            for each in derivatives:
                _is_defined(each.arguments[1], context)
            return False
        part, needed = context.missing(primitive(node))[0]
        if not context.signs(part) & needed and (not is_doubtful(node) or _is_fractional_power(node, context)):
            raise Undefined(f"{node} is undefined")
        return False
    return True


def _is_fractional_power(power: Apply, context: Context) -> bool:
    base, exponent = power.arguments
    value = enclose(exponent, {})
    return context.signs(primitive(base)) == NEGATIVE and value.is_finite() and not value.contains_integer()


def truth(relation: Relation) -> bool | None:
    found = sign(relation.left - relation.right)
    return None if found is None else found in OF_RELATION[relation.operator]


def read_point(texts: Mapping[str, str]) -> dict[str, Expr]:
    return {name: parse_expression(text) for name, text in texts.items()}


def at_point(sentence: Sentence, point: Point) -> Relation:
    """The relation at a point that is shown to lie in the domain and to meet the assumptions."""
    sentence = instance(sentence, {name: _whole(point[name]) for name in shape_names(sentence)})
    required = list(sentence.assumptions)
    values = {name: point[name] for name in sentence.domains}
    for declaration in sentence.declarations:
        value, domain = values[declaration.variable.name], declaration.domain
        require(isinstance(domain, Interval) and sign(0 * value) == 0, "a coordinate is not a real number")
        assert isinstance(domain, Interval)
        if domain.integer:
            _whole(value)
        required += membership(value, domain)
    for relation in required:
        try:
            require(truth(substitute(relation, values)), f"the point is not shown to satisfy {relation}")
        except Undefined:
            raise Rejected(f"{relation} is undefined at the point") from None
    return substitute(sentence.relation, values)


def check_member(sentence: Sentence, point: Point) -> None:
    at_point(sentence, point)


def check_witness(sentence: Sentence, point: Point) -> None:
    relation = at_point(sentence, point)
    try:
        require(truth(relation) is False, "the claim is not shown to fail at the point")
    except Undefined:
        return


def _whole(expr: Expr) -> int:
    value = rational_value(expr)
    if value is None or value.denominator != 1:
        raise Rejected(f"{expr} is not a whole number")
    return int(value)
