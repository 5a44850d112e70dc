"""The options that `doit play` and `c64forge play` share."""

from typing import NamedTuple


class Options(NamedTuple):
    model: str = "pal"
    port: int = 2
    scale: int = 0
    mute: bool = False
    record: str = ""
    watch: bool = False
    disk: str = ""
    keep_saves: bool = False
    vice: bool = False


HELP = {
    "model": "pal or ntsc",
    "port": "the joystick's port, 1 or 2",
    "scale": "the window's size, in times 384 pixels; 0 fits the screen",
    "mute": "play without sound",
    "record": "save what is played to this new file, as autopilot steps",
    "watch": "start again whenever a file is saved",
    "disk": "put a copy of this .d64 in drive 8",
    "keep_saves": "write what the game saves into the .d64 itself",
    "vice": "hand the game to VICE",
}
OPTIONS = [(name, default, HELP[name]) for name, default in Options()._asdict().items()]
