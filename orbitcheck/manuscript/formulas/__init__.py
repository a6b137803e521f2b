"""Reads LaTeX mathematics into expression trees, exactly or not at all.

`layout` and `links` give a formula's shape on the page, `relations` reads its links under a `vocabulary`, and
`canonical` and `gist` tell whether two formulas say the same. `reading.read_formula` does it all for one formula.
"""
