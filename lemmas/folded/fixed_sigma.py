import numpy as np
from hypothesis import strategies

from orbitcheck import Notation, Property, Statement
from orbitcheck.models import folded

from .cases import SCOPE, SLACK, samples
from .sample import NONDEGENERATE, sample, score_root
from .score import bound, curvature, score

theorem = Statement(
    "unique_mean_at_fixed_sigma",
    label="Theorem 3.6",
    says="At a fixed σ, exactly one μ ≥ 0 maximizes the folded likelihood.",
    notation=sample,
    parts={
        "large_sigma": "For σ² at or above the mean square, the maximizer is 0.",
        "small_sigma": "Below it, the maximizer is the only positive root of the score equation.",
        "both_signs": "Over all real μ, the maximizers are that value and its negative.",
    },
    cites=["Lemma 3.5"],
)
theorem.let("t in R")
theorem.define("g_sigma(mu) = diff(ell_n(mu, sigma), mu)")
theorem.spell(r"k_\mu(\sigma,\mu)", "diff(k(sigma, mu), mu)")
theorem.spell(r"k_{\mu\mu}(\sigma,\mu)", "diff(k(sigma, mu), mu, 2)")
theorem.spell(r"\tanh(\cdot)", "tanh(t)")
theorem.spell(r"\mathrm{sech}^2(\cdot)", "sech(t)^2")

LARGE, SMALL = [NONDEGENERATE, "sigma^2 >= S_y/n"], [NONDEGENERATE, "sigma^2 < S_y/n"]
NONNEGATIVE, POSITIVE = "mu in [0, oo)", "mu in (0, oo)"
BY_RATIO = "The positive roots, at every σ, are listed by the ratio μ/σ²."

theorem.step("score", "g_sigma(mu) == sigma^(-2)*k(sigma, mu)", cites=[score])
theorem.step("flat_at_zero", "g_sigma(0) == 0")
theorem.step(
    "curvature",
    "g_sigma'(mu) == diff(ell_n(mu, sigma), mu, 2) == 1/sigma^2*(A(sigma, mu)/sigma^2 - n)"
    " <= 1/sigma^2*(S_y/sigma^2 - n)",
    cites=[curvature, bound],
)

theorem.step("small_curvature", "A(sigma, mu) <= S_y <= n*sigma^2", assume=LARGE)
theorem.step("concave", "g_sigma'(mu) <= 0", where=NONNEGATIVE, assume=LARGE, cites=[curvature, bound])
below_its_tangent = theorem.aid("below_its_tangent", "tanh(t) <= t", where="t in [0, oo)")
linear_bound = theorem.aid(
    "linear_bound", "k(sigma, mu) <= mu*(S_y/sigma^2 - n)", where=NONNEGATIVE, cites=[below_its_tangent]
)
theorem.step("decreasing", "g_sigma(mu) <= 0", where=NONNEGATIVE, assume=LARGE, cites=[score, linear_bound])

theorem.step("convex_at_zero", "g_sigma'(0) == sigma^(-2)*(S_y/sigma^2 - n) > 0", assume=SMALL)
theorem.step("tanh_bound", "tanh(t) <= 1")
score_bound = theorem.step("score_bound", "k(sigma, mu) <= sum(y[i] for i in 1..n) - n*mu", where=NONNEGATIVE)
theorem.step("score_diverges", "limit(g_sigma(mu) for mu -> oo) == -oo", assume=SMALL, cites=[score, score_bound])
theorem.step("first_derivative", "diff(k(sigma, mu), mu) == 1/sigma^2*A(sigma, mu) - n")
theorem.step(
    "second_derivative",
    "diff(k(sigma, mu), mu, 2) == -2/sigma^4*sum(y[i]^3*sech(y[i]*mu/sigma^2)^2*tanh(y[i]*mu/sigma^2) for i in 1..n)",
)
theorem.step("tanh_positive", "tanh(t) > 0", where="t in (0, oo)")
theorem.step("sech_positive", "sech(t)^2 > 0")
theorem.step("strictly_concave", "diff(k(sigma, mu), mu, 2) < 0", where=POSITIVE, assume=SMALL)

positive_root = theorem.step("positive_root", "mu_hat > 0", using=score_root, assume=NONDEGENERATE)

at_root = Notation(score_root)
at_root.define("mu = mu_hat", printed=False)
at_root.define("sigma = sigma_hat", printed=False)

strictly_best = theorem.claim(
    "large_sigma", "ell_n(mu, sigma) < ell_n(0, sigma)", where=POSITIVE, assume=LARGE, printed=False
)
theorem.note(
    "For large σ the proof shows that 0 is a maximizer, and not that it is the only one. It is: the curvature is"
    " strictly negative for μ > 0.",
    backed_by=[strictly_best],
)
theorem.claim(
    "score_equation",
    "sum(y[i]*tanh(y[i]*mu/sigma^2) for i in 1..n) == n*mu",
    using=at_root,
    cites=[positive_root],
    assume=NONDEGENERATE,
    part="small_sigma",
    reading=BY_RATIO,
)
theorem.claim(
    "root_is_the_maximizer",
    "ell_n(mu, sigma_hat) < ell_n(mu_hat, sigma_hat)",
    using=score_root,
    where=NONNEGATIVE,
    assume=[NONDEGENERATE, "mu != mu_hat"],
    part="small_sigma",
    says="A positive root of the score equation beats every other μ ≥ 0, so there is at most one.",
    reading=BY_RATIO,
    printed=False,
)
theorem.spell(r"\hat{\mu}(\sigma)", "mu_hat")

theorem.claim("both_signs", "ell_n(-mu, sigma) == ell_n(mu, sigma)", printed=False)


def best_mean_is_as_stated(y: np.ndarray, percent: int) -> bool:
    """σ is `percent` of the root mean square."""
    sigma = np.sqrt(np.mean(y**2)) * percent / 100
    mu = folded.best_mu(y, sigma)
    rivals = folded.loglik(y, np.linspace(-y.max(), y.max(), 201), sigma)
    is_root = abs(np.mean(y * np.tanh(y * mu / sigma**2)) - mu) <= SLACK * y.max()
    is_best = rivals.max() <= folded.loglik(y, mu, sigma) + SLACK * len(y)
    return bool(is_root and is_best and (mu > 0) == (percent < 100))


theorem.claim(
    "root_exists",
    Property(
        best_mean_is_as_stated,
        {"y": samples(), "percent": strategies.integers(2, 150).filter(lambda percent: percent != 100)},
        scope=SCOPE,
    ),
    part="small_sigma",
    says="The estimator's μ solves the score equation, beats every other μ, and is positive exactly for small σ.",
)
