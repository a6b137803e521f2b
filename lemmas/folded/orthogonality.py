"""Remarks 3.7 and 3.11, which carry the n^(1/4) rate over to an unknown σ."""

from orbitcheck import Independent, Statement, TendsTo

from ..nonregular.eighth_rate import derivatives
from ..simulations import unknown_sigma as joint
from ..simulations.regular_folded import jointly_normal
from .sample import unique_at_fixed_sigma

remark = Statement(
    "orthogonality",
    label="Remark 3.7",
    says="At μ = 0 the mixed derivative vanishes, so the two estimates are said to be independent in the limit.",
    notation=derivatives,
    parts={
        "not_concave": "The likelihood need not be concave near μ = 0.",
        "profile": "At each σ, one μ ≥ 0 is best.",
        "orthogonal": "At μ = 0 the mixed derivative vanishes, and the information is diagonal.",
        "independent": "The estimates of μ and σ are asymptotically independent.",
        "rate": "So the n^(1/4) rate for a fixed σ carries over.",
    },
    cites=["Theorem 3.6", "Theorem D.7"],
)
remark.claim("not_concave", "curvature(y, 0, sigma) > 0", assume="y > sigma", printed=False)
unique_at_fixed_sigma(remark.claim, "profile", part="profile")
remark.claim("mixed_derivative", "mixed(y, 0, sigma) == 0", part="orthogonal", printed=False)
remark.claim(
    "diagonal",
    "score_mu(y, 0, sigma)*score_sigma(y, 0, sigma) == 0",
    part="orthogonal",
    reading="The information is taken at μ = 0, where its whole first row vanishes.",
    printed=False,
)

off_zero = remark.aid(
    "not_diagonal_elsewhere",
    "mean(score_mu(Y, mu_0, sigma_0)*score_sigma(Y, mu_0, sigma_0)) > 1/4",
    where="mu_0, sigma_0 in 1..1",
)
remark.note(
    "The information is diagonal only at μ = 0, where it is singular. At μ = σ = 1 it is not.", backed_by=[off_zero]
)

independent = remark.claim(
    "independent",
    Independent(joint.unknown_sigma, "mu_hat", of="sigma_hat", allowance=0.1),
    says="At μ₀ = 0, the estimates of μ and σ are asymptotically independent.",
    reading="The estimates are those of the joint fit at μ₀ = 0. Rescaling either does not affect independence.",
    printed="are asymptotically independent",
)
remark.repair(
    "one_determines_the_other",
    TendsTo(
        joint.unknown_sigma,
        "n^(1/4)*(sigma_hat/sigma_0 - 1) + (n^(1/8)*mu_hat/sigma_0)^2/2",
        allowance=0.15,
    ),
    of=independent,
    says="Rescaled, σ̂/σ₀ − 1 becomes −½·(μ̂/σ₀)²: in the limit, each estimate is a function of the other.",
)
remark.repair(
    "independent_of_the_mean_square",
    Independent(joint.unknown_sigma, "mu_hat/sqrt(m_2)", of="m_2", allowance=0),
    of=independent,
    says="What is independent of μ̂, once that is scaled by the data, is the mean square μ̂² + σ̂².",
)

rate = remark.claim(
    "rate",
    joint.quarter_limit,
    says="The n^(1/4) law of μ̂ for a fixed σ carries over to an unknown σ.",
    reading="Studying μ at a fixed σ is said to be justified, so the joint fit should obey the law of Theorem D.7.",
    printed="This justifies analyzing the",
)
remark.repair("eighth_law", joint.eighth_limit, of=rate, says=joint.EIGHTH_IN_WORDS)
remark.repair(
    "collinear_scores",
    "curvature(y, 0, sigma) == score_sigma(y, 0, sigma)/sigma == (y^2 - sigma^2)/sigma^4",
    of=independent,
    says="At μ = 0 the score that counts is that of μ², and it equals the score of σ².",
)

preview = Statement(
    "rates_preview",
    label="Remark 3.11",
    says="The estimate of μ is √n-normal when μ₀ ≠ 0, and is said to have the rate n^(1/4) when μ₀ = 0.",
    notation=derivatives,
    parts={
        "regular": "Away from μ₀ = 0, the estimate is √n-normal.",
        "flat": "The first derivative in μ vanishes at μ = 0.",
        "rate": "At μ₀ = 0, the rate is n^(1/4).",
        "not_normal": "Its limit there is not normal.",
    },
    cites=["Theorem 5.1", "Theorem D.7"],
)
preview.claim("regular", jointly_normal, printed="-asymptotic normality for any consistent")
preview.claim("flat", "score_mu(y, 0, sigma) == 0", printed=False)
preview.claim(
    "not_normal", joint.atom_at_zero, says="Half of the limit's mass lies at 0.", printed="a non-Gaussian limit"
)
quarter = preview.claim(
    "rate",
    joint.quarter_rate,
    says="At μ₀ = 0, the maximum likelihood estimate of μ has the rate n^(1/4).",
    reading="The estimate is the joint one of Theorem 3.10, as the remark's call for a joint analysis confirms.",
    printed="-rate and a non-Gaussian limit",
)
preview.repair("eighth_rate", joint.eighth_rate, of=quarter, says="The rate is n^(1/8), unless σ is known.")
