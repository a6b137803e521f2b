"""The search for proofs about every n, with citations, suprema, limits and integrals. The kernel checks each."""

from orbitcheck.methods.lifting.constants import no_constant_works
from orbitcheck.methods.lifting.settling import prove

__all__ = ["no_constant_works", "prove"]
