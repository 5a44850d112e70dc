"""Checks the options, then opens the window or VICE."""

import os
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ...common.errors import ForgeError
from ...emulator.models import model_named
from ...emulator.program import is_image
from ..options import PlayOptions
from .vice import play_in_vice

if TYPE_CHECKING:
    from ..runtime.playthrough import Subject

CONFLICTS = {
    ("record", "watch"): "a recording belongs to one build",
    ("record", "keep_saves"): "the replay would start from a changed disk",
    ("route", "record"): "a route is kept in routes/",
    ("route", "watch"): "a route belongs to one build",
    ("route", "disk"): "the route's autopilot mounts its own",
    ("route", "keep_saves"): "the replay would start from a changed disk",
    ("vice", "route"): "only the bundled emulator records",
    ("vice", "record"): "only the bundled emulator records",
    ("vice", "watch"): "only the bundled emulator reloads",
}


class Game(NamedTuple):
    title: str
    file: Path
    disk: Path | None
    load: Callable[[], "Subject"]
    version: Callable[[], object]  # changes when `load` would give something new


def launch(game: Game, options: PlayOptions) -> None:
    _check(game, options)
    if options.vice:
        play_in_vice(game.file, game.disk, options)
        return
    if not find_spec("pygame"):
        raise ForgeError("the window needs pygame-ce: pip install pygame-ce pyresidfp")
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from .route_sitting import RouteSitting
    from .sitting import Sitting
    from .watcher import Watcher

    watcher = Watcher(game.version, game.load) if options.watch else None
    try:
        subject = game.load()
        sitting = RouteSitting if options.route else Sitting
        sitting(game.title, options, game.disk, watcher).play(subject)
    finally:
        if watcher:
            watcher.stop()


def _check(game: Game, options: PlayOptions) -> None:
    model_named(options.model)
    if options.port not in (1, 2) or options.players not in (1, 2) or not 0 <= options.scale <= 16:
        raise ForgeError("--port and --players are 1 or 2, and --scale is 0 to 16")
    for pair, reason in CONFLICTS.items():
        if all(getattr(options, name) for name in pair):
            first, second = (name.replace("_", "-") for name in pair)
            raise ForgeError(f"--{first} does not go with --{second}: {reason}")
    if options.route and options.port != 2:
        raise ForgeError("--route does not go with --port: the route's autopilot chooses that")
    if options.keep_saves and not (game.disk or is_image(game.file)):
        raise ForgeError("--keep-saves needs --disk FILE.d64")
    if options.keep_saves and options.watch and game.file.suffix.lower() == ".crt":
        raise ForgeError(
            "--keep-saves does not go with --watch: each save would start a .crt again"
        )
    if options.record:
        path = Path(options.record)
        if os.path.lexists(path):
            raise ForgeError(f"{path} exists: record to a new file, or delete this one first")
        # Better to fail now than after the play.
        path.parent.mkdir(parents=True, exist_ok=True)
        if not os.access(path.parent, os.W_OK):
            raise ForgeError(f"cannot record to {path}: its folder cannot be written to")
