from fractions import Fraction

from orbitcheck import Statement

from .spaces import Problem, argmax, for_all, problems, radii, shares

lemma = Statement(
    "argmax_stability",
    label="Lemma 4.9",
    says="A unique maximizer on a compact space is stable under uniformly small perturbations.",
    parts={
        "deterministic": "There is a gap, and a perturbation of a third of it moves the maximizer less than ε.",
        "in_probability": "Approximate maximizers of uniformly converging criteria converge in probability.",
        "in_law": "If the criteria converge weakly, so do their maximizers.",
    },
)


def far_points_and_gap(problem: Problem, epsilon: Fraction) -> tuple[list[int], Fraction | None]:
    far = problem.space.outside(problem.maximizers, epsilon, problem.space.d)
    return far, problem.gap(far) if len(problem.maximizers) == 1 else None


def has_a_gap(problem: Problem, epsilon: Fraction) -> bool | None:
    _, delta = far_points_and_gap(problem, epsilon)
    return None if delta is None else delta > 0


def is_stable(problem: Problem, epsilon: Fraction) -> bool | None:
    far, delta = far_points_and_gap(problem, epsilon)
    return None if delta is None else delta > 0 and set(argmax(problem.perturbed(delta / 3))).isdisjoint(far)


def near_maximizers_are_near(problem: Problem, epsilon: Fraction, slack: Fraction) -> bool | None:
    far, delta = far_points_and_gap(problem, epsilon)
    if delta is None:
        return None
    f_n = problem.perturbed(delta / 3)
    return all(f_n[point] < max(f_n) - slack * delta / 6 for point in far)


def argmax_is_continuous(problem: Problem) -> bool | None:
    return argmax(problem.eventual()) == problem.maximizers if len(problem.maximizers) == 1 else None


lemma.claim("deterministic", for_all(is_stable, problem=problems(), epsilon=radii), printed="(31)")
lemma.step("gap_is_positive", for_all(has_a_gap, problem=problems(), epsilon=radii), printed=r"\delta(\varepsilon):=")
lemma.claim(
    "in_probability",
    for_all(near_maximizers_are_near, problem=problems(), epsilon=radii, slack=shares),
    reading="Checked on the event where the error is at most δ/3 and the slack δ/6, whose probability tends to 1.",
)
lemma.claim(
    "in_law",
    for_all(argmax_is_continuous, problem=problems()),
    reading="Checked as continuity of the argmax at a unique maximizer; the continuous mapping theorem does the rest.",
)

lemma.let("delta in (0, oo); r_n in [0, oo); f_top, f_far, g_top, g_far, g_best, g_chosen in R")
lemma.spell(r"f(t_{0})", "f_top")
lemma.spell(r"f(\hat{t})", "f_far")
lemma.spell(r"g(t_{0})", "g_top")
lemma.spell(r"g(\hat{t})", "g_far")
lemma.spell(r"\sup_{d(t,t_{0})\geq\varepsilon}f(t)", "f_far")
lemma.spell(r"\sup_{d(t,t_{0})\geq\varepsilon}f_{n}(t)", "g_far")
lemma.spell(r"f_{n}(t_{0})", "g_top")
lemma.spell(r"f_{n}(\hat{t}_{n})", "g_chosen")
lemma.spell(r"\sup_{K}f_{n}", "g_best")
FAR = ["f_far <= f_top - delta", "|g_far - f_far| <= delta/3"]
TOP = "|g_top - f_top| <= delta/3"
FAR_IS_LOW = "g_far <= f_far + delta/3 <= f_top - delta + delta/3 == f_top - 2*delta/3"

lemma.step("far_is_low", FAR_IS_LOW, assume=FAR, printed=r"g(\hat{t})\leq f(\hat{t})")
lemma.step("top_is_high", "g_top >= f_top - delta/3", assume=TOP, printed=r"g(t_{0})\geq")
lemma.step("contradiction", "g_far < g_top", assume=[*FAR, TOP])
lemma.step("random_far_is_low", FAR_IS_LOW, assume=FAR, printed=r"f_{n}(t)\leq\sup")
lemma.step("random_top_is_high", "g_top >= f_top - delta/3", assume=TOP, printed=r"f_{n}(t_{0})\geq")
lemma.step("random_gap", "g_far <= g_top - delta/3", assume=[*FAR, TOP])
lemma.step(
    "slack",
    "g_chosen >= g_best - r_n > g_top - delta/4",
    assume=["g_chosen >= g_best - r_n", "g_best >= g_top", "r_n < delta/6"],
)
