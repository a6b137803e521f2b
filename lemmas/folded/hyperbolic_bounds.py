from orbitcheck import Statement

lemma = Statement(
    "hyperbolic_bounds",
    label="Lemma 3.1",
    says="log cosh t grows no faster than |t|, and tanh has a slope between 0 and 1.",
    parts={
        "log_cosh": "log cosh t ≤ |t|.",
        "log_two_cosh": "log(2 cosh t) ≤ |t| + log 2.",
        "sech_squared": "sech² t lies in (0, 1].",
        "lipschitz": "tanh is Lipschitz with constant 1.",
    },
)
lemma.let("s, t in R")

log_cosh = lemma.claim("log_cosh", "log(cosh(t)) <= |t|")
lemma.claim("log_two_cosh", "log(2*cosh(t)) <= |t| + log(2)")
lemma.claim("sech_squared", "0 < sech(t)^2 <= 1")
lemma.claim("lipschitz", "|tanh(s) - tanh(t)| <= |s - t|", printed=False)

lemma.step("cosh", "cosh(t) == (exp(t) + exp(-t))/2 <= exp(|t|)")
lemma.step("reciprocal", "sech(t)^2 == 1/cosh(t)^2")
lemma.step("reciprocal_range", "0 < 1/cosh(t)^2 <= 1")
lemma.step("tanh_slope", "diff(tanh(t), t) == sech(t)^2 <= 1")
