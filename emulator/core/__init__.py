"""The machine itself, in Python that numba compiles. Only `state` imports without numba."""
