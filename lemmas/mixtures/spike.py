from functools import partial

from orbitcheck import Notation, Statement

# Gaussians of any width in d dimensions, on a line through the origin. They stand in for the two free densities.
gaussians = Notation()
gaussians.let("d, n in 1..oo; i, i_star in 1..n; epsilon in (0, 1); sigma, spike_width, base_width in (0, oo)")
gaussians.define("gaussian(z, width) = (sqrt(2*pi)*width)^(-d)*exp(-z^2/(2*width^2))", printed=False)
gaussians.define("phi(z) = gaussian(z, spike_width)", printed=False)

GAUSSIAN = "The printed formula is checked with Gaussian φ and q of any width."

lemma = Statement(
    "spike_domination",
    label="Lemma C.2",
    says="A narrow component on one observation drives a two-component likelihood to +∞.",
    notation=gaussians,
    parts={"bound": "A lower bound on the spiked log-likelihood.", "unbounded": "It diverges as the spike narrows."},
)
lemma.let("y in R^n")
lemma.define("q(y) = gaussian(y, base_width)", printed=False)
lemma.define("m = min(q(y[i]) for i in 1..n)")
lemma.define(
    "p(y, epsilon, mu, sigma) = epsilon*sigma^(-d)*phi((y - mu)/sigma) + (1 - epsilon)*q(y)",
    latex=r"p_{\varepsilon,\mu,\sigma}(y)",
)
lemma.define("ell_n(epsilon, mu, sigma) = sum(log(p(y[i], epsilon, mu, sigma)) for i in 1..n)")

step = partial(lemma.step, reading=GAUSSIAN)

step("positive", "min(q(y[i]) for i in 1..n) > 0")
at_the_spike = step("at_the_spike", "p(y[i_star], epsilon, y[i_star], sigma) >= epsilon*sigma^(-d)*phi(0)")
step(
    "log_at_the_spike",
    "log(p(y[i_star], epsilon, y[i_star], sigma)) >= log(epsilon*phi(0)) - d*log(sigma)",
    cites=[at_the_spike],
)
elsewhere = step("elsewhere", "p(y[i], epsilon, y[i_star], sigma) >= (1 - epsilon)*q(y[i]) >= (1 - epsilon)*m")
step("log_elsewhere", "log(p(y[i], epsilon, y[i_star], sigma)) >= log((1 - epsilon)*m)", cites=[elsewhere])

bound = lemma.claim(
    "bound",
    "ell_n(epsilon, y[i_star], sigma) >= log(epsilon*phi(0)) - d*log(sigma) + (n - 1)*log((1 - epsilon)*m)",
    reading=GAUSSIAN,
)
lemma.claim(
    "any_densities",
    "sum(log(epsilon*sigma^(-d)*spike[i] + (1 - epsilon)*base[i]) for i in 1..n)"
    " >= log(epsilon*spike[i_star]) - d*log(sigma) + (n - 1)*log((1 - epsilon)*min(base[i] for i in 1..n))",
    where="spike, base in (0, oo)^n",
    part="bound",
    says="The same bound for any positive values of the two densities at the data.",
    printed=False,
)
lemma.claim(
    "diverges",
    "limit(ell_n(epsilon, y[i_star], sigma) for sigma -> 0+) == oo",
    part="unbounded",
    cites=[bound],
    reading=GAUSSIAN,
)
lemma.claim(
    "bound_diverges",
    "limit(log(epsilon*height) - d*log(sigma) + (n - 1)*log((1 - epsilon)*m) for sigma -> 0+) == oo",
    where="height, m in (0, oo)",
    part="unbounded",
    says="The bound diverges, whatever the two densities.",
    printed=False,
)
lemma.spell(
    r"\sup_{\varepsilon\in(0,1),\mu\in\mathbb{R}^d,\sigma>0}\ell_n(\varepsilon,\mu,\sigma)",
    "sup(ell_n(epsilon, y[i_star], sigma) for sigma in (0, oo))",
)
lemma.claim(
    "unbounded", "sup(ell_n(epsilon, y[i_star], sigma) for sigma in (0, oo)) == oo", cites=[bound], reading=GAUSSIAN
)
