import random

import pytest
from support import road_model
from support.techniques import load

THINGS, NONE = 12, 255
# Two looks: each frame's least scale, and how it is expanded.
FRAMES = [(0, 0), (7, 0), (15, 0), (30, 1), (45, 3), (0, 0), (20, 2)]
LOOKS = [range(5), range(5, 7)]
POSTS = "tables: from expand\n" + "".join(
    f"frame: f{n} from={least} expand={expand}\n#\n" for n, (least, expand) in enumerate(FRAMES)
)
GAME = """
    #include "assets.h"
    #include "frame_sync_loop.h"
    #include "scaled_sprites.h"
    unsigned char skyline[5 * 64];
    void road_draw_all(void);
    void ready(void) { for (;;) { road_draw_all(); things_move(); things_show(); } }
    void main(void) {
        frame_init();
        road_init();
        road_open(font_chars, skyline);
        things_load(posts, POSTS);
        __asm__("sei");
        ready();
    }"""


def started(edits=None):
    assets = {
        "font": {"kind": "charset", "file": "assets/font.txt"},
        "posts": {"kind": "sprites", "file": "assets/posts.txt"},
    }
    files = {"assets/posts.txt": POSTS}
    c64 = load(f"scaled_sprites*{THINGS}", c=GAME, files=files, assets=assets, edits=edits)
    c64.run_until("ready")
    return c64


def scale_at(distance):
    """Far off, distances count in sixteens."""
    if distance >= 1024:
        return 0
    return 3584 // (47 + (distance if distance < 256 else distance // 16 * 16 + 8))


def sprite_for(road, distance, side, look):
    """Its frame, X, Y and expansion, or None if it cannot be seen."""
    bend, camera, hill = road
    scale = scale_at(distance)
    on_road = min(scale, 56)
    height = road_model.height(hill, on_road) if scale else None
    if look is None or height is None:
        return None
    frame = max(frame for frame in look if FRAMES[frame][0] <= scale)
    expand = FRAMES[frame][1]
    middle = 52 + road_model.centre(bend, camera, on_road) + (side - 128) * on_road / 32
    y = 250 - height + scale - on_road - (42 if expand & 2 else 21)
    return frame, middle - (24 if expand & 1 else 12), y, expand


def shown(c64):
    registers, first = list(map(int, c64.vic_registers)), c64.memory["posts_pointer"]
    for n in range(2, 8):
        if registers[0x15] >> n & 1:
            frame = c64.memory[c64.symbols.address("road_page") + 0x3F8 + n] - first
            x = registers[2 * n] + 256 * (registers[0x10] >> n & 1)
            expand = (registers[0x1D] >> n & 1) + 2 * (registers[0x17] >> n & 1)
            yield registers[0x27 + n] & 15, (frame, x, registers[2 * n + 1], expand)


def compare_scenes(c64):
    chance, memory = random.Random(1), c64.memory
    for _ in range(120):
        road = chance.randint(-31, 31), chance.randint(-31, 31), chance.randint(-10, 10)
        for name, value in zip(("bend", "camera", "hill"), road, strict=True):
            memory[f"road_{name}"] = value & 255
        position = chance.randrange(65536)
        memory.set_word("road_position", position)
        memory["road_behind"] = behind = chance.randrange(7)
        wanted = {}
        for thing in range(THINGS):
            distance = chance.randrange(chance.choice([60, 300, 1100, 65536]))
            side, look = chance.randrange(256), chance.choice([*LOOKS, *LOOKS, None])
            at = position + distance - behind * (thing >= 7)
            values = {"at_lo": at & 255, "at_hi": at >> 8 & 255, "side": side, "colour": thing}
            values["look"] = chance.choice(look) if look else NONE
            for name, value in values.items():
                memory[f"thing_{name}+{thing}"] = value
            wanted[thing] = scale_at(distance), sprite_for(road, distance, side, look)
        own = chance.randrange(4)
        for register in (0xD010, 0xD015, 0xD017, 0xD01D):
            memory[register] = own
        c64.call("road_draw_all")
        c64.call("things_show")

        assert {memory[register] & 3 for register in (0xD010, 0xD015, 0xD017, 0xD01D)} == {own}
        found = dict(shown(c64))
        scales = [wanted[thing][0] for thing in found]
        assert scales == sorted(scales, reverse=True)
        for thing, (scale, sprite) in wanted.items():
            assert memory[f"thing_scale+{thing}"] == scale
            if thing in found:
                assert sprite
                frame, x, y, expand = sprite
                assert found[thing] == (frame, pytest.approx(x, abs=2.1), y, expand)
            elif sprite and 2.1 < sprite[1] < 332:
                assert len(found) == 6
                assert scale <= scales[-1]


def test_the_nearest_six_are_shown_in_their_size_and_place():
    compare_scenes(started())


def test_a_car_behind_a_crest_is_noticed():
    c64 = started({"scaled_sprites.s": ("bmi next", "nop")})
    with pytest.raises(AssertionError):
        compare_scenes(c64)


def test_the_first_seven_move_by_their_speeds():
    c64 = started()
    for thing in range(THINGS):
        c64.memory[f"thing_speed_lo+{thing}"], c64.memory[f"thing_speed_hi+{thing}"] = 77, thing
    for _ in range(100):
        c64.call("things_move")
    for thing in range(THINGS):
        at = c64.memory[f"thing_at_lo+{thing}"] + 256 * c64.memory[f"thing_at_hi+{thing}"]
        assert at == (100 * (256 * thing + 77) // 256 if thing < 7 else 0)
