"""Turns the pictures, levels and music listed in game.yaml into data, symbols and previews."""
