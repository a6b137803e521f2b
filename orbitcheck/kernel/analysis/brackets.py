"""A root by the intermediate value theorem: of the two sides of a `!=` claim, or of an assumed equation."""

from collections.abc import Mapping
from functools import reduce
from typing import Any

from flint import arb

from orbitcheck.formula.instance import instance, shape_names
from orbitcheck.formula.parse import parse_expression
from orbitcheck.formula.sentence import Relation, Sentence, is_elementary, membership
from orbitcheck.formula.substitution import free_names, substitute
from orbitcheck.formula.tree import ZERO, Apply, Expr, Interval, Over
from orbitcheck.kernel.analysis.bounds import Bounds, on_balls
from orbitcheck.kernel.analysis.enclosure import Enclosure
from orbitcheck.kernel.analysis.suprema import cover
from orbitcheck.kernel.balls import enclose
from orbitcheck.kernel.points import Point, Undefined, check_member
from orbitcheck.kernel.rejection import Rejected, require


def flattened(sentence: Sentence, point: Point) -> Sentence:
    return instance(sentence, {name: int(str(point[name])) for name in shape_names(sentence)})


def at_root(sentence: Sentence, point: Point, bracket: Mapping[str, Any], enclosure: Enclosure) -> Relation | None:
    """Show that the bracket holds a point of the domain, and give `enclosure` a ball for it.

    Returns the relation there, or None if that point is itself a root of a `!=` claim.
    """
    name, ends = bracket["variable"], [parse_expression(each) for each in bracket["ends"]]
    flat = flattened(sentence, point)
    others = list(flat.assumptions)
    equation = flat.relation if bracket["assumption"] is None else others.pop(bracket["assumption"])
    require(equation.operator == ("!=" if bracket["assumption"] is None else "=="), "there is no equation to solve")
    domain = flat.domains[name]
    require(isinstance(domain, Interval) and not domain.integer and len(ends) == 2, "a bracket is a real interval")
    for end in ends:
        check_member(Sentence(flat.declarations, tuple(others), flat.relation), {**point, name: end})
    fixed = {each: point[each] for each in flat.domains if each != name}
    enclosure.values[name] = enclose(ends[0], {}).union(enclose(ends[1], {}))
    for declaration in flat.declarations:
        assert isinstance(declaration.domain, Interval)
        others += membership(declaration.variable, declaration.domain) * (declaration.variable.name != name)
    for condition in (substitute(each, fixed) for each in others if name in free_names(each)):
        difference = Bounds.of(_values(condition.left - condition.right, enclosure))
        require(difference.shows(condition.operator, enclosure(ZERO)), f"{condition} may fail in the bracket")
    _check_sign_change(substitute(equation.left - equation.right, fixed), name, ends, enclosure)
    return None if bracket["assumption"] is None else substitute(flat.relation, fixed)


def _check_sign_change(difference: Expr, name: str, ends: list[Expr], enclosure: Enclosure) -> None:
    try:
        require(_values(difference, enclosure).is_finite(), "the equation is not shown to be continuous")
        first, second, zero = *(enclosure(substitute(difference, {name: end})) for end in ends), enclosure(ZERO)
    except Undefined:
        raise Rejected("the equation is undefined") from None
    crosses = any(first.shows(before, zero) and second.shows(after, zero) for before, after in ("<>", "><"))
    require(crosses, "the equation is not shown to change sign")


def _values(expr: Expr, enclosure: Enclosure) -> arb:
    """Finite only if the expression is defined and continuous on the bracket.

    Elementary functions are continuous where they are defined. So are their suprema and integrals over a
    compact range whose ends move continuously.
    """
    match expr:
        case _ if is_elementary(expr):
            return enclose(expr, enclosure.values)
        case Apply(operator, arguments):
            return on_balls(operator, *(_values(each, enclosure) for each in arguments))
        case Over("sup" | "inf" | "integral", body, _, span) if is_elementary(body):
            low, high, ends = _values(span.low, enclosure), _values(span.high, enclosure), enclosure.ends(expr)
            if ends and low < high:
                hull = reduce(arb.union, cover(ends[0], low.lower(), high.upper()))
                return hull * (high - low) if expr.operator == "integral" else hull
    return arb.nan()
