"""Guessing a middle term: one side of the goal, with a part replaced by what is known to bound it."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache

from orbitcheck.formula.sentence import Relation, Sentence
from orbitcheck.formula.substitution import free_names, substitute
from orbitcheck.formula.tree import Apply, Expr, Interval, Item, Over, Variable, rebuild, walk
from orbitcheck.kernel.lifting import logic, ranges
from orbitcheck.kernel.lifting.goals import INFINITE, canonical, family_of, is_finite, opened, replace, term, within
from orbitcheck.methods.lifting.abstraction import binders, indices
from orbitcheck.methods.lifting.citations import completed, match, parts, replacements
from orbitcheck.methods.lifting.polynomials import size
from orbitcheck.methods.lifting.samples import is_supported
from orbitcheck.methods.lifting.search import Search, premises_of
from orbitcheck.methods.lifting.totals import count, summed

MOST_GUESSES = 40


def cited_values(cited: tuple[Sentence, ...], goal: Sentence, expr: Expr) -> Iterator[tuple[Sentence, Expr]]:
    for general in cited:
        for pattern, other in replacements(general.relation) if is_finite(general.relation) else ():
            found = match(pattern, expr)
            if found is not None and (values := completed(goal, general, found)) is not None:
                yield general, canonical(substitute(other, values))


def _plain_values(goal: Sentence, expr: Expr) -> Iterator[Expr]:
    for fact in goal.assumptions:
        yield from (other for pattern, other in replacements(fact) if pattern is expr and is_finite(fact))
    if isinstance(expr, Over) and expr.range.integer and expr.operator != "prod":
        yield from (term(expr, index) for index in indices(goal, expr.range))
    if isinstance(expr, Over) and expr.operator in ("max", "min"):
        yield Over("sum", expr.body, expr.variable, expr.range) / count(expr.range)
    if isinstance(expr, Over) and expr.operator in ("sup", "inf"):
        yield from (term(expr, Variable(name)) for name in sorted(free_names(expr.range)))
    if isinstance(expr, Item):
        each = family_of(goal, expr).each
        yield from (end for end in (each.high, each.low) if end not in INFINITE)


def _inside(goal: Sentence, whole: Over) -> tuple[Sentence, Variable, Expr]:
    inner, variable = opened(goal, whole.range)
    return inner, variable, term(whole, variable)


def _rebound(whole: Over, variable: Variable, body: Expr) -> Expr:
    if whole.operator in ranges.UPPER + ranges.LOWER and str(variable) not in free_names(body):
        return body
    return canonical(Over(whole.operator, body, variable, whole.range))


@lru_cache(maxsize=1 << 12)
def variants(cited: tuple[Sentence, ...], goal: Sentence, expr: Expr, plain: bool) -> list[Expr]:
    """The expression with one part replaced, outer parts first: by a citation, or else by a term or an end."""
    found = list(_plain_values(goal, expr)) if plain else [value for _, value in cited_values(cited, goal, expr)]
    if isinstance(expr, Apply) and expr.operator != "derivative":
        for place, argument in enumerate(expr.arguments):
            for other in variants(cited, goal, argument, plain):
                found.append(Apply(expr.operator, (*expr.arguments[:place], other, *expr.arguments[place + 1 :])))
    elif isinstance(expr, Over) and not plain:
        inner, variable, body = _inside(goal, expr)
        found += [_rebound(expr, variable, other) for other in variants(cited, inner, body, plain)]
    return found[:MOST_GUESSES]


def _all_replaced(cited: tuple[Sentence, ...], goal: Sentence, expr: Expr) -> Expr:
    """Every outermost part that a citation bounds by something smaller."""
    for _, value in cited_values(cited, goal, expr):
        if len(parts(value)) + 50 * len(binders(value)) < len(parts(expr)) + 50 * len(binders(expr)):
            return value
    if isinstance(expr, Over):
        inner, variable, body = _inside(goal, expr)
        return _rebound(expr, variable, _all_replaced(cited, inner, body))
    return rebuild(expr, lambda part: _all_replaced(cited, goal, part)) if isinstance(expr, Apply) else expr


def bounds(search: Search, goal: Sentence, expr: Expr, exactly: bool = False) -> list[Expr]:
    """What the citations make of an expression."""
    cited = tuple(each for each in search.cited if not exactly or each.relation.operator == "==")
    if not cited:
        return []
    guesses = [_all_replaced(cited, goal, expr), *variants(cited, goal, expr, False)]
    return [each for each in dict.fromkeys(guesses) if each is not expr]


def through(search: Search, goal: Sentence, depth: int, middle: Expr, near_left: bool) -> bool:
    """The link to the side that the middle term was made from should be easy."""
    operator, left, right = goal.relation.operator, goal.relation.left, goal.relation.right
    for easy, hard in [(operator, operator)] if operator != "<" else [("<=", "<"), ("<", "<=")]:
        links = (
            Relation(easy if near_left else hard, left, middle),
            Relation(hard if near_left else easy, middle, right),
        )
        premises = premises_of(goal, logic.chain, *links)
        if premises is None or (is_supported(goal) and not is_supported(premises[near_left])):
            continue
        if search.prove(premises[not near_left], 0) and search.prove(premises[near_left], max(depth - 1, 0)):
            return search.by(goal, 0, logic.chain, *links)
    return False


def _try_guesses(search: Search, goal: Sentence, depth: int, guess: Callable[[Expr], Iterable[Expr]]) -> bool:
    """Those that shrink the goal most come first."""
    sides = ((goal.relation.left, True), (goal.relation.right, False))
    guesses = [(size(each) - size(side), each, near) for side, near in sides for each in guess(side)]
    guesses = [each for each in guesses if each[0] <= 0 or not search.is_pursuing(each[1])]
    return any(through(search, goal, depth, each, near) for _, each, near in sorted(guesses, key=lambda each: each[0]))


def guess_from_citations(search: Search, goal: Sentence, depth: int) -> bool:
    return _try_guesses(search, goal, depth, lambda side: bounds(search, goal, side, goal.relation.operator == "=="))


def guess_from_domains(search: Search, goal: Sentence, depth: int) -> bool:
    return _try_guesses(search, goal, depth, lambda side: variants((), goal, side, True))


def guess_members(search: Search, goal: Sentence, depth: int) -> bool:
    """Put a term for the goal's only maximum or minimum. That costs no guess, since it cannot go on."""
    match binders(goal.relation):
        case [Over("max" | "min") as extreme] if extreme not in (goal.relation.left, goal.relation.right):
            terms = [term(extreme, index) for index in indices(goal, extreme.range)]
            return _try_guesses(
                search,
                goal,
                depth + 1,
                lambda side: [replace(side, {extreme: each}) for each in terms if binders(side)],
            )
    return False


