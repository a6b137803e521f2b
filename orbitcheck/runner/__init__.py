"""Loads a suite, resolves it against a manuscript, schedules its checks, caches them and compares with the baseline."""
