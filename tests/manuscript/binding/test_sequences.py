import random
from itertools import pairwise

from orbitcheck.manuscript.binding.sequences import common


def test_matches_are_equal_entries_in_order_and_survive_insertions():
    generator = random.Random(0)
    for _ in range(200):
        old = [generator.choice(["and", "so", str(position)]) for position in range(generator.randrange(30))]
        new = [each for entry in old for each in [entry, "new"][: generator.randint(1, 2)]]
        shuffled = generator.sample(new, len(new))
        for other in (new, shuffled):
            matches = common(old, other)
            assert all(old[at] == other[to] for at, to in matches)
            assert all(first[0] < second[0] and first[1] < second[1] for first, second in pairwise(matches))
        assert {old[at] for at, _ in common(old, new)} >= set(old) - {"and", "so"}
