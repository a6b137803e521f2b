from orbitcheck import Notation, Statement

from .contrast import half_normal

lemma = Statement(
    "log_cosh_remainder",
    label="Lemma D.1",
    says="log(2 cosh t) is its quartic Taylor polynomial, up to a constant times t⁶. The best constant is 1/45.",
    notation=half_normal,
    parts={"expansion": "The Taylor polynomial.", "bound": "The bound on the remainder, for every real t."},
)
lemma.let("t in R")
lemma.define("h(t) = log(2*cosh(t))")
lemma.constant("C_6 = 1/45")

lemma.claim("expansion", "h(t) == log(2) + t^2/2 - t^4/12 + r_6(t)")
bound = lemma.claim("bound", "|r_6(t)| <= C_6*|t|^6")

lemma.step("positive", "cosh(t) > 0")
lemma.step("even", "h(-t) == h(t)", printed=False)
lemma.step("odd_derivatives", "h'(0) == h'''(0) == h'''''(0) == 0", printed=False)
lemma.step("first_derivative", "h'(t) == tanh(t)")
lemma.step("second_derivative", "h''(t) == sech(t)^2")
lemma.step("second_at_zero", "h''(0) == 1")
lemma.step("fourth_at_zero", "h''''(0) == -2")
lemma.step("tanh_slope", "diff(tanh(t), t) == sech(t)^2")
lemma.step("sech_slope", "diff(sech(t)^2, t) == -2*sech(t)^2*tanh(t)")
lemma.step("tanh_bound", "|tanh(t)| <= 1")
lemma.step("sech_bound", "0 < sech(t) <= 1")

# The sixth derivative, and with it the constant.
sixth = lemma.step(
    "sixth_derivative",
    "h''''''(t) == sech(t)^2*(16 - 120*tanh(t)^2 + 120*tanh(t)^4)",
    says="The sixth derivative is sech² times a polynomial in tanh.",
    printed=False,
)
largest = lemma.aid("largest_at_zero", "|h''''''(t)| <= h''''''(0) == 16", cites=[sixth])
lemma.step(
    "constant",
    "C_6 == 1/720*sup(|h''''''(t)| for t in R)",
    cites=[largest],
    says="The proof's recipe for the constant gives 1/45.",
)
lemma.aid("sharp", "limit(r_6(t)/t^6 for t -> 0) == 1/45", says="No smaller constant works.")
lemma.aid("nonnegative", "r_6(t) >= 0")

lagrange = Notation()
lagrange.constant("h6_at_xi = 720*r_6(t)/t^6", within="[0, 16]", depends_on="t", latex=r"h^{(6)}(\xi)")
lemma.step(
    "lagrange",
    "h(t) == h(0) + h''(0)/2*t^2 + h''''(0)/24*t^4 + h6_at_xi/720*t^6",
    using=lagrange,
    assume="t != 0",
    reading="The sixth derivative at the unnamed point is supplied as a number in [0, 16], all of which it takes.",
)

Statement(
    "why_a_global_bound",
    label="Remark D.2",
    says="A global remainder bound spares the proof any control of the largest observation.",
    unchecked="Commentary on the proof. The bound is checked under Lemma D.1.",
)
