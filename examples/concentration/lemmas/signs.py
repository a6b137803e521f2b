"""Section 1: sums of random signs."""

from orbitcheck import Statement

single = Statement("single_sign", label="Lemma 1.1", anchor="lem:single-sign", says="A fair sign is sub-Gaussian.")
single.let("t in R")
single.define("g(t) = t^2/2 - log(cosh(t))")
single.claim("cosh", "cosh(t) <= exp(t^2/2)")
single.step("value", "g(0) == 0")
single.step("slope", "g'(0) == 0")
single.step("convex", "g''(t) == tanh(t)^2 >= 0")

weighted = Statement(
    "weighted_signs",
    label="Lemma 1.2",
    anchor="lem:weighted-signs",
    says="So is a weighted sum of any number of them.",
    cites=["Lemma 1.1"],
)
weighted.let("lambda in (0, oo); n in 1..oo; a in R^n")
weighted.claim("sum", "sum(log(cosh(lambda*a[i])) for i in 1..n) <= lambda^2/2*sum(a[i]^2 for i in 1..n)")

best = Statement("best_exponent", label="Lemma 1.3", anchor="lem:best-exponent", says="A parabola's lowest value.")
best.let("lambda in R; s in [0, oo); v in (0, oo)")
best.claim("parabola", "lambda^2*v/2 - lambda*s >= -s^2/(2*v)")
# The case of equality is stated in words, so these two formulas are printed nowhere.
best.claim("attained", "lambda^2*v/2 - lambda*s == -s^2/(2*v)", assume="lambda == s/v", printed=False)
best.claim("only_there", "lambda^2*v/2 - lambda*s > -s^2/(2*v)", assume="lambda != s/v", printed=False)
