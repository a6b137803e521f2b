"""Limit laws, as a suite states them. docs/simulations.md has the statistical rules."""

from orbitcheck.claims.laws.kinds import (
    Average,
    Diverges,
    Independent,
    Law,
    LimitLaw,
    Mean,
    Probability,
    Rate,
    TendsTo,
    Variate,
)
from orbitcheck.claims.laws.simulation import RESERVED, Simulation

__all__ = [
    "RESERVED",
    "Average",
    "Diverges",
    "Independent",
    "Law",
    "LimitLaw",
    "Mean",
    "Probability",
    "Rate",
    "Simulation",
    "TendsTo",
    "Variate",
]