def guess_telescoping(search: Search, goal: Sentence, depth: int) -> bool:
    """A closed form in the number of terms is the sum of its own differences."""
    left, right = goal.relation.left, goal.relation.right
    for whole, closed_form, near_left in ((left, right, False), (right, left, True)):
        match whole:
            case Over("sum", _, _, Interval(low, Variable(name))) if not _uses_items(whole) and not binders(
                closed_form
            ):
                index = opened(goal, whole.range)[1]
                now, before, start = (substitute(closed_form, {name: at}) for at in (index, index - 1, low - 1))
                steps = summed(now - before, index, whole)
                known = Relation("==", steps, closed_form - start)
                link = Relation("<=" if near_left else ">=", closed_form, steps + start)
                return (
                    steps is not whole
                    and search.by(within(goal, known), 0, ranges.telescope, steps, now)
                    and search.by(within(goal, link), 0, logic.rewrite, steps, known.right)
                    and through(search, goal, depth, steps + start, near_left)
                )
    return False


def _uses_items(expr: Expr) -> bool:
    return any(isinstance(each, Item) for each in walk(expr))


def choose_extreme(search: Search, goal: Sentence, depth: int) -> bool:
    """Name the index at which a maximum or minimum is attained."""
    for extreme in binders(goal.relation):
        if isinstance(extreme, Over) and extreme.operator in ("max", "min"):
            premises = premises_of(goal, ranges.choose, extreme)
            if premises and not any(each.left is extreme and each.operator == "==" for each in goal.assumptions):
                attained = premises[1].assumptions[-1]
                rewritten = logic.rewrite(premises[1], extreme, attained.right)[1]
                if search.prove(rewritten, depth - 1) and search.by(
                    premises[1], 0, logic.rewrite, extreme, attained.right
                ):
                    return search.by(goal, 0, ranges.choose, extreme)
    return False
