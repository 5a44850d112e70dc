"""A game's folder and its game.yaml."""

from .project import GAME_FILE, Project, load_project

__all__ = ["GAME_FILE", "Project", "load_project"]
