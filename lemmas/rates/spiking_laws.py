from orbitcheck import Diverges, Rate

from ..simulations.spikes import contest, spiked
from .spiking import ANY_DENSITIES, TERM_BY_TERM, theorem

ONE_SPIKE = "Checked for normal densities on the line. The gain from one spike bounds the supremum from below."

theorem.claim(
    "shortfall_is_bounded",
    Rate(
        spiked, "max(-log(n*n^(-power)) - gain, 0)", at_most="1", allowance=0.02, rivals={"growth like log n": "log(n)"}
    ),
    part="gain",
    says="The gain falls short of −log(nσₙ) by no more than O_p(1).",
    reading=ONE_SPIKE,
    printed="(34)",
)
theorem.claim("diverges", Diverges(spiked, "gain", beyond=7), part="gain", reading=ONE_SPIKE, printed="(34)")

absorbed = theorem.step(
    "absorbed_terms",
    Rate(spiked, "(n - 1)*(log_min_q - log_max_q) - log_q_1", at_most="1", quantile=0.5, allowance=0.1),
    says="What is left on subtracting the two bounds, (n − 1)·log(min qₙ/max qₙ) − log qₙ(Y₁), is O_p(1).",
    reading="These are the terms in mₙ and qₙ that the proof absorbs. Each is finite, but they grow like n·log n.",
    printed="term absorbs the (random) finite contributions",
)
theorem.repair(
    "term_by_term",
    TERM_BY_TERM,
    of=absorbed,
    where=ANY_DENSITIES,
    says="Compare the two likelihoods observation by observation. Only the spiked one's log-density is left over.",
)
theorem.repair(
    "one_term_is_bounded",
    Rate(spiked, "log_q_1", at_most="1", quantile=0.5, allowance=0.02),
    of=absorbed,
    says="That one term is O_p(1).",
)

theorem.skip(
    "spike_forms", "It speaks of every near-maximizer over a set of spikes too narrow to search; see the note."
)
narrow_wins = theorem.aid(
    "narrow_beats_wide",
    Diverges(contest, "gain - wide_gain", beyond=3),
    says="For normal densities, one spike beats every fit with widths of 1/4 or more by a growing margin.",
)
theorem.note(
    "The last sentence is argued only loosely: nothing bounds the gain that a fixed width allows. That needs more than"
    " continuity of the spike density, which may have ever taller peaks. A simulation bears it out in a normal case.",
    severity="step",
    backed_by=[narrow_wins],
)
