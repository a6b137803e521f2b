"""Bringing a whole relation under one sum or integral, so that it can be proved term by term."""

from collections.abc import Iterator
from contextlib import suppress
from functools import reduce
from itertools import combinations, permutations

from orbitcheck.errors import InputError
from orbitcheck.formula.derivative import differentiate
from orbitcheck.formula.sentence import Relation, Sentence
from orbitcheck.formula.substitution import free_names, substitute
from orbitcheck.formula.tree import ONE, ZERO, Apply, Expr, Interval, Item, Over, Variable, walk
from orbitcheck.kernel.lifting import logic, ranges
from orbitcheck.kernel.lifting.goals import opened, operands, replace, term, within
from orbitcheck.methods.lifting.abstraction import binders, indices, leaves
from orbitcheck.methods.lifting.citations import instances
from orbitcheck.methods.lifting.polynomials import (
    Polynomial,
    expression,
    gap_of,
    grouped,
    order,
    over,
    plus,
    polynomial,
    product,
    sides,
    times,
)
from orbitcheck.methods.lifting.search import Search, premises_of, seems
from orbitcheck.methods.lifting.totals import combination, count, is_sum, known_totals, summed

Terms = dict[Over, Polynomial]
POSITIVE, NOTHING = Relation("<", ZERO, ONE), Relation("==", ZERO, ZERO)


def _by_range(goal: Sentence) -> list[list[Over]]:
    """The goal's sums, largest first. A range that has been entered before is left alone, lest that never end."""
    groups: dict[object, list[Over]] = {}
    entered = [span for span in goal.domains.values() if isinstance(span, Interval) and span.integer]
    for whole in sorted(binders(goal.relation), key=order, reverse=True):
        if isinstance(whole, Over) and is_sum(whole) and entered.count(whole.range) < 2:
            groups.setdefault(ranges.interior(whole.range), []).append(whole)
    return list(groups.values())


def _linear(gap: Polynomial, sums: list[Over]) -> tuple[Terms, Polynomial]:
    """Each term's largest sum, with the other factors as its coefficient; and the terms that have none."""
    terms: Terms = {}
    rest: Polynomial = {}
    for monomial, value in gap.items():
        whole = next((each for each in sums if dict(monomial).get(each, 0) > 0), None)
        if whole is None:
            rest[monomial] = value
        else:
            terms[whole] = plus(terms.get(whole, {}), over({monomial: value}, ((whole, 1),)))
    return terms, rest


def _tangent(gap: Polynomial, sums: list[Over]) -> tuple[Terms, Polynomial]:
    """The gap's tangent plane as a function of the sums, which is how Jensen's inequality is proved."""
    names: dict[Expr, Expr] = {whole: Variable(f"[{place}]") for place, whole in enumerate(sums)}
    others = {each: Variable(f"[other {place}]") for place, each in enumerate(binders(expression(gap)))}
    function, back = replace(expression(gap), others | names), {name: old for old, name in (others | names).items()}
    terms: Terms = {
        whole: polynomial(replace(differentiate(function, Variable(str(names[whole]))), back)) for whole in sums
    }
    for whole, slope in terms.items():
        gap = plus(gap, times(slope, polynomial(whole)), -1)
    return terms, gap


def _weights(search: Search, goal: Sentence, like: Over) -> dict[Over, Expr]:
    """Sums of known value, over whose terms a constant can be spread."""
    weights = dict(reversed(known_totals(goal, like.range).items()))
    for fact in [*goal.assumptions, *instances(search, goal)]:
        for whole, value in ((fact.left, fact.right), (fact.right, fact.left)):
            similar = isinstance(whole, Over) and (whole.operator, whole.range) == (like.operator, like.range)
            if isinstance(whole, Over) and similar and fact.operator == "==" and not binders(value):
                weights[whole] = value
    return {whole: value for whole, value in weights.items() if value is not ZERO}


def _spread(terms: Terms, constant: Polynomial, weights: dict[Over, Expr]) -> Iterator[Terms]:
    def shared(base: Terms, whole: Over, amount: Polynomial) -> Terms:
        return base | {whole: plus(base.get(whole, {}), times(amount, polynomial(weights[whole], -1)))}

    plain = [shared(terms, whole, constant) for whole in weights] if constant else [terms]
    yield from plain
    yield from (tilted for each in plain for tilted in _tilted(each, weights))
    # Two sets of weights differ by a sum that is zero, which Gibbs' inequality needs.
    for first, second in permutations(weights, 2):
        for each in plain:
            yield shared(shared(each, first, polynomial(ONE)), second, polynomial(-ONE))
    half = times(constant, polynomial(ONE / 2))
    for first, second in combinations(weights, 2) if constant else ():
        yield shared(shared(terms, first, half), second, half)


def _tilted(terms: Terms, weights: dict[Over, Expr]) -> Iterator[Terms]:
    """Less the tangent line at the items' mean, where that is known."""
    item, counted = Variable("[item]"), next((whole for whole in weights if whole.body is ONE), None)
    for whole, total in weights.items():
        if counted and isinstance(whole.body, Item):
            mean = total / weights[counted]
            bodies = [
                expression(factor) * replace(term(each, item), {term(whole, item): item})
                for each, factor in terms.items()
            ]
            if any(
                isinstance(leaf, Item) and item.name in free_names(leaf) for body in bodies for leaf in leaves(body)
            ):
                continue
            with suppress(InputError):
                slope = polynomial(substitute(differentiate(reduce(Expr.__add__, bodies), item), {item.name: mean}))
                yield terms | {
                    whole: plus(terms.get(whole, {}), slope, -1),
                    counted: plus(terms.get(counted, {}), times(slope, polynomial(mean))),
                }


