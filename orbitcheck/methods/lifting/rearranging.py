"""Moving terms and factors across a relation, and subtracting a multiple of a known one."""

from collections.abc import Iterator

from orbitcheck.formula.sentence import Relation, Sentence
from orbitcheck.formula.tree import ZERO, Apply, Expr, Item, Over
from orbitcheck.kernel.lifting import logic
from orbitcheck.kernel.lifting.goals import is_finite, within
from orbitcheck.methods.lifting.abstraction import binders
from orbitcheck.methods.lifting.citations import instances
from orbitcheck.methods.lifting.gathering import NOTHING, conclude_from
from orbitcheck.methods.lifting.lemmas import SQUARES, by_lemma
from orbitcheck.methods.lifting.polynomials import (
    Polynomial,
    atoms,
    expression,
    gap_of,
    in_atom,
    over,
    plus,
    polynomial,
    product,
    sides,
    times,
)
from orbitcheck.methods.lifting.samples import is_sampled
from orbitcheck.methods.lifting.search import Search, likely_signs, premises_of, seems
from orbitcheck.methods.lifting.totals import normal

MOST_TERMS = 12
_PEELED = ("log", "abs", "sqrt", "max", "min", "sup", "inf")


def _scaled(search: Search, goal: Sentence, depth: int, factor: Expr, left: Expr, right: Expr) -> bool:
    """The goal's gap is `factor * (right - left)`."""
    operator = goal.relation.operator
    for sign in likely_signs(goal, factor):
        if operator == "<" and sign.operator in ("<=", ">="):
            continue
        size, fact = (sign.right, (left, right)) if "<" in sign.operator else (-factor, (right, left))
        relations = Relation("<" if operator == "<" else "<=", ZERO, size), Relation(operator, *fact), NOTHING
        premises = premises_of(goal, logic.combine, *relations)
        if (
            premises is None
            or premises[1] is goal
            or not (search.prove(premises[0], 0) and search.prove(premises[3], 0))
        ):
            return False
        return search.prove(premises[1], depth) and search.by(goal, 0, logic.combine, *relations)
    return False


def cancel(search: Search, goal: Sentence, depth: int) -> bool:
    """Divide by the items and sums that are common factors, and clear those that are denominators."""
    gap = gap_of(goal.relation)
    wholes = [atom for atom in reversed(atoms(gap)) if isinstance(atom, Item) or binders(atom)]
    lowest = ((atom, min(in_atom(gap, atom))) for atom in wholes)
    common = tuple((atom, power) for atom, power in lowest if power and (len(gap) > 1 or power < 0))
    return (
        bool(common)
        and len(gap) <= MOST_TERMS
        and _scaled(search, goal, depth, product(common), *sides(over(gap, common)))
    )


def isolate(search: Search, goal: Sentence, depth: int) -> bool:
    """Put on one side a part that can then be taken apart."""
    gap = gap_of(goal.relation)
    for atom in atoms(gap)[:2]:
        if not (isinstance(atom, Apply | Over) and atom.operator in _PEELED):
            continue
        if atom is not atoms(gap)[0] and not (isinstance(atom, Over) and atom.operator in ("sup", "inf")):
            continue
        if not binders(atom) and sum(getattr(each, "operator", "") == "log" for each in atoms(gap)) < 2:
            continue
        powers = in_atom(gap, atom)
        if set(powers) <= {0, 1} and atom not in (goal.relation.left, goal.relation.right):
            factor = expression(powers[1])
            bound = expression(times(plus({}, powers.get(0, {}), -1), polynomial(factor, -1)))
            if _scaled(search, goal, depth, factor, bound, atom):
                return True
    return False


def square(search: Search, goal: Sentence, depth: int) -> bool:
    """When the larger side is a product with roots of sums."""
    left, right = sides(gap_of(goal.relation))
    roots = [each for each in atoms(polynomial(right)) if isinstance(each, Apply) and each.operator == "sqrt"]
    if len(polynomial(right)) != 1 or not any(map(binders, roots)):
        return False
    fact = Relation(goal.relation.operator, left, right)
    squares = Relation(fact.operator, left**2, right**2)
    expanded = Relation(fact.operator, *sides(gap_of(squares)))
    if not (search.shows(goal, expanded, depth) and conclude_from(search, within(goal, squares), expanded)):
        return False
    return by_lemma(search, within(goal, fact), 0, SQUARES) and conclude_from(search, goal, fact)


def _multiples(gap: Polynomial, known: Polynomial) -> Iterator[Polynomial]:
    """Factors by which a large part of the known gap cancels one of the goal's."""
    shared = [atom for atom in atoms(known) if atom in atoms(gap)]
    for atom in shared[:2]:
        theirs, ours = in_atom(known, atom), in_atom(gap, atom)
        for power in sorted(theirs.keys() & ours.keys() - {0}, reverse=True)[:1]:
            if len(theirs[power]) == 1:
                yield over(ours[power], *next(iter(theirs[power].items())))
            else:
                lead = next(iter(theirs[power].items()))
                yield from (over(dict([each]), *lead) for each in list(ours[power].items())[:3])


def _combinations(search: Search, goal: Sentence, depth: int) -> Iterator[tuple[Relation, Relation, Polynomial]]:
    """A factor, a known relation, and what is left of the goal's gap."""
    cited, assumed = instances(search, goal), [each for each in goal.assumptions if binders(each) and is_finite(each)]
    normalised = (cited * (depth > 0) + assumed) * bool(binders(goal.relation))
    for form, facts in ((lambda expr: expr, cited + assumed), (lambda expr: normal(goal, expr), normalised)):
        if not facts:
            continue
        gap = polynomial(form(logic.gap(goal.relation)))
        for fact in facts:
            known = polynomial(form(logic.gap(fact)))
            for factor in _multiples(gap, known):
                if not is_sampled(goal, scale := expression(factor)):
                    continue
                strict = goal.relation.operator == "<" and seems(goal, "<", ZERO, scale)
                if fact.operator == "==" and not seems(goal, "<=", ZERO, scale):
                    scale, fact_used = -scale, Relation("==", fact.right, fact.left)
                else:
                    fact_used = fact
                yield Relation("<" if strict else "<=", ZERO, scale), fact_used, plus(gap, times(factor, known), -1)


def subtract_fact(search: Search, goal: Sentence, depth: int) -> bool:
    """Without a guess to spend, only a multiple that leaves nothing."""
    operator = goal.relation.operator
    for factor, fact, left in dict.fromkeys((a, b, expression(c)) for a, b, c in _combinations(search, goal, depth)):
        if depth == 0 and left is not ZERO:
            continue
        enough = operator == "<" and factor.operator == fact.operator == "<"
        rest = Relation("<=" if enough else operator, *sides(polynomial(left)))
        if (
            premises_of(goal, logic.combine, factor, fact, rest) is not None
            and search.shows(goal, fact)
            and search.shows(goal, rest, max(depth - 1, 0))
            and search.by(goal, 0, logic.combine, factor, fact, rest)
        ):
            return True
    return False
