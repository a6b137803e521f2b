"""Section 2: quotients by a finite group, and the stability of maximizers."""
