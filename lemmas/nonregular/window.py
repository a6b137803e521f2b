from orbitcheck import Notation, Statement

from .contrast import expansion
from .remainder import bound

lemma = Statement(
    "remainder_on_the_window",
    label="Lemma D.3",
    says="For |μ| ≤ u/n^(1/4), the summed remainder is of order 1/√n in probability.",
    notation=expansion,
    parts={
        "sixth_moment": "Y has a finite sixth moment.",
        "rate": "The largest remainder on the window is O_p(1/√n), and so tends to 0.",
        "relative": "On the window, the remainder is negligible beside nμ⁴.",
    },
    cites=["Lemma D.1"],
)
lemma.let("u in (0, oo)")
lemma.define("C_6 = 1/45", printed=False)

WINDOW = "mu in [-u*n^(-1/4), u*n^(-1/4)]"

lemma.claim(
    "sixth_moment",
    "mean(Y^6) == 15*sigma_0^6",
    printed=r"\mathbb{E}[Y^{6}]<\infty",
    reading="The moment is finite: this is its value.",
)

lemma.step("argument", "t_i(i, mu) == Y[i]*mu/sigma_0^2")
termwise = lemma.step(
    "termwise",
    "|R_n(mu)| <= sum(C_6*|t_i(i, mu)|^6 for i in 1..n) == C_6*|mu|^6/sigma_0^12*sum(Y[i]^6 for i in 1..n)",
    cites=[bound],
)
end_to_end = lemma.aid("end_to_end", "|R_n(mu)| <= C_6*|mu|^6/sigma_0^12*sum(Y[i]^6 for i in 1..n)", cites=[termwise])
at_the_edge = lemma.aid("at_the_edge", "|mu|^6 <= u^6*n^(-3/2)", where=WINDOW)
pointwise = lemma.aid(
    "pointwise",
    "|R_n(mu)| <= C_6*u^6/sigma_0^12*n^(-3/2)*sum(Y[i]^6 for i in 1..n)",
    where=WINDOW,
    cites=[end_to_end, at_the_edge],
)
lemma.step(
    "on_the_window",
    "sup(|R_n(mu)| for mu in [-u*n^(-1/4), u*n^(-1/4)]) <= C_6*u^6/sigma_0^12*n^(-3/2)*sum(Y[i]^6 for i in 1..n)",
    cites=[pointwise],
)
lemma.step("sample_mean", "n^(-3/2)*sum(Y[i]^6 for i in 1..n) == n^(-1/2)*(n^(-1)*sum(Y[i]^6 for i in 1..n))")

floor = Notation()
floor.constant("c = u^4/2", depends_on="u")
order_one = lemma.step(
    "order_one",
    "n*mu^4 >= c",
    using=floor,
    where=WINDOW,
    says="nμ⁴ stays away from 0 on the window.",
    reading="The sign ≍ is read as a bound on both sides by positive constants. The upper one, u⁴, holds.",
    printed=r"n\mu^{4}\asymp 1",
)
lemma.repair(
    "relative_bound",
    "|R_n(mu)|/(n*mu^4) <= mu^2*(1/n*sum(Y[i]^6 for i in 1..n))/(45*sigma_0^12)",
    of=order_one,
    assume="mu != 0",
    cites=[termwise],
    says="Divide before bounding: the ratio is μ² times a sample mean, so it tends to 0 uniformly on the window.",
)
