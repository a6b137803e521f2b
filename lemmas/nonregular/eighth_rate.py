"""Remarks A.5 and D.8 on an unknown σ, and the n^(1/8) law that replaces them.

Every stationary point has μ² + σ² equal to the mean square. Along that arc the μ² term of the contrast cancels, and
what is left is −μ⁴·ΣHe₄(Yᵢ)/12 − n·μ⁸/12, up to smaller terms. So μ⁴ plays the part that μ² plays at a known σ.
"""

from orbitcheck import LimitLaw, Notation, Rate, Statement

from ..folded.model import model
from ..simulations import unknown_sigma as joint

derivatives = Notation(model)
derivatives.define("score_mu(y, mu, sigma) = diff(log(f(y, mu, sigma)), mu)", printed=False)
derivatives.define("score_sigma(y, mu, sigma) = diff(log(f(y, mu, sigma)), sigma)", printed=False)
derivatives.define("curvature(y, mu, sigma) = diff(score_mu(y, mu, sigma), mu)", printed=False)
derivatives.define("mixed(y, mu, sigma) = diff(score_mu(y, mu, sigma), sigma)", printed=False)

at_zero = Notation()
at_zero.define("mu_0 = 0", printed=False)

orthogonal = Statement(
    "joint_estimation",
    label="Remark A.5",
    says="Since the mixed derivative is odd in μ, estimating σ is said to leave the law of μ̂ alone.",
    notation=derivatives,
    parts={
        "odd": "Flipping μ flips the sign of the mixed derivative, which therefore has mean 0 under μ₀ = 0.",
        "sigma_rate": "The estimate of σ errs by the order 1/√n.",
        "same_law": "The estimate of μ has the limit law that it has at a known σ.",
    },
    cites=["Remark 3.7", "Theorem D.7"],
)
orthogonal.claim("odd", "mixed(y, -mu, sigma) == -mixed(y, mu, sigma)", printed=False)
orthogonal.claim("mean_zero", "mean(mixed(Y, 0, sigma_0)) == 0", using=at_zero, part="odd", printed=False)
orthogonal.note("The remark that it recalls is 3.7; 3.5 is a lemma.")

JOINT = "The estimates are those of the joint fit, at μ₀ = 0."
ROOT_N_SIGMA = "At μ₀ = 0, the joint estimate of σ errs by O_p(1/√n)."
SIGMA_RATE = "The error of σ̂ is of order 1/n^(1/4)."

sigma_rate = orthogonal.claim(
    "sigma_rate", joint.root_n_sigma, says=ROOT_N_SIGMA, reading=JOINT, printed="the estimation error in"
)
orthogonal.repair("quarter_sigma", joint.quarter_sigma, of=sigma_rate, says=SIGMA_RATE)
orthogonal.repair(
    "on_the_arc",
    "sigma^3*diff(ell_n(mu, sigma), sigma) + 2*mu*sigma^2*diff(ell_n(mu, sigma), mu)"
    " == sum(Y[i]^2 for i in 1..n) - n*(mu^2 + sigma^2)",
    of=sigma_rate,
    says="Where both derivatives vanish, σ̂² is the mean square less μ̂². So σ̂ errs by the order of μ̂².",
)
same_law = orthogonal.claim(
    "same_law",
    joint.quarter_limit,
    says="Estimating σ does not change the limit law of μ̂ at μ₀ = 0.",
    reading=JOINT,
    printed="does not affect the leading-order distribution",
)
orthogonal.repair("eighth_law", joint.eighth_limit, of=same_law, says=joint.EIGHTH_IN_WORDS)

remark = Statement(
    "unknown_sigma",
    label="Remark D.8",
    says="With σ unknown, μ̂ is said to keep its n^(1/4) law, and σ̂ to converge at the rate √n.",
    notation=[derivatives, at_zero],
    parts={
        "mu_law": "The estimate of μ has the rate n^(1/4), and the limit law of Theorem D.7.",
        "sigma_rate": "The error of σ̂ is O_p(1/√n).",
    },
    cites=["Theorem D.7"],
)
mu_law = remark.claim(
    "mu_law",
    joint.quarter_limit,
    says="With σ unknown, μ̂ keeps the n^(1/4) law of Theorem D.7.",
    reading=JOINT,
    printed="rate and limit law for the",
)
root_n = remark.claim(
    "sigma_rate",
    joint.root_n_sigma,
    says=ROOT_N_SIGMA,
    reading=JOINT,
    printed=r"\hat{\sigma}_{n}-\sigma_{0}=O_{p}(n^{-1/2})",
)
remark.note("The appendices to which it refers hold no argument for an unknown σ.", severity="step")

