"""The stochastic parts of Proposition 4.3, and of Theorems 4.8 and 4.12."""

from orbitcheck import TendsTo

from ..simulations.mixtures import heavy_ridge, light_ridge, sieve
from ..simulations.uniform_errors import ALMOST_SURELY, growing_sieves, mixture_criterion
from .penalized_estimator import theorem as penalized
from .sieve_estimator import theorem as on_a_sieve
from .uniform_law import proposition

sieve_consistency = TendsTo(sieve, "orbit_distance", allowance=0.07)
ridge_consistency = TendsTo(light_ridge, "orbit_distance", allowance=0.09)

proposition.claim(
    "uniform_law",
    TendsTo(mixture_criterion, "sup_error", allowance=1.5),
    reading=ALMOST_SURELY,
    printed=r"\bigl|M_{n}(\theta)-M(\theta)\bigr|\ \xrightarrow{\mathrm{a.s.}}\ 0",
)
on_a_sieve.claim(
    "consistency",
    sieve_consistency,
    reading=ALMOST_SURELY,
    printed=r"\big(\widehat{\Theta}_{n,m,\varepsilon},\ [\theta_{0}]\big)\ \to\ 0",
)
on_a_sieve.claim(
    "on_the_quotient",
    sieve_consistency,
    reading=ALMOST_SURELY,
    printed=r"d_{H}\big(\pi(\widehat{\Theta}_{n,m,\varepsilon})",
)

CONSISTENT = r"\big(\widehat{\Theta}_{n}^{\mathrm{pen}},\ [\theta_{0}]\big)\ \xrightarrow{p}\ 0"
penalized.claim(
    "light_penalty",
    ridge_consistency,
    part="consistency",
    says="The estimate is consistent when nλₙ only just diverges.",
    printed=CONSISTENT,
)
penalized.claim(
    "heavy_penalty",
    TendsTo(heavy_ridge, "orbit_distance", allowance=0.2),
    part="consistency",
    says="It is consistent when λₙ fades slowly, too.",
    printed=CONSISTENT,
)

uniform = penalized.step(
    "uniform_on_growing_sieves",
    TendsTo(growing_sieves(1 / 2), "max(sup_error - largest_penalty, 0)", allowance=10),
    says="If the sieves grow with mₙ = o(1/√λₙ), the penalized criterion tends to M uniformly on them.",
    reading="The proof names no other limit on mₙ. Here mₙ grows like ½·log n, and at the narrowest scale the sampling"
    " error is of order exp(2mₙ)/√n. The statistic is a lower bound on the uniform error.",
    printed="uniformly approximates",
)
penalized.repair(
    "slower_sieves",
    TendsTo(growing_sieves(1 / 16), "sup_error + largest_penalty", allowance=3),
    of=uniform,
    says="Also let mₙ grow no faster than c·log n, with c < ¼. Checked for c = 1/16.",
)
