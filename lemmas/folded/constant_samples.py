from orbitcheck import Notation, Statement

from .model import model

proposition = Statement(
    "constant_samples",
    label="Proposition 3.3",
    says="If all observations are equal, the folded likelihood has no upper bound.",
    notation=model,
)
proposition.let("c in (0, oo)")
proposition.define("Y[i] = c", printed=False)

zeros = Notation()
zeros.define("Y[i] = 0", printed=False)

proposition.step("density_at_zero", "f(0, 0, sigma) == 2/(sigma*sqrt(2*pi))")
proposition.step("likelihood_of_zeros", "ell_n(0, sigma) == n*(log(2) - log(sigma) - 1/2*log(2*pi))", using=zeros)
proposition.step("zeros_diverge", "limit(n*(log(2) - log(sigma) - 1/2*log(2*pi)) for sigma -> 0+) == oo")
proposition.step("density_at_the_value", "f(c, c, sigma) == sigma^(-1)*phi(0) + sigma^(-1)*phi(2*c/sigma)")
proposition.step(
    "equivalent",
    "limit((sigma^(-1)*phi(0) + sigma^(-1)*phi(2*c/sigma))/(sigma*sqrt(2*pi))^(-1) for sigma -> 0+) == 1",
    printed=r"\sim(\sigma\sqrt{2\pi})^{-1}",
    reading="The two sides have a ratio that tends to 1.",
)
proposition.step("constants_diverge", "limit(ell_n(c, sigma) for sigma -> 0+) == oo")

proposition.spell(r"\sup_{\mu\in\mathbb{R},\sigma>0}\ell_n(\mu,\sigma)", "sup(ell_n(c, sigma) for sigma in (0, oo))")
proposition.claim(
    "unbounded",
    "sup(ell_n(c, sigma) for sigma in (0, oo)) == oo",
    where="c in [0, oo)",
    reading="It is enough that the supremum is infinite along μ = c, the common value of the sample.",
)
