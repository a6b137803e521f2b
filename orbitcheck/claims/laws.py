"""Limit laws, as a suite states them."""


class Law:
    """A claim about large samples, checked by simulation."""
