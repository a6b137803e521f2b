"""Remarks 4.4, 4.13 and 4.15, on what the sieve and the penalty do in practice."""

from orbitcheck import Probability, Rate, Statement, TendsTo

from ..simulations.mixtures import barely_ridge, fixed_ridge, heavy_ridge, light_ridge, sieve, small_overlapping
from ..simulations.regular import chi_squared_law
from ..simulations.uniform_errors import mixture_criterion

spurious = Statement(
    "spurious_maxima",
    label="Remark 4.4",
    says="The sieve shuts out spikes, and its maximizer is an ordinary local maximum of the likelihood.",
)
spurious.claim(
    "interior",
    Probability(
        sieve, "components_at_a_bound == 0", to="1", allowance=0.002, rivals={"one in fifty on a bound": "0.98"}
    ),
    says="With probability tending to 1, no bound of the sieve holds the maximizer.",
    reading="Read as a statement about large samples, with the truth inside the sieve.",
    printed="this corresponds to a consistent local maximizer",
)
near_spikes = spurious.aid(
    "near_spikes",
    Probability(
        small_overlapping, "smallest_sigma < 1/10", at_least="1/4", allowance=0, rivals={"one in fifty": "1/50"}
    ),
    says="With overlapping components and n = 100, the sieve maximizer often has a tenth of the true width, or less.",
)
spurious.note(
    "It holds only for large n: in small samples a wide sieve still admits near-spikes.", backed_by=[near_spikes]
)

rates = Statement(
    "penalty_rates",
    label="Remark 4.13",
    says="A penalty with nλₙ → ∞ stops spikes, but it biases the √n limit unless λₙ = o(1/√n).",
    parts={
        "no_collapse": "If nλₙ → ∞, no component collapses.",
        "bias": "If λₙ fades more slowly than 1/√n, its bias can outweigh the sampling error.",
        "efficiency": "If λₙ = o(1/√n), the estimate is efficient.",
        "local_power": "Under local alternatives, a heavy penalty might cost power.",
    },
    cites=["Theorem 4.12"],
)
rates.claim(
    "no_collapse",
    Probability(
        barely_ridge, "smallest_sigma > 1/4", to="1", allowance=0.01, rivals={"a spike in one fit of four": "3/4"}
    ),
    printed="is sufficient to kill the variance collapse",
)
rates.aid(
    "gain_from_a_spike",
    "-t - n*lambda_n*t^2 <= 1/(4*n*lambda_n)",
    where="t in R; n in 1..oo; lambda_n in (0, oo)",
    says="Narrowing a component around one observation gains at most 1/(4nλₙ), net of the penalty.",
)
rates.claim(
    "bias",
    Rate(
        heavy_ridge,
        "orbit_distance",
        order="n^(-power)",
        quantile=0.5,
        allowance=0.08,
        rivals={"the regular rate n^(-1/2)": "n^(-1/2)", "no convergence": "1"},
    ),
    says="With λₙ of order 1/n^(1/4), the error is of that order too.",
    printed="the penalty bias may dominate",
)
rates.claim(
    "efficiency",
    chi_squared_law(light_ridge, "error_form", 5, allowance=0.03),
    reading="The remark guesses that the condition is needed, which the bias shows. This checks that it is enough.",
    printed="Optimal rates likely require",
)
rates.skip("local_power", "It is offered only as a possibility, and names no test or penalty.")

fixed = Statement(
    "fixed_penalty",
    label="Remark 4.15",
    says="With a fixed λ, the estimate tends to the maximizer of the penalized population criterion, not to the truth.",
    parts={
        "criterion": "The penalized criterion tends to its population version.",
        "target": "The estimate tends to that maximizer.",
        "bias": "It stays away from the truth.",
    },
)
fixed.claim(
    "criterion",
    TendsTo(mixture_criterion, "sup_error", allowance=1.5),
    reading="The penalty cancels in the difference, which is checked uniformly on a sieve.",
    printed="converges to the penalized population objective",
)
fixed.claim(
    "target", TendsTo(fixed_ridge, "distance_to_target", allowance=0.09), printed="the natural consistency target is"
)
shrinkage = fixed.claim(
    "bias",
    Probability(fixed_ridge, "orbit_distance > 1/20", to="1", allowance=0.01, rivals={"consistency": "0"}),
    says="With probability tending to 1, the estimate stays more than 1/20 from the true orbit.",
    printed="whose maximizers generally differ from",
)
