"""Runs every check of a suite as a pytest item."""
