from orbitcheck import Statement

from .spaces import Problem, Space, for_all, is_pseudometric, problems, spaces

section = Statement(
    "orbit_distance",
    label="Section 2.1",
    says="The distance between orbits is a pseudometric, and a metric on the quotient of an isometric action.",
    parts={
        "pseudometric": "d_G is a pseudometric for every action.",
        "separates_orbits": "Under (2), d_G vanishes exactly within an orbit.",
        "projection": "Under (2), the projection is 1-Lipschitz.",
        "induced_objective": "An invariant objective is a function of the orbit.",
        "topology": "The projection keeps compactness, and the induced objective continuity.",
    },
)


def pseudometric(space: Space) -> bool:
    return is_pseudometric(space.points, space.d_G)


def orbit_distances(space: Space) -> dict[str, int]:
    return {f"d_G({a}, {b})": space.d_G(a, b) for a, b in space.pairs if space.d_G(a, b) != space.d_G(b, a)}


def separates_orbits(space: Space) -> bool:
    return all((space.d_G(a, b) == 0) == (a in space.orbit(b)) for a, b in space.pairs)


def projection_is_short(space: Space) -> bool:
    return all(space.d_bar(space.orbit(a), space.orbit(b)) == space.d_G(a, b) <= space.d(a, b) for a, b in space.pairs)


def objective_descends(problem: Problem) -> bool:
    return all(problem.q[a] == problem.q[b] for a, b in problem.space.pairs if problem.space.d_G(a, b) == 0)


any_action = section.claim(
    "pseudometric",
    for_all(pseudometric, space=spaces(isometric=False), explain=orbit_distances),
    says="d_G is a pseudometric, whether or not the action is isometric.",
    reading="“Always” comes before the standing assumption (2), so it is read as covering every action.",
    severity="hypothesis",
    printed="(1)",
)
section.repair(
    "pseudometric_if_isometric",
    for_all(pseudometric, space=spaces()),
    of=any_action,
    says="Assume (2) first, as the rest of the paper does.",
)
section.claim("separates_orbits", for_all(separates_orbits, space=spaces()))
section.claim(
    "projection",
    for_all(projection_is_short, space=spaces()),
    printed=r"d_{G}(\pi(\theta),\pi(\theta^{\prime}))",
)
section.claim("induced_objective", for_all(objective_descends, problem=problems(invariant=True)))
section.skip("topology", "No finite content: every finite space is compact, and every function on it continuous.")
