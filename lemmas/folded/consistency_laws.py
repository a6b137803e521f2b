from orbitcheck import Probability, TendsTo

from ..simulations.regular_folded import folded_expansion, regular_folded
from ..simulations.uniform_errors import folded_criterion
from ..simulations.unknown_sigma import unknown_sigma
from .consistency import theorem

theorem.claim(
    "regular_point",
    TendsTo(regular_folded, "orbit_distance", allowance=0.15),
    says="Away from μ₀ = 0, the orbit distance from the estimate to the truth tends to 0.",
    printed=r"d_{H}\big(\pi(\widehat{\Theta}_{n}),\ \{[\theta_{0}]\}\big)\ \xrightarrow{p}\ 0",
)
theorem.claim(
    "symmetry_point",
    TendsTo(unknown_sigma, "orbit_distance", allowance=0.45),
    says="So it does at μ₀ = 0, though only like 1/n^(1/8).",
    printed=r"d_{G}(\hat{\theta}_{n},\theta_{0})\xrightarrow{p}0",
)

OFTEN_NOT = {"failure in one sample of ten": "9/10"}
theorem.step(
    "enough_spread",
    Probability(folded_expansion, "variance_ratio >= 1/2", to="1", allowance=0.001, rivals=OFTEN_NOT),
    says="The sample variance reaches half of the true one, with probability tending to 1.",
    printed=r"\mathbb{P}(E_{n})\to 1",
)
theorem.step(
    "bounded_mean",
    Probability(folded_expansion, "mean_error <= 1", to="1", allowance=0.001, rivals=OFTEN_NOT),
    says="The sample mean stays within 1 above the true one, with probability tending to 1.",
    printed=r"\mathbb{P}(\bar{Y}\leq B)\to 1",
)
theorem.step(
    "uniform_law",
    TendsTo(folded_criterion, "sup_error", allowance=0.2),
    says="On a compact rectangle, the mean log-density converges uniformly.",
    printed=r"\sup_{\theta\in K}|M_{n}(\theta)-M(\theta)|\ \xrightarrow{p}\ 0",
)
