import numpy as np

from orbitcheck import Notation, Property, Statement
from orbitcheck.models import fit_folded

from .cases import SCOPE, SLACK, samples
from .coercivity import every_sigma, mean_square
from .fixed_sigma import positive_root
from .sample import NONDEGENERATE, sample, score_root

lemma = Statement(
    "folded_localization",
    label="Lemma B.1",
    says="The mean and variance of the sample confine every maximizer of the folded likelihood to a box.",
    notation=sample,
    parts={"sigma": "σ̂ lies between two positive numbers, here s and √(ȳ² + s²).", "mu": "|μ̂| is at most ȳ."},
    cites=["Lemma 3.2", "Theorem 3.6"],
)
lemma.define("C_0 = log(2) - 1/2*log(2*pi)")

lemma.let("t in R")
lemma.step("tanh_bound", "tanh(t) <= 1")
lemma.step("sample_mean", "y_bar == n^(-1)*sum(y[i] for i in 1..n)")
lemma.step(
    "score_identity",
    "n*mu_hat == sum(y[i]*tanh(y[i]*mu_hat/sigma_hat^2) for i in 1..n) <= sum(y[i] for i in 1..n) == n*y_bar",
    using=score_root,
    cites=[positive_root],
    assume=NONDEGENERATE,
)
lemma.step(
    "profile_bound",
    "sup(ell_n(mu, sigma) for mu in R) <= -n*log(sigma) - n*s2_n/(2*sigma^2) + C_0*n",
    assume=NONDEGENERATE,
    cites=[every_sigma],
)
lemma.define("ceiling(sigma) = -n*log(sigma) - n*s2_n/(2*sigma^2) + C_0*n", printed=False)
lemma.step("left_tail", "limit(ceiling(sigma) for sigma -> 0+) == -oo", assume=NONDEGENERATE, printed=False)
lemma.step("right_tail", "limit(ceiling(sigma) for sigma -> oo) == -oo", assume=NONDEGENERATE, printed=False)
lemma.step(
    "two_crossings",
    "ceiling(1) - ell_n(0, 1) == n*y_bar^2/2",
    says="At σ = 1 the bound is above the reference value, so it crosses it on each side.",
    printed=False,
)
lemma.step(
    "outside_the_crossings",
    "sup(ell_n(mu, sigma) for mu in R) < ell_n(0, 1)",
    assume=[NONDEGENERATE, "ceiling(sigma) < ell_n(0, 1)"],
    cites=[every_sigma],
)

lemma.aid(
    "stationary_points",
    "sigma^3*diff(ell_n(mu, sigma), sigma) + 2*mu*sigma^2*diff(ell_n(mu, sigma), mu) == S_y - n*mu^2 - n*sigma^2",
    says="Where both derivatives vanish, μ² + σ² is the mean square of the sample.",
)

on_the_circle = Notation()
on_the_circle.let("mu_hat in R")
on_the_circle.define("sigma_hat = sqrt(S_y/n - mu_hat^2)", printed=False)
on_the_circle.constant("sigma_under_n = sqrt(s2_n)", within="[0, oo)", depends_on="y, n")
on_the_circle.constant("sigma_over_n = sqrt(y_bar^2 + s2_n)", within="[0, oo)", depends_on="y, n")

lemma.claim(
    "sigma",
    "sigma_under_n <= sigma_hat <= sigma_over_n",
    using=on_the_circle,
    cites=[mean_square],
    assume=[NONDEGENERATE, "mu_hat^2 <= y_bar^2"],
    reading="A maximizer is a stationary point, so σ̂² is the mean square less μ̂².",
)
lemma.claim("positive", "0 < sigma_under_n", using=on_the_circle, assume=NONDEGENERATE, part="sigma")
lemma.claim(
    "mu",
    "|mu_hat| <= y_bar",
    using=score_root,
    assume=NONDEGENERATE,
    reading="Up to sign, μ̂ is 0 or a positive root of the score equation.",
)


def fit_is_in_the_box(y: np.ndarray) -> bool:
    fit, slack = fit_folded(y), SLACK * y.max()
    return bool(fit.mu <= y.mean() + slack and y.std() - slack <= fit.sigma <= np.sqrt(np.mean(y**2)) + slack)


lemma.claim(
    "on_the_estimator",
    Property(fit_is_in_the_box, {"y": samples()}, scope=SCOPE),
    part="sigma",
    says="The fitted maximizer lies in the box.",
)
