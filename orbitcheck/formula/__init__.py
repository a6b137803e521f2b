"""Formulas as immutable trees with their domains, on the standard library alone.

Nothing here simplifies what a user wrote: `x/x` keeps its hole at 0.
"""
