from orbitcheck import Statement

from .limit_contrast import lemma as limit_maximizer
from .limit_contrast import standardized

theorem = Statement(
    "quarter_rate",
    label="Theorem D.7",
    says="With σ known and μ₀ = 0, the estimate of |μ| shrinks like 1/n^(1/4).",
    notation=limit_maximizer,
    parts={
        "limit": "n^(1/4)·|μ̂| tends in law to 2^(1/4)·σ₀·√W₊, for a standard normal W.",
        "atom": "That law puts half of its mass at 0.",
    },
    cites=["Lemma D.4", "Theorem D.6"],
)
theorem.claim(
    "closed_form", "T_star(Z) == sqrt(max(Z, 0)) == 2^(1/4)*sigma_0*sqrt(max(W, 0))", using=standardized, part="limit"
)
