"""Numba kernels, and the native search built on them. Never imported in the browser."""
