"""Writes a game and its files to a .d64."""
