"""Generated mixtures and samples on which the mixture estimators are tried."""

from typing import NamedTuple

import numpy as np
from hypothesis import strategies

from orbitcheck.models import mixture

M, EPSILON = 3.0, 0.05
"""The sieve that every generated mixture lies in."""

SCOPE = "two or three components, in the sieve with m = 3 and ε = 0.05"
NOT_CERTIFIED = f"{SCOPE}; the maximum is not certified to be global"


class Theta(NamedTuple):
    weights: np.ndarray
    means: np.ndarray
    sigmas: np.ndarray

    def relabelled(self, order: list[int]) -> "Theta":
        return Theta(*(each[order] for each in self))

    def reversed(self) -> "Theta":
        return Theta(*(each[::-1] for each in self))

    def penalty(self) -> float:
        return float(np.sum(self.means**2 + np.log(self.sigmas) ** 2))


def mixtures(k: int) -> strategies.SearchStrategy[Theta]:
    """With distinct components, on a grid."""
    shares = strategies.lists(strategies.integers(1, 6), min_size=k, max_size=k).map(np.array)
    component = strategies.tuples(strategies.integers(-6, 6), strategies.integers(-4, 4))
    components = strategies.lists(component, min_size=k, max_size=k, unique=True).map(np.array)
    return strategies.builds(
        lambda share, grid: Theta(share / share.sum(), grid[:, 0] / 2, np.exp(grid[:, 1] / 2)), shares, components
    )


def several(count: int) -> strategies.SearchStrategy[tuple[Theta, ...]]:
    """Mixtures with the same number of components."""
    return strategies.one_of(*(strategies.tuples(*[mixtures(k)] * count) for k in (2, 3)))


@strategies.composite
def clusters(draw: strategies.DrawFn) -> list[np.ndarray]:
    """Groups so far apart that one component for each is hard to beat. Some press against the sieve's bounds."""
    rng = np.random.default_rng(draw(strategies.integers(0, 1000)))
    centres = draw(strategies.sampled_from([(-2, 2), (0, 3.5), (-3.2, 0, 2.5), (-2, 0, 2)]))
    sizes, widths = strategies.sampled_from([2, 8, 20, 45]), strategies.sampled_from([0.02, 0.1, 0.2])
    return [rng.normal(centre, draw(widths), draw(sizes)) for centre in centres]


def one_component_each(groups: list[np.ndarray]) -> Theta:
    sizes = np.array([len(group) for group in groups])
    return Theta(sizes / sizes.sum(), np.array(list(map(np.mean, groups))), np.array(list(map(np.std, groups))))


def neighbours(theta: Theta) -> list[Theta]:
    """Small moves, both ways, of each mean and scale, and of weight to each component."""
    weights, means, sigmas = theta
    moves = [step * unit for step in (-0.02, 0.02) for unit in np.eye(len(weights))]
    return [
        rival
        for move in moves
        for rival in (
            Theta(weights * np.exp(move) / (weights @ np.exp(move)), means, sigmas),
            Theta(weights, means + move * sigmas, sigmas),
            Theta(weights, means, sigmas * np.exp(move)),
        )
    ]


def loglik(x: np.ndarray, theta: Theta) -> float:
    return float(mixture.loglik(x, *theta))
