from orbitcheck import Statement

from .model import model, sieve

lemma = Statement(
    "mixture_identifiability",
    label="Lemma 4.5",
    says="A mixture with positive weights and distinct components determines them, up to their order.",
    notation=model,
)

proposition = Statement(
    "sieve_kl_gap",
    label="Proposition 4.6",
    says="On a sieve, the population criterion stays below its peak by a margin, away from the true orbit.",
    notation=sieve,
    cites=["Lemma 4.1", "Lemma 4.5"],
)
proposition.let("w_0 in simplex(k, epsilon); mu_0, t_0 in [-m, m]^k")
proposition.step("gibbs", "M(w, mu, t) <= M(w_0, mu_0, t_0)")
