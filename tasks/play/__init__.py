"""Plays a game in a window, on the bundled emulator or in VICE."""
