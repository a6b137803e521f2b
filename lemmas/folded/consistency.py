from orbitcheck import Notation, Statement

from ..quotient.spaces import for_all, problems
from ..template.quotient_metric import uniform_error_descends
from .coercivity import every_mean
from .density_bound import pointwise
from .model import model
from .sample import NONDEGENERATE, sample, score_root

theorem = Statement(
    "folded_consistency",
    label="Theorem 3.10",
    says="The folded maximum likelihood estimate converges in probability to the true orbit.",
    notation=sample,
    parts={"consistency": "The orbit distance from the maximizers to the truth tends to 0 in probability."},
    cites=["Lemma 2.1", "Lemma 3.2", "Theorem 3.6", "Lemma 3.8"],
)
theorem.let("V in (0, oo); m_0, t in R; sigma_under in (0, 1); sigma_over in (1, oo); B in (0, oo)")
theorem.spell(r"M_n(\theta)", "M_n(mu, sigma)")
theorem.spell(r"\ell_n(\theta)", "ell_n(mu, sigma)")

ONE_OBSERVATION = "y in [0, oo)"
ENOUGH_SPREAD = "s2_n >= V/2"
LOWER_CHOICE = "-log(sigma_under) - V/(4*sigma_under^2) + log(2) - 1/2*log(2*pi) <= m_0 - 2"
UPPER_CHOICE = "-log(sigma_over) + log(2) - 1/2*log(2*pi) <= m_0 - 2"

theorem.step("average", "M_n(mu, sigma) == n^(-1)*ell_n(mu, sigma)")

# Step 1: the maximizers stay in a compact set.
average = theorem.aid(
    "average_bound", "M_n(mu, sigma) <= -log(sigma) - s2_n/(2*sigma^2) + log(2) - 1/2*log(2*pi)", cites=[every_mean]
)
every_small_sigma = theorem.aid(
    "spread_bound",
    "M_n(mu, sigma) <= -log(sigma) - V/(4*sigma^2) + log(2) - 1/2*log(2*pi)",
    assume=ENOUGH_SPREAD,
    cites=[average],
)
theorem.step(
    "small_sigma",
    "sup(M_n(mu, sigma) for mu in R) <= -log(sigma) - V/(4*sigma^2) + log(2) - 1/2*log(2*pi)",
    where="sigma in (0, 1]",
    assume=ENOUGH_SPREAD,
    cites=[every_small_sigma],
)
normal_peak = theorem.aid("normal_peak", "phi(t) <= 1/sqrt(2*pi)")
peak = theorem.step(
    "density_peak", "f(y, mu, sigma) <= 2/(sigma*sqrt(2*pi))", where=ONE_OBSERVATION, cites=[normal_peak]
)
log_peak = theorem.aid(
    "log_peak", "log(f(y, mu, sigma)) <= -log(sigma) + log(2) - 1/2*log(2*pi)", where=ONE_OBSERVATION, cites=[pointwise]
)
any_sigma = theorem.step("any_sigma", "M_n(mu, sigma) <= -log(sigma) + log(2) - 1/2*log(2*pi)", cites=[log_peak])
theorem.step(
    "above_the_window",
    "sup(M_n(mu, sigma) for mu in R) <= m_0 - 2",
    where="sigma in [sigma_over, oo)",
    assume=UPPER_CHOICE,
    cites=[any_sigma],
)

half_normal = Notation()
half_normal.define("mu_0 = 0", printed=False)
half_normal.define("V = sigma_0^2*(1 - 2/pi)", printed=False)
half_normal.define("m_0 = 1/2*log(2/pi) - log(sigma_0) - 1/2", printed=False)
theorem.aid("half_normal_variance", "variance(Y) == V", using=half_normal)
theorem.aid("half_normal_criterion", "M(mu_0, sigma_0) == m_0", using=half_normal)

in_true_units = Notation(half_normal)
in_true_units.let("z in [0, oo)^n; location in R; scale in (0, oo)")
in_true_units.define("y[i] = sigma_0*z[i]", printed=False)
in_true_units.define("mu = sigma_0*location", printed=False)
in_true_units.define("sigma = sigma_0*scale", printed=False)

