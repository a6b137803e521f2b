"""The criterion is `objective + X·noise`, with X a fair sign, so the sample criterion is `objective + mean(X)·noise`.

The mean tends to 0, and is positive or negative with probabilities that tend to ½ each. So the limit of the
probability that a distance is positive is known exactly, and no simulation is needed.
"""

from fractions import Fraction

from orbitcheck import Statement
from orbitcheck.models.orbits import directed_hausdorff, hausdorff, set_distance

from ..quotient.spaces import Problem, argmax, for_all, problems, radii
from .quotient_metric import uniform_error_descends

READING = "The criterion is objective + X·noise for a fair sign X. On a finite space it meets every assumption."
invariant_problems = problems(invariant=True)

section = Statement("maximizing_orbits", label="Section E.4", says="The maximizers are a union of orbits.")


def maximizers_are_orbits(problem: Problem) -> bool:
    return set().union(*problem.space.project(problem.maximizers)) == set(problem.maximizers)


section.claim("union_of_orbits", for_all(maximizers_are_orbits, problem=invariant_problems))

theorem = Statement(
    "set_valued_consistency",
    label="Theorem E.5",
    says="The sample maximizers converge to the population ones in the two-sided Hausdorff distance between orbits.",
    cites=["quotient_metric", "quotient_is_compact", "argmax_stability"],
)


def sample_maximizers(problem: Problem) -> list[list[int]]:
    """For large n, when the mean is positive and when it is negative."""
    return [argmax(problem.eventual(sign)) for sign in (1, -1)]


def distances(problem: Problem) -> list[int]:
    return [hausdorff(found, problem.maximizers, problem.space.d_G) for found in sample_maximizers(problem)]


def converges(problem: Problem) -> bool:
    return not any(distances(problem))


def converges_on_the_quotient(problem: Problem) -> bool:
    space = problem.space
    target = space.project(problem.maximizers)
    return not any(hausdorff(space.project(found), target, space.d_bar) for found in sample_maximizers(problem))


def limit_of_the_distance(problem: Problem) -> dict[str, object]:
    (above, below), (distance_above, distance_below) = sample_maximizers(problem), distances(problem)
    return {
        "population maximizers": problem.maximizers,
        "sample maximizers if mean(X) > 0": above,
        "sample maximizers if mean(X) < 0": below,
        "limit of P(distance ≥ 1)": Fraction((distance_above > 0) + (distance_below > 0), 2),
    }


def converges_from_outside(problem: Problem) -> bool:
    return not any(
        directed_hausdorff(found, problem.maximizers, problem.space.d_G) for found in sample_maximizers(problem)
    )


def converges_to_one_orbit(problem: Problem) -> bool | None:
    return converges(problem) if len(problem.space.project(problem.maximizers)) == 1 else None


def maximizers_project(problem: Problem) -> bool:
    orbits = problem.space.project(problem.space.points)
    return problem.space.project(problem.maximizers) == {
        each for each in orbits if problem.q[max(each)] == max(problem.q)
    }


def neighbourhoods_project(problem: Problem, epsilon: Fraction) -> bool:
    space = problem.space
    outside, centres = space.outside(problem.maximizers, epsilon, space.d_G), space.project(problem.maximizers)
    return outside == [
        point for point in space.points if set_distance(space.orbit(point), centres, space.d_bar) >= epsilon
    ]


two_sided = theorem.claim(
    "two_sided",
    for_all(converges, limit_of_the_distance, problem=invariant_problems),
    says="The two-sided distance tends to 0 in probability, however many orbits maximize.",
    reading=READING,
    printed=r"d_{H,G}\big(\widehat{Q}_{n},Q_{0}\big)",
)
theorem.repair(
    "directed",
    for_all(converges_from_outside, problem=invariant_problems),
    of=two_sided,
    says="The directed distance from the sample maximizers to the population ones tends to 0.",
)
theorem.repair(
    "single_orbit",
    for_all(converges_to_one_orbit, problem=invariant_problems),
    of=two_sided,
    says="The two-sided distance tends to 0 if one orbit alone maximizes, as in both of the paper's models.",
)
theorem.step(
    "maximizers_project",
    for_all(maximizers_project, problem=invariant_problems),
    says="The maximizers on the quotient are the projected maximizers.",
    printed=r"\pi(Q_{0})=\bar{Q}_{0}",
)
theorem.step(
    "neighbourhoods_project",
    for_all(neighbourhoods_project, problem=invariant_problems, epsilon=radii),
    says="A neighbourhood in d_G is the preimage of one on the quotient.",
)
theorem.step(
    "uniform_error_projects",
    for_all(uniform_error_descends, problem=invariant_problems),
    says="The uniform error is the same on the quotient.",
    printed=r"\sup_{u\in\pi(K)}",
)
stability = theorem.step(
    "stability_applies",
    for_all(converges_on_the_quotient, limit_of_the_distance, problem=invariant_problems),
    says="Step 5 gets two-sided convergence from Lemma 4.9, which needs a unique maximizer.",
    reading=READING,
    printed=r"d_{H}\big(\arg\max_{\pi(K)}\bar{Q}_{n}",
)
theorem.repair(
    "localization_applies",
    for_all(converges_from_outside, problem=invariant_problems),
    of=stability,
    says="Argue from the gap (53), as Corollary E.6 does, and conclude for the directed distance.",
)
theorem.note(
    "Compactness alone does not give a sample maximizer: the hypotheses leave out upper semicontinuity of Q_n.",
    severity="hypothesis",
)
theorem.note("Step 2 takes Q to be continuous, which is no hypothesis. The directed conclusion does not need it.")

Statement(
    "uses_of_the_template",
    label="Remark E.7",
    says="How the template is applied.",
    cites=["set_valued_consistency", "approximate_maximizers"],
    unchecked="Commentary. Its applications have one maximizing orbit, where the repair of Theorem E.5 holds.",
)
