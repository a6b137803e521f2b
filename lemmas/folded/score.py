from orbitcheck import Statement

from .sample import sample

lemma = Statement(
    "score_and_curvature",
    label="Lemma 3.5",
    says="The first two μ-derivatives of the folded log-likelihood are sums of tanh and sech² terms.",
    notation=sample,
    parts={"score": "The first derivative.", "curvature": "The second derivative.", "bound": "A never exceeds Σy²."},
)
lemma.let("t in R")

ONE_OBSERVATION = "y in [0, oo)"

lemma.step(
    "log_density",
    "log(f(y, mu, sigma)) == -log(sigma) + log(2) - 1/2*log(2*pi) - (y^2 + mu^2)/(2*sigma^2) + log(cosh(y*mu/sigma^2))",
    where=ONE_OBSERVATION,
)
lemma.step("log_cosh_slope", "diff(log(cosh(y*mu/sigma^2)), mu) == y/sigma^2*tanh(y*mu/sigma^2)", where=ONE_OBSERVATION)
lemma.step("tanh_slope", "diff(tanh(t), t) == sech(t)^2")
lemma.spell(r"\mathrm{sech}^2(\cdot)", "sech(t)^2")
lemma.step("sech_squared", "sech(t)^2 <= 1")
lemma.step("termwise", "A(sigma, mu) <= sum(y[i]^2 for i in 1..n) == S_y")

score = lemma.claim("score", "diff(ell_n(mu, sigma), mu) == 1/sigma^2*k(sigma, mu)")
curvature = lemma.claim("curvature", "diff(ell_n(mu, sigma), mu, 2) == 1/sigma^2*(A(sigma, mu)/sigma^2 - n)")
bound = lemma.claim("bound", "A(sigma, mu) <= S_y")
