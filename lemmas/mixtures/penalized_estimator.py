import numpy as np
from hypothesis import strategies

from orbitcheck import Notation, Property, Statement
from orbitcheck.models import fit_mixture

from .cases import Theta, clusters, loglik, neighbours, one_component_each
from .penalty import domination, penalty

theorem = Statement(
    "penalized_estimator",
    label="Theorem 4.12",
    says="The ridge-penalized likelihood has a maximum, and a penalty that fades slowly keeps it consistent.",
    notation=penalty,
    parts={
        "exists": "The maximum is attained, for every sample and every positive penalty.",
        "consistency": "If λₙ → 0 and nλₙ → ∞, the maximizers tend to the true orbit in probability.",
    },
    cites=["Lemma 4.1", "Lemma 4.2", "Proposition 4.6", "Lemma 4.9", "Lemma 4.11"],
)
theorem.constant("C = -1/2*log(2*pi)", within="R", depends_on="k")
theorem.constant("C_prime = log(k) - 1/2*log(2*pi)", within="R", depends_on="k")


def fit_is_the_best(groups: list[np.ndarray], ridge: float) -> bool:
    x = np.concatenate(groups)
    fit = fit_mixture(x, len(groups), ridge=ridge)
    best = Theta(fit.weights, fit.means, fit.sigmas)
    candidates = [best, one_component_each(groups), *neighbours(best)]
    scores = [loglik(x, theta) - len(x) * ridge * theta.penalty() for theta in candidates]
    return max(scores) <= scores[0] + 1e-5


def maximum_is_attained(ridges: list[float]) -> Property:
    given = {"groups": clusters(), "ridge": strategies.sampled_from(ridges)}
    scope = f"two or three clusters, λ from {min(ridges)} to {max(ridges)}; the maximum is not certified to be global"
    return Property(fit_is_the_best, given, examples=22, scope=scope)


BEATS_ITS_RIVALS = "The ridge estimator returns a point that beats its neighbours and one component for each cluster."
theorem.claim("exists", maximum_is_attained([0.005, 0.02]), says=BEATS_ITS_RIVALS)

one_component = Notation()
one_component.let("x, mu, t in R")
one_component.define("sigma = exp(t)", printed=False)

theorem.step("peak", "phi(x, mu, sigma) <= (sqrt(2*pi)*sigma)^(-1) == sqrt(2*pi)^(-1)*exp(-t)", using=one_component)
theorem.step("weights", "sum(w[j] for j in 1..k) == 1")
density = theorem.step(
    "density",
    "f(x[i], w, mu, t) <= 1/sqrt(2*pi)*sum(w[j]*exp(-t[j]) for j in 1..k)"
    " <= 1/sqrt(2*pi)*sum(exp(|t[j]|) for j in 1..k)",
)
log_density = theorem.step(
    "log_density",
    "log(f(x[i], w, mu, t)) <= C + log(sum(exp(|t[j]|) for j in 1..k)) <= C_prime + sum(|t[j]| for j in 1..k)",
    cites=[density],
)
criterion = theorem.step(
    "criterion",
    "ell_n_pen(w, mu, t)"
    " <= n*C_prime + n*sum(|t[j]| for j in 1..k) - n*lambda_n*sum(mu[j]^2 + t[j]^2 for j in 1..k)"
    " <= n*C_prime + n*sum(|t[j]| - lambda_n*t[j]^2 for j in 1..k) - n*lambda_n*sum(mu[j]^2 for j in 1..k)",
    cites=[log_density],
)
each_scale = theorem.step("domination", "|t[j]| - lambda_n*t[j]^2 <= (4*lambda_n)^(-1)", cites=[domination])
theorem.step(
    "bounded",
    "ell_n_pen(w, mu, t) <= n*C_prime + n*k/(4*lambda_n) - n*lambda_n*sum(mu[j]^2 for j in 1..k)",
    cites=[criterion, each_scale],
)
half_the_penalty = theorem.aid(
    "half_the_penalty", "sum(|t[j]| for j in 1..k) - lambda_n*g(mu, t) <= k/(2*lambda_n) - lambda_n/2*g(mu, t)"
)
coercive = theorem.step(
    "coercive",
    "ell_n_pen(w, mu, t) <= n*C_prime + n*k/(2*lambda_n) - n*lambda_n/2*g(mu, t)",
    cites=[criterion, half_the_penalty],
    says="The criterion falls quadratically as the means or the log scales grow.",
    printed=False,
)

growing_sieve = Notation()
growing_sieve.let("m_n in [1, oo); mu, t in [-m_n, m_n]^k")
growing_sieve.spell(r"\sup_{\theta\in\mathcal{S}_{m_n,\varepsilon_0}}g(\theta)", "2*k*m_n^2")
growing_sieve.spell(r"\sup_{\theta\in\mathcal{S}_{m_n,\varepsilon_0}} e", "e")
theorem.step(
    "penalty_on_the_sieve",
    "|M_n_pen(w, mu, t) - M_n(w, mu, t)| <= lambda_n*(2*k*m_n^2)",
    using=growing_sieve,
    reading="The penalty is largest at a corner of the sieve, where it is 2k·mₙ².",
)
theorem.note(
    "Consistency is only outlined. The localization is asserted, nothing in the penalty keeps the weights above ε₀,"
    " and a uniform law for one fixed sieve is applied to growing ones.",
    severity="step",
)
theorem.note("The existence proof ends on a sublevel set. It is the superlevel sets that are compact.")
