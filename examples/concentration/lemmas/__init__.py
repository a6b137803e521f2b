"""The suite for paper.tex."""

TITLE = "Two tail bounds from five inequalities"
