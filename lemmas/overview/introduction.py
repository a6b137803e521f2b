from orbitcheck import Statement

from ..folded.joint_maximum import AS_A_TIE, NO_TIE, VALLEY, one_outlier
from ..folded.sample import NONDEGENERATE, sample, score_root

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
section.repair(
    "at_fixed_sigma",
    "ell_n(mu, sigma_hat) < ell_n(mu_hat, sigma_hat)",
    of=uniqueness,
    using=score_root,
    assume=[NONDEGENERATE, "|mu| != mu_hat"],
    says="Uniqueness up to sign holds in μ at each fixed σ, as Theorem 3.6 says.",
)
