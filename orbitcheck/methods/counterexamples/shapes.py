"""Which sizes and indices to try, in a sentence about every n."""

from collections.abc import Iterator
from itertools import islice
from math import ceil, floor
from random import Random

from orbitcheck.formula.instance import shape_names
from orbitcheck.formula.rational import rational_value
from orbitcheck.formula.sentence import Interval, Relation, Sentence
from orbitcheck.formula.substitution import substitute
from orbitcheck.formula.tree import Expr, number
from orbitcheck.kernel.signs import OF_RELATION

Shape = dict[str, int]
_STEPS = (0, 1, 2, 3, 5, 9, 19, 49, 99, 299)
_MOST_CANDIDATES = 300


def shapes(sentence: Sentence, seed: int) -> Iterator[Shape]:
    """Smallest first. At each size comes a shape that is large in every way, then another at random."""
    names, random, seen = shape_names(sentence), Random(seed), []
    for level in range(1, len(_STEPS) + 1 if names else 2):
        candidates = list(islice(_extensions(sentence, names, {}, _STEPS[:level]), _MOST_CANDIDATES))
        fresh = [shape for shape in candidates if shape not in seen]
        yield from fresh[:1] + random.sample(fresh[1:], min(len(fresh[1:]), 1))
        seen += fresh


def _extensions(sentence: Sentence, names: list[str], shape: Shape, steps: tuple[int, ...]) -> Iterator[Shape]:
    values: dict[str, Expr] = {name: number(value) for name, value in shape.items()}
    if any(_plainly_false(substitute(each, values)) for each in sentence.assumptions):
        return
    if len(shape) == len(names):
        yield shape
        return
    name = names[len(shape)]
    domain = sentence.domains[name]
    assert isinstance(domain, Interval)
    low, high = (rational_value(substitute(end, values)) for end in (domain.low, domain.high))
    first = ceil(low) if low is not None else 1 if high is None else min(1, floor(high))
    for value in (first + step for step in reversed(steps)):
        if high is None or value <= high:
            yield from _extensions(sentence, names, shape | {name: value}, steps)


def _plainly_false(relation: Relation) -> bool:
    difference = rational_value(relation.left - relation.right)
    return difference is not None and (difference > 0) - (difference < 0) not in OF_RELATION[relation.operator]
