from orbitcheck import Statement

from ..simulations.known_sigma import at_scale, quarter_law
from .contrast import expansion
from .window import end_to_end

remark = Statement(
    "remainder_and_scale",
    label="Remark A.4",
    says="The remainder's bound is uniform on the window, with a constant that scales like 1/σ₀¹².",
    notation=expansion,
    parts={
        "bound": "The remainder is at most a constant over σ₀¹², times μ⁶·ΣY⁶.",
        "uniform": "One bound serves the whole window.",
        "degrades": "The approximation may worsen when σ₀ is very large or small.",
    },
    cites=["Lemma D.3"],
)
remark.let("u, c in (0, oo)")
remark.constant("C = 1/(45*sigma_0^12)", depends_on="sigma_0")

remark.claim(
    "bound",
    "|R_n(mu)| <= C*sum(Y[i]^6 for i in 1..n)*mu^6",
    cites=[end_to_end],
    reading="The remainder is bounded in absolute value.",
    printed=r"C\sum Y_{i}^{6}\mu^{6}",
)
remark.claim(
    "uniform",
    "C*sum(Y[i]^6 for i in 1..n)*mu^6 <= C*sum(Y[i]^6 for i in 1..n)*u^6*n^(-3/2)",
    where="mu in [-u*n^(-1/4), u*n^(-1/4)]",
    printed=False,
)
remark.skip("degrades", "It is offered only as a possibility; see the note.")

rescaling = remark.aid("rescaling", "c*f(c*y, c*mu, c*sigma) == f(y, mu, sigma)")
huge = remark.aid("huge_sigma", quarter_law(at_scale(1e6)), says="The n^(1/4) law fits as well at σ₀ = 10⁶.")
tiny = remark.aid("tiny_sigma", quarter_law(at_scale(1e-6)), says="It fits as well at σ₀ = 10⁻⁶.")
remark.note(
    "σ₀ cannot affect the approximation: at every n, the law of μ̂/σ₀ is the same for all σ₀.",
    backed_by=[rescaling, huge, tiny],
)
