"""What the abstract and the introduction promise."""
