"""Instances of cited sentences, found by matching their parts with a goal's."""

from collections.abc import Iterator
from functools import lru_cache

from orbitcheck.formula.sentence import Family, Relation, Sentence
from orbitcheck.formula.substitution import free_names, substitute
from orbitcheck.formula.tree import ZERO, Apply, Expr, Item, Limit, Node, Over, Variable, children, walk
from orbitcheck.kernel.lifting.goals import BOUND, canonical, defined, is_finite, within
from orbitcheck.kernel.lifting.logic import instantiate
from orbitcheck.methods.lifting.polynomials import atoms, expression, gap_of, in_atom, order, over, plus, size
from orbitcheck.methods.lifting.search import Search, premises_of

Values = dict[str, Expr]
MOST_INSTANCES = 4


def is_closed(node: Node) -> bool:
    return not any(name.startswith(BOUND) for name in free_names(node))


@lru_cache(maxsize=1 << 12)
def parts(node: Node) -> list[Expr]:
    """The terms in it that use no bound variable, largest first."""
    found = [each for each in walk(node) if isinstance(each, Expr) and is_closed(each)]
    return sorted(found, key=order, reverse=True)


def match(pattern: Node, target: Node, given: Values | None = None) -> Values | None:
    """Values for the pattern's free variables that turn it into the target."""
    if not _heads_agree(pattern, target):
        return None
    values = dict(given or {})
    seen: set[tuple[Node, Node]] = set()

    def fits(wanted: Node, actual: Node) -> bool:
        if isinstance(wanted, Variable) and not wanted.name.startswith(BOUND):
            return isinstance(actual, Expr) and is_closed(actual) and values.setdefault(wanted.name, actual) is actual
        if (wanted, actual) in seen or (isinstance(wanted, Variable) and isinstance(actual, Variable)):
            return True
        seen.add((wanted, actual))
        return _label(wanted) == _label(actual) and all(map(fits, children(wanted), children(actual)))

    # Bound variables were let match each other freely, so check the outcome.
    return values if fits(pattern, target) and canonical(substitute(pattern, values)) is target else None


@lru_cache(maxsize=1 << 14)
def _label(node: Node) -> tuple[object, ...]:
    return type(node), *(field for field in node.fields() if not isinstance(field, Node | tuple))


def _heads_agree(pattern: Node, target: Node) -> bool:
    return isinstance(pattern, Variable) or _label(pattern) == _label(target)


def completed(goal: Sentence, general: Sentence, values: Values) -> Values | None:
    """A variable that the match leaves open stands for the goal's of the same name, or for an end of its domain."""
    values, declared = dict(values), goal.domains
    for name, domain in reversed(general.domains.items()):
        if isinstance(domain, Family) and name in values:
            actual = declared.get(str(values[name]))
            if not isinstance(actual, Family):
                return None
            values = match(domain, actual, values) or match(domain.size, actual.size, values) or values
        elif name in values and (actual := declared.get(str(values[name]))):
            values = match(domain, actual, values) or values
        elif isinstance(item := values.get(name), Item) and isinstance(
            actual := declared.get(item.family.name), Family
        ):
            values = match(domain, actual.each, values) or values
    for name, domain in general.domains.items():
        if name not in values and type(declared.get(name)) is type(domain):
            values[name] = Variable(name)
        elif name not in values:
            if isinstance(domain, Family) or not (domain.includes_low or domain.includes_high):
                return None
            values[name] = substitute(domain.low if domain.includes_low else domain.high, values)
    return {name: values[name] for name in general.domains}


def by_instance(search: Search, goal: Sentence, depth: int, general: Sentence, values: Values) -> bool:
    return search.by(goal, depth, instantiate, general, *(values[name] for name in general.domains))


def matching(general: Sentence, relation: Relation) -> Iterator[Values]:
    """The ways in which the sentence's sides are the relation's."""
    pattern, sides = general.relation, (relation.left, relation.right)
    for left, right in (sides, sides[::-1]) if pattern.operator in ("==", "!=") else (sides,):
        alike = _heads_agree(pattern.left, left) and _heads_agree(pattern.right, right)
        if alike and (values := match(pattern, Relation(pattern.operator, left, right))) is not None:
            yield values


def cite(search: Search, goal: Sentence, depth: int) -> bool:
    """The goal is an instance of a cited sentence."""
    return any(
        (values := completed(goal, general, found)) is not None and by_instance(search, goal, depth, general, values)
        for general in search.cited
        for found in matching(general, goal.relation)
    )


def instances(search: Search, goal: Sentence) -> list[Relation]:
    """Instances that have a part in common with the goal, and whose hypotheses seem to hold."""
    return [fact for general in search.cited if is_finite(general.relation) for fact in _instances(goal, general)]


@lru_cache(maxsize=1 << 12)
def _instances(goal: Sentence, general: Sentence) -> list[Relation]:
    targets = [each for each in parts(goal.relation) if isinstance(each, Apply | Over | Limit) and free_names(each)]
    matches = (_matched(trigger, target) for trigger in _triggers(general.relation) for target in targets)
    found = sorted((each for each in matches if each is not None), key=len, reverse=True)
    same_names: list[Values] = [{}] if not set(targets).isdisjoint(parts(general.relation)) else []
    hypotheses = Sentence(goal.declarations, goal.assumptions, defined(ZERO))
    facts = (
        _instance(hypotheses, general, tuple(each.items())) for each in [*found[: 2 * MOST_INSTANCES], *same_names]
    )
    return [fact for fact in dict.fromkeys(facts) if fact is not None][:MOST_INSTANCES]


_matched = lru_cache(maxsize=1 << 16)(match)


@lru_cache(maxsize=1 << 12)
def _instance(hypotheses: Sentence, general: Sentence, partial: tuple[tuple[str, Expr], ...]) -> Relation | None:
    if (values := completed(hypotheses, general, dict(partial))) is None:
        return None
    fact = canonical(substitute(general.relation, values))
    return None if premises_of(within(hypotheses, fact), instantiate, general, *values.values()) is None else fact


@lru_cache(maxsize=1024)
def _triggers(relation: Relation) -> list[Expr]:
    candidates = dict.fromkeys([relation.left, relation.right, *atoms(gap_of(relation))])
    nested = [each.arguments[0] for each in candidates if isinstance(each, Apply) and each.operator in ("log", "abs")]
    return [each for each in [*candidates, *nested] if isinstance(each, Apply | Over | Limit) and free_names(each)]


@lru_cache(maxsize=1024)
def replacements(relation: Relation) -> list[tuple[Expr, Expr]]:
    """Pairs of a part of the relation and what it is compared with: the sides, and large parts solved for."""
    pairs = [(relation.left, relation.right), (relation.right, relation.left)]
    if relation.operator == "==" and size(relation.left) > 1:
        return pairs[:1]
    terms = gap_of(relation)
    for atom in atoms(terms)[:2]:
        powers = in_atom(terms, atom)
        if size(atom) > 3 and set(powers) <= {0, 1} and set(powers[1]) == {()}:
            pairs.append((atom, expression(over(plus({}, powers.get(0, {}), -1), (), powers[1][()]))))
    first = {pattern: (pattern, value) for pattern, value in reversed(pairs)}
    return [
        pair for pair in dict.fromkeys(pairs) if first[pair[0]] == pair and free_names(pair[0]) and size(pair[0]) > 1
    ]
