"""A game's doit tasks. Its dodo.py imports the two names below, and may add tasks of its own."""

from .wiring import DOIT_CONFIG, task_game

__all__ = ["DOIT_CONFIG", "task_game"]
