from orbitcheck import Notation, Statement

from .contrast import decomposition, rescaled
from .limit_contrast import lemma as limit_maximizer

theorem = Statement(
    "argmax_mapping",
    label="Theorem D.6",
    says="The size of the rescaled maximizer converges in law to the nonnegative maximizer of the limit contrast.",
    notation=[limit_maximizer, rescaled],
    parts={"limit": "|Tₙ| tends in law to √Z₊.", "two_points": "For Z > 0 the limit has two mirrored maximizers."},
    cites=["Lemma 4.9", "Lemma D.4", "Lemma D.5"],
)
theorem.let("delta in (0, b/2); U in (0, oo)")

theorem.claim("closed_form", "T_star(Z) == sqrt(max(a*Z, 0)/(2*b)) == sqrt(max(Z, 0))", part="limit")
theorem.claim("two_points", "Psi_Z(-T_star(Z)) == Psi_Z(T_star(Z)) > Psi_Z(0)", where="Z in (0, oo)", printed=False)

# Step 1: the maximizers are tight.
theorem.step(
    "upper_bound",
    "Phi_n(t) <= a*|Z_n|*t^2 - (b - delta)*t^4 + sup(|r_n(u)| for u in [-|t|, |t|])",
    assume="b_n >= b - delta",
    cites=[decomposition],
)
any_coefficients = Notation()
any_coefficients.let("Z_n in R; b_n in [b - delta, oo)")
any_coefficients.define("reach = sqrt(a*|Z_n|/(2*(b - delta)))", printed=False)
theorem.step("quartic_peak", "a*|Z_n|*t^2 - (b - delta)*t^4 <= a^2*Z_n^2/(4*(b - delta))", using=any_coefficients)
theorem.step(
    "peak_attained",
    "a*|Z_n|*reach^2 - (b - delta)*reach^4 == a^2*Z_n^2/(4*(b - delta))",
    using=any_coefficients,
    printed=False,
)
at_the_peak = Notation(any_coefficients)
at_the_peak.define("t = reach", printed=False)
theorem.step(
    "place_of_the_peak",
    "|t| == sqrt(a*|Z_n|/(2*(b - delta)))",
    using=at_the_peak,
    reading="t is the point at which the step before finds equality.",
)
without_remainder = Notation(any_coefficients)
without_remainder.define("T_n = sqrt(max(a*Z_n, 0)/(2*b_n))", printed=False)
theorem.step(
    "maximizer_bound",
    "|T_n| <= sqrt(a*|Z_n|/(2*(b - delta))) + 1",
    using=without_remainder,
    reading="The proof takes n so large that the remainder does not matter, so Tₙ maximizes the quartic alone.",
)
no_quartic_decay = theorem.aid("no_quartic_decay", "Phi_n(t) >= -sqrt(n)*t^2/(2*sigma_0^2)")
concave = theorem.aid("concave_in_the_square", "diff(log(cosh(c*sqrt(v))), v, 2) <= 0", where="c, v in (0, oo)")
theorem.note(
    "Step 1 uses a bound on the remainder that holds for bounded t as if it held for all t. At every n the remainder"
    " does cancel the quartic term far out: Φₙ falls only quadratically. Tightness survives, as Φₙ is concave in t².",
    severity="step",
    backed_by=[no_quartic_decay, concave],
)

# Step 3: the contrast is close to its limit.
doubling = Notation()
doubling.define("spread(n) = 2*sigma_0^4*(n*(1/sqrt(2*n) - 1/sqrt(n))^2 + n*(1/sqrt(2*n))^2)", printed=False)
settles = theorem.step(
    "coefficient_settles",
    "limit(spread(n) for n -> oo) == 0",
    using=doubling,
    says="Zₙ converges in probability, so the variance of Z₂ₙ − Zₙ tends to 0.",
    reading="Zₙ = Z + o_p(1) is read on the sample's own probability space; Lemma D.4 gives only convergence in law."
    " The fourth moments of Zₙ are bounded, so it would converge in mean square. The variance is the sum of squared"
    " weights of the 2n independent terms, times Var(Y²).",
    printed="Z_{n}=Z+o_{p}(1)",
)
at_the_coefficient = Notation()
at_the_coefficient.define("Z = Z_n", printed=False)
theorem.repair(
    "compare_at_the_coefficient",
    "|Phi_n(t) - Psi_Z(t)| <= |b_n - b|*t^4 + |r_n(t)|",
    of=settles,
    using=at_the_coefficient,
    cites=[decomposition],
    says="Compare Φₙ with the limit contrast at Zₙ itself. Both terms of the error vanish by Lemma D.4.",
)

# Step 4: the maximizer of the limit is isolated.
shortfall = theorem.aid("shortfall", "Psi_Z(T_star(Z)) - Psi_Z(t) >= b*(t^2 - max(Z, 0))^2")

unique = theorem.step(
    "unique_maximizer",
    "Psi_Z(t) < Psi_Z(T_star(Z))",
    assume=["Z != 0", "t != T_star(Z)"],
    says="On a symmetric interval, T*(Z) is the only maximizer of the limit contrast, with a margin away from it.",
    printed=r"-\eta(Z,\varepsilon)",
    reading="A positive margin needs every other point to be strictly lower.",
)
theorem.repair(
    "nonnegative_half",
    "Psi_Z(t) < Psi_Z(T_star(Z))",
    of=unique,
    where="t in [0, oo)",
    assume="t^2 != max(Z, 0)",
    cites=[shortfall],
    says="Both contrasts are even, so maximize over t ≥ 0, where T*(Z) is the only maximizer.",
)
