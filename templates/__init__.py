"""The starters, what they share, and the 6502 technique library."""
