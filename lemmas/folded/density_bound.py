from orbitcheck import Statement

from .hyperbolic_bounds import log_cosh
from .model import integrable, model

lemma = Statement(
    "folded_density_bound",
    label="Lemma 3.2",
    says="The folded density is at most twice the Gaussian density centred at |μ|.",
    notation=model,
    parts={
        "pointwise": "−log f is at least a quadratic in |μ| − y.",
        "in_expectation": "Its average, through the mean and variance of Y.",
    },
    cites=["Lemma 3.1"],
)
lemma.let("a, t in R")
lemma.define("ell(y, mu, sigma) = log(f(y, mu, sigma))", latex=r"\ell_{\mu,\sigma}(y)")

expansion = lemma.step(
    "expansion",
    "ell(y, mu, sigma) == -log(sigma) + log(2) - 1/2*log(2*pi) - (y^2 + mu^2)/(2*sigma^2) + log(cosh(mu*y/sigma^2))",
)
lemma.step("log_cosh", "log(cosh(t)) <= |t|")
square = lemma.step(
    "completed_square",
    "-ell(y, mu, sigma) >= log(sigma) - log(2) + 1/2*log(2*pi) + (y^2 + mu^2)/(2*sigma^2) - |mu|*y/sigma^2"
    " == log(sigma) - 1/2*log(2/pi) + (|mu| - y)^2/(2*sigma^2)",
    cites=[expansion, log_cosh],
)
lemma.step("bias_and_variance", "mean((a - Y)^2) == variance(Y) + (a - mean(Y))^2")

pointwise = lemma.claim(
    "pointwise", "-ell(y, mu, sigma) >= log(sigma) + (|mu| - y)^2/(2*sigma^2) - 1/2*log(2/pi)", cites=[square]
)
lemma.claim(
    "in_expectation",
    "mean(-ell(Y, mu, sigma)) >= log(sigma) + (variance(Y) + (|mu| - mean(Y))^2)/(2*sigma^2) - 1/2*log(2/pi)",
    cites=[pointwise, integrable],
)
