"""Which tactics a goal gets, and in what order."""

from orbitcheck.formula.sentence import Relation, Sentence, is_elementary
from orbitcheck.formula.tree import ZERO, Apply, Item, Limit, Over
from orbitcheck.kernel.lifting import logic, ranges
from orbitcheck.kernel.lifting.goals import INFINITE, defined, is_finite, operands
from orbitcheck.methods.lifting import extremes, gathering, guessing, lemmas, rearranging, totals
from orbitcheck.methods.lifting.abstraction import abstract, binders, indices
from orbitcheck.methods.lifting.citations import cite, instances
from orbitcheck.methods.lifting.integrals import evaluate_integral
from orbitcheck.methods.lifting.limits import evaluate_limit
from orbitcheck.methods.lifting.search import Search, Tactic, seems


def solve(search: Search, goal: Sentence, depth: int) -> bool:
    return any(tactic(search, goal, depth) for tactic in _tactics(goal, depth))


def _tactics(goal: Sentence, depth: int) -> list[Tactic]:
    relation = goal.relation
    if not is_finite(relation):
        return [cite, _finite, evaluate_limit, extremes.diverge]
    if relation.left is relation.right:
        return [_defined]
    if relation.operator == "!=":
        return [cite, _nonzero, _signs, abstract]
    first: list[Tactic] = [_from_domain, cite]
    if relation.operator == "==":
        found = [*first, _algebra, evaluate_limit, totals.evaluate_total, _directly_termwise, _subtract_exactly]
        found += [evaluate_integral, _antisymmetry, totals.normalise, abstract, gathering.gather]
        return found + [guessing.guess_from_citations, rearranging.subtract_fact, guessing.choose_extreme] * (depth > 0)
    if extremes.bounded(relation):
        return [*first, _subtract_exactly, extremes.bound_every_term] + [guessing.guess_from_citations] * (depth > 0)
    found = [*first, _equal_sides, evaluate_limit, _subtract_exactly, _monotone]
    if binders(relation):
        found += [_signs, _directly_termwise, _inverse, rearranging.cancel, evaluate_integral, abstract, extremes.attain]
        found += [gathering.gather, gathering.spare_one_term, rearranging.isolate, totals.normalise]
        found += [gathering.gather_pairs, gathering.choose_positive_term]
    else:
        found += [rearranging.cancel, abstract, _signs, _inverse, rearranging.isolate]
    if depth > 0:
        found += [guessing.guess_from_citations, rearranging.subtract_fact, guessing.choose_extreme]
        found += [guessing.guess_from_domains] * bool(binders(relation))
    return found


def _finite(search: Search, goal: Sentence, depth: int) -> bool:
    sides = (goal.relation.left, goal.relation.right)
    return any(search.by(goal, depth, logic.below_infinity, side) for side in sides if side not in INFINITE)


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
    return evaluate_limit(search, goal, depth) if isinstance(expr, Limit) else evaluate_integral(search, goal, depth)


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


def _subtract_exactly(search: Search, goal: Sentence, depth: int) -> bool:
    return rearranging.subtract_fact(search, goal, 0)


def _antisymmetry(search: Search, goal: Sentence, depth: int) -> bool:
    extreme = any(isinstance(each, Over) and each.operator in ranges.UPPER + ranges.LOWER for each in binders(goal.relation))
    return extreme and lemmas.by_lemma(search, goal, depth, lemmas.ANTISYMMETRY)


def _signs(search: Search, goal: Sentence, depth: int) -> bool:
    return ZERO in (goal.relation.left, goal.relation.right) and lemmas.by_lemma(search, goal, depth, lemmas.SIGNS)


def _monotone(search: Search, goal: Sentence, depth: int) -> bool:
    """Only between sides that plainly have one shape."""
    left, right = goal.relation.left, goal.relation.right
    if not (isinstance(left, Apply) and isinstance(right, Apply)):
        return False
    alike = len(left.arguments) == 1 or any(a is b for a, b in zip(left.arguments, right.arguments, strict=False))
    worthwhile = alike or (bool(search.cited) and not is_elementary(goal.relation))
    return worthwhile and lemmas.by_lemma(search, goal, depth, lemmas.MONOTONE)


def _inverse(search: Search, goal: Sentence, depth: int) -> bool:
    return lemmas.by_lemma(search, goal, depth, lemmas.INVERSES)
