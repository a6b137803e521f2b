import math
from fractions import Fraction

import numpy as np
import pytest

from orbitcheck.models import orbits


def taxicab(a, b):
    return sum(abs(x - y) for x, y in zip(a, b, strict=True))


def test_generic_distances_are_exact_on_fractions():
    tiny = Fraction(1, 10**400)
    assert orbits.orbit_distance((Fraction(1, 3), 1), (tiny - Fraction(1, 3), 1), orbits.SIGN_GROUP, taxicab) == tiny
    few, many = [(tiny,)], [(0,), (Fraction(2, 7),)]
    assert orbits.directed_hausdorff(few, iter(many), taxicab) == tiny
    assert orbits.hausdorff(iter(few), iter(many), taxicab) == Fraction(2, 7) - tiny


def test_empty_sets():
    assert (orbits.directed_hausdorff([], [1]), orbits.hausdorff([], [1])) == (0, math.inf)


def test_an_orbit_has_no_repeats():
    assert orbits.orbit((0, 1), orbits.SIGN_GROUP) == [(0, 1)]
    assert len(orbits.orbit(((1, 1, 2), (5, 5, 5), (3, 3, 3)), orbits.permutation_group(3))) == 3
    assert len(orbits.orbit(np.array([1, 2]), [np.flip, np.copy, np.copy])) == 2


def test_the_sign_distance_is_the_least_over_the_group():
    first, second = np.random.default_rng(0).normal(size=(2, 20, 2))
    expected = [orbits.orbit_distance(a, b, orbits.SIGN_GROUP) for a, b in zip(first, second, strict=True)]
    assert orbits.sign_distance(first.T, second.T) == pytest.approx(expected)


@pytest.mark.parametrize("k", [1, 2, 4])
@pytest.mark.parametrize("spread", [1, 1e200])
def test_the_assignment_is_the_least_over_all_relabellings(k, spread):
    rng = np.random.default_rng(k)
    batch, truth = (rng.normal(size=shape) * [[1], [spread], [1]] for shape in ((30, 3, k), (3, k)))
    expected = [orbits.orbit_distance(point, truth, orbits.permutation_group(k)) for point in batch]
    a, b = (batch[:, 0], batch[:, 1], np.exp(batch[:, 2])), (truth[0], truth[1], np.exp(truth[2]))
    assert orbits.permutation_distance(a, b) == pytest.approx(expected)
    assert orbits.euclidean(batch[0], truth[:, orbits.best_permutation(a, b)[0]]) == pytest.approx(expected[0])
    assert orbits.permutation_distance(b, b) == 0
