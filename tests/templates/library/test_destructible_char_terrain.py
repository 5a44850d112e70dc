import numpy as np
import pytest
from support.techniques import load
from support.terrain_model import (
    SCENERY,
    SOIL,
    STEEL,
    Ground,
    c_array,
    pixels_of,
    point,
    put,
    shown,
    start_terrain,
)

NAME = "destructible_char_terrain"
ROWS = 9
# Tiles 1 to 3 are one edit from each other or from blank; 3 and 4 have the same sum.
TILES = [
    [0] * 8,
    [0xAA] * 8,
    [0] + [0xAA] * 7,
    [0] * 7 + [0xA0],
    [0xA0] + [0] * 7,
    [0xFF, 0xEB, 0, 0xEB] * 2,
    [0x10, 0x44] * 4,
]
MATERIALS = [SOIL] * 5 + [STEEL, SCENERY]
LEVEL = np.random.default_rng(1).choice([0, 0, 0, 1, 2, 3, 4, 5, 6], (ROWS, 40))
FIGURES = np.random.default_rng(2).integers(0, 256, (18, 8)) * np.tri(18, 8, dtype=int)[:, ::-1]
ARRAYS = {"tiles": TILES, "materials": MATERIALS, "level": LEVEL, "figures": FIGURES}


def started(pool=90, double_buffer=False, edits=None):
    options = {"rows": ROWS, "pool": pool, "double_buffer": double_buffer, "kept": 8}
    source = "".join(c_array(*item) for item in ARRAYS.items())
    c64 = load(NAME, options={NAME: options}, c=source, edits=edits)
    start_terrain(c64, len(TILES))
    for figure in range(len(FIGURES)):
        put(c64, terrain_figure=figure)
        point(c64, "terrain_glyph", "figures", 8 * figure)
        c64.call("terrain_define_figure")
    return c64, Ground(TILES, MATERIALS, LEVEL, pool)


def paint(c64, ground, x, y, width, ink):
    put(c64, terrain_x=x, terrain_y=y, terrain_width=width, terrain_ink=ink)
    c64.call("terrain_paint_span")
    found = bool(c64.memory["terrain_hit"]), bool(c64.memory["terrain_steel"])
    assert found == ground.paint(range(x, x + width), y, ink)


def play(c64, ground):
    random = np.random.default_rng(3)
    for _ in range(60):
        c64.call("terrain_erase")
        figures = []
        for _ in range(12):
            x, y = random.integers(-3, 163), random.choice([-1, 0, 7, 8, 15, 71, 72, 30, 41])
            paint(c64, ground, x, y, random.integers(1, 5), random.choice([0, 0, 2, 2, 1, 3]))
        for _ in range(24):
            x = random.choice([0, 159, random.integers(12), random.integers(160)])
            figure, y = random.choice([0, 3, 17, random.integers(18)]), random.integers(8 * ROWS)
            put(c64, terrain_figure=figure, terrain_x=x, terrain_y=y)
            c64.call("terrain_draw_figure")
            figures.append((pixels_of(FIGURES[figure])[:, :3], x, y))
        c64.call("terrain_show")
        assert (shown(c64, ROWS) == ground.with_figures(figures)).all()
        assert c64.memory["terrain_free"] == ground.pool - len(ground.odd_cells)
        assert c64.memory["terrain_freed"] == ground.freed % 256
        assert c64.memory["terrain_refused"] == ground.refused % 256


@pytest.mark.parametrize("double_buffer", [False, True])
def test_painting_and_drawing_give_the_models_picture(double_buffer):
    c64, ground = started(double_buffer=double_buffer)
    play(c64, ground)
    assert ground.freed > 5
    assert ground.refused > 5


def test_probes_see_solid_ground_and_the_outside_but_no_figure_or_scenery():
    c64, ground = started()
    put(c64, terrain_figure=17, terrain_x=5, terrain_y=12)
    c64.call("terrain_draw_figure")
    for x in [*range(-2, 24), *range(157, 163)]:
        for y in [*range(-2, 18), 71, 72, 200]:
            put(c64, terrain_x=x, terrain_y=y)
            c64.call("terrain_probe_pixel")
            assert bool(c64.memory["terrain_hit"]) == ground.solid(x, y), (x, y)


@pytest.mark.parametrize(("row", "gap"), [(0, 0), (3, 2), (7, 3)])
def test_probes_find_a_single_gap_in_a_tile_and_nothing_in_full_scenery(row, gap):
    c64, _ = started()
    tiles = np.array([*TILES[:6], [0xFF] * 8])
    tiles[1] = 0x66
    tiles[1, row] &= ~(0xC0 >> 2 * gap)
    start = c64.symbols["tiles"]
    c64.ram[start : start + tiles.size] = tiles.ravel()
    c64.call("terrain_load")
    ground = Ground(tiles.tolist(), MATERIALS, LEVEL, 0)
    for top, left in (np.argwhere(tile == LEVEL)[0] * (8, 4) for tile in (1, 6)):
        for y, x in np.argwhere(np.ones((8, 4))) + np.array([top, left]):
            put(c64, terrain_x=x, terrain_y=y)
            c64.call("terrain_probe_pixel")
            assert bool(c64.memory["terrain_hit"]) == ground.solid(x, y), (x, y)


def test_a_picture_in_the_making_stays_hidden():
    c64, ground = started(double_buffer=True)
    c64.call("terrain_erase")
    put(c64, terrain_figure=17, terrain_x=50, terrain_y=30)
    c64.call("terrain_draw_figure")
    assert (shown(c64, ROWS) == ground.picture).all()
    c64.call("terrain_show")
    assert (shown(c64, ROWS) != ground.picture).any()


def test_an_animated_tile_changes_on_both_pages():
    c64, _ = started(double_buffer=True)
    put(c64, terrain_tile=6)
    point(c64, "terrain_glyph", "figures", 8 * 17)
    c64.call("terrain_replace_tile")
    expected = Ground([*TILES[:6], FIGURES[17]], MATERIALS, LEVEL, 0).picture
    for _ in range(2):
        c64.call("terrain_show")
        assert (shown(c64, ROWS) == expected).all()


def test_the_model_notices_a_glyph_that_is_shared_for_too_long():
    fault = {"figures.s": ("        lda #0\n        sta (piece),y\n", "")}
    with pytest.raises(AssertionError):
        play(*started(edits=fault))
