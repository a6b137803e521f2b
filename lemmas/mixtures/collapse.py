from orbitcheck import Notation, Statement

from .model import sample

proposition = Statement(
    "variance_collapse",
    label="Proposition 4.10",
    says="Without constraints, the mixture likelihood of any sample has no upper bound.",
    notation=sample,
)

# For every k: half of the weight on a spike of width t at the first point, and the rest on standard normals.
spiked = Notation()
spiked.let("t in (0, oo)")
spiked.define("w_1 = 1/2", latex=r"\pi_1", printed=False)
spiked.define("spiked(z) = w_1*phi(z, x[1], t) + (1 - w_1)*phi(z, 0, 1)", latex=r"f_\theta(z)", printed=False)
spiked.define("ell_spiked(t) = sum(log(spiked(x[i])) for i in 1..n)", latex=r"\ell_n(\theta)", printed=False)
spiked.spell(r"\sup_{\theta\in\Theta_k}\ell_n(\theta)", "sup(ell_spiked(t) for t in (0, oo))")

proposition.step("spike", "spiked(x[1]) >= w_1*phi(x[1], x[1], t) == (2*sqrt(2*pi)*t)^(-1)", using=spiked)
proposition.step("spike_diverges", "limit(log(spiked(x[1])) for t -> 0+) == oo", using=spiked)
proposition.step("others_bounded", "spiked(x[i]) >= phi(x[i], 0, 1)/2 > 0", using=spiked, printed=False)
floor = proposition.aid(
    "floor", "ell_spiked(t) >= log(spiked(x[1])) + (n - 1)*min(log(phi(x[i], 0, 1)/2) for i in 1..n)", using=spiked
)
diverges = proposition.step(
    "likelihood_diverges", "limit(ell_spiked(t) for t -> 0+) == oo", using=spiked, cites=[floor]
)
proposition.claim(
    "unbounded",
    "sup(ell_spiked(t) for t in (0, oo)) == oo",
    using=spiked,
    cites=[diverges],
    reading="It is enough that the supremum is infinite along one path, on which one component narrows.",
)
