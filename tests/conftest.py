"""Fixtures that generate and build games."""

from functools import cache

import pytest
import support.roms  # noqa: F401  (takes C64FORGE_ROMS out of the environment)
from c64forge.scaffold.generator.generate import generate
from c64forge.tasks.build import build_project
from c64forge.tasks.build.scratch import build_program
from c64forge.tasks.project import load_project


@pytest.fixture(scope="session")
def starter(tmp_path_factory):
    """starter(name) is its Build, made once and shared: read it, but do not change its files."""

    @cache
    def built(name, toolchain=None):
        folder = generate(name, tmp_path_factory.mktemp("starter") / name, toolchain=toolchain)
        return build_project(load_project(folder))

    return built


@pytest.fixture
def game(tmp_path):
    """game(name) is the folder of a new game that a test may change."""

    def generated(name="hello", **options):
        return generate(name, tmp_path / name, **options)

    return generated


@pytest.fixture(scope="session")
def program(tmp_path_factory):
    """program(main, techniques=[...], files={path: text}, **game_yaml_keys) is its Build."""

    def built(main, techniques=(), files=None, **keys):
        return build_program(tmp_path_factory.mktemp("program"), main, techniques, files, **keys)

    return built


def pytest_collection_modifyitems(items):
    """The longest tests are spread out, so that they do not fall to one worker at the end."""
    longest = [item for item in items if "starters/test_proofs.py" in item.nodeid]
    others = [item for item in items if item not in longest]
    step = len(others) // (len(longest) + 1)
    for number, item in enumerate(longest, 1):
        others.insert(number * step, item)
    items[:] = others
