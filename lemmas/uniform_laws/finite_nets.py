"""The two abstract uniform laws, Theorem A.3 and Lemma E.3."""

from orbitcheck import Notation, Statement, TendsTo

from ..simulations.uniform_errors import ALMOST_SURELY, absolute_loss, cosine

# The criterion at θ and at the nearest point of the net, on the sample and on the atoms of a finite law.
near_the_net = Notation()
near_the_net.let("n, k in 1..oo; delta in (0, oo); w in simplex(k)")
near_the_net.let("here, there in R^n; slope in [0, oo)^n; true_here, true_there in R^k; true_slope in [0, oo)^k")
near_the_net.define("average(g for i) = 1/n*sum(g for i in 1..n)", printed=False)
near_the_net.define("expected(g for j) = sum(w[j]*g for j in 1..k)", printed=False)
near_the_net.define("error_here = |average(here[i]) - expected(true_here[j])|", printed=False)
near_the_net.define("error_there = |average(there[i]) - expected(true_there[j])|", printed=False)

# A Lipschitz criterion moves by some share of its slope times δ.
lipschitz = Notation()
lipschitz.let("share in [-1, 1]^n; true_share in [-1, 1]^k")
lipschitz.define("here[i] = there[i] + share[i]*slope[i]*delta", printed=False)
lipschitz.define("true_here[j] = true_there[j] + true_share[j]*true_slope[j]*delta", printed=False)

FINITE = "The criterion's values at a parameter and at its neighbour are arbitrary numbers, and the law of X is finite."

theorem = Statement(
    "uniform_law_by_nets",
    label="Theorem A.3",
    says="A criterion whose envelope and Lipschitz slope are integrable converges uniformly on a compact set.",
    notation=near_the_net,
    cites=["Lemma A.1"],
)
theorem.claim(
    "uniform_law",
    TendsTo(absolute_loss, "sup_error", allowance=0.1),
    reading=f"One instance, with no more moments than the theorem asks for. {ALMOST_SURELY}",
    printed=r"\sup_{\theta\in K}|M_{n}(\theta)-M(\theta)|\ \xrightarrow{\mathrm{a.s.}}\ 0",
)
theorem.step(
    "three_terms",
    "error_here <= error_there + average(|here[i] - there[i]|) + expected(|true_here[j] - true_there[j]|)",
    reading=FINITE,
    printed=r"|M_{n}(\theta)-M(\theta)| \leq|M_{n}(\pi(\theta))-M(\pi(\theta))|",
)
theorem.step("sample_term", "average(|here[i] - there[i]|) <= delta*average(slope[i])", using=lipschitz, printed=False)
theorem.step(
    "population_term",
    "expected(|true_here[j] - true_there[j]|) <= delta*expected(true_slope[j])",
    using=lipschitz,
    printed=False,
)
theorem.step(
    "net_error",
    "error_here <= error_there + eta",
    using=lipschitz,
    where="eta in (0, oo)",
    assume=["delta*average(slope[i]) <= 2*eta/3", "delta*expected(true_slope[j]) <= eta/3"],
    reading=FINITE,
    printed=r"\leq\max_{\vartheta\in T_{\delta}}|M_{n}(\vartheta)-M(\vartheta)|+\eta",
)

lemma = Statement(
    "template_uniform_law",
    label="Lemma E.3",
    says="A dominated Lipschitz criterion converges uniformly on a compact invariant set.",
    notation=near_the_net,
)
lemma.claim(
    "uniform_law",
    TendsTo(cosine, "sup_error", allowance=0.05),
    reading=f"One instance, with a sign symmetry. {ALMOST_SURELY}",
    printed=r"\sup_{\theta\in K}\big|Q_{n}(\theta)-Q(\theta)\big|\xrightarrow{a.s.}0",
)
lemma.let("Q_n_here, Q_n_there, Q_here, Q_there in R")
lemma.spell(r"Q_n(\theta_{j(\theta)})", "Q_n_there")
lemma.spell(r"Q(\theta_{j(\theta)})", "Q_there")
lemma.spell(r"Q_n(\theta)", "Q_n_here")
lemma.spell(r"Q(\theta)", "Q_here")
lemma.step("triangle", "|Q_n_here - Q_here| <= |Q_n_there - Q_there| + |Q_n_here - Q_n_there| + |Q_here - Q_there|")
lemma.step(
    "suprema",
    "max(|a[i] + b[i] + c[i]| for i in 1..n)"
    " <= max(|a[i]| for i in 1..n) + max(|b[i]| for i in 1..n) + max(|c[i]| for i in 1..n)",
    where="a, b, c in R^n",
    reading="On a finite set of parameters, with a, b and c for the three differences at each.",
    printed="(52)",
)
lemma.step(
    "equicontinuity",
    "|average(here[i]) - average(there[i])| <= average(|here[i] - there[i]|) <= delta*average(slope[i])",
    using=lipschitz,
    reading="The criterion's values at the two parameters are arbitrary numbers within the Lipschitz bound.",
    printed=r"|Q_{n}(\theta)-Q_{n}(\theta^{\prime})|\leq\frac{1}{n}",
)
