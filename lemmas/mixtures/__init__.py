"""Finite Gaussian mixtures: Section 4 and Appendix C."""
