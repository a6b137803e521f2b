from orbitcheck import Statement

from .model import model

lemma = Statement(
    "folded_derivative_bounds",
    label="Lemma B.2",
    says="On a compact set of parameters, the derivatives of the folded log-density grow polynomially in y.",
    notation=model,
    parts={"gradient": "The gradient is of order 1 + y².", "hessian": "The Hessian is of order 1 + y⁴."},
)
# Every compact set of parameters lies in one of these boxes.
lemma.let("mu_over in [1, oo); sigma_under in (0, 1]; mu in [-mu_over, mu_over]; sigma in [sigma_under, oo)")
lemma.constant("C_K = 30*mu_over^2/sigma_under^6", depends_on="mu_over, sigma_under")
lemma.define("log_f = log(f(y, mu, sigma))", printed=False)
lemma.define("T = tanh(y*mu/sigma^2)", printed=False)
lemma.define(
    "hessian_norm = |diff(log_f, mu, 2)| + |diff(log_f, mu, sigma)| + |diff(log_f, sigma, 2)|",
    latex=r"\|\nabla^2_{\mu,\sigma}\log f(y;\mu,\sigma)\|",
    printed=False,
)

in_mu = lemma.aid("in_mu", "diff(log_f, mu) == (y*T - mu)/sigma^2")
in_sigma = lemma.aid("in_sigma", "diff(log_f, sigma) == -1/sigma + (y^2 + mu^2 - 2*y*mu*T)/sigma^3")

lemma.claim(
    "gradient",
    "|diff(log(f(y, mu, sigma)), mu)| + |diff(log(f(y, mu, sigma)), sigma)| <= C_K*(1 + y^2)",
    cites=[in_mu, in_sigma],
)
lemma.claim(
    "hessian",
    "hessian_norm <= C_K*(1 + y^4)",
    reading="The norm is not named. The sum of the three distinct entries' sizes bounds the operator norm.",
)
