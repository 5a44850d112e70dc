"""The multiplexer's pictures against sprites painted straight onto an array."""

import random

import numpy as np
import pytest
import yaml
from c64forge.scaffold.library import Library
from support.sprite_slots import place
from support.techniques import load

NAME = "sprite_multiplex_game"
SHAPES, FIRST_POINTER = 4, 0x20  # at $C800
PROGRAM = f"""#include "c64.h"
#include "frame_sync_loop.h"
#include "sprite_multiplex_game.h"
void scene(void) {{}}
void add_slot(void);
void main(void)
{{
    frame_init();
    sprites_init();
    add_slot();
    sprite_first_pointer = {FIRST_POINTER};
    VIC_BORDER = VIC_BACKGROUND = 0;
    VIC_CONTROL1 = CONTROL1_TEXT;
    VIC_CONTROL2 = CONTROL2_40_COLUMNS;
    for (;;) {{
        scene();
        sprites_commit();
        frame_wait();
        VIC_MEMORY = (sprite_screen & 0x3C) << 2 | 0x0C;
    }}
}}
"""
NO_SLOT = ".export _add_slot\n_add_slot: rts\n"
FIXED_SLOT = """.include "irq_chain_table.inc"
.export _add_slot, visits
.bss
visits: .res 1
.code
_add_slot:
        IRQ_ADD 140, visit
        rts
visit:  IRQ_ENTER
        inc visits
        jmp irq_next
"""


class Stage:
    def __init__(self, model="pal", count=24, asm=NO_SLOT, edits=None, **options):
        self.c64 = c64 = load(
            f"{NAME}*{count}", options={NAME: options}, c=PROGRAM, asm=asm, edits=edits, model=model
        )
        self.count, self.shown = count, 0
        data = np.random.default_rng(0).integers(0, 256, (SHAPES, 64), dtype=np.uint8) | 0x81
        c64.ram[0xC800 : 0xC800 + data.size] = data.ravel()
        c64.ram[0xC000:0xC800] = c64.ram[0xF000:0xF800] = 0
        self.pixels = np.unpackbits(data[:, :63]).reshape(SHAPES, 21, 24).astype(bool)
        c64.draw = True
        c64.run_until("scene")

    def show(self, sprites, camera=0):
        """The first picture of a scene. Scenes take turns on two screen pages."""
        c64 = self.c64
        self.shown += 1
        c64.memory["sprite_screen"] = 0xC0 + 4 * (self.shown % 2)
        c64.memory["sprite_camera_hi"], c64.memory["sprite_camera_lo"] = divmod(camera, 256)
        for slot in range(self.count):
            place(c64, slot, *(sprites[slot] if slot < len(sprites) else (0, 0)))
        c64.run(cycles=100)
        c64.run_until("scene")
        c64.run(frames=2)
        picture = c64.screen.array().copy()
        c64.run_until("scene")
        return picture

    def intact(self, sprites, camera=0):
        """The slots shown without a wrong pixel. Any pixel that none of them explains fails."""
        picture = self.show(sprites, camera)
        model = self.c64.model
        seen = picture[model.row_of(51) : model.row_of(250) + 1, 32:352]
        layers = {slot: self.layer(camera, *sprite) for slot, sprite in enumerate(sprites)}
        whole = {slot for slot, layer in layers.items() if seen[layer > 0].all()}
        explained = seen == 0
        for slot in whole:
            explained |= seen == layers[slot]
        assert explained.all(), sprites
        return whole

    def layer(self, camera, x, y, shape, colour):
        canvas = np.zeros((300, 560), np.uint8)
        if y and 0 <= x - camera < 512:
            canvas[y + 1 : y + 22, x - camera : x - camera + 24] = self.pixels[shape] * colour
        return canvas[51:251, 24:344]


def scatter(dice, heights, left=0, right=343):
    """Sprites at these heights in random slots. Those on the same lines stand apart."""
    columns = dice.sample(range(left, right - 14, 25), (right - 14 - left) // 25)
    sprites = [
        (columns[i % len(columns)], y, dice.randrange(SHAPES), dice.randrange(1, 16))
        for i, y in enumerate(sorted(heights))
    ]
    dice.shuffle(sprites)
    return sprites


def check_crowds(stage, scenes):
    dice, dropped = random.Random(3), 0
    for _ in range(scenes):
        top = dice.randrange(45, 120)
        if dice.random() < 0.5:
            heights = [dice.randrange(top, top + dice.choice([80, 110])) for _ in range(24)]
        else:
            pitch, spread = dice.randrange(23, 40), dice.choice([1, 4, 12])
            heights = [top + i // 8 * pitch + dice.randrange(spread) for i in range(24)]
        whole = stage.intact(scatter(dice, heights, 24, 330))
        assert 0 in whole
        assert len(whole) == stage.c64.memory["sprites_shown"]
        assert 24 - len(whole) == stage.c64.memory["sprites_dropped"]
        dropped += 24 - len(whole)
    assert dropped


@pytest.mark.parametrize("model", ["pal", "ntsc"])
def test_in_a_crowd_each_sprite_is_whole_or_counted_as_dropped(model):
    check_crowds(Stage(model), 50)


def test_reusing_a_sprite_a_line_early_is_noticed():
    edits = {f"{NAME}.inc": ("SPRITE_HEIGHT + 1", "SPRITE_HEIGHT - 1")}
    with pytest.raises(AssertionError):
        check_crowds(Stage(edits=edits), 50)


@pytest.mark.parametrize("count", [1, 32])
def test_sprites_with_room_are_all_shown_around_a_fixed_interrupt(count):
    stage, dice = Stage(count=count, asm=FIXED_SLOT), random.Random(4)
    for number in range(count + 1):
        heights = [30 + i * 219 // max(number - 1, 1) for i in range(number)]
        assert stage.intact(scatter(dice, heights)) == set(range(number))
        assert stage.c64.memory["sprites_dropped"] == 0
    before = stage.c64.memory["visits"]
    stage.c64.run(cycles=10 * stage.c64.model.frame_cycles)
    assert stage.c64.memory["visits"] == before + 10


def test_the_camera_moves_sprites_and_those_off_screen_take_no_hardware():
    stage, dice = Stage(camera=True), random.Random(5)
    for camera in (0, 200, 1000, 40000):
        near = scatter(dice, [100] * 8 + [150] * 4, camera, camera + 343)
        far = [((camera + x) % 65536, y, 0, 1) for x in (-300, -1, 344, 600) for y in (100, 150)]
        sprites = dice.sample(near + far, 20)
        assert stage.intact(sprites, camera) == set(range(20))
        assert stage.c64.memory["sprites_shown"] == 12


def test_sprites_below_last_y_are_left_out():
    stage = Stage(last_y=200)
    assert stage.intact([(50, 201, 0, 1), (100, 200, 0, 1), (150, 255, 0, 1)]) == {1, 2}
    assert stage.c64.memory["sprites_shown"] == 1


def test_24_sprites_take_at_most_4500_cycles_in_a_typical_frame():
    """Reads the catalogue, which another test keeps in step with the code."""
    measured = yaml.safe_load((Library().folders[NAME] / "measured.yaml").read_text())
    place_of_24 = measured["counts"].index(24)
    runs = [run["typical"] for run in measured["runs"] if not run["options"]["camera"]]
    assert len(runs) == 2
    for run in runs:
        parts = [run[part]["measured"].split() for part in ("work", "tick", "interrupts")]
        assert sum(int(part[place_of_24]) for part in parts) <= 4500
