"""Check a mathematical paper lemma by lemma. Names are imported on first use, so that the command starts at once."""

from importlib import import_module
from typing import Any

_HOMES = {
    "InputError": "orbitcheck.errors",
    "Notation": "orbitcheck.claims.notation",
    "Property": "orbitcheck.claims.experiments",
    "Statement": "orbitcheck.claims.statement",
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
