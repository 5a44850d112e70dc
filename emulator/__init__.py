"""A cycle-exact Commodore 64 that Python can script."""
