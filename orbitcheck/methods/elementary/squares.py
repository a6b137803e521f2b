"""A polynomial as a sum of squares, each times some hypotheses: a Gram matrix is guessed, and then made exact."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, combinations_with_replacement
from math import prod
from typing import NamedTuple

from flint import fmpq, fmpq_mat

from orbitcheck.formula.tree import ONE, Expr, Variable, apply, number
from orbitcheck.kernel.algebra import atom, is_call
from orbitcheck.kernel.polynomials import UNIT, Monomial, Polynomial, fraction, monomial, term, total, tree
from orbitcheck.kernel.signs import NULL
from orbitcheck.methods.elementary.steps import Goal, Site, Then
from orbitcheck.methods.elementary.sums import sum_plans

MOST_DEGREE, MOST_VARIABLES, MOST_ENTRIES, MOST_ROWS, MOST_REDUCTIONS = 8, 6, 700, 36, 4
_LARGEST_WEIGHT = 10**12  # Past this, floats have no digits left to guess with.


class Row(NamedTuple):
    """Of the Gram matrix, which has a block for each product of hypotheses."""

    hypotheses: tuple[Polynomial, ...]
    value: Polynomial


Entry = tuple[int, int]


def gram_plans(goal: Goal, site: Site) -> Iterator[Then]:
    """A second try has the next even degree; without hypotheses, by way of a positive factor."""
    variables = goal.polynomial.atoms()
    if not _is_plain(goal.polynomial, variables) or len(variables) > MOST_VARIABLES:
        return
    relations = [(each, signs) for each, signs in goal.region.relations if _is_plain(each, variables)]
    if all(_degree(each) == 1 for each, _ in relations) and not all(isinstance(each, Variable) for each in variables):
        return  # Without a curved hypothesis, other plans do better with functions.
    waves = [(each, apply("sin", each.arguments[0])) for each in variables if is_call(each, "cos")]
    relations += [(atom(cosine, 2) + atom(sine, 2) - term(1), NULL) for cosine, sine in waves if sine in variables]
    given, nulls = (tuple(each for each, signs in relations if (signs == NULL) == null) for null in (False, True))
    least = max(map(_degree, (goal.polynomial, *given, *nulls)))
    factor = term(1) if relations else total([term(1), *(atom(each, 2) for each in variables)])
    for divisor, degree in ((term(1), least), (factor, least + 2 - least % 2)):
        site.spend(4)
        if products := _sum_of_squares(goal.polynomial * divisor, given, nulls, degree):
            yield from sum_plans(goal, products, ONE if divisor == term(1) else tree(divisor), [])
            return


def _is_plain(polynomial: Polynomial, variables: Sequence[Expr]) -> bool:
    powers = [each for part in polynomial.terms for each in part]
    whole = all(base in variables and n.denominator == 1 and n > 0 for base, n in powers)
    return whole and 0 < _degree(polynomial) <= MOST_DEGREE


def _degree(polynomial: Polynomial) -> int:
    return max((int(sum(exponent for _, exponent in powers)) for powers in polynomial.terms), default=0)


def _is_homogeneous(polynomial: Polynomial) -> bool:
    return len({sum(dict(powers).values()) for powers in polynomial.terms}) == 1


def _monomials(variables: Sequence[Expr], degree: int) -> list[Polynomial]:
    """The constant comes last, so that a margin ends up as a square of its own."""
    choices = (each for size in range(degree, -1, -1) for each in combinations_with_replacement(variables, size))
    return [term(1, monomial((base, 1) for base in each)) for each in choices]


@lru_cache(maxsize=256)
def _sum_of_squares(
    target: Polynomial, given: tuple[Polynomial, ...], nulls: tuple[Polynomial, ...], degree: int
) -> list[list[Expr]] | None:
    variables = target.atoms()
    rows = [
        Row(chosen, each)
        for size in (0, 1, 2, 3)
        for chosen in combinations(given[:6], size)
        for each in _monomials(variables, (degree - sum(map(_degree, chosen))) // 2)
    ]
    if not nulls and all(map(_is_homogeneous, (target, *given))):
        rows = [row for row in rows if 2 * _degree(row.value) + sum(map(_degree, row.hypotheses)) == _degree(target)]
    multiples = [(each, null) for null in nulls for each in _monomials(variables, degree - _degree(null))]
    for _ in range(MOST_REDUCTIONS):
        if len(_entries(rows)) + len(multiples) > MOST_ENTRIES:
            return None
        free = [each * null for each, null in multiples]
        rows = _pruned(target, rows, free)
        if not 0 < len(rows) <= MOST_ROWS or not (guess := _guess(target, rows, free)):
            return None
        solutions, smaller = guess
        for values in solutions:
            if (products := _squares(rows, dict(zip(_entries(rows), values, strict=False)))) is not None:
                weighted = zip(multiples, values[len(values) - len(free) :], strict=True)
                return products + [
                    [tree(each * term(weight)) * tree(null)] for (each, null), weight in weighted if weight
                ]
        if len(smaller) == len(rows):
            break
        rows = smaller
    return None


def _entries(rows: Sequence[Row]) -> list[Entry]:
    pairs = combinations_with_replacement(range(len(rows)), 2)
    return [(i, j) for i, j in pairs if rows[i].hypotheses == rows[j].hypotheses]


def _columns(rows: Sequence[Row]) -> dict[Entry, Polynomial]:
    """What each entry contributes to the sum."""
    return {
        (i, j): prod(rows[i].hypotheses, start=rows[i].value * rows[j].value * term(1 + (i != j)))
        for i, j in _entries(rows)
    }


def _pruned(target: Polynomial, rows: list[Row], free: Sequence[Polynomial]) -> list[Row]:
    """Without the rows whose square has a term that nothing could cancel."""
    columns, kept = _columns(rows), set(range(len(rows)))
    while True:
        live = {entry: each for entry, each in columns.items() if kept.issuperset(entry)}
        mixed = [target, *free, *(each for (i, j), each in live.items() if i != j)]
        usable: set[Monomial] = {UNIT}.union(*(each.terms for each in mixed))
        signed = {i: {(powers, scale > 0) for powers, scale in live[i, i].terms.items()} for i in kept}
        seen = set().union(*signed.values())
        useless = {i for i in kept if any(m not in usable and (m, not sign) not in seen for m, sign in signed[i])}
        if not useless:
            return [rows[i] for i in sorted(kept)]
        kept -= useless


def _solutions(target: Polynomial, columns: Sequence[Polynomial]) -> fmpq_mat | None:
    """The weights of the columns that give the target: the first row plus any combination of the others."""
    parts = (*columns, target)
    monomials = dict.fromkeys(powers for each in parts for powers in each.terms)
    reduced, rank = fmpq_mat([[each.terms.get(powers, 0) for each in parts] for powers in monomials]).rref()
    pivots = {next(i for i, each in enumerate(row) if each): row for row in reduced.tolist()[:rank]}
    if len(columns) in pivots:
        return None
    indices = range(len(columns))
    others = [[-pivots[i][j] if i in pivots else int(i == j) for i in indices] for j in indices if j not in pivots]
    return fmpq_mat([[pivots[i][-1] if i in pivots else 0 for i in indices], *others])


def _guess(target: Polynomial, rows: list[Row], free: list[Polynomial]) -> tuple[list[list[fmpq]], list[Row]] | None:
    """Exact solutions near the most definite one, the simplest first; and the rows that span the range of that."""
    import numpy as np

    from orbitcheck.methods.elementary.semidefinite import most_definite, rational_range

    columns, scale = _columns(rows), max(map(abs, target.terms.values()))
    if (space := _solutions(target * term(1 / scale), [*columns.values(), *free])) is None:
        return None
    if max(map(abs, space.entries())) > _LARGEST_WEIGHT:
        return None
    pencil = np.zeros((space.nrows(), len(rows), len(rows)))
    above, below = zip(*columns, strict=True)
    pencil[:, above, below] = pencil[:, below, above] = np.array(space.tolist(), dtype=float)[:, : len(columns)]
    if (found := most_definite(pencil)) is None:
        return None
    weights, matrix = found
    rounded = [fmpq_mat([[1, *(fmpq(round(each * n), n) for each in weights)]]) for n in (12, 720, 720_000)]
    smaller = []
    for block in dict.fromkeys(row.hypotheses for row in rows):
        inside = [i for i, row in enumerate(rows) if row.hypotheses == block]
        smaller += [
            Row(block, total(term(weight) * rows[i].value for i, weight in zip(inside, vector, strict=True)))
            for vector in rational_range(matrix[np.ix_(inside, inside)])
        ]
    return [(each * space * scale).entries() for each in rounded], smaller


def _squares(rows: Sequence[Row], gram: dict[Entry, fmpq]) -> list[list[Expr]] | None:
    """Complete the square in one row after another. None unless the matrix is semidefinite."""
    products = []
    for index, row in enumerate(rows):
        pivot, line = gram[index, index], {j: each for (i, j), each in gram.items() if i == index and each}
        if line and pivot <= 0:
            return None
        for i, j in combinations_with_replacement(line, 2):
            gram[i, j] -= line[i] * line[j] / pivot
        if line:
            root = total(term(each / pivot) * rows[j].value for j, each in line.items())
            products.append([number(fraction(pivot)), tree(root) ** 2, *map(tree, row.hypotheses)])
    return products
