"""Ways of gathering evidence about a claim. They propose; the kernel and `claims.verdicts` decide."""
