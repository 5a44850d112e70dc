"""Skips the tests that need an outside program where it is missing."""

import os

import pytest
from c64forge.tasks.toolchains.tools import OSCAR64

needs_vice = pytest.mark.skipif(not os.environ.get("X64SC"), reason="X64SC does not name x64sc")
needs_oscar64 = pytest.mark.skipif(OSCAR64.path() is None, reason="Oscar64 is not installed")
COMPILERS = ["cc65", pytest.param("oscar64", marks=needs_oscar64)]
