"""Section 2: Poisson tails."""

from orbitcheck import Notation, Statement

notation = Notation()
notation.let("u in [0, oo)")
notation.define("h(u) = (1 + u)*log(1 + u) - u")

Statement("rate", label="Definition 2.1", anchor="def:rate", unchecked="It defines h, and asserts nothing.")

chernoff = Statement(
    "chernoff_exponent",
    label="Lemma 2.2",
    anchor="lem:chernoff-exponent",
    says="No exponent does better than h.",
    notation=notation,
)
chernoff.let("lambda, x in R")
chernoff.claim("conjugate", "lambda*u - (exp(lambda) - 1 - lambda) <= h(u)")
chernoff.claim("touches", "lambda*u - (exp(lambda) - 1 - lambda) == h(u)", assume="lambda == log(1 + u)", printed=False)
chernoff.claim(
    "elsewhere", "lambda*u - (exp(lambda) - 1 - lambda) < h(u)", assume="lambda != log(1 + u)", printed=False
)
chernoff.step("tangent", "exp(x) >= 1 + x")

form = Statement(
    "bernstein_form",
    label="Lemma 2.3",
    anchor="lem:bernstein-form",
    says="h lies above a rational function.",
    notation=notation,
)
as_printed = form.claim("bernstein", "h(u) >= u^2/(2 + u/3)")
form.step("curvature", "h''(u) == 1/(1 + u) >= 1/(1 + u/3)^3")
form.repair("two_thirds", "h(u) >= u^2/(2 + 2*u/3)", of=as_printed, says="The proof gives 2u/3 in place of u/3.")

theorem = Statement(
    "bernstein",
    label="Theorem 2.4",
    anchor="thm:bernstein",
    says="A Poisson variable has Bernstein's upper tail.",
    notation=notation,
    cites=["Lemma 2.2", "Lemma 2.3"],
    unchecked="The probability itself is not checked, only the exponent that the proof arrives at.",
)
theorem.aid("exponent", "mu*h(s/mu) >= s^2/(2*mu + 2*s/3)", where="mu, s in (0, oo)")
