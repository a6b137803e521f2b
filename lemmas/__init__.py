"""The bundled suite: maximum likelihood for the folded normal and for Gaussian mixtures."""
