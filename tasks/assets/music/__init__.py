"""Tunes, instruments and effects: from their text to the music player's tables."""
