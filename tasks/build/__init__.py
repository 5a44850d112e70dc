"""Builds a game, or a variant of it, with its toolchain."""

from ..toolchains.debug import DebugInfo, Routine, Segment, Span
from ..toolchains.tools import BuildError
from .builder import build_project
from .result import Build
from .variant import Edit, Variant

__all__ = [
    "Build",
    "BuildError",
    "DebugInfo",
    "Edit",
    "Routine",
    "Segment",
    "Span",
    "Variant",
    "build_project",
]
