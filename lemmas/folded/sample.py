"""A fixed folded sample y, and the statistics and profile that the paper builds from it."""

from collections.abc import Callable

from orbitcheck import Notation

from .model import model

NONDEGENERATE = "s2_n > 0"

sample = Notation(model)
sample.let("y in [0, oo)^n")
sample.define("Y[i] = y[i]", printed=False)
sample.define("y_bar = 1/n*sum(y[i] for i in 1..n)", latex=[r"\bar{y}", r"\bar{Y}"], printed=r"\bar{Y}:=")
sample.define("s2_n = 1/n*sum((y[i] - y_bar)^2 for i in 1..n)", latex="s_n^2", printed="s_{n}^{2}:=")
sample.spell("s_n", "sqrt(s2_n)")
sample.define("S_y = sum(y[i]^2 for i in 1..n)")
sample.define("ell_n_p(sigma) = sup(ell_n(mu, sigma) for mu in R)", latex=r"\ell_{n,p}(\sigma)")
sample.define("k(sigma, mu) = sum(y[i]*tanh(y[i]*mu/sigma^2) for i in 1..n) - n*mu")
sample.define("A(sigma, mu) = sum(y[i]^2*sech(y[i]*mu/sigma^2)^2 for i in 1..n)")

# Each positive root of the score equation, at each σ, arises from one value of the ratio μ/σ².
score_root = Notation(sample)
score_root.let("ratio in (0, oo)")
score_root.define("mu_hat = 1/n*sum(y[i]*tanh(y[i]*ratio) for i in 1..n)", printed=False)
score_root.define("sigma_hat = sqrt(mu_hat/ratio)", printed=False)


def unique_at_fixed_sigma(record: Callable[..., object], name: str, **options: object) -> None:
    """Record both cases of Theorem 3.6: a positive root of the score equation is best, or else 0 is."""
    record(
        name,
        "ell_n(mu, sigma_hat) < ell_n(mu_hat, sigma_hat)",
        using=score_root,
        assume=[NONDEGENERATE, "|mu| != mu_hat"],
        printed=False,
        **options,
    )
    record(
        f"{name}_for_large_sigma",
        "ell_n(mu, sigma) < ell_n(0, sigma)",
        using=sample,
        where="mu in (0, oo)",
        assume=[NONDEGENERATE, "sigma^2 >= S_y/n"],
        printed=False,
        **options,
    )
