import numpy as np
from hypothesis import strategies

from orbitcheck import Notation, Property, Statement
from orbitcheck.models import folded

from ..folded.consistency import log_peak, one_term, peak
from ..folded.derivative_bounds import hessian_total
from ..folded.derivative_bounds import lemma as derivative_bounds
from ..folded.model import model

theorem = Statement(
    "folded_root_n",
    label="Theorem 5.1",
    says="Away from μ = 0, the folded maximum likelihood estimate is asymptotically normal and efficient.",
    notation=model,
    parts={
        "consistency": "The estimate tends to the truth in probability.",
        "linearity": "√n times its error is the inverse information times the normalized score, up to o_p(1).",
        "normality": "√n times its error tends to a normal law whose covariance is the inverse information.",
        "score": "The two components of the score, in closed form.",
    },
    cites=["Lemma 4.9"],
)
theorem.let("mu, mu_0 in (0, oo)")
theorem.define(
    "density(y, mu, sigma) = 1/sigma*(phi((y - mu)/sigma) + phi((y + mu)/sigma))", latex=r"f_{\mu,\sigma}(y)"
)
theorem.spell(r"\mathbf{1}\{y\geq 0\}", "1")
theorem.spell(r"f_\theta(y)", "density(y, mu, sigma)")
theorem.define("a = (y - mu)/sigma")
theorem.define("b = (y + mu)/sigma")
theorem.define(
    "s_mu(y, mu, sigma) = diff(log(density(y, mu, sigma)), mu)",
    printed=False,
    implementation=lambda y, mu, sigma: folded.score(y, mu, sigma)[0],
)
theorem.define(
    "s_sigma(y, mu, sigma) = diff(log(density(y, mu, sigma)), sigma)",
    printed=False,
    implementation=lambda y, mu, sigma: folded.score(y, mu, sigma)[1],
)

theorem.claim("same_density", "density(y, mu, sigma) == f(y, mu, sigma)", part="score", printed=False)
theorem.claim("score_in_mu", "s_mu(y, mu, sigma) == 1/sigma*(a*phi(a) - b*phi(b))/(phi(a) + phi(b))", part="score")
theorem.claim(
    "score_in_sigma",
    "s_sigma(y, mu, sigma) == 1/sigma*(-1 + (a^2*phi(a) + b^2*phi(b))/(phi(a) + phi(b)))",
    part="score",
)

# Step 1: an envelope on the compact parameter set, and a unique maximizer.
compact = Notation()
compact.let("mu_bar, sigma_under in (0, oo); sigma_bar in [sigma_under, oo)")
compact.let("mu in (0, mu_bar]; sigma in [sigma_under, sigma_bar]")
compact.constant(
    "C = 1 + sigma_bar + 1/sigma_under + (1 + mu_bar^2)/sigma_under^2", depends_on="mu_bar, sigma_under, sigma_bar"
)
theorem.step("bounded", "density(y, mu, sigma) <= 1/sigma_under", using=compact, cites=[peak], printed=False)
farthest = theorem.aid("farthest", "phi((y + mu)/sigma) >= phi((y + mu_bar)/sigma_under)", using=compact)
theorem.step(
    "lower_envelope",
    "density(y, mu, sigma) >= 1/sigma_bar*phi((y + mu_bar)/sigma_under)",
    using=compact,
    cites=[farthest],
)
theorem.step(
    "log_envelope",
    "-C*(1 + y^2) <= log(density(y, mu, sigma)) <= C*(1 + y^2)",
    using=compact,
    cites=[one_term, log_peak],
    printed=False,
)

concave = theorem.step(
    "strictly_concave",
    "mean(diff(log(f(Y, mu, sigma)), mu, 2)) <= 0",
    says="The population criterion is concave, so its second derivative in μ is never positive.",
    reading="Concavity is read as concavity in the parameter, over which the criterion is maximized.",
    printed="strict concavity of the Kullback",
)
theorem.repair(
    "gibbs",
    "KL(mu_0, sigma_0, mu, sigma) > 0",
    of=concave,
    assume="distance(mu, sigma, mu_0, sigma_0) > 0",
    says="No concavity is needed: by Gibbs' inequality and identifiability, every other parameter scores less.",
)

# Step 2: the score and the information.
theorem.step("log_density", "log(density(y, mu, sigma)) == -log(sigma) + log(phi(a) + phi(b))")
theorem.step(
    "hessian_envelope",
    "hessian_norm <= C_K*(1 + y^2)",
    using=derivative_bounds,
    cites=[hessian_total],
    says="The Hessian is of order 1 + y², which is less than Lemma B.2 allows it.",
    reading="Checked on every box of parameters, in the norm and with the constant of Lemma B.2.",
    printed="admit integrable envelopes of the form",
)


def information_is_regular(tenths: int, sigma: float) -> bool:
    """μ is `tenths`/10 of σ."""
    mu = sigma * tenths / 10
    y, step = np.linspace(0, mu + 10 * sigma, 801, retstep=True)
    mass = folded.density(y, mu, sigma)[:, None, None]
    curvature = -np.trapezoid(mass * folded.hessian(y, mu, sigma), dx=step, axis=0)
    information = folded.fisher_information(mu, sigma)
    return bool(np.allclose(information, curvature, atol=1e-9 / sigma**2) and np.linalg.eigvalsh(information)[0] > 0)


information = theorem.step(
    "information",
    Property(
        information_is_regular,
        {"tenths": strategies.integers(1, 80), "sigma": strategies.sampled_from([0.01, 1.0, 30.0])},
        examples=50,
        scope="μ/σ from 0.1 to 8",
    ),
    says="The information is positive definite, and equals the negative expected Hessian.",
)
theorem.note(
    "Step 2 infers a positive definite information from identifiability. That does not follow: (|μ|, σ) is identified"
    " at μ = 0 too, where the information is singular. It holds for μ > 0, as the two scores are not proportional.",
    backed_by=[information],
)
theorem.note(
    "Step 3 expands both components of the score about one intermediate point. The mean value theorem gives one point"
    " for each component; the limit is the same."
)
