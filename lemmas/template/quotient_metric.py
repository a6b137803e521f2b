from itertools import product

from orbitcheck import Statement
from orbitcheck.models.orbits import hausdorff

from ..quotient.orbit_distance import separates_orbits
from ..quotient.spaces import Problem, Space, for_all, is_pseudometric, problems, spaces, subsets, within

setting = Statement(
    "template_setting",
    label="Section E.1",
    says="For an isometric action, the orbit distance vanishes exactly within an orbit.",
)
setting.claim("separates_orbits", for_all(separates_orbits, space=spaces()), printed="(47)")

lemma = Statement(
    "quotient_metric",
    label="Lemma E.1",
    says="The orbit distance is a metric on the quotient, with the same Hausdorff distances.",
    parts={
        "well_defined": "It does not depend on the representatives.",
        "metric": "It is a metric.",
        "hausdorff": "The Hausdorff distance of d_G is that of the projected sets.",
    },
    cites=["isometric_action"],
)


def ignores_representatives(space: Space) -> bool:
    return all(
        space.d_G(a, b) == space.d_G(c, d) for a, b in space.pairs for c in space.orbit(a) for d in space.orbit(b)
    )


def is_metric(space: Space) -> bool:
    return is_pseudometric(space.points, space.d_G) and separates_orbits(space)


def hausdorff_distances_agree(space: Space, A: frozenset[int], B: frozenset[int]) -> bool:
    first, second = within(space, A), within(space, B)
    return hausdorff(first, second, space.d_G) == hausdorff(space.project(first), space.project(second), space.d_bar)


def minimum_is_reindexed(space: Space) -> bool:
    d, group = space.d, space.group
    return all(
        space.d_G(g[a], h[b])
        == min(d(g[a], u[h[b]]) for u in group)
        == min(d(a, g.index(u[h[b]])) for u in group)
        == min(d(a, v[b]) for v in group)
        == space.d_G(a, b)
        for (a, b), g, h in product(space.pairs, group[-3:], group[-3:])
    )


def triangle_through_the_group(space: Space) -> bool:
    d = space.d
    return all(
        d(a, g[h[c]]) <= d(a, g[b]) + d(g[b], g[h[c]]) == d(a, g[b]) + d(b, h[c])
        for (a, b), c, g, h in product(space.pairs, space.points, space.group[-3:], space.group[-3:])
    )


lemma.claim("well_defined", for_all(ignores_representatives, space=spaces()), printed="(50)")
lemma.claim("metric", for_all(is_metric, space=spaces()))
lemma.claim("hausdorff", for_all(hausdorff_distances_agree, space=spaces(), A=subsets, B=subsets), printed="(51)")
lemma.step(
    "reindexed_minimum",
    for_all(minimum_is_reindexed, space=spaces()),
    says="Moving both points by group elements only reindexes the minimum.",
    printed=r"\min_{u\in G}d(g\theta",
)
lemma.step(
    "triangle",
    for_all(triangle_through_the_group, space=spaces()),
    says="The triangle inequality passes through the group.",
    printed=r"d(\theta,gh\,\theta^{\prime\prime})\leq",
)

Statement(
    "quotient_is_compact",
    label="Remark E.2",
    says="The projection of a compact set is compact.",
    unchecked="No finite content: every finite space is compact.",
)

remark = Statement(
    "uniform_error_on_orbits",
    label="Remark E.4",
    says="For invariant criteria, the uniform error is the same over orbits as over points.",
)


def uniform_error_descends(problem: Problem) -> bool:
    errors = [abs(sample - truth) for sample, truth in zip(problem.eventual(), problem.q, strict=True)]
    return max(errors[max(orbit)] for orbit in problem.space.project(problem.space.points)) == max(errors)


remark.claim("same_supremum", for_all(uniform_error_descends, problem=problems(invariant=True)))
