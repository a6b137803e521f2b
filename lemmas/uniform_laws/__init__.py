"""Appendix A: uniform laws on compact sets."""
