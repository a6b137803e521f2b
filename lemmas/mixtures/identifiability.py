from fractions import Fraction

from hypothesis import strategies

from orbitcheck import Property, Statement
from orbitcheck.models import mixture
from orbitcheck.models.orbits import permutation_distance

from .cases import SCOPE, Theta, neighbours, several
from .model import kl_identity, model, sieve

lemma = Statement(
    "mixture_identifiability",
    label="Lemma 4.5",
    says="A mixture with positive weights and distinct components determines them, up to their order.",
    notation=model,
)

Component = tuple[int, int, int]
"""A share of the weight, a mean and a variance."""


def moments(components: list[Component], count: int) -> list[Fraction]:
    totals = [0] * count
    for share, mean, variance in components:
        lower, moment = 0, 1
        for order in range(count):
            lower, moment = moment, mean * moment + order * variance * lower
            totals[order] += share * moment
    return [Fraction(total, sum(share for share, _, _ in components)) for total in totals]


def normalized(components: list[Component]) -> list[tuple[Fraction, int, int]]:
    total = sum(share for share, _, _ in components)
    return sorted((Fraction(share, total), mean, variance) for share, mean, variance in components)


def moments_tell_orbits_apart(truth: list[Component], others: list[Component], kept: int) -> bool:
    """Equal densities have equal moments. The rival shares up to `kept` components with the truth."""
    rival = (truth[:kept] + others)[: len(truth)][::-1]
    count = 4 * len(truth) - 1  # Orders 0 to 4k − 2. Fewer need not tell two mixtures apart.
    return (moments(rival, count) == moments(truth, count)) == (normalized(rival) == normalized(truth))


component = strategies.tuples(strategies.integers(1, 3), strategies.integers(-2, 2), strategies.integers(1, 3))
lemma.claim(
    "same_moments_same_orbit",
    Property(
        moments_tell_orbits_apart,
        {
            "truth": strategies.lists(component, min_size=2, max_size=4, unique_by=lambda each: each[1:]),
            "others": strategies.lists(component, min_size=4, max_size=4),
            "kept": strategies.integers(0, 4),
        },
        exact=True,
        scope="up to four components, with small whole means and variances",
    ),
    says="Two mixtures in different orbits differ in one of their first 4k − 2 moments, and so in density.",
)
lemma.step(
    "characteristic_function",
    "integral(cos(s*x - c)*phi(x, mu, exp(t)) for x in R) == cos(mu*s - c)*exp(-1/2*exp(2*t)*s^2)",
    where="mu, s in [-2, 2]; t in [-1, 1/2]; c in [0, pi]",
    printed=r"\exp\!\Big(i\mu_{j}s",
    reading="One component's term, on a box of parameters. The phase c picks out the real and imaginary parts.",
)

proposition = Statement(
    "sieve_kl_gap",
    label="Proposition 4.6",
    says="On a sieve, the population criterion stays below its peak by a margin, away from the true orbit.",
    notation=sieve,
    cites=["Lemma 4.1", "Lemma 4.5"],
)
proposition.let("w_0 in simplex(k, epsilon); mu_0, t_0 in [-m, m]^k")
proposition.step("gibbs", "M(w, mu, t) <= M(w_0, mu_0, t_0)", cites=[kl_identity])


def criterion_has_a_gap(pair: tuple[Theta, Theta]) -> bool:
    truth, far = pair
    rivals = [each for each in (far, *neighbours(truth)[:3]) if permutation_distance(truth, each) >= 1e-3]
    return all(mixture.kl(truth, rival) > abs(mixture.kl(truth, truth)) for rival in rivals)


proposition.claim(
    "gap",
    Property(criterion_has_a_gap, {"pair": several(2)}, examples=50, scope=SCOPE),
    says="Mixtures off the true orbit, near or far, have a positive KL divergence from the truth.",
    printed=r"\ M(\theta)\leq M(\theta_{0})-\eta(\delta)",
)
