from fractions import Fraction

from orbitcheck import Statement
from orbitcheck.models.orbits import directed_hausdorff

from .spaces import Problem, Space, argmax, for_all, problems, radii, spaces, subsets, within

lemma = Statement(
    "outer_localization",
    label="Lemma 2.1",
    says="A perturbation of at most a third of the gap keeps every maximizer near the original ones.",
    parts={
        "gap": "Maximizers exist, and the gap outside their neighbourhood is positive.",
        "localization": "The perturbed maximizers lie in that neighbourhood.",
        "convergence": "Under uniform convergence, the directed Hausdorff distance tends to 0.",
    },
)


def gap_is_positive(problem: Problem, epsilon: Fraction) -> bool | None:
    gap = problem.gap(problem.space.outside(problem.maximizers, epsilon, problem.space.d))
    return None if gap is None else gap > 0


def stays_near(problem: Problem, epsilon: Fraction) -> bool | None:
    outside = problem.space.outside(problem.maximizers, epsilon, problem.space.d)
    if (gap := problem.gap(outside)) is None:
        return None
    moved = argmax(problem.perturbed(gap / 3))
    return set(moved).isdisjoint(outside) and directed_hausdorff(moved, problem.maximizers, problem.space.d) <= epsilon


def converges_from_outside(problem: Problem) -> bool:
    return directed_hausdorff(argmax(problem.eventual()), problem.maximizers, problem.space.d) == 0


def both_forms(space: Space, Q_n: frozenset[int], Q_0: frozenset[int], epsilon: Fraction) -> dict[str, Fraction | bool]:
    moved, centres = within(space, Q_n), within(space, Q_0)
    included = moved.isdisjoint(space.outside(centres, epsilon, space.d))
    return {"Q_n ⊆ B_ε(Q_0)": included, "directed distance": directed_hausdorff(moved, centres, space.d)}


def forms_agree(space: Space, Q_n: frozenset[int], Q_0: frozenset[int], epsilon: Fraction) -> bool:
    included, distance = both_forms(space, Q_n, Q_0, epsilon).values()
    return included == (distance <= epsilon)


def strict_forms_agree(space: Space, Q_n: frozenset[int], Q_0: frozenset[int], epsilon: Fraction) -> bool:
    included, distance = both_forms(space, Q_n, Q_0, epsilon).values()
    return included == (distance < epsilon)


lemma.claim("gap", for_all(gap_is_positive, problem=problems(), epsilon=radii), printed=r"\eta(\varepsilon):=")
lemma.claim("localization", for_all(stays_near, problem=problems(), epsilon=radii), printed=r"Q_{n}\subseteq B_")
lemma.claim("convergence", for_all(converges_from_outside, problem=problems()))

equivalence = lemma.step(
    "equivalence",
    for_all(forms_agree, both_forms, space=spaces(), Q_n=subsets, Q_0=subsets, epsilon=radii),
    says="Lying in the open ε-neighbourhood is the same as a directed distance of at most ε.",
    reading="“Equivalently” is read as going both ways, for any two sets. The lemma needs only the true direction.",
    severity="wording",
)
lemma.repair(
    "strict_equivalence",
    for_all(strict_forms_agree, space=spaces(), Q_n=subsets, Q_0=subsets, epsilon=radii),
    of=equivalence,
    says="Write < ε.",
)

# The proof's chains, with a number for each value that they name.
lemma.let("m, q_outside, q_hat, q_n_hat, q_bar, q_n_bar in R")
lemma.define("eta = m - q_outside", latex=r"\eta(\varepsilon)", printed=False)
lemma.spell(r"\max_{K\setminus B_{\varepsilon}(Q_{0})}q", "q_outside")
lemma.spell(r"q(\hat{\theta}_{n})", "q_hat")
lemma.spell(r"q_{n}(\hat{\theta}_{n})", "q_n_hat")
lemma.spell(r"q(\bar{\theta})", "q_bar")
lemma.spell(r"q_{n}(\bar{\theta})", "q_n_bar")
OUTSIDE = ["eta > 0", "q_hat <= q_outside", "|q_n_hat - q_hat| <= eta/3"]
AT_THE_MAXIMUM = ["eta > 0", "q_bar == m", "|q_n_bar - q_bar| <= eta/3"]

lemma.step("outside_is_low", "q_n_hat <= q_hat + eta/3 <= q_outside + eta/3 == m - 2*eta/3", assume=OUTSIDE)
lemma.step("maximum_is_high", "q_n_bar >= q_bar - eta/3 == m - eta/3", assume=AT_THE_MAXIMUM)
lemma.step("contradiction", "q_n_bar > q_n_hat", assume=OUTSIDE + AT_THE_MAXIMUM[1:])
