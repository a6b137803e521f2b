"""Reference estimators for the folded normal and for Gaussian mixtures, and distances between their orbits."""

from orbitcheck.models import folded, mixture, orbits
from orbitcheck.models.folded import FoldedFit, fit_folded
from orbitcheck.models.mixture import MixtureFit, fit_mixture

__all__ = ["FoldedFit", "MixtureFit", "fit_folded", "fit_mixture", "folded", "mixture", "orbits"]
