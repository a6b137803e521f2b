"""The two abstract uniform laws, Theorem A.3 and Lemma E.3."""

from orbitcheck import Notation, Statement, TendsTo

from ..simulations.uniform_errors import ALMOST_SURELY, absolute_loss, cosine

# The criterion at θ and at the nearest point of the net, on the sample and on the atoms of a finite law.
near_the_net = Notation()
near_the_net.let("n, k in 1..oo; delta in (0, oo); w in simplex(k)")
near_the_net.let("here, there in R^n; slope in [0, oo)^n; true_here, true_there in R^k; true_slope in [0, oo)^k")
near_the_net.define("average(g for i) = 1/n*sum(g for i in 1..n)", printed=False)
near_the_net.define("expected(g for j) = sum(w[j]*g for j in 1..k)", printed=False)
near_the_net.define("M_n_here = average(here[i])", latex=[r"M_n(\theta)", r"Q_n(\theta)"], printed=False)
near_the_net.define("M_here = expected(true_here[j])", latex=[r"M(\theta)", r"Q(\theta)"], printed=False)
near_the_net.define(
    "M_n_there = average(there[i])",
    latex=[r"M_n(\pi(\theta))", r"Q_n(\theta_{j(\theta)})", r"Q_n(\theta')"],
    printed=False,
)
near_the_net.define(
    "M_there = expected(true_there[j])", latex=[r"M(\pi(\theta))", r"Q(\theta_{j(\theta)})"], printed=False
)
for latex, meaning in {
    r"m(\theta,X_i)": "here[i]",
    r"m(\pi(\theta),X_i)": "there[i]",
    r"\ell_\theta(X_i)": "here[i]",
    r"\ell_{\theta'}(X_i)": "there[i]",
    r"L(X_i)": "slope[i]",
    r"\mathbb{E}|m(\theta,X)-m(\pi(\theta),X)|": "expected(|true_here[j] - true_there[j]|)",
}.items():
    near_the_net.spell(latex, meaning)

# A Lipschitz criterion moves by some share of its slope times δ.
lipschitz = Notation()
lipschitz.let("share in [-1, 1]^n; true_share in [-1, 1]^k")
lipschitz.define("here[i] = there[i] + share[i]*slope[i]*delta", printed=False)
lipschitz.define("true_here[j] = true_there[j] + true_share[j]*true_slope[j]*delta", printed=False)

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
    "|M_n_here - M_here| <= |M_n_there - M_there|"
    " + 1/n*sum(|here[i] - there[i]| for i in 1..n) + expected(|true_here[j] - true_there[j]|)",
    reading="The criterion's values are arbitrary numbers, and the law of X has finitely many atoms.",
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
    "at_the_net + sample_term + population_term <= at_the_net + eta",
    where="at_the_net, eta in (0, oo); sample_term in [0, 2*eta/3]; population_term in [0, eta/3]",
    reading="The three terms above, with the bounds that the choice of δ gives the last two.",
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
lemma.step("triangle", "|M_n_here - M_here| <= |M_n_there - M_there| + |M_n_here - M_n_there| + |M_here - M_there|")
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
    "|M_n_here - M_n_there| <= 1/n*sum(|here[i] - there[i]| for i in 1..n) <= delta*1/n*sum(slope[i] for i in 1..n)",
    using=lipschitz,
)
lemma.step(
    "modulus",
    "|M_n_here - M_n_there| <= delta*1/n*sum(slope[i] for i in 1..n)",
    using=lipschitz,
    reading="The bound is the same for every pair of parameters within δ, so it bounds their supremum.",
    printed=r"\xrightarrow{a.s.}\delta",
)
lemma.step(
    "conclusion",
    "at_the_net + delta*(mean_slope + drift) + modulus <= epsilon",
    where="epsilon in (0, oo); mean_slope in [0, oo); drift in R; at_the_net, modulus in [0, oo)",
    assume=["delta*mean_slope <= epsilon/3", "modulus <= epsilon/3", "at_the_net + delta*|drift| <= epsilon/3"],
    reading="The error on the net, and the drift of the mean slope from its expectation, tend to 0 almost surely.",
    printed="is eventually at most",
)