def _gathered(operator: str, terms: Terms) -> Relation:
    signed = {whole: sides(coefficient) for whole, coefficient in terms.items() if coefficient}
    left = [(negative, whole) for whole, (negative, positive) in signed.items() if positive is ZERO]
    right = [(expression(terms[whole]), whole) for whole, (_, positive) in signed.items() if positive is not ZERO]
    return Relation(operator, combination(left), combination(right))


def conclude_from(search: Search, goal: Sentence, fact: Relation) -> bool:
    """The goal has the gap of a relation that is proved."""
    return search.by(goal, 0, logic.combine, POSITIVE, fact, NOTHING)


def gather(search: Search, goal: Sentence, depth: int) -> bool:
    gap = gap_of(goal.relation)
    for sums in _by_range(goal):
        weights = _weights(search, goal, sums[0])
        splits = [_linear(gap, sums)]
        smooth = not any(
            isinstance(each, Apply) and each.operator in ("abs", "max", "min") and binders(each)
            for each in operands(goal.relation)
        )
        if goal.relation.operator != "==" and smooth and (tangent := _tangent(gap, sums)) != splits[0]:
            splits.append(tangent)
        for terms in (each for split in splits if split[0] for each in _spread(*split, weights)):
            fact = _gathered(goal.relation.operator, terms)
            if search.by(within(goal, fact), depth, ranges.termwise, sums[0]):
                _state_weights(search, goal, fact, weights)
                if conclude_from(search, goal, fact):
                    return True
    return False


def _state_weights(search: Search, goal: Sentence, fact: Relation, weights: dict[Over, Expr]) -> None:
    """Prove that the gathered form is the goal's gap, by putting in the weights' values."""
    identity = logic.combine(goal, POSITIVE, fact, NOTHING)[-1]

    def rewritten(current: Sentence, remaining: list[Over]) -> bool:
        if not remaining:
            return search.prove(current, 0)
        equation = (remaining[0], weights[remaining[0]])
        following = logic.rewrite(current, *equation)[-1]
        return rewritten(following, remaining[1:]) and search.by(current, 0, logic.rewrite, *equation)

    rewritten(identity, [whole for whole in weights if whole in binders(fact)])


def gather_pairs(search: Search, goal: Sentence, depth: int) -> bool:
    """A quadratic in sums is a symmetric double sum, as in Lagrange's proof of the Cauchy–Schwarz inequality."""
    for sums in _by_range(goal):
        like = sums[0]
        groups = grouped(gap_of(goal.relation), sums.__contains__)
        degrees = {sum(power for _, power in key) if all(power > 0 for _, power in key) else 3 for key in groups}
        if max(degrees, default=0) != 2 or not like.range.integer:
            continue
        once, first = opened(goal, like.range)
        second = opened(once, like.range)[1]
        for weight, value in _weights(search, goal, like).items():
            body: Expr = ZERO
            for key, coefficient in groups.items():
                factors = [(atom, ONE) for atom, power in key for _ in range(power)] + [(weight, value)] * 2
                (left, left_scale), (right, right_scale) = factors[:2]
                assert isinstance(left, Over) and isinstance(right, Over)
                pairs = term(left, first) * term(right, second) + term(left, second) * term(right, first)
                body += expression(coefficient) * pairs / (2 * left_scale * right_scale)
            double = summed(summed(expression(polynomial(body)), second, like), first, like)
            fact = Relation(goal.relation.operator, ZERO, double)
            inner = premises_of(within(goal, fact), ranges.termwise, like)
            plausible = inner and premises_of(inner[0], ranges.termwise, like) is not None
            if plausible and search.by(within(goal, fact), depth, ranges.termwise, like):
                return conclude_from(search, goal, fact)
    return False


def spare_one_term(search: Search, goal: Sentence, depth: int) -> bool:
    """A sum of terms that are not negative, once a multiple of their count is shared out, is at least any of them."""
    for sums in _by_range(goal):
        like = sums[0]
        terms, constant = _linear(gap_of(goal.relation), sums)
        if not terms or not like.range.integer:
            continue
        _, index = opened(goal, like.range)
        counted = free_names(like.range)
        multiple = {key: value for key, value in constant.items() if any(str(atom) in counted for atom, _ in key)}
        for shared in [{}, multiple] if multiple else [{}]:
            body = times(shared, polynomial(count(like.range), -1))
            for whole, coefficient in terms.items():
                body = plus(body, times(coefficient, polynomial(term(whole, index))))
            gathered = summed(expression(body), index, like)
            for at in indices(goal, like.range):
                fact = Relation("<=", term(gathered, at), gathered)
                left = plus(plus(constant, shared, -1), polynomial(fact.left))
                rest = Relation(goal.relation.operator, *sides(left))
                if premises_of(goal, logic.combine, POSITIVE, fact, rest) is None:
                    continue
                if search.by(within(goal, fact), depth, ranges.one_term, gathered, at) and search.shows(
                    goal, rest, depth
                ):
                    return search.by(goal, 0, logic.combine, POSITIVE, fact, rest)
    return False


def choose_positive_term(search: Search, goal: Sentence, depth: int) -> bool:
    """A weak bound on every term becomes strict at an index where a weight or an item is not zero."""
    for sums in _by_range(goal):
        like = sums[0]
        if goal.relation.operator != "<" or not like.range.integer or indices(goal, like.range):
            continue
        items = [part for part in walk(like.body) if isinstance(part, Item) and part.index is like.variable]
        for body in [*items, *(product(((item, 2),)) for item in items)]:
            weights = summed(body, like.variable, like)
            premises = premises_of(goal, ranges.choose, weights) if seems(goal, "<", ZERO, weights) else None
            if premises and spare_one_term(search, premises[1], 0) and search.by(goal, depth, ranges.choose, weights):
                return True
    return False
