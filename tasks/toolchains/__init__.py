"""The toolchains. Each is a module with `build(job: Job) -> Program`; see job.py."""

# By their name in game.yaml, the modules' names.
TOOLCHAINS = {
    "cc65": "cc65",
    "oscar64": "oscar64",
    "acme": "acme",
    "64tass": "tass",
    "kickassembler": "kickassembler",
    "command": "command",
}
# These read only what c64forge lays out for them, so an unchanged folder needs no build.
MANAGED = ("cc65", "oscar64")
