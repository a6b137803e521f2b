import numpy as np
from hypothesis import strategies

from orbitcheck import Property, Statement
from orbitcheck.models.mixture import steps

from .cases import EPSILON, M
from .model import model

remark = Statement(
    "em_steps",
    label="Remark 4.14",
    says="EM reaches both estimators: through a constrained M-step on the sieve, and through a prior for the ridge.",
    notation=model,
    parts={
        "sieve": "An M-step can be made to stay in the sieve.",
        "prior": "The ridge penalty comes from priors: normal for the means, and log-normal for the scales.",
        "ridge": "The penalty fits into the M-step.",
    },
)
remark.let("mu, t in R; lambda_n, sigma in (0, oo)")
remark.define("tau = 1/sqrt(2*n*lambda_n)", printed=False)
remark.define("Q(mu, t) = -t - (s^2 + (x_bar - mu)^2)/(2*exp(2*t))", printed=False)

remark.claim(
    "prior",
    "log(phi(mu, 0, tau)) + log(phi(log(sigma), tau^2, tau)/sigma)"
    " == -n*lambda_n*(mu^2 + log(sigma)^2) - log(2*pi*tau^2) - tau^2/2",
    says="The log-density of the prior is the penalty plus a constant.",
    reading="As a density in σ, the log-normal prior needs its location at τ², where τ² = 1/(2nλ) is its variance.",
    printed=False,
)

Component = tuple[int, int, float]
"""A count, and the mean and standard deviation of the points that it covers."""

components = strategies.lists(
    strategies.tuples(
        strategies.integers(1, 60), strategies.integers(-12, 12), strategies.sampled_from([0.01, 0.1, 1.0, 4.0, 40.0])
    ),
    min_size=2,
    max_size=3,
)


def criterion(mean: np.ndarray, deviation: np.ndarray, mu: np.ndarray, t: np.ndarray) -> np.ndarray:
    return -t - (deviation**2 + (mean - mu) ** 2) / (2 * np.exp(2 * t))


def sieve_step_is_exact(components: list[Component]) -> bool:
    counts, means, deviations = np.transpose(components)
    weights, mu, t = steps.sieve_step(counts, means, deviations, M, EPSILON)
    grid = np.linspace(-M, M, 61)
    rivals = criterion(means, deviations, grid[:, None, None], grid[:, None])
    inside = np.abs([mu, t]).max() <= M and weights.min() >= EPSILON and np.isclose(weights.sum(), 1)
    # Weights are optimal when none that can give way has a lower marginal value than another.
    marginal = counts / weights
    balanced = np.allclose(marginal[weights > EPSILON + 1e-12], marginal.max())
    return bool(inside and balanced and np.all(rivals <= criterion(means, deviations, mu, t) + 1e-9))


def ridge_step_is_exact(components: list[Component], ridge: float) -> bool:
    counts, means, deviations = np.transpose(components)
    weights, mu, t = steps.ridge_step(counts, means, deviations, ridge)
    rho, grid = ridge * counts.sum() / counts, np.linspace(-6, 5, 441)[:, None]

    def penalized(mu: np.ndarray, t: np.ndarray) -> np.ndarray:
        return criterion(means, deviations, mu, t) - rho * (mu**2 + t**2)

    rivals = penalized(means / (1 + 2 * rho * np.exp(2 * grid)), grid)
    return bool(np.allclose(weights, counts / counts.sum()) and np.all(rivals <= penalized(mu, t) + 1e-9))


exact_step = remark.claim(
    "sieve",
    Property(sieve_step_is_exact, {"components": components}, scope="two or three components, m = 3 and ε = 0.05"),
    says="Clipping the mean, then the scale about that mean, and flooring the weights is the best step in the sieve.",
    reading="To project is read as to take the best point of the sieve for the M-step's own criterion.",
)
remark.claim(
    "ridge",
    Property(
        ridge_step_is_exact,
        {"components": components, "ridge": strategies.sampled_from([0.001, 0.01, 0.05, 1.0])},
        scope="two or three components, λ from 0.001 to 1",
    ),
    says="The penalized step beats a grid of rivals, also where its criterion has two modes.",
)

nearest_point = remark.aid(
    "nearest_point_is_worse",
    "Q(m, -m) < Q(m, 0)",
    where="m in [1, oo); x_bar in [m + 1, oo); s in (0, exp(-m)]",
    says="For a tight cluster beyond the box, the point of the sieve nearest to the free update loses to (m, 0).",
)
remark.note(
    "If to project means to take the nearest point of the sieve, the step is not an M-step and can lower the"
    " likelihood: the scale must be recomputed about the clipped mean.",
    backed_by=[nearest_point, exact_step],
)
