"""Each game, on x64sc with Commodore's ROMs, plays to the same picture as on our emulator."""

import pytest
from c64forge.emulator import C64
from support.toolchains import needs_vice

from chores import vice
from chores.self_playing import self_playing

STEPS = 600
CYCLES = 22_000_000  # time for the steps, and for the 1541 to find that it has no disk


@needs_vice
@pytest.mark.parametrize("model", ["pal", "ntsc"])
@pytest.mark.parametrize("name", ["platformer", "road", "shmup", "diggers", "racer"])
def test_the_game_plays_the_same_in_vice(starter, tmp_path, name, model):
    prg = self_playing(starter(name), model, STEPS, tmp_path).prg
    c64 = C64(prg, model)
    c64.run(frames=100)
    early = c64.screen.pixels()
    c64.run(cycles=CYCLES)
    assert early != c64.screen.pixels() == vice.picture(prg.read_bytes(), model, CYCLES)
