from fractions import Fraction

from orbitcheck import Statement

from ..quotient.spaces import Problem, for_all, problems, radii, shares

corollary = Statement(
    "approximate_maximizers",
    label="Corollary E.6",
    says="An approximate maximizer approaches the maximizing orbits in probability.",
)


def near_maximizers_are_near(problem: Problem, epsilon: Fraction, slack: Fraction) -> bool | None:
    outside = problem.space.outside(problem.maximizers, epsilon, problem.space.d_G)
    if (eta := problem.gap(outside)) is None:
        return None
    Q_n = problem.perturbed(eta / 4)
    return all(Q_n[point] < max(Q_n) - slack * eta / 4 for point in outside)


corollary.claim(
    "consistency",
    for_all(near_maximizers_are_near, problem=problems(invariant=True), epsilon=radii, slack=shares),
    reading="Checked on the event where the error and the slack are at most η/4, whose probability tends to 1.",
    printed=r"d_{G}(\hat{\theta}_{n},Q_{0})\xrightarrow{p}0",
)

# Q and Q_n at the exact maximizer (tilde), at the approximate one (hat), and at their best over Q_0 (top).
corollary.let("eta in (0, oo); r_n in [0, eta/4]; Q_tilde, Q_n_tilde, Q_hat, Q_n_hat, Q_top, Q_n_top in R")
corollary.spell(r"Q(\tilde{\theta}_{n})", "Q_tilde")
corollary.spell(r"Q_{n}(\tilde{\theta}_{n})", "Q_n_tilde")
corollary.spell(r"\sup_{K}Q_{n}", "Q_n_tilde")
corollary.spell(r"Q(\hat{\theta}_{n})", "Q_hat")
corollary.spell(r"Q_{n}(\hat{\theta}_{n})", "Q_n_hat")
corollary.spell(r"\sup_{Q_{0}}Q", "Q_top")
corollary.spell(r"\sup_{Q_{0}}Q_{n}", "Q_n_top")
APPROXIMATE = "Q_n_tilde - r_n <= Q_n_hat <= Q_n_tilde"
AT_TILDE = [APPROXIMATE, "|Q_n_tilde - Q_tilde| <= eta/4"]

corollary.step("slack", "0 <= Q_n_tilde - Q_n_hat <= r_n", assume=APPROXIMATE)
round_trip = corollary.step(
    "round_trip",
    "Q_tilde >= Q_n_tilde - eta/4 >= Q_n_hat - eta/4 >= Q_n_tilde - r_n - eta/4 >= Q_tilde - eta/2",
    assume=AT_TILDE,
    says="A chain from Q at the exact maximizer back to itself loses at most η/2.",
    reading="The error and the slack may each be as large as η/4. The rest of the proof does not use this chain.",
)
corollary.repair(
    "round_trip_loses_more",
    "Q_n_tilde - r_n - eta/4 >= Q_tilde - 3*eta/4",
    of=round_trip,
    assume=AT_TILDE,
    says="The last link loses 3η/4.",
)
corollary.step(
    "approximate_is_high",
    "Q_n_hat >= Q_n_tilde - r_n >= Q_n_top - r_n >= Q_top - eta/4 - r_n >= Q_top - eta/2",
    assume=[APPROXIMATE, "Q_n_top <= Q_n_tilde", "|Q_n_top - Q_top| <= eta/4"],
)
corollary.step(
    "far_is_low",
    "Q_n_hat <= Q_hat + eta/4 <= Q_top - 3*eta/4",
    assume=["Q_hat <= Q_top - eta", "|Q_n_hat - Q_hat| <= eta/4"],
)
