"""Numerical values with error estimates: NumPy for many points at once, mpmath for any precision.

Nothing here is trusted. It suggests points to the kernel, and backs the verdict `tested`.
"""
