"""The running text of Section 5."""

from orbitcheck import LimitLaw, Probability, Statement, TendsTo

from ..mixtures.consistency_laws import ridge_consistency
from ..mixtures.model import model
from ..nonregular.quarter_rate_laws import half_at_zero
from ..simulations.known_sigma import known_sigma, quarter_law
from ..simulations.regular import chi_squared_law
from ..simulations.regular_folded import misspecified, negative_mean
from ..simulations.unknown_sigma import wald_intervals
from .mixture_root_n import jointly_normal

summary = Statement(
    "summary_of_results",
    label="Section 5.1",
    says="A summary of the results, and a remark on the sign of μ.",
    parts={
        "quarter_law": "There is an n^(1/4) limit law at μ₀ = 0.",
        "either_sign": "For a real μ, Theorem 5.1 holds for (|μ|, σ).",
        "the_rest": "The other items recall numbered results.",
    },
    cites=["Theorem 5.1", "Theorem D.7"],
)
summary.claim(
    "quarter_law",
    quarter_law(known_sigma),
    reading="σ is known, as in the theorem that the sentence cites.",
    printed="local limit law at the symmetry point",
)
summary.claim(
    "either_sign",
    chi_squared_law(negative_mean, "error_form", 2, allowance=0.02),
    reading="μ₀ is not 0, as in the theorem.",
    printed="the theorem applies verbatim",
)
summary.skip("the_rest", "Each is checked where the paper states it.")
summary.note(
    "It credits Lemma 4.9 with Hausdorff convergence to a set of maximizers. That lemma needs a single one; with"
    " several, Remark 2.2 shows that only the directed distance need vanish.",
    severity="hypothesis",
)

computation = Statement(
    "constraints_and_penalties",
    label="Section 5.2",
    says="Sieves and fading penalties both make the fit well posed.",
    parts={"penalty": "A fading penalty gives a consistent estimate.", "the_rest": "Advice on computation."},
    cites=["Theorem 4.12"],
)
computation.claim("penalty", ridge_consistency, printed="yielding consistency with minimal asymptotic bias")
computation.skip("the_rest", "Commentary. Projection in the M-step is checked under Remark 4.14.")

identifiability = Statement(
    "mixture_rates",
    label="Section 5.3",
    says="Separated components give √n limits, and a lower bound on the scales keeps the likelihood bounded.",
    notation=model,
    parts={
        "separated": "With separated components, an aligned estimate has a √n limit.",
        "bounded": "Bounding the scales and the weights rules out spikes.",
        "singular": "Elsewhere rates can degrade, and strong identifiability might give them.",
    },
    cites=["Theorem 5.2", "Lemma C.2"],
)
identifiability.claim("separated", jointly_normal, printed="for a uniquely aligned representative")
any_weights = identifiability.claim(
    "bounded",
    "f(x, w, mu, t) <= exp(m)/sqrt(2*pi)",
    where="m in R; t in [-m, oo)^k",
    says="With the scales bounded below, the density is bounded above, whatever the weights.",
    printed=False,
)
identifiability.note(
    "The remark names vanishing weights as a second cause of an unbounded likelihood. They are none: a lower bound on"
    " the scales is enough.",
    backed_by=[any_weights],
)
identifiability.skip("singular", "An outlook, with no definite claim.")

growing = Statement(
    "growing_sieves",
    label="Section 5.4",
    says="Slowly growing sieves are said to be stable, and BIC to choose the number of components.",
    cites=["Theorem 5.3"],
    unchecked="Commentary: it gives no rate of growth, and takes the consistency of BIC from the literature.",
)
growing.note("It cites Theorem 5.3 for the stability of slowly growing sieves. That theorem treats only fast growth.")

extensions = Statement(
    "extensions",
    label="Section 5.5",
    says="The method is said to extend to other groups, more dimensions and misspecified models.",
    parts={
        "misspecified": "Under a wrong model, the estimate tends to the minimizers of the KL divergence.",
        "the_rest": "Other groups, higher dimensions and infinite-dimensional models.",
    },
)
extensions.claim(
    "misspecified",
    TendsTo(misspecified, "orbit_distance", allowance=0.012),
    reading="Checked where the minimizers form one orbit. With several, only the directed distance need vanish.",
    printed="the target becomes the set of KL minimizers",
)
extensions.skip("the_rest", "An outlook. Other finite groups are checked in Section 2 and Appendix E.")

limitations = Statement(
    "limitations", label="Section 5.6", says="At μ₀ = 0, Wald intervals fail, because the limit is not normal."
)
WALD = "A nominal 95% interval from the observed information, with μ̂ = 0 counted as covered."
NOMINAL = {"the nominal 95%": "0.95"}
# The Wald statistic tends to 4W₊², or to 16W₊² with σ unknown, where the limit is reached more slowly.
for name, limit, bias, says in [
    ("known", "(1 + erf(0.98/sqrt(2)))/2", 0.02, "With σ known, the coverage tends to Φ(0.98), about 84%."),
    ("unknown", "(1 + erf(0.49/sqrt(2)))/2", 0.06, "With σ unknown, it tends to Φ(0.49), about 69%."),
]:
    event = f"wald_{name} <= 1.96^2"
    limitations.claim(
        f"wald_fails_{name}",
        Probability(wald_intervals, event, at_most="0.9", allowance=0, rivals=NOMINAL),
        says=f"With σ {name}, the Wald interval covers μ₀ = 0 in at most 90% of samples.",
        reading=WALD,
        printed="Standard Wald intervals fail",
    )
    limitations.aid(
        f"coverage_{name}", Probability(wald_intervals, event, to=limit, allowance=bias, rivals=NOMINAL), says=says
    )

atom = limitations.aid("atom", half_at_zero, says="Half of the limit's mass lies at 0.")
squared = limitations.aid(
    "square_is_a_positive_part",
    LimitLaw(
        known_sigma,
        "sqrt(n/2)*(mu_hat/sigma_0)^2",
        to="max(W, 0)",
        allowance=0.015,
        rivals={"a half-normal law": "|W|", "half the variance": "max(W, 0)/sqrt(2)"},
    ),
    says="With σ known, the rescaled square of μ̂ tends to W₊.",
)
limitations.note(
    "The limit is called half-normal, but it has an atom of ½ at 0. Given that μ̂ is not 0, it is μ̂² that is half-normal"
    " in the limit, or μ̂⁴ if σ is unknown.",
    backed_by=[atom, squared],
)
