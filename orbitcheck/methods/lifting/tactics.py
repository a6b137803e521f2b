"""Which tactics a goal gets, and in what order."""

from orbitcheck.formula.sentence import Relation, Sentence
from orbitcheck.formula.tree import ZERO, Apply, Interval, Item, Over
from orbitcheck.kernel.lifting import logic, ranges
from orbitcheck.kernel.lifting.goals import INFINITE, defined, is_finite, operands
from orbitcheck.methods.lifting import extremes, gathering, guessing, lemmas, rearranging, totals
from orbitcheck.methods.lifting.abstraction import abstract, binders, indices, over_kind
from orbitcheck.methods.lifting.citations import cite, instances
from orbitcheck.methods.lifting.differences import by_cauchy_schwarz, by_mean_value
from orbitcheck.methods.lifting.envelopes import by_envelope, by_triangle
from orbitcheck.methods.lifting.integrals import dominate, evaluate_integral
from orbitcheck.methods.lifting.limits import evaluate_limit
from orbitcheck.methods.lifting.polynomials import size
from orbitcheck.methods.lifting.search import Search, Tactic, seems

LARGE = 30


def solve(search: Search, goal: Sentence, depth: int) -> bool:
    """A tactic that guesses is tried only while the depth lasts."""
    tactics = (each for each in _tactics(search, goal.relation) if depth > 0 or each not in _GUESSES)
    return any(tactic(search, goal, depth) for tactic in tactics)


def _tactics(search: Search, relation: Relation) -> list[Tactic]:
    if not is_finite(relation):
        return [cite, _finite, evaluate_limit, extremes.diverge, _split_at_an_end]
    if relation.left is relation.right:
        return [_defined]
    if relation.operator == "!=":
        return [cite, _nonzero, _signs, abstract] if binders(relation) else [abstract, cite, _nonzero]
    if relation.operator == "==":
        return _for_an_equation(relation)
    known: list[Tactic] = [_from_domain, cite, _subtract_exactly]
    if extremes.bounded(relation):
        cites_one = any(over_kind(each.relation, *ranges.UPPER, *ranges.LOWER) for each in search.cited)
        return known + [guessing.guess_from_citations] * cites_one + [extremes.bound_every_term]
    return known + _for_an_inequality(relation)


def _for_an_equation(relation: Relation) -> list[Tactic]:
    linear: list[Tactic] = [totals.normalise, abstract, gathering.gather]
    return [
        *(_algebra, cite, evaluate_limit, totals.evaluate_total, _subtract_exactly, guessing.guess_from_citations),
        *(_directly_termwise, _antisymmetry, evaluate_integral),
        *(reversed(linear) if over_kind(relation, "integral") else linear),
        *(rearranging.subtract_fact, guessing.choose_extreme),
    ]


def _for_an_inequality(relation: Relation) -> list[Tactic]:
    by_shape: list[Tactic] = [_equal_sides, evaluate_limit, evaluate_integral, by_mean_value, _monotone]
    by_shape += [guessing.guess_from_citations, by_cauchy_schwarz, by_triangle, _between_sums]
    by_shape += [by_envelope] * (size(relation) > LARGE)
    if not binders(relation):
        return [
            *(*by_shape, rearranging.cancel, abstract, by_envelope),
            *(_signs, rearranging.isolate, _inverse, rearranging.subtract_fact),
        ]
    return [
        *(*by_shape, guessing.guess_members, _signs, _directly_termwise, rearranging.cancel),
        *(abstract, by_envelope, _inverse, extremes.attain),
        *(gathering.gather, gathering.spare_one_term, rearranging.isolate, totals.normalise, rearranging.square),
        *(guessing.guess_telescoping, gathering.gather_pairs, gathering.choose_positive_term),
        *(rearranging.subtract_fact, guessing.choose_extreme, guessing.guess_from_domains, _take_logarithms),
    ]


def _finite(search: Search, goal: Sentence, depth: int) -> bool:
    sides = (goal.relation.left, goal.relation.right)
    return any(search.by(goal, depth, logic.below_infinity, side) for side in sides if side not in INFINITE)