below_the_window = theorem.step(
    "below_the_window",
    "M_n(mu, sigma) <= m_0 - 2",
    using=in_true_units,
    assume=[ENOUGH_SPREAD, LOWER_CHOICE, "sigma <= sigma_under"],
    says="Once a lower end for σ satisfies (17), every smaller σ scores at most m₀ − 2.",
    reading="The proof lets the lower end be any number in (0, 1) that satisfies (17). The bound behind (17) rises"
    " only while σ² < V/2, so such a number can lie above the true σ. Checked for μ₀ = 0, where V and m₀ are explicit,"
    " with the sample z and the parameters (location, scale) in units of σ₀.",
    printed="no maximizer can satisfy",
)
rising = theorem.aid(
    "rising_bound",
    "-log(sigma) - V/(4*sigma^2) <= -log(sigma_under) - V/(4*sigma_under^2)",
    where="sigma in (0, sigma_under]",
    assume="sigma_under^2 <= V/2",
)
theorem.repair(
    "small_lower_end",
    "M_n(mu, sigma) <= m_0 - 2",
    of=below_the_window,
    where="sigma in (0, sigma_under]",
    assume=[ENOUGH_SPREAD, LOWER_CHOICE, "sigma_under^2 <= V/2"],
    cites=[every_small_sigma, rising],
    says="Choose the lower end below √(V/2) as well.",
)
theorem.step(
    "lower_end_exists",
    "limit(-log(s) - V/(4*s^2) for s -> 0+) == -oo",
    says="Every small enough lower end satisfies (17).",
    printed=False,
)
theorem.step(
    "upper_end_exists",
    "limit(-log(s) for s -> oo) == -oo",
    says="Every large enough upper end satisfies (17).",
    printed=False,
)
theorem.step("margin", "m_0 - 2 < m_0 - 1")
theorem.spell(r"\hat{\mu}(\sigma)", "mu_hat")
theorem.step("mean_bound", "mu_hat <= y_bar", using=score_root, assume=NONDEGENERATE)

# Step 2: an integrable envelope on that set.
on_the_set = Notation(model)
on_the_set.let("mu in [-B, B]; sigma in [sigma_under, sigma_over]")
on_the_set.constant("C_K = 1/sigma_under", depends_on="sigma_under")
on_the_set.constant("C_prime_K = 1 + sigma_over + B^2/sigma_under^2", depends_on="B, sigma_under, sigma_over")
on_the_set.constant("C_prime_prime_K = 1/sigma_under^2", depends_on="sigma_under")

theorem.step(
    "peak_on_the_set",
    "f(y, mu, sigma) <= 2/(sigma_under*sqrt(2*pi))",
    using=on_the_set,
    where=ONE_OBSERVATION,
    cites=[peak],
)
theorem.step("upper_envelope", "log(f(y, mu, sigma)) <= C_K", using=on_the_set, where=ONE_OBSERVATION, cites=[log_peak])
one_term = theorem.aid(
    "one_gaussian", "-log(f(y, mu, sigma)) <= log(sigma*sqrt(2*pi)) + (y - mu)^2/(2*sigma^2)", where=ONE_OBSERVATION
)
lower_envelope = theorem.step(
    "lower_envelope",
    "-log(f(y, mu, sigma)) <= C_prime_K + C_prime_prime_K*y^2",
    using=on_the_set,
    where=ONE_OBSERVATION,
    cites=[one_term],
)
theorem.note(
    "Step 2 credits its upper bound on −log f to Lemma 3.2, which bounds −log f from below. The bound is still"
    " true: drop one of the two Gaussian terms of f.",
    backed_by=[one_term, lower_envelope],
)

# Step 3: the population criterion has a gap.
theorem.step(
    "gap",
    "KL(mu_0, sigma_0, mu, sigma) > 0",
    assume="d_G(mu, sigma, mu_0, sigma_0) > 0",
    reading="The shortfall is checked to be positive at each point. Compactness and continuity make it uniform.",
    printed=r"\tilde{M}([\theta_{0}])-\eta(\varepsilon)",
)

# Step 4: on the quotient.
theorem.step(
    "same_error_on_orbits",
    for_all(uniform_error_descends, problem=problems(invariant=True)),
    says="For invariant criteria, the uniform error is the same over orbits as over points.",
    printed=r"\sup_{\pi(K)}|\tilde{M}_{n}-\tilde{M}|",
)
