from orbitcheck import Statement

from ..folded.joint_maximum import AS_A_TIE, NO_TIE, VALLEY, one_outlier
from ..folded.sample import sample, unique_at_fixed_sigma

section = Statement(
    "introduction",
    label="Section 1",
    says="The list of contributions, which promises a folded maximizer that is unique up to sign.",
    notation=sample,
    parts={
        "uniqueness": "On a sample that is not constant, the joint folded maximizer is unique up to sign.",
        "the_rest": "The other contributions summarize numbered results.",
    },
)
section.skip("the_rest", "Each is checked where the paper states it.")

uniqueness = section.claim(
    "uniqueness",
    NO_TIE,
    using=one_outlier,
    assume=VALLEY,
    says="No sample has two maximizing orbits.",
    reading=f"The passage profiles in both μ and σ, so uniqueness is read as joint. {AS_A_TIE}",
    printed="existence and uniqueness up to sign",
)
unique_at_fixed_sigma(
    section.repair,
    "at_fixed_sigma",
    of=uniqueness,
    says="Uniqueness up to sign holds in μ at each fixed σ, as Theorem 3.6 says.",
)
section.note("A tie needs two peaks of exactly equal height, so joint uniqueness should hold for almost every sample.")
section.note(
    "The first contribution promises Hausdorff consistency from uniform convergence and a gap. The two-sided distance"
    " also needs a single maximizing orbit, which both models have; see Theorem E.5.",
    severity="hypothesis",
)
