"""The folded normal model: Section 3 and Appendix B."""
