"""Check a mathematical paper lemma by lemma. Names are imported on first use, so that the command starts at once."""

from importlib import import_module
from typing import Any

_HOMES = {
    "Diverges": "orbitcheck.claims.laws",
    "Independent": "orbitcheck.claims.laws",
    "InputError": "orbitcheck.errors",
    "LimitLaw": "orbitcheck.claims.laws",
    "Mean": "orbitcheck.claims.laws",
    "Notation": "orbitcheck.claims.notation",
    "Probability": "orbitcheck.claims.laws",
    "Property": "orbitcheck.claims.experiments",
    "Rate": "orbitcheck.claims.laws",
    "Simulation": "orbitcheck.claims.laws",
    "Statement": "orbitcheck.claims.statement",
    "TendsTo": "orbitcheck.claims.laws",
    "Variate": "orbitcheck.claims.laws",
    "estimate_rate": "orbitcheck.methods.simulation",
    "fit_folded": "orbitcheck.models",
    "fit_mixture": "orbitcheck.models",
    "prove": "orbitcheck.workflows.prove",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'orbitcheck' has no attribute {name!r}")
    globals()[name] = getattr(import_module(_HOMES[name]), name)
    return globals()[name]
