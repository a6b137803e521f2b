"""When the maximizers converge in the two-sided Hausdorff distance too."""

from fractions import Fraction

from orbitcheck import Statement
from orbitcheck.models.orbits import directed_hausdorff, hausdorff

from .spaces import Problem, argmax, for_all, problems

one_sided = Statement(
    "one_sided_only",
    label="Remark 2.2",
    says="With several maximizers, a vanishing perturbation can select one of them alone.",
)


def a_perturbation_selects(problem: Problem) -> bool | None:
    if len(problem.maximizers) < 2:
        return None
    favour_one = [Fraction(point == problem.maximizers[0]) for point in problem.space.points]
    selected = argmax(Problem(problem.space, problem.q, favour_one).eventual())
    return directed_hausdorff(problem.maximizers, selected, problem.space.d) > 0


one_sided.claim("selection", for_all(a_perturbation_selects, problem=problems()))

corollary = Statement(
    "isolated_maximizers",
    label="Corollary 2.3",
    says="If each maximizer is uniformly isolated, the maximizers converge in the two-sided distance.",
    cites=["outer_localization"],
)


def is_isolated(problem: Problem) -> bool:
    """γ(δ) > 0 for every δ. Distances are whole numbers, so δ = 1, …, 4 are all the cases."""
    space = problem.space
    gaps = [problem.gap(space.outside([top], delta, space.d_G)) for top in problem.maximizers for delta in range(1, 5)]
    return all(gap is None or gap > 0 for gap in gaps)


def converges_both_ways(problem: Problem) -> bool | None:
    distance = hausdorff(argmax(problem.eventual()), problem.maximizers, problem.space.d_G)
    return distance == 0 if is_isolated(problem) else None


def isolation_means_uniqueness(problem: Problem) -> bool:
    return is_isolated(problem) == (len(problem.maximizers) == 1)


corollary.claim("convergence", for_all(converges_both_ways, problem=problems()), printed=r"\gamma(\delta):=")
uniqueness = corollary.aid(
    "hypothesis_forces_uniqueness",
    for_all(isolation_means_uniqueness, problem=problems()),
    says="The hypothesis holds exactly when there is a single maximizer.",
)
corollary.note(
    "The hypothesis seems to allow several maximizers, but a second one makes γ(δ) = 0 for small δ. So the corollary"
    " covers a single maximizer only.",
    backed_by=[uniqueness],
)

corollary.let("gamma in (0, oo); q_other, q_n_other, q_star, q_n_star in R")
corollary.spell(r"\gamma(\delta)", "gamma")
corollary.spell(r"q(\theta)", "q_other")
corollary.spell(r"q_{n}(\theta)", "q_n_other")
corollary.spell(r"q(\theta^{\star})", "q_star")
corollary.spell(r"q_{n}(\theta^{\star})", "q_n_star")
corollary.step(
    "others_are_low",
    "q_n_other <= q_other + gamma/3 <= q_star - 2*gamma/3",
    assume=["|q_n_other - q_other| <= gamma/3", "q_star - q_other >= gamma"],
)
corollary.step("maximizer_is_high", "q_n_star >= q_star - gamma/3", assume="|q_n_star - q_star| <= gamma/3")

on_orbits = Statement(
    "localization_on_orbits",
    label="Remark 2.4",
    says="For an invariant objective, both results hold between orbits.",
    parts={"directed": "The directed distance tends to 0.", "two_sided": "So does the two-sided one, under isolation."},
    cites=["outer_localization", "isolated_maximizers"],
)


def orbits_converge_from_outside(problem: Problem) -> bool:
    space = problem.space
    moved, original = space.project(argmax(problem.eventual())), space.project(problem.maximizers)
    return directed_hausdorff(moved, original, space.d_bar) == 0


# The remark asks for invariance of the limit alone.
invariant_limits = problems(invariant=True, any_noise=True)
on_orbits.claim(
    "directed", for_all(orbits_converge_from_outside, problem=invariant_limits), printed=r"d_{H,G}^{+}(Q_{n}"
)
on_orbits.claim("two_sided", for_all(converges_both_ways, problem=invariant_limits))

Statement(
    "smoothness_on_the_quotient",
    label="Remark 2.5",
    says="Efficiency theory needs a smooth structure, which the quotient lacks at points with symmetry.",
    unchecked="Commentary on method.",
)