# The exact part of the repair, in units of the root mean square.
remark.let("W in R; t in [0, oo)")
remark.define("sigma_0 = 1", printed=False)
remark.define("arc(mu) = log(f(y, mu, sqrt(1 - mu^2)))", printed=False)
remark.define("He_4(y) = y^4 - 6*y^2 + 3", printed=False)
remark.define("He_6(y) = y^6 - 15*y^4 + 45*y^2 - 15", printed=False)
remark.define("He_8(y) = y^8 - 28*y^6 + 210*y^4 - 420*y^2 + 105", printed=False)
remark.define("eighth(y) = -11*He_8(y)/3360 - He_4(y)^2/288", printed=False)
remark.define("Psi(t) = sqrt(24)*W*t^4/12 - t^8/12", printed=False)
remark.define("peak = (sqrt(6)*max(W, 0))^(1/4)", printed=False)

for name, formula, says in [
    ("arc_order_2", "arc''(0) == 0", "Along the arc μ² + σ² = 1, the log-density is even in μ and has no μ² term."),
    ("arc_order_4", "arc''''(0)/24 == -He_4(y)/12", "Its μ⁴ term is −He₄(y)/12, for the Hermite polynomial He₄."),
    ("arc_order_6", "arc''''''(0)/720 == He_6(y)/45", "Its μ⁶ term is He₆(y)/45."),
    ("arc_order_8", "arc''''''''(0)/40320 == eighth(y)", "Its μ⁸ term is −11·He₈(y)/3360 − He₄(y)²/288."),
    ("centred", "mean(He_4(Y)) == mean(He_6(Y)) == 0", "The μ⁴ and μ⁶ terms have mean 0, so their sums grow like √n."),
    ("spread", "mean(He_4(Y)^2) == 24", "So −ΣHe₄(Yᵢ)/√n tends to √24·W."),
    ("drift", "mean(eighth(Y)) == -1/12", "The μ⁸ terms add up to about −n/12, which sets the scale μ = t/n^(1/8)."),
    (
        "limit_peak",
        "Psi(t) <= Psi(peak) == max(W, 0)^2/2",
        "The limit contrast peaks at (√6·W₊)^(1/4), at height W₊²/2.",
    ),
]:
    remark.repair(name, formula, of=mu_law, says=says)

remark.repair("eighth_law", joint.eighth_limit, of=mu_law, says=joint.EIGHTH_IN_WORDS)
remark.repair(
    "likelihood_ratio",
    LimitLaw(
        joint.unknown_sigma,
        "2*log_LR",
        to="max(W, 0)^2",
        allowance=0.03,
        rivals={
            "chi-squared with one degree of freedom": "W^2",
            "a third of the limit": "max(W, 0)^2/3",
            "three times the limit": "3*max(W, 0)^2",
        },
    ),
    of=mu_law,
    says="Twice the log-likelihood ratio against μ = 0 tends in law to W₊².",
)
remark.repair(
    "orbit_rate",
    Rate(
        joint.unknown_sigma,
        "orbit_distance",
        order="n^(-1/8)",
        quantile=0.9,
        allowance=0.04,
        rivals=joint.eighth_rate.rivals,
    ),
    of=mu_law,
    says="The orbit distance from the truth is of order 1/n^(1/8).",
)
remark.repair("quarter_sigma", joint.quarter_sigma, of=root_n, says=SIGMA_RATE)
remark.repair(
    "sigma_law",
    LimitLaw(
        joint.unknown_sigma,
        "n^(1/4)*(sigma_hat/sqrt(m_2) - 1)",
        to="-sqrt(sqrt(6)*max(W, 0))/2",
        allowance=0.03,
    ),
    of=root_n,
    says="n^(1/4)·(σ̂/σ₀ − 1) tends in law to −½·(√6·W₊)^(1/2).",
    reading="The root mean square stands in for σ₀. They differ by O_p(1/√n), which would only smear the atom.",
)