def _split_at_an_end(search: Search, goal: Sentence, depth: int) -> bool:
    """A limit often takes another route when a parameter is 0."""
    spans = [(each.variable, each.domain) for each in goal.declarations if isinstance(each.domain, Interval)]
    tests = [Relation("==", variable, ZERO) for variable, span in spans if span.low is ZERO and span.includes_low]
    return any(search.by(goal, 0, logic.cases, test) for test in tests[:2])


def _defined(search: Search, goal: Sentence, depth: int) -> bool:
    expr = goal.relation.left
    if goal.relation.operator != "==":
        return search.by(goal, depth, logic.weaken, defined(expr))
    if search.by(goal, depth, logic.definedness):
        return True
    if isinstance(expr, Apply):
        return abstract(search, goal, depth)
    if any(expr in operands(fact) and search.by(goal, 0, logic.weaken, fact) for fact in instances(search, goal)):
        return True
    if isinstance(expr, Over) and expr.operator in ("sup", "inf"):
        return extremes.exists(search, goal, expr)
    if isinstance(expr, Over) and expr.operator == "integral":
        return evaluate_integral(search, goal, depth) or dominate(search, goal, expr)
    return evaluate_limit(search, goal, depth)


def _nonzero(search: Search, goal: Sentence, depth: int) -> bool:
    left, right = goal.relation.left, goal.relation.right
    strict = [Relation("<", *pair) for pair in ((left, right), (right, left))]
    return any(search.by(goal, depth, logic.weaken, each) for each in strict)


def _from_domain(search: Search, goal: Sentence, depth: int) -> bool:
    sides = (goal.relation.left, goal.relation.right)
    if any(isinstance(side, Item) and search.by(goal, 0, ranges.item_bound, side) for side in sides):
        return True
    wholes = [side for side in sides if isinstance(side, Over) and side.range.integer]
    return any(search.by(goal, 0, ranges.one_term, whole, at) for whole in wholes for at in indices(goal, whole.range))


def _algebra(search: Search, goal: Sentence, depth: int) -> bool:
    return search.by(goal, depth, logic.algebra)


def _equal_sides(search: Search, goal: Sentence, depth: int) -> bool:
    left, right = goal.relation.left, goal.relation.right
    return goal.relation.operator == "<=" and seems(goal, "==", left, right) and _algebra(search, goal, depth)


def _directly_termwise(search: Search, goal: Sentence, depth: int) -> bool:
    sums = [each for each in binders(goal.relation) if totals.is_sum(each)]
    return bool(sums) and search.by(goal, depth, ranges.termwise, sums[-1])


def _between_sums(search: Search, goal: Sentence, depth: int) -> bool:
    sides = (goal.relation.left, goal.relation.right)
    return all(map(totals.is_sum, sides)) and _directly_termwise(search, goal, depth)


def _subtract_exactly(search: Search, goal: Sentence, depth: int) -> bool:
    return rearranging.subtract_fact(search, goal, 0)


def _antisymmetry(search: Search, goal: Sentence, depth: int) -> bool:
    applies = bool(over_kind(goal.relation, *ranges.UPPER, *ranges.LOWER))
    return applies and lemmas.by_lemma(search, goal, depth, lemmas.ANTISYMMETRY)


def _signs(search: Search, goal: Sentence, depth: int) -> bool:
    return ZERO in (goal.relation.left, goal.relation.right) and lemmas.by_lemma(search, goal, depth, lemmas.SIGNS)


def _monotone(search: Search, goal: Sentence, depth: int) -> bool:
    return lemmas.by_lemma(search, goal, depth, lemmas.MONOTONE)


def _take_logarithms(search: Search, goal: Sentence, depth: int) -> bool:
    return lemmas.by_lemma(search, goal, 0, lemmas.LOGARITHMS)


def _inverse(search: Search, goal: Sentence, depth: int) -> bool:
    return lemmas.by_lemma(search, goal, depth, lemmas.INVERSES)


_GUESSES = {
    *(guessing.guess_from_citations, guessing.guess_from_domains, guessing.choose_extreme),
    *(rearranging.subtract_fact, by_mean_value, _split_at_an_end, _take_logarithms),
}
