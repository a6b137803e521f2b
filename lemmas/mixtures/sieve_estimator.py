import numpy as np

from orbitcheck import Property, Statement
from orbitcheck.models import fit_mixture

from .cases import EPSILON, NOT_CERTIFIED, M, Theta, clusters, loglik, neighbours, one_component_each
from .model import sieve

proposition = Statement(
    "sieve_maximum_exists", label="Proposition 4.7", says="The likelihood has a maximum on each sieve.", notation=sieve
)
proposition.aid("bounded", "ell_n(w, mu, t) <= n*(m - 1/2*log(2*pi))", says="The likelihood is bounded on the sieve.")


def is_inside(theta: Theta) -> bool:
    farthest = np.abs([theta.means, np.log(theta.sigmas)]).max()
    return bool(theta.weights.min() >= EPSILON - 1e-12 and np.isclose(theta.weights.sum(), 1) and farthest <= M + 1e-12)


def fit_is_the_best_on_the_sieve(groups: list[np.ndarray]) -> bool:
    x, (weights, means, sigmas) = np.concatenate(groups), one_component_each(groups)
    fit = fit_mixture(x, len(groups), sieve=(M, EPSILON))
    best = Theta(fit.weights, fit.means, fit.sigmas)
    floored = EPSILON + (1 - EPSILON * len(groups)) * weights
    natural = Theta(floored, means.clip(-M, M), np.hypot(sigmas, means - means.clip(-M, M)).clip(np.exp(-M)))
    rivals = filter(is_inside, [natural, *neighbours(best)])
    return is_inside(best) and max(loglik(x, rival) for rival in rivals) <= loglik(x, best) + 1e-5


proposition.claim(
    "attained",
    Property(fit_is_the_best_on_the_sieve, {"groups": clusters()}, examples=30, scope=NOT_CERTIFIED),
    says="The fit lies in the sieve, and beats its neighbours and one component for each cluster.",
)

theorem = Statement(
    "sieve_consistency",
    label="Theorem 4.8",
    says="On a fixed sieve that holds the truth, the maximizers converge to the true orbit.",
    notation=sieve,
    parts={"consistency": "Their orbit distance from the truth tends to 0 almost surely."},
    cites=["Proposition 4.3", "Proposition 4.6", "Lemma 4.9"],
)
