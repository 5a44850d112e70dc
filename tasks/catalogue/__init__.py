"""Runs the techniques' benchmarks and writes what they measure into the catalogue."""
