import numpy as np

from orbitcheck import Property, Statement
from orbitcheck.models import folded

from .cases import SCOPE, SLACK, samples
from .density_bound import pointwise
from .sample import NONDEGENERATE, sample

lemma = Statement(
    "profile_coercivity",
    label="Lemma 3.8",
    says="On a sample that is not constant, the profile log-likelihood falls to −∞ at both ends of the σ axis.",
    notation=sample,
    parts={
        "small_sigma": "The limit as σ ↓ 0.",
        "large_sigma": "The limit as σ → ∞.",
        "bound": "An explicit upper bound for σ ≤ 1.",
    },
    cites=["Lemma 3.1"],
)
lemma.let("t in R")

lemma.step("log_two_cosh", "log(2*cosh(t)) <= |t| + log(2)")
termwise = lemma.step(
    "termwise",
    "ell_n(mu, sigma) <= -n*log(sigma) - 1/(2*sigma^2)*sum(y[i]^2 + mu^2 for i in 1..n)"
    " + |mu|/sigma^2*sum(y[i] for i in 1..n) + n*log(2) - n/2*log(2*pi)",
    cites=[pointwise],
)
square = lemma.step(
    "completed_square",
    "-n/(2*sigma^2)*mu^2 + |mu|/sigma^2*sum(y[i] for i in 1..n)"
    " <= 1/(2*n*sigma^2)*sum(y[i] for i in 1..n)^2 == n*y_bar^2/(2*sigma^2)",
)
mean_square = lemma.step("mean_square", "S_y/n == y_bar^2 + s2_n")
every_mean = lemma.aid(
    "every_mean",
    "ell_n(mu, sigma) <= -n*log(sigma) - 1/(2*sigma^2)*(S_y - n*y_bar^2) + n*log(2) - n/2*log(2*pi)",
    cites=[termwise, square],
)
every_sigma = lemma.step(
    "supremum",
    "sup(ell_n(mu, sigma) for mu in R)"
    " <= -n*log(sigma) - 1/(2*sigma^2)*(S_y - n*y_bar^2) + n*log(2) - n/2*log(2*pi)"
    " == -n*log(sigma) - n*s2_n/(2*sigma^2) + n*log(2) - n/2*log(2*pi)",
    cites=[every_mean],
    says="The bound holds for every σ > 0.",
)
lemma.step("variance_term", "limit(-(n*s2_n)/(2*sigma^2) for sigma -> 0+) == -oo", assume=NONDEGENERATE)
lemma.step("logarithmic_term", "limit(-n*log(sigma) for sigma -> oo) == -oo")


lemma.claim("small_sigma", "limit(ell_n_p(sigma) for sigma -> 0+) == -oo", assume=NONDEGENERATE, cites=[every_sigma])
lemma.claim("large_sigma", "limit(ell_n_p(sigma) for sigma -> oo) == -oo", assume=NONDEGENERATE, cites=[every_sigma])
lemma.claim(
    "bound",
    "sup(ell_n(mu, sigma) for mu in R) <= -n*log(sigma) - n*s2_n/(2*sigma^2) + n*log(2) - n/2*log(2*pi)",
    where="sigma in (0, 1]",
    assume=NONDEGENERATE,
    cites=[every_sigma],
)
lemma.note("(16) is stated for σ ≤ 1 and then used as σ → ∞. It holds for every σ.", backed_by=[every_sigma])


def profile_is_below_the_bound(y: np.ndarray) -> bool:
    sigmas = y.std() * np.logspace(-2, 6, 17)
    bound = -np.log(sigmas) - y.var() / (2 * sigmas**2) + np.log(2 / np.pi) / 2
    return bool(np.all(folded.profile_loglik(y, sigmas) / len(y) <= bound + SLACK * (1 + abs(bound))))


lemma.crosscheck(
    "on_the_estimator", Property(profile_is_below_the_bound, {"y": samples()}, examples=50, scope=SCOPE), part="bound"
)
