from orbitcheck import Notation, Statement

from .contrast import rescaled

lemma = Statement(
    "limits_of_the_coefficients",
    label="Lemma D.4",
    says="The quadratic coefficient is asymptotically normal, the quartic one settles, and the remainder vanishes.",
    notation=rescaled,
    parts={
        "normal_limit": "Zₙ tends in law to a centred normal with variance Var(Y²) = 2σ₀⁴.",
        "quartic_limit": "bₙ tends in probability to b = 1/(4σ₀⁴).",
        "remainder": "The rescaled remainder tends to 0, uniformly on bounded sets of t.",
    },
    cites=["Lemma D.3"],
)
lemma.let("U in (0, oo)")
lemma.define("b = mean(Y^4)/(12*sigma_0^8)")

lemma.spell("N(0,v)", "v")
lemma.spell(r"\mathcal{N}(0,v)", "v")
lemma.claim("limit_variance", "variance(Y^2) == 2*sigma_0^4", part="normal_limit")
lemma.claim("limit_value", "b == 1/(4*sigma_0^4) > 0", part="quartic_limit")

lemma.step("second_moment", "mean(Y^2) == sigma_0^2")
lemma.step("fourth_moment", "mean(Y^4) == 3*sigma_0^4")
lemma.step("quartic_coefficient", "b == 3*sigma_0^4/(12*sigma_0^8) == 1/(4*sigma_0^4)")

local = Notation()
local.let("t in [-U, U]")
local.define("mu = n^(-1/4)*t", printed=False)
lemma.step("window", "|mu| == |n^(-1/4)*t| <= U*n^(-1/4)", using=local)
lemma.step("same_supremum", "sup(|r_n(t)| for t in [-U, U]) == sup(|R_n(mu)| for mu in [-U*n^(-1/4), U*n^(-1/4)])")
