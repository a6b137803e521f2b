"""Reads LaTeX projects: follows includes, macros and counters as TeX would, without running it."""
