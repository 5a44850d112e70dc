"""Turns the core into machine code once, and loads it from a cache ever after."""
