from orbitcheck import Statement

from ..folded.sample import sample, unique_at_fixed_sigma
from ..mixtures.consistency_laws import ridge_consistency, sieve_consistency
from ..mixtures.practice import shrinkage
from ..nonregular.quarter_rate_laws import known_rate
from ..simulations.regular_folded import jointly_normal
from ..simulations.unknown_sigma import eighth_rate

abstract = Statement(
    "abstract",
    label="Abstract",
    says="Consistency on orbits for both models, with uniqueness and rates for the folded normal.",
    notation=sample,
    parts={
        "uniqueness": "The folded maximizer is unique up to sign.",
        "root_n": "Away from μ₀ = 0, it is √n-normal.",
        "quarter_rate": "At μ₀ = 0, its rate is n^(1/4).",
        "sieve": "The mixture estimate on a compact sieve is consistent.",
        "ridge": "So is the ridge estimate with a fading penalty.",
        "the_rest": "Existence, envelopes, variance collapse and coercivity.",
    },
    cites=["Theorem 3.6", "Theorem 4.8", "Theorem 4.12", "Theorem 5.1", "Theorem D.7"],
)
FIXED_SIGMA = "Read for a fixed σ, which is what the body of the paper proves."

unique_at_fixed_sigma(abstract.claim, "uniqueness", part="uniqueness", reading=FIXED_SIGMA)
abstract.claim("root_n", jointly_normal, printed="-asymptotics away from")
abstract.claim("quarter_rate", known_rate, reading=FIXED_SIGMA, printed="together with the nonregular")
abstract.claim("sieve", sieve_consistency, printed="establish orbit-Hausdorff consistency")
abstract.claim("ridge", ridge_consistency, printed="yields consistent penalized MLEs")
abstract.skip("the_rest", "Each is checked where the paper states it.")

slower = abstract.aid("rate_with_sigma_unknown", eighth_rate, says="With σ unknown, the rate at μ₀ = 0 is n^(1/8).")
abstract.note(
    "Uniqueness and the n^(1/4) rate hold only for a fixed σ, which the abstract does not say. The joint fit can have"
    " two maximizing orbits (see Section 1), and its rate is n^(1/8).",
    severity="hypothesis",
    backed_by=[slower],
)
abstract.note(
    "It lists fading penalties as one of the consistent cases. They are the only ones: a fixed penalty leaves a bias,"
    " as Remark 4.15 says.",
    backed_by=[shrinkage],
)
