"""The ridge penalty on means and log scales, and the inequality that lets it outweigh a spike."""

from orbitcheck import Statement

from .model import sample

penalty = Statement(
    "ridge_penalty", label="Section 4.8", says="The ridge penalty ignores the order of the components.", notation=sample
)
penalty.let("lambda_n in (0, oo)")
penalty.define("mu_norm = sqrt(sum(mu[j]^2 for j in 1..k))", latex=[r"\|\mu\|", r"\|\mu\|_2"], printed=False)
penalty.define("t_norm = sqrt(sum(t[j]^2 for j in 1..k))", latex=[r"\|t\|", r"\|t\|_2"], printed=False)
penalty.define("g(mu, t) = sum(mu[j]^2 + t[j]^2 for j in 1..k)", latex=r"g(\theta)")
penalty.define("ell_n_pen(w, mu, t) = ell_n(w, mu, t) - n*lambda_n*g(mu, t)", latex=r"\ell_n^{\mathrm{pen}}(\theta)")
penalty.define("M_n_pen(w, mu, t) = M_n(w, mu, t) - lambda_n*g(mu, t)", latex=r"M_n^{\mathrm{pen}}(\theta)")
penalty.claim(
    "symmetric",
    "g(mu, t) == sum(mu[k + 1 - j]^2 + t[k + 1 - j]^2 for j in 1..k)",
    printed=r"g(\tau\cdot\theta)=g(\theta)",
    reading="Checked for the relabelling that reverses the order.",
)
penalty.skip("whole", "Other relabellings reorder the same sum, and are not run.")
penalty.step("same_criterion", "n*M_n_pen(w, mu, t) == ell_n_pen(w, mu, t)", printed=False)

lemma = Statement("quadratic_domination", label="Lemma 4.11", says="|u| − λu² never exceeds 1/(4λ).")
lemma.let("u in R; v in [0, oo); lambda in (0, oo)")
lemma.step("parabola", "v - lambda*v^2 <= 1/(4*lambda)")
domination = lemma.claim("bound", "|u| - lambda*u^2 <= 1/(4*lambda)")
