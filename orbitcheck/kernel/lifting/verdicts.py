"""The goals that a verdict on a sentence rests on."""

from collections.abc import Collection, Mapping

from orbitcheck.formula.instance import instance, shape_names
from orbitcheck.formula.rational import rational_value
from orbitcheck.formula.sentence import OPPOSITE, Relation, Sentence
from orbitcheck.formula.substitution import free_names, substitute
from orbitcheck.formula.tree import ZERO, Apply, Expr, Interval, Limit, Node, Over, number, walk
from orbitcheck.kernel.lifting.goals import (
    INFINITE,
    SIGNS,
    canonical,
    closed,
    defined,
    each_within,
    is_finite,
    member,
    within,
)
from orbitcheck.kernel.lifting.limits import Approach
from orbitcheck.kernel.rejection import Rejected, require


def domain_of(sentence: Sentence) -> Sentence:
    return Sentence(sentence.declarations, sentence.assumptions, defined(ZERO))


def to_prove(sentence: Sentence) -> list[Sentence]:
    """The rules read an assumption as saying that all its parts are numbers. Where it may say less, that is a goal."""
    goal = closed(sentence)
    unclear = [each for each in goal.assumptions if any(map(_may_be_no_number, walk(each)))]
    plain = Sentence(goal.declarations, tuple(each for each in goal.assumptions if each not in unclear), goal.relation)
    return [goal, *each_within(plain, *(defined(side) for each in unclear for side in (each.left, each.right)))]


def _may_be_no_number(part: Node) -> bool:
    match part:
        case Apply("derivative") | Limit() | Over("sup" | "inf" | "integral"):
            return True
    return False


def to_refute(sentence: Sentence, negation: Relation) -> list[Sentence]:
    """The negation is the opposite relation, or says that one side of the claim is infinite."""
    claim = closed(sentence).relation
    goals = to_prove(Sentence(sentence.declarations, sentence.assumptions, negation))
    if canonical(negation) is canonical(Relation(OPPOSITE[claim.operator], claim.left, claim.right)):
        return goals
    require(negation.operator == "==" and negation.right in INFINITE, "not a negation of the claim")
    other, sign = {claim.left: (claim.right, -1), claim.right: (claim.left, 1)}[canonical(negation.left)]
    contradicts = sign * INFINITE[negation.right] not in SIGNS[claim.operator] and other is not negation.right
    require(contradicts, "the infinite value agrees with the claim")
    return goals if other in INFINITE else [*goals, within(goals[0], defined(other))]


def at_sizes(sentence: Sentence, point: Mapping[str, Expr]) -> Sentence:
    sizes = {name: rational_value(point[name]) for name in shape_names(sentence)}
    whole = {name: int(size) for name, size in sizes.items() if size is not None and size.denominator == 1}
    require(len(whole) == len(sizes), "a size or an index is not a whole number")
    return closed(instance(sentence, whole))


def for_all_constants(sized: Sentence, constants: Collection[str], point: Mapping[str, Expr]) -> Sentence:
    """The sentence with only the constants left as variables."""
    values = {name: point[name] for name in sized.domains if name not in constants}
    declarations = (substitute(each, values) for each in sized.declarations if each.variable.name in constants)
    return closed(Sentence(tuple(declarations), (), defined(ZERO)))


def to_defeat_constants(
    sentence: Sentence,
    constants: Mapping[str, Collection[str]],
    point: Mapping[str, Expr],
    *arguments: Expr,
) -> list[Sentence]:
    """Whatever the constants, the claim fails once one variable, which they may not depend on, nears a target.

    The others stay at the point. Over a positive scale, the gap between the sides has a limit of the wrong sign.
    """
    moving, like, edge, scale, value = arguments
    require(set(constants).isdisjoint(shape_names(sentence)), "a constant is a size or an index")
    sized = at_sizes(sentence, point)
    held = {name for names in constants.values() for name in names}.union(constants)
    held = held.union(*(free_names(sized.domains[name]) for name in constants))
    if not isinstance(like, Limit) or not held.isdisjoint({str(moving), str(moving).partition("[")[0]}):
        raise Rejected("the variable that moves is one that a constant may depend on")
    goal = for_all_constants(sized, constants, point)
    approach = Approach(goal, like)
    values = {name: point[name] for name in sized.domains if name not in constants} | {str(moving): approach.variable}
    near = [Relation("<", ZERO, scale), *(substitute(each, values) for each in sized.assumptions)]
    for name, domain in sized.domains.items():
        if name not in constants and isinstance(domain, Interval):
            near += member(goal, values[name], substitute(domain, values))
    claim = substitute(sized.relation, values)
    require(is_finite(claim), "the claim does not compare numbers")
    sign = number(INFINITE[value]) if value in INFINITE else value
    fails = {"<": "<", "<=": "<", "==": "!="}[claim.operator]
    limit = approach.tends((claim.right - claim.left) / scale, value)
    return [limit, within(goal, Relation(fails, sign, ZERO)), *approach.eventually(edge, *near)]
