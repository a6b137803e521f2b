from orbitcheck import Notation, Statement

from .penalized_estimator import BEATS_ITS_RIVALS, coercive, maximum_is_attained
from .penalty import penalty

lemma = Statement(
    "penalized_coercivity",
    label="Lemma C.1",
    says="The ridge-penalized likelihood falls to −∞ as a mean or a log scale grows, so it has a maximum.",
    notation=penalty,
    parts={"coercive": "The limit, as the parameter escapes.", "exists": "The maximum is attained."},
    cites=["Lemma C.2"],
)
lemma.constant("C = -1/2*log(2*pi)", within="R", depends_on="k")
lemma.define("u = max(-t[j] for j in 1..k)")

lemma.step("definition", "ell_n_pen(w, mu, t) == ell_n(w, mu, t) - n*lambda_n*g(mu, t)")
lemma.step("log_scale", "t[j] == log(sigma[j])")
lemma.step("peak", "sup(phi(x, mu[j], sigma[j]) for x in R) == (sqrt(2*pi)*sigma[j])^(-1)", where="x in R")
lemma.step("weights", "sum(w[j] for j in 1..k) == 1")
density = lemma.step(
    "density",
    "f(x[i], w, mu, t) <= 1/(sqrt(2*pi)*min(sigma[j] for j in 1..k)) == 1/sqrt(2*pi)*exp(max(-t[j] for j in 1..k))",
)
likelihood = lemma.step("likelihood", "ell_n(w, mu, t) <= -n/2*log(2*pi) + n*max(-t[j] for j in 1..k)", cites=[density])
lemma.step(
    "narrow_component",
    "ell_n_pen(w, mu, t) <= C*n + n*u - n*lambda_n*sum(t[j]^2 for j in 1..k) <= C*n + n*u - n*lambda_n*u^2",
    assume="u >= 0",
    cites=[likelihood],
)
lemma.step("quadratic_wins", "limit(C*n + n*u - n*lambda_n*u^2 for u -> oo) == -oo", where="C in R")

escaping = Notation()
escaping.let("s in R")
escaping.define(
    "widened(s) = sum(log(sum(w[j]*phi(x[i], mu[j], exp(s)) for j in 1..k)) for i in 1..n)"
    " - n*lambda_n*sum(mu[j]^2 + s^2 for j in 1..k)",
    printed=False,
)
escaping.spell(r"\ell_n^{\mathrm{pen}}(\theta)", "widened(s)")
lemma.step(
    "widening",
    "limit(widened(s) for s -> oo) == -oo",
    using=escaping,
    reading="One way to escape: every log scale is s, and s grows.",
)

ONE_COMPONENT = "x, mu in R; sigma in (0, oo)"
distant_mean = lemma.step(
    "distant_mean",
    "phi(x, mu, sigma) <= (2*pi)^(-1/2)*sigma^(-1)*exp(-(mu - |x|)^2/(2*sigma^2))",
    where=ONE_COMPONENT,
    says="A normal density at x is bounded through the distance μ − |x|.",
    reading="The means may escape in either direction, so μ can be negative.",
)
lemma.repair(
    "either_sign",
    "phi(x, mu, sigma) <= (2*pi)^(-1/2)*sigma^(-1)*exp(-(|mu| - |x|)^2/(2*sigma^2))",
    of=distant_mean,
    where=ONE_COMPONENT,
    says="Put |μ| for μ.",
)

one_mean_escapes = Notation()
one_mean_escapes.let("x, mu_2 in R; w_1 in (0, 1); sigma_1, sigma_2 in (0, oo)")
density_vanishes = lemma.step(
    "density_vanishes",
    "limit(w_1*phi(x, mu_1, sigma_1) + (1 - w_1)*phi(x, mu_2, sigma_2) for mu_1 -> oo) == 0",
    using=one_mean_escapes,
    says="As ‖μ‖ grows with bounded scales, log f falls like a negative quadratic, so f tends to 0.",
    reading="‖μ‖ → ∞ needs only one mean to escape. Checked for two components.",
    printed="is eventually dominated by a negative quadratic",
)
lemma.repair(
    "penalty_on_the_means",
    "ell_n_pen(w, mu, t) <= n*(log(k) - 1/2*log(2*pi)) + n*k/(2*lambda_n) - n*lambda_n/2*sum(mu[j]^2 for j in 1..k)",
    of=density_vanishes,
    cites=[coercive],
    says="The penalty on the means, not the density, drives the criterion down.",
)

lemma.claim(
    "coercive",
    "ell_n_pen(w, mu, t) <= n*(log(k) - 1/2*log(2*pi)) + n*k/(2*lambda_n) - n*lambda_n/2*g(mu, t)",
    cites=[coercive],
    reading="The limit along every escaping path is checked as a bound that falls with ‖μ‖² + ‖t‖².",
    printed=r"\text{whenever}",
)
lemma.claim("exists", maximum_is_attained([0.1, 1.0]), says=BEATS_ITS_RIVALS)
lemma.note("The proof cites Lemma C.2, which is printed in the middle of it, where it needs Lemma 4.11.")
