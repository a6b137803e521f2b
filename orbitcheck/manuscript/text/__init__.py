"""Reads text and Markdown with LaTeX math, where structure has to be inferred from the wording."""
