import random

import pytest
from c64forge.scaffold.budget.beam import stolen_from
from c64forge.scaffold.budget.costs import Cost
from support.techniques import load

SHOW = """
    #include "c64.h"
    #include "frame_sync_loop.h"
    #include "sprite_multiplex_game.h"
    void main(void) {
        VIC_CONTROL1 = CONTROL1_TEXT;
        frame_init();
        sprites_init();
        sprite_screen = SCREENS_START >> 8;
        for (;;) { frame_wait(); sprites_commit(); }
    }"""


@pytest.mark.parametrize("model", ["pal", "ntsc"])
@pytest.mark.parametrize("sprites", [2, 8, 16, 24])
def test_a_whole_frame_loses_what_the_emulated_chip_takes(model, sprites):
    c64 = load("sprite_multiplex_game*24", c=SHOW, model=model)
    c64.run(frames=4)
    chance = random.Random(7)
    badlines = fetches = 0
    for _ in range(40):
        for slot in range(sprites):
            c64.memory[f"sprite_y+{slot}"] = chance.randrange(40, 240)
            c64.memory[f"sprite_x_lo+{slot}"] = 100
        c64.run(frames=3)
        badlines -= c64.zones.badline_cycles.sum()
        fetches -= c64.zones.sprite_cycles.sum()
        c64.run(frames=1)
        badlines += c64.zones.badline_cycles.sum()
        fetches += c64.zones.sprite_cycles.sum()
    busy = Cost(work=c64.model.frame_cycles - (badlines + fetches) / 40)
    planned = stolen_from(busy, sprites, c64.model)
    assert planned.badlines == pytest.approx(badlines / 40, rel=0.05)
    assert planned.sprites == pytest.approx(fetches / 40, rel=0.15)
