from orbitcheck import LimitLaw, Notation, Statement, TendsTo

from ..mixtures.consistency_laws import sieve_consistency
from ..mixtures.model import model
from ..simulations.mixtures import COORDINATES, sieve, sieve_with_hessian, sieve_with_score
from ..simulations.regular import chi_squared_law

theorem = Statement(
    "mixture_root_n",
    label="Theorem 5.2",
    says="Under regularity conditions on a compact set, the mixture estimate is asymptotically normal and efficient.",
    notation=model,
    parts={
        "consistency": "The estimate tends to the truth in probability.",
        "linearity": "√n times its error is the inverse information times the normalized score, up to o_p(1).",
        "normality": "√n times its error tends to a normal law whose covariance is the inverse information.",
    },
    cites=["Lemma 4.9"],
)

INSTANCE = "Checked for two normal components on a sieve, in the order of their means, with one free weight."
NORMAL = r"\Rightarrow\ N\!\big(0,\ I(\theta_{0})^{-1}\big)"
jointly_normal = chi_squared_law(sieve, "error_form", 5, allowance=0.015)

theorem.claim("consistency", sieve_consistency, reading=INSTANCE, printed=r"\hat{\theta}_{n}\to\theta_{0}")
theorem.claim(
    "linearity",
    TendsTo(sieve_with_score, "remainder", allowance=0.4),
    says="What the linear term leaves of √n·(θ̂ − θ₀), in the information's metric, tends to 0.",
    reading=INSTANCE,
    printed=r"\sqrt{n}\,(\hat{\theta}_{n}-\theta_{0})=I(\theta_{0})^{-1}",
)
theorem.claim(
    "jointly_normal",
    jointly_normal,
    part="normality",
    says="n·(θ̂ − θ₀)ᵀ·I·(θ̂ − θ₀) tends to a chi-squared law with five degrees of freedom.",
    reading=INSTANCE,
    printed=NORMAL,
)
for name in COORDINATES:
    theorem.claim(
        f"normal_{name}",
        LimitLaw(
            sieve,
            f"z_{name}",
            to="W",
            allowance=0.018,
            rivals={"half the variance": "W/sqrt(2)", "twice the variance": "W*sqrt(2)"},
        ),
        part="normality",
        says=f"The error in {name}, over the deviation that the inverse information gives it, is standard normal.",
        printed=NORMAL,
    )

theorem.step(
    "hessian_settles",
    TendsTo(sieve_with_hessian, "hessian_error", allowance=0.1),
    says="The mean Hessian, halfway to the estimate, tends to minus the information.",
    printed=r"-(1/n)\nabla_{\theta}^{2}\ell_{n}(\tilde{\theta}_{n})\to I(\theta_{0})",
)
theorem.step(
    "normal_score",
    chi_squared_law(sieve_with_score, "score_form", 5, allowance=0.015),
    says="The normalized score is asymptotically normal, with the information as its covariance.",
    printed="satisfies a multivariate CLT with covariance",
)

all_weights = theorem.aid(
    "score_of_all_weights",
    "sum(w[j]*phi(x, mu[j], sigma[j])/f(x, w, mu, t) for j in 1..k) == 1",
    says="Weighted by the weights, their k scores add up to 1 at every x. So they cannot all have mean 0.",
)
theorem.note(
    "θ lists all k weights, but the simplex has no interior in those coordinates and their score is not centred. The"
    " theorem needs k − 1 free weights, which its identifiable coordinates may be meant to supply.",
    backed_by=[all_weights],
)
theorem.note(
    "Step 1 needs continuity and an integrable envelope on the whole parameter set. The assumptions give them only"
    " near the truth, unless a regular family is meant to have them. Normal components do, by Lemma 4.1.",
    severity="hypothesis",
)

# One normal component, on a sample with mean 0 and variance 1, from the truth (1, 2) to the estimate (0, 1).
segment = Notation()
segment.let("s in [0, 1]")
segment.define("ell(a, b) = -log(b) - (1 + a^2)/(2*b^2)", printed=False)
segment.define("in_mean(a, b) = diff(ell(a, b), a)", printed=False)
segment.define("in_width(a, b) = diff(ell(a, b), b)", printed=False)
no_common_point = theorem.aid(
    "no_common_point",
    "(in_mean(1, 2) + diff(in_mean(1 - s, 2 - s), s))^2 + (in_width(1, 2) + diff(in_width(1 - s, 2 - s), s))^2 > 0",
    using=segment,
    says="Even for one normal component, no single point between the truth and the estimate need serve both scores.",
)
theorem.note(
    "Step 2 expands the whole score about one intermediate point. The mean value theorem gives one point for each"
    " coordinate; the limit is the same.",
    backed_by=[no_common_point],
)
