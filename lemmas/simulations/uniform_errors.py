"""The largest error of a sample mean over a compact set of parameters."""

from collections.abc import Callable
from functools import cache
from itertools import product

import numpy as np

from orbitcheck import Simulation
from orbitcheck.models import folded, mixture

from .mixtures import TRUTH, TRUTH_IN_WORDS, parameters

SIZES = (100, 1000, 10_000)
EDGES = np.linspace(-10, 10, 1281)
CENTRES = (EDGES[1:] + EDGES[:-1]) / 2
ALMOST_SURELY = "A simulation cannot tell almost sure convergence from convergence in probability."
ON_A_NET = "The supremum is taken over a finite net, corners included."
ROUNDED = f"{ON_A_NET} Observations are rounded to 1/64, so that one table of values serves every sample."


def largest_error(x: np.ndarray, cdf: np.ndarray, table: np.ndarray) -> dict[str, np.ndarray]:
    """`cdf` is the true law at the cells' edges. `table` has the criterion at their centres, a row a parameter."""
    shares = np.array([np.histogram(row, len(CENTRES), (EDGES[0], EDGES[-1]))[0] for row in x]) / x.shape[1]
    return {"sup_error": np.abs((shares - np.diff(cdf)) @ table.T).max(axis=1)}


@cache
def sieve_table(m: float, epsilon: float) -> np.ndarray:
    net = product((epsilon, 0.5, 1 - epsilon), *[np.linspace(-m, m, 3)] * 4)
    return np.array([mixture.log_density(CENTRES, *parameters(np.array(point))) for point in net])


def on_the_sieve(
    rng: np.random.Generator, n: int, replications: int, m: float, epsilon: float
) -> dict[str, np.ndarray]:
    x = mixture.sample(*TRUTH, (replications, n), rng)
    return largest_error(x, mixture.cdf(EDGES, *TRUTH), sieve_table(m, epsilon))


def on_growing_sieves(rng: np.random.Generator, n: int, replications: int, growth: float) -> dict[str, np.ndarray]:
    m = 1.5 + growth * np.log(n / SIZES[0])
    largest_penalty = 4 * m**2 / n**0.9
    return on_the_sieve(rng, n, replications, m, 0.05) | {"largest_penalty": np.full(replications, largest_penalty)}


def growing_sieves(growth: float) -> Simulation:
    says = f"the mean log-density on sieves with m = 1.5 + growth·log(n/100), and λ = 1/n^0.9, under {TRUTH_IN_WORDS}"
    return Simulation(
        says, on_growing_sieves, sizes=SIZES, replications=600, setting={"growth": growth}, caveat=ROUNDED
    )


@cache
def rectangle_table() -> np.ndarray:
    net = product(np.linspace(-3, 3, 13), np.geomspace(0.5, 2, 9))
    return np.array([folded.log_density(np.abs(CENTRES), mu, sigma) for mu, sigma in net])


def on_a_rectangle(rng: np.random.Generator, n: int, replications: int) -> dict[str, np.ndarray]:
    return largest_error(folded.sample(1, 1, (replications, n), rng), folded.cdf(EDGES, 1, 1), rectangle_table())


def over_net(criterion: Callable[[float], np.ndarray], mean: Callable[[float], float]) -> dict[str, np.ndarray]:
    errors = [np.abs(criterion(theta).mean(axis=1) - mean(theta)) for theta in np.linspace(0, 2, 9)]
    return {"sup_error": np.max(errors, axis=0)}


def heavy_tailed(rng: np.random.Generator, n: int, replications: int) -> dict[str, np.ndarray]:
    x = rng.pareto(2, (replications, n))
    return over_net(lambda theta: np.abs(x - theta), lambda theta: theta - 1 + 2 / (1 + theta))


def sign_invariant(rng: np.random.Generator, n: int, replications: int) -> dict[str, np.ndarray]:
    x = rng.laplace(size=(replications, n))
    return over_net(lambda theta: np.cos(theta * x), lambda theta: 1 / (1 + theta**2))


mixture_criterion = Simulation(
    f"the mean log-density over the sieve, on samples from {TRUTH_IN_WORDS}",
    on_the_sieve,
    sizes=SIZES,
    replications=400,
    setting={"m": 1.5, "epsilon": 0.05},
    caveat=ROUNDED,
)
folded_criterion = Simulation(
    "the mean folded log-density over [−3, 3] × [1/2, 2], on samples from |N(1, 1)|",
    on_a_rectangle,
    sizes=SIZES,
    replications=400,
    caveat=ROUNDED,
)
absolute_loss = Simulation(
    "the mean of |X − θ| over θ in [0, 2], where P(X > x) = (1 + x)⁻² has a mean but no variance",
    heavy_tailed,
    sizes=SIZES,
    replications=600,
    caveat=ON_A_NET,
)
cosine = Simulation(
    "the mean of cos(θ·X) over θ in [−2, 2], which the sign group leaves alone, for Laplace X",
    sign_invariant,
    sizes=(40, 400, 4000),
    replications=400,
    caveat=ON_A_NET,
)
