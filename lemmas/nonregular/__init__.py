"""The folded normal at μ = 0: Appendix D."""
