"""The toolchains. Each is a module with `build(job: Job) -> Program`; see job.py."""

from ...scaffold import names

# By their name in game.yaml, the modules' names, which cannot start with a digit.
TOOLCHAINS = {name: name.removeprefix("64") for name in names.TOOLCHAINS}
# These read only what c64forge lays out for them, so an unchanged folder needs no build.
MANAGED = ("cc65", "oscar64")
