"""The commands of `c64forge`: each has `add_arguments(parser)` and `run(args) -> int`."""
