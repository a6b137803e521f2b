"""The goal as a combination of the hypotheses and their products, found by an exact linear program."""

from collections.abc import Iterator
from itertools import combinations_with_replacement

from flint import fmpq

from orbitcheck.formula.tree import ONE, number
from orbitcheck.kernel.polynomials import UNIT, Polynomial, fraction, term, tree
from orbitcheck.kernel.signs import NONNEGATIVE, NULL, POSITIVE
from orbitcheck.methods.elementary.steps import Goal, Site, Then
from orbitcheck.methods.elementary.sums import sum_plans

MOST_ENTRIES = 1_500
_LEAST_WEIGHT = fmpq(1, 2**20)


def combination_plans(goal: Goal, site: Site, products: bool) -> Iterator[Then]:
    context = goal.region.context
    given = [each * term(side) for each, signs in goal.region.relations for side in (1, -1)[: 1 + (signs == NULL)]]
    if sum(len(each.atoms()) > 1 for each in given) < (1 if products else 2):
        return
    columns = {each: [tree(each)] for each in given}
    if products:
        columns |= {a * b: [tree(a), tree(b)] for a, b in combinations_with_replacement(given[:12], 2)}
    rows = list(
        dict.fromkeys([UNIT, *(powers for each in (goal.polynomial, *columns) for powers, _ in each.ordered())])
    )
    columns |= {each: [tree(each)] for powers in rows if context.shows(tree(each := term(1, powers)), NONNEGATIVE)}
    if len(rows) * len(columns) > MOST_ENTRIES:
        return
    strict = [each for each, parts in columns.items() if all(context.shows(part, POSITIVE) for part in parts)]
    for forced in strict[-6:] if goal.is_strict else [Polynomial()]:
        site.spend(len(rows) * len(columns) / 200)
        target = goal.polynomial - forced * term(_LEAST_WEIGHT)
        weights = _nonnegative_solution(
            [[each.terms.get(powers, fmpq()) for each in (*columns, target)] for powers in rows]
        )
        if weights is not None:
            found = [
                (weights.get(i, 0) + _LEAST_WEIGHT * int(each == forced), columns[each])
                for i, each in enumerate(columns)
            ]
            yield from sum_plans(
                goal, [[number(fraction(weight)), *parts] for weight, parts in found if weight], ONE, []
            )
            return


def _nonnegative_solution(rows: list[list[fmpq]]) -> dict[int, fmpq] | None:
    """The first phase of the simplex method, with Bland's rule. Each row ends with its right-hand side."""
    rows = [row if row[-1] >= 0 else [-each for each in row] for row in rows]
    basis = list(range(-len(rows), 0))
    rows.append([sum(column) for column in zip(*rows, strict=True)])
    while rows[-1][-1]:
        entering = next((column for column, gain in enumerate(rows[-1][:-1]) if gain > 0), None)
        if entering is None:
            return None
        ratios = [(row[-1] / row[entering], basis[i], i) for i, row in enumerate(rows[:-1]) if row[entering] > 0]
        leaving = min(ratios)[2]
        pivot = [each / rows[leaving][entering] for each in rows[leaving]]
        rows = [
            [a - row[entering] * b for a, b in zip(row, pivot, strict=True)] if row[entering] else row for row in rows
        ]
        rows[leaving], basis[leaving] = pivot, entering
    return {column: row[-1] for column, row in zip(basis, rows, strict=False) if column >= 0}
