"""The stochastic parts of Lemmas D.3 and D.4, and of Theorems D.6 and D.7."""

from orbitcheck import LimitLaw, Mean, Probability, Rate, TendsTo

from ..simulations.known_sigma import doubling, known_sigma, quarter_law, window
from .argmax_mapping import theorem as argmax_mapping
from .coefficients import lemma as coefficients
from .quarter_rate import theorem as quarter_rate
from .window import lemma as remainder

vanishing_remainder = TendsTo(window, "sup_R_n", allowance=0.001)

remainder.claim("rate", Rate(window, "sup_R_n", at_most="n^(-1/2)", allowance=0.03), printed="(41)")
remainder.claim("vanishes", vanishing_remainder, part="rate", printed=r"R_{n}(\mu)=o_{p}(1)")
remainder.claim(
    "relative",
    TendsTo(window, "sup_R_n_over_n_mu4", allowance=0.001),
    reading="The ratio is taken at μ ≠ 0. At μ = 0 both sides vanish.",
    printed=r"R_{n}(\mu)=o_{p}(n\mu^{4})",
)
remainder.step(
    "sixth_moment_settles",
    TendsTo(window, "sum_Y6/(n*sigma_0^6)", to="15", allowance=3, rivals={"the fourth moment's 3": "3"}),
    printed=r"n^{-1}\sum_{i=1}^{n}Y_{i}^{6}\to\mathbb{E}[Y^{6}]",
)

coefficients.claim(
    "normal_limit",
    LimitLaw(known_sigma, "Z_n", to="sqrt(2)*sigma_0^2*W", allowance=0.008),
    printed=r"Z_{n}\xrightarrow{d}Z\sim N(0,\mathrm{Var}(Y^{2}))",
)
coefficients.claim(
    "quartic_limit",
    TendsTo(known_sigma, "b_n", to="1/(4*sigma_0^4)", allowance=0.006, rivals={"a third of it": "1/(12*sigma_0^4)"}),
    printed=r"b_{n}\xrightarrow{p}b:=",
)
coefficients.claim("remainder", vanishing_remainder, printed="(44)")

argmax_mapping.claim("limit", quarter_law(known_sigma), printed=r"\bar{T}_{n}\xrightarrow{d}T^{\star}(Z)")
argmax_mapping.step(
    "tight",
    Rate(known_sigma, "n^(1/4)*mu_hat", at_most="1", quantile=0.9, allowance=0.02),
    says="The rescaled maximizers are tight.",
    printed=r"\liminf_{n\to\infty}\mathbb{P}(|T_{n}|\leq U_{\alpha})",
)
argmax_mapping.note(
    "Signed maximizers converge in law only if the rule that picks the sign settles too. A rule that alternates with"
    " n is measurable, and has no limit."
)

CAUCHY = (
    "Read on the sample's own probability space, where a sequence with a limit in probability must come close to its"
    " own value at 2n. The step can be saved by moving to another space, which the proof does not do."
)
keeps_moving = argmax_mapping.aid(
    "coefficient_keeps_moving",
    Mean(
        doubling,
        "(Z_2n - Z_n)^2",
        to="2*sigma_0^4*(2 - sqrt(2))",
        within=(0, 20),
        allowance=0.02,
        rivals={"0, as Zₙ = Z + o_p(1) would give": "0"},
    ),
    says="The mean square of Z₂ₙ − Zₙ stays at 2σ₀⁴(2 − √2).",
)
argmax_mapping.note(
    "Zₙ has no limit in probability, and neither has anything that the rest of the proof builds on one.",
    severity="step",
    backed_by=[keeps_moving],
)
contrast_settles = argmax_mapping.step(
    "contrast_settles",
    TendsTo(doubling, "Phi_2n - Phi_n", allowance=0.1),
    says="The contrast Φₙ converges in probability to the limit contrast.",
    reading=CAUCHY,
    printed="(46)",
)
argmax_mapping.repair(
    "contrast_follows_its_coefficient",
    TendsTo(window, "sup_Phi_n_minus_Psi_Z_n", allowance=0.005),
    of=contrast_settles,
    says="The contrast comes uniformly close to the limit contrast at Zₙ.",
)
maximizer_settles = argmax_mapping.step(
    "maximizer_settles",
    TendsTo(doubling, "T_2n - T_n", allowance=0.2),
    says="The size of the rescaled maximizer converges in probability.",
    reading=CAUCHY,
    printed=r"T_{n}\xrightarrow{p}T^{\star}(Z)",
)
argmax_mapping.repair(
    "maximizer_follows_its_coefficient",
    TendsTo(known_sigma, "n^(1/4)*mu_hat - sqrt(max(Z_n, 0))", allowance=0.06),
    of=maximizer_settles,
    says="|Tₙ| − T*(Zₙ) tends to 0 in probability, which is enough for the limit in law.",
)

quarter_rate.claim(
    "limit", quarter_law(known_sigma), printed=r"n^{1/4}\,\bar{\mu}_{n}^{(\sigma_{0})}\ \xrightarrow{d}\ T^{\star}(Z)"
)
known_rate = Rate(
    known_sigma,
    "mu_hat",
    order="n^(-1/4)",
    quantile=0.85,
    allowance=0.02,
    rivals={"the regular rate n^(-1/2)": "n^(-1/2)", "the rate n^(-1/8)": "n^(-1/8)"},
)
quarter_rate.claim("rate", known_rate, part="limit", says="|μ̂| is of order 1/n^(1/4).", printed=False)
half_at_zero = Probability(
    known_sigma, "mu_hat == 0", to="1/2", allowance=0.005, rivals={"no atom": "0", "0.45": "0.45", "0.55": "0.55"}
)
quarter_rate.claim("atom", half_at_zero, reading="The mass is that of the limit law.", printed="has an atom at")
exact_atom = quarter_rate.aid(
    "atom_for_two_observations",
    "integral(exp(-x/2)/2 for x in (0, 2)) > 0.63",
    says="For n = 2, the chance that the mean square is at most σ₀², so that μ̂ = 0, exceeds 0.63.",
)
quarter_rate.note(
    "The atom is ½ only in the limit. At a finite n it is P(χ²ₙ ≤ n), which is larger.", backed_by=[exact_atom]
)
