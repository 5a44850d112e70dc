import random

from support.techniques import load
from support.tilemaps import SCRATCH, packed, set_word, store

TARGET = 0xA0F0


def unpacked(c64, data, pieces):
    store(c64, SCRATCH, data)
    set_word(c64, "rle_source", SCRATCH)
    set_word(c64, "rle_target", TARGET)
    c64.call("_rle_start")
    for piece in pieces:
        c64.memory["rle_count"] = piece
        c64.call("_rle_read")
    return c64.ram[TARGET : TARGET + sum(pieces)].tolist()


def round_trips(c64, seed):
    rng = random.Random(seed)
    values = []
    while len(values) < 2500:
        values += [rng.randrange(256)] * rng.choice([1, 1, 1, 2, 3, 127, 128, 300])
        values += rng.randbytes(rng.choice([0, 0, 5, 200]))
    pieces = [rng.choice([1, 2, 127, 128, 255]) for _ in range(9)]
    return unpacked(c64, packed(values), pieces) == values[: sum(pieces)]


def test_pieces_of_any_size_give_the_data_back():
    c64 = load("level_rle_decoder")
    assert all(round_trips(c64, seed) for seed in range(20))


def test_values_past_the_end_are_zero():
    data = [0x83, 7, 2, 8, 9, 0, 0x85, 1]
    assert unpacked(load("level_rle_decoder"), data, [4, 4]) == [7, 7, 7, 8, 9, 0, 0, 0]


def test_a_short_count_mask_is_noticed():
    c64 = load("level_rle_decoder", edits={"level_rle_decoder.s": ("and #$7F", "and #$3F")})
    assert not all(round_trips(c64, seed) for seed in range(3))
