import numpy as np

from orbitcheck import Notation, Property, Statement
from orbitcheck.models import fit_folded, folded

from .cases import SCOPE, SLACK, samples, sweeps
from .coercivity import every_sigma
from .sample import NONDEGENERATE, sample, unique_at_fixed_sigma

theorem = Statement(
    "folded_maximum_exists",
    label="Theorem 3.9",
    says="On a sample that is not constant, the folded likelihood has a global maximum, found by profiling.",
    notation=sample,
    parts={
        "exists": "The maximum is attained.",
        "form": "Each maximizer has a σ that maximizes the profile, and up to sign the best μ for that σ.",
    },
    cites=["Theorem 3.6", "Lemma 3.8"],
)


def fit_beats_every_rival(batch: np.ndarray) -> bool:
    """The rivals sweep the arc on which all stationary points lie."""
    fit = fit_folded(batch)
    means = np.linspace(0, 1, 60)[:, None] * batch.mean(axis=1)
    rivals = folded.loglik(batch, means, np.sqrt(np.mean(batch**2, axis=1) - means**2))
    return bool(np.all(rivals <= folded.loglik(batch, fit.mu, fit.sigma) + SLACK * batch.shape[1]))


def fit_maximizes_the_profile(y: np.ndarray) -> bool:
    fit = fit_folded(y)
    sigmas = fit.sigma * np.append(np.logspace(-1, 1, 41), [0.999, 1.001])
    height = folded.loglik(y, fit.mu, fit.sigma) + SLACK * len(y)
    return bool(np.all(folded.profile_loglik(y, sigmas) <= height))


theorem.claim(
    "exists",
    Property(fit_beats_every_rival, {"batch": sweeps()}, examples=40, scope="clusters with an outlier at 24 distances"),
    says="The estimator returns a point that no other beats, also where the likelihood has two peaks.",
)
theorem.claim(
    "form",
    Property(fit_maximizes_the_profile, {"y": samples()}, examples=60, scope=SCOPE),
    says="The fit is as high as the profile at its own σ and at every other.",
)

theorem.step("small_sigma", "limit(ell_n_p(sigma) for sigma -> 0+) == -oo", assume=NONDEGENERATE, cites=[every_sigma])
theorem.step("large_sigma", "limit(ell_n_p(sigma) for sigma -> oo) == -oo", assume=NONDEGENERATE, cites=[every_sigma])

# Every maximizer lies on the arc μ² + σ² = mean square, with |μ| ≤ ȳ: see `localization`.
one_outlier = Notation()
one_outlier.let("n in 2..oo; c in [1, 5]")
one_outlier.define("y_bar = (n - 1 + c)/n", printed=False)
one_outlier.define("radius(mu) = sqrt((n - 1 + c^2)/n - mu^2)", printed=False)
one_outlier.define("arc(mu) = (n - 1)*log(f(1, mu, radius(mu))) + log(f(c, mu, radius(mu)))", printed=False)

NO_TIE = "sup(arc(mu) for mu in [0, 1]) != sup(arc(mu) for mu in [1, y_bar])"
VALLEY = ["c > 1", "arc''(1) > 0"]
AS_A_TIE = (
    "Checked on samples of n − 1 ones and one c. Every maximizer with μ ≥ 0 lies on the arc μ² + σ² = mean square,"
    " μ ≤ ȳ. Where the likelihood along it is convex at μ = 1, equal maxima on both sides are two maximizing orbits."
)

no_others = theorem.step(
    "no_other_maximizers",
    NO_TIE,
    using=one_outlier,
    assume=VALLEY,
    says="One maximizer and its mirror image are the only ones.",
    reading=AS_A_TIE,
    printed="and no others",
)
unique_at_fixed_sigma(
    theorem.repair,
    "each_profile_maximizer",
    of=no_others,
    says="There are no others with the same σ. The maximizers are one such pair for each σ that maximizes the profile.",
)
theorem.note(
    "For the profile to attain its maximum, it must also be continuous in σ. It is, but the proof does not say so."
)
