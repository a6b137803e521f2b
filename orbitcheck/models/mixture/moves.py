"""New starts made from a fit: add a component where the data want one, split one, or take one away."""

import numpy as np

from orbitcheck.models.mixture.binning import Binned
from orbitcheck.models.mixture.criteria import Criterion
from orbitcheck.models.mixture.objective import log_terms, posterior
from orbitcheck.models.mixture.starts import Runs

_LEAST_WINDOW = 5  # observations, unless spikes are wanted
# Each split gives two shares of the weight, two shifts of the mean in sigmas, and two factors on sigma.
_SPLITS = np.array(
    [
        [[0.5, 0.5], [-0.7, 0.7], [0.7, 0.7]],
        [[0.5, 0.5], [0.0, 0.0], [0.6, 1.3]],
        [[0.15, 0.85], [-1.4, 0.25], [0.6, 0.85]],
        [[0.85, 0.15], [-0.25, 1.4], [0.85, 0.6]],
    ]
)


class Windows:
    """Candidate components on runs of the data of every length, from single points to the whole sample."""

    def __init__(self, sample: Binned, criterion: Criterion) -> None:
        size, self._n = len(sample.points), sample.counts.sum()
        lengths = np.unique(np.minimum(1.6 ** np.arange(np.log(size) / np.log(1.6) + 1) + 0.5, size).astype(int))
        firsts = [np.arange(size - length, -1, -(1 + length // 4)) for length in lengths.tolist()]
        first = np.concatenate(firsts)
        counts, means, deviations = Runs(sample).moments(first, first + np.repeat(lengths - 1, list(map(len, firsts))))
        kept = counts >= (1 if criterion.wants_spikes else min(_LEAST_WINDOW, self._n))
        # An M-step wants all the data accounted for, so each window is paired with the rest.
        pairs = np.stack((counts, self._n - counts, means, means, deviations, deviations), axis=1)[kept]
        self._theta = criterion.maximize(*pairs.reshape(-1, 3, 2).swapaxes(0, 1))[..., :1].copy()
        self._shares = counts[kept] / self._n
        self._theta[:, 0] = 0
        self._log_density = log_terms(self._theta, sample)[2][:, 0]
        self._sample, self._costs = sample, self._n * criterion.penalty(self._theta)

    def gains(self, theta: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """What each window adds to the criterion when it is mixed into the fit at its best weight, and that weight."""
        log_ratios = self._log_density - posterior(theta, self._sample).log_density
        excess = np.exp(np.clip(log_ratios, -30, 200, out=log_ratios), out=log_ratios)
        excess -= 1
        weights, counts = self._shares / 3, self._sample.counts
        for _ in range(3):
            slopes = excess / (1 + weights[:, None] * excess)
            newton = weights + (slopes @ counts) / ((slopes * slopes) @ counts + 1e-300)
            weights = np.minimum(np.maximum(newton, weights / 4), (1 + weights) / 2)
        return np.log1p(weights[:, None] * excess) @ counts - self._costs, weights

    def insertions(self, theta: np.ndarray, count: int) -> np.ndarray:
        """The fit with each of the most promising windows added, no two of them alike."""
        gains, weights = self.gains(theta)
        means, log_sigmas = self._theta[:, 1, 0], self._theta[:, 2, 0]
        chosen: list[int] = []
        while len(chosen) < count and gains.max() > -np.inf:
            chosen.append(best := int(gains.argmax()))
            nearby = np.abs(means - means[best]) <= np.exp(log_sigmas[best])
            as_wide = np.abs(log_sigmas - log_sigmas[best]) < 0.7
            gains[nearby & as_wide] = -np.inf
        grown = np.concatenate((np.broadcast_to(theta, (len(chosen), *theta.shape)), self._theta[chosen]), axis=-1)
        grown[:, 0, :-1] += np.log1p(-weights[chosen, None])
        grown[:, 0, -1] = np.log(weights[chosen])
        return grown


def splits(theta: np.ndarray) -> np.ndarray:
    """The fit with one component replaced by two: side by side, one within the other, or with a shoulder."""
    shares, shifts, factors = _SPLITS.swapaxes(0, 1)
    grown = []
    for component, (log_weight, mean, log_sigma) in enumerate(theta.T):
        pairs = np.stack(
            (log_weight + np.log(shares), mean + np.exp(log_sigma) * shifts, log_sigma + np.log(factors)), 1
        )
        others = np.delete(theta, component, axis=1)
        grown.append(np.concatenate((np.broadcast_to(others, (len(pairs), *others.shape)), pairs), axis=-1))
    return np.concatenate(grown)


def removals(theta: np.ndarray) -> np.ndarray:
    """The fit without each of its components in turn. The next EM step shares out the missing weight."""
    return np.stack([np.delete(theta, component, axis=1) for component in range(theta.shape[1])])
