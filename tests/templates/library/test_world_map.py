import numpy as np
import pytest
from support.techniques import load
from support.world import load_map, put_tile, set_words, view


@pytest.mark.parametrize(
    ("across", "down", "largest"), [(16, 16, (64, 256)), (16, 32, (240, 20)), (32, 32, (100, 128))]
)
def test_tiles_are_found_and_changed_by_place_and_nothing_lies_outside(across, down, largest):
    options = {"size": 16384, "height": 240, "tile_width": across // 8, "tile_height": down // 8}
    c64 = load("world_map", options={"world_map": options})
    rng = np.random.default_rng(1)
    for height, width in (largest, (11, 21)):
        grid = rng.integers(1, 256, (height, width))
        load_map(c64, grid)
        for x, y in rng.integers(-60, [across * width + 60, down * height + 60], (200, 2)).tolist():
            inside = 0 <= x < across * width and 0 <= y < down * height
            set_words(c64, world_x=x, world_y=y)
            c64.call("world_look")
            assert c64.memory["world_found"] == (grid[y // down, x // across] if inside else 0)
            put_tile(c64, c64.memory["world_column"], c64.memory["world_row"], 7)
            if inside:
                grid[y // down, x // across] = 7
        assert (view(c64, "world_tiles", grid.size) == grid.ravel()).all()
