from orbitcheck import LimitLaw, TendsTo

from ..simulations.regular import chi_squared_law
from ..simulations.regular_folded import folded_expansion, jointly_normal, regular_folded
from .folded_root_n import theorem

NORMAL = r"\Rightarrow\ N\!\big(0,\ I(\theta_{0})^{-1}\big)"

theorem.claim(
    "consistency",
    TendsTo(regular_folded, "orbit_distance", allowance=0.15),
    reading="The fit is over all parameters. It is the fit over any compact set that it falls in.",
    printed=r"\hat{\theta}_{n}\to\theta_{0}",
)
theorem.claim(
    "linearity",
    TendsTo(folded_expansion, "remainder", allowance=0.12),
    says="What the linear term leaves of √n·(θ̂ − θ₀), in the information's metric, tends to 0.",
    printed=r"\sqrt{n}\,(\hat{\theta}_{n}-\theta_{0})=I(\theta_{0})^{-1}",
)
theorem.claim(
    "jointly_normal",
    jointly_normal,
    part="normality",
    says="n·(θ̂ − θ₀)ᵀ·I·(θ̂ − θ₀) tends to a chi-squared law with two degrees of freedom.",
    printed=NORMAL,
)
for name, letter in {"mu": "μ", "sigma": "σ"}.items():
    theorem.claim(
        f"normal_{name}",
        LimitLaw(regular_folded, f"z_{name}", to="W", allowance=0.015),
        part="normality",
        says=f"The error in {letter}, over the deviation that the inverse information gives it, is standard normal.",
        printed=NORMAL,
    )

theorem.step(
    "hessian_settles",
    TendsTo(folded_expansion, "hessian_error", allowance=0.1),
    says="The mean Hessian, halfway to the estimate, tends to minus the information.",
    printed=r"-\frac{1}{n}\nabla_{\theta}^{2}\ell_{n}(\tilde{\theta}_{n})\to I(\theta_{0})",
)
theorem.step(
    "normal_score",
    chi_squared_law(folded_expansion, "score_form", 2, allowance=0.01),
    says="The normalized score is asymptotically normal, with the information as its covariance.",
    printed="satisfies a multivariate CLT",
)
