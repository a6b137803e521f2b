"""Tells hypotheses from assertions by the English around them. It proposes; the author decides."""
