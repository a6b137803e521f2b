"""Appendix E: the template for consistency in orbit distance."""
