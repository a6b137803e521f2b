from orbitcheck import Statement

from .envelopes import lemma as envelopes
from .envelopes import log_density
from .gradients import lemma as gradients
from .gradients import lipschitz

proposition = Statement(
    "sieve_uniform_law",
    label="Proposition 4.3",
    says="On a fixed sieve, the average log-likelihood converges to its expectation uniformly.",
    notation=[envelopes, gradients],
    parts={"uniform_law": "The largest deviation over the sieve tends to 0 almost surely."},
    cites=["Lemma 4.1", "Lemma 4.2"],
)
proposition.let("X in R")
proposition.define("x = X", printed=False)
proposition.define("L(X) = C_m_epsilon_k*(1 + X^2)")

proposition.step(
    "fourth_moment",
    "integral((mu + sigma*z)^4*phi(z, 0, 1) for z in R) == mu^4 + 6*mu^2*sigma^2 + 3*sigma^4",
    where="mu in R; sigma in (0, oo)",
    reading="Each component has a finite fourth moment, and so has their weighted sum.",
    printed="automatic for Gaussian mixtures",
)
proposition.step("envelope", "|log(f(X, w, mu, t))| <= K_m_k*(1 + X^2)", cites=[log_density])
proposition.step(
    "slope", "|log(f(X, w, mu, t)) - log(f(X, w_prime, mu_prime, t_prime))| <= L(X)*distance", cites=[lipschitz]
)
proposition.note("The proof defers its last step to the proof of this same proposition. Theorem A.3 supplies it.")
