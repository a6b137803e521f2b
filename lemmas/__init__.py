"""The bundled suite: maximum likelihood for the folded normal and for Gaussian mixtures."""

TITLE = "Orbit-Hausdorff consistency of maximum likelihood: the folded normal and Gaussian mixtures"
NOTES_BY = "model-labelled"
