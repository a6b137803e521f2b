"""Lipschitz bounds, by the mean value theorem and the Cauchy–Schwarz inequality."""

from orbitcheck.formula.sentence import Relation, Sentence
from orbitcheck.formula.tree import Apply, Item, Over, Variable, walk
from orbitcheck.kernel.lifting import calculus, logic, ranges
from orbitcheck.kernel.lifting.goals import canonical, within
from orbitcheck.kernel.rejection import Rejected
from orbitcheck.methods.lifting.abstraction import binders
from orbitcheck.methods.lifting.citations import match
from orbitcheck.methods.lifting.guessing import through
from orbitcheck.methods.lifting.search import Search, premises_of


def by_mean_value(search: Search, goal: Sentence, depth: int) -> bool:
    match goal.relation.left:
        case Apply("abs", (Apply("-", (first, second)) as change,)) if binders(first) and (
            values := match(first, second)
        ):
            named = [
                str(each.family if isinstance(each, Item) else each)
                for each in walk(goal.relation.right)
                if isinstance(each, Item | Variable)
            ]
            moved = [name for name in dict.fromkeys([*named, *values]) if str(values.get(name, name)) != name]
            pairs = [Relation("==", Variable(name), values[name]) for name in moved]
            premises = premises_of(goal, calculus.mean_value, first, *pairs)
            if premises is None:
                return False
            differential = premises[-1].assumptions[-1].right
            rewritten = logic.rewrite(premises[-1], change, differential)[-1]
            # No sampled point meets the theorem's equation, so go on without it.
            plain = Sentence(rewritten.declarations, goal.assumptions, rewritten.relation)
            same = [each.variable for each in plain.declarations]
            return (
                search.prove(plain, depth)
                and search.by(rewritten, 0, logic.instantiate, plain, *same)
                and search.by(premises[-1], 0, logic.rewrite, change, differential)
                and search.by(goal, 0, calculus.mean_value, first, *pairs)
            )
    return False


def by_cauchy_schwarz(search: Search, goal: Sentence, depth: int) -> bool:
    match goal.relation.left:
        case Apply("abs", (Over("sum") as whole,)):
            try:
                middle = canonical(ranges.norms(whole))
            except Rejected:
                return False
            link = within(goal, Relation("<=", goal.relation.left, middle))
            if search.by(link, 0, ranges.cauchy_schwarz, whole):
                return link is goal or through(search, goal, depth + 1, middle, True)
    return False
