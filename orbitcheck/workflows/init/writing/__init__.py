"""Writes a drafted suite out as Python files."""
