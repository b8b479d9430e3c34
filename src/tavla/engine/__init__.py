"""The self-taught engine. Only `kernels` needs more than the standard library."""
