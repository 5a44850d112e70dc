import random

import numpy as np
import pytest
from support.sprite_slots import array
from support.techniques import load

COUNT, ROWS, FIRST_CODE, CHARSET = 6, 21, 250, 0xE800
PAGES = (0xC000, 0xC400)
PIXELS = np.array([0x3C, 0, 0x81, 0xFF, 1, 2, 4, 8], np.uint8)


def compare_pictures(edits=None):
    options = {"char_bullets": {"rows": ROWS, "first_code": FIRST_CODE}}
    c64 = load(f"char_bullets*{COUNT}", options=options, edits=edits)
    noise, dice = np.random.default_rng(6), random.Random(6)
    glyphs = c64.ram[CHARSET : CHARSET + 2048].reshape(256, 8)
    glyphs[:] = noise.integers(0, 256, glyphs.shape)
    screens = c64.ram[PAGES[0] : PAGES[0] + 2048]
    screens[:] = noise.integers(0, FIRST_CODE, 2048)
    background = glyphs[screens].copy()
    for line, pixels in enumerate(PIXELS):
        c64.memory[f"bullet_pixels+{line}"] = int(pixels)
    c64.call("bullets_reset")

    bullets, page, shared_cells = [], 0, 0
    for _ in range(400):
        for _ in range(dice.choice([0, 0, 1, 2])):
            new = {"half_x": dice.choice([12, 90, 171]), "row": dice.choice([0, 10, ROWS - 1])}
            new |= {"dx": dice.choice([0, 0, -3, 5]), "dy": dice.choice([-1, -1, 0, 1])}
            for field, value in new.items():
                c64.memory[f"bullet_new_{field}"] = value % 256
            c64.call("bullet_launch")
            bullets += [new] * (len(bullets) < COUNT)
        scroll = c64.memory["bullet_scroll"] = int(dice.random() < 0.2)
        page ^= scroll
        c64.memory["bullet_page"] = PAGES[page] >> 8
        c64.call("bullets_update")

        for bullet in bullets:
            bullet["half_x"] += bullet["dx"]
            bullet["row"] += bullet["dy"] + scroll
        bullets = [b for b in bullets if 12 <= b["half_x"] < 172 and 0 <= b["row"] < ROWS]
        cells = {1024 * page + 40 * b["row"] + (2 * b["half_x"] - 24) // 8 for b in bullets}
        shared_cells += len(bullets) - len(cells)
        expected = background.copy()
        expected[list(cells)] |= PIXELS
        assert (glyphs[screens] == expected).all()
        assert c64.memory["bullets_free"] == COUNT - len(bullets)
        assert array(c64, "bullet_row", COUNT).count(0x80) == COUNT - len(bullets)
    assert shared_cells


def test_both_pages_show_the_background_with_just_the_bullets_laid_over_it():
    compare_pictures()


def test_a_bullet_that_is_not_erased_is_noticed():
    with pytest.raises(AssertionError):
        compare_pictures({"char_bullets.s": (".repeat ::COUNT,", ".repeat ::COUNT - 1,")})
