import numpy as np
import pytest

from orbitcheck import Simulation
from orbitcheck.claims.evidence import Attempt
from orbitcheck.methods.simulation.chunks import chunks_of


def by_keyword_default(shift):
    return lambda rng, n, replications, *, shift=shift: {"x": rng.normal(shift, size=replications)}


def by_long_array(shift):
    population = np.zeros(2001)
    population[1000] = shift
    return lambda rng, n, replications: {"x": rng.choice(population, replications)}


def by_late_digit(shift):
    centre = np.array([1 + 1e-12 * shift])
    return lambda rng, n, replications: {"x": rng.normal(centre, size=replications)}


@pytest.mark.parametrize("draw_with", [by_keyword_default, by_long_array, by_late_digit])
def test_simulations_made_in_one_loop_share_no_results(draw_with):
    simulations = [Simulation("a model", draw_with(shift), sizes=(10, 100), replications=10) for shift in (1, 2)]
    first, second = ({chunk.key for chunk in chunks_of(each, Attempt())} for each in simulations)
    assert first.isdisjoint(second)
