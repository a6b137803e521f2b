"""Limit laws by simulation: `plan` seeded chunks, `simulate` each anywhere, and `conclude` from all of them."""

from orbitcheck.methods.simulation.chunks import Chunk, plan, simulate
from orbitcheck.methods.simulation.conclusion import conclude, examine
from orbitcheck.methods.simulation.rates import estimate_rate

__all__ = ["Chunk", "conclude", "estimate_rate", "examine", "plan", "simulate"]
