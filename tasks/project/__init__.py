"""A game's folder and its game.yaml."""

from ...scaffold.names import GAME_FILE
from .project import Project, load_project

__all__ = ["GAME_FILE", "Project", "load_project"]
