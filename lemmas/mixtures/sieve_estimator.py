from orbitcheck import Statement

from .model import sieve

proposition = Statement(
    "sieve_maximum_exists", label="Proposition 4.7", says="The likelihood has a maximum on each sieve.", notation=sieve
)

theorem = Statement(
    "sieve_consistency",
    label="Theorem 4.8",
    says="On a fixed sieve that holds the truth, the maximizers converge to the true orbit.",
    notation=sieve,
    parts={"consistency": "Their orbit distance from the truth tends to 0 almost surely."},
    cites=["Proposition 4.3", "Proposition 4.6"],
)
