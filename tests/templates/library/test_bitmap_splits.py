import numpy as np
import pytest
from c64forge.common.errors import ForgeError
from c64forge.emulator import C64
from c64forge.emulator.models import MODELS
from support.art import Converted

from chores.bench.art_files import png

GAME = """
    #include "assets.h"
    #include "bitmap_splits.h"
    #include "frame_sync_loop.h"
    unsigned char step, noise[256];
    static void busy_until(unsigned char next) {
        static unsigned char n;
        while (step != next) { frame_wait(); frame_cut(); for (n = 200; n; --n) ++noise[n]; }
    }
    void main(void) {
        frame_init();
        bitmap_show_split(title);
        busy_until(1);
        bitmap_show_hires(title);
        busy_until(2);
    }"""
# By row: the background in multicolour, or None for hires.
ROWS = [6, None, 2, 2, 5, None, None, *[0] * 16, None, 3]


def picture():
    random, rows = np.random.default_rng(3), []
    for background in ROWS:
        cells = []
        for _ in range(40):
            others = random.permutation([c for c in range(16) if c != background])
            inks = others[:2] if background is None else [background, *others[:3]]
            cell = random.permutation(np.resize(inks, 64)).reshape(8, 8)
            cells.append(cell if background is None else cell[:, :4].repeat(2, axis=1))
        rows.append(np.hstack(cells))
    return np.vstack(rows).astype(np.uint8)


PICTURE = picture()


def test_the_picture_is_steady_on_every_model_and_its_splits_end_with_it(program):
    build = program(
        GAME,
        ["bitmap_splits"],
        {"title.png": png(PICTURE)},
        assets={
            "title": {"kind": "bitmap", "file": "title.png", "splits": True, "segment": "PICTURE"}
        },
        memory={"picture": {"start": 0x2000, "size": 8000}},
    )
    for model in MODELS.values():
        c64 = C64(build.prg, model, build.symbols)
        c64.run_until("bitmap_split")
        c64.run(frames=3)
        top = 35 if model.family == "pal" else 23
        for _ in range(30):
            c64.run(frames=1)
            assert (c64.screen.array()[top : top + 200, 32:352] == PICTURE).all(), model.name
    c64.memory["step"] = 1
    c64.run(frames=10)
    assert c64.memory["bitmap_is_split"] == 0 == c64.memory.word("irq_guest_handler")


def test_splits_are_offered_and_are_as_few_as_can_be(tmp_path):
    files, keys = {"a.png": png(PICTURE)}, {"kind": "bitmap", "file": "a.png"}
    with pytest.raises(ForgeError, match="add `splits: true`"):
        Converted(tmp_path, files, a=keys)
    made = Converted(tmp_path, files, a=keys | {"splits": True})
    assert made["a_rows"] == [0 if row is None else row + 16 for row in ROWS]
    assert made["A_SPLITS"] == 7


def test_a_row_of_both_modes_is_refused(tmp_path):
    mixed = PICTURE.copy()
    mixed[16:24, 8:16] = mixed[8:16, 8:16]
    with pytest.raises(ForgeError, match="column 1, row 2"):
        Converted(
            tmp_path, {"a.png": png(mixed)}, a={"kind": "bitmap", "file": "a.png", "splits": True}
        )
