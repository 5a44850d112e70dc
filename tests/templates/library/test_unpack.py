import pytest
from c64forge.tasks.packing.stream import pack_asset, pack_asset_in_steps
from support.packable import packable
from support.techniques import load

SOURCE, TARGET = 0x2000, 0x6000


def round_trips(c64, seed):
    data = packable(seed, 1 + seed * 397 % 9000)
    packed, source, target = pack_asset(data), SOURCE + seed * 37 % 256, TARGET + seed * 11 % 256
    c64.ram[target - 1 : target + len(data) + 1] = 0xA5
    c64.ram[source : source + len(packed)] = list(packed)
    for name, address in (("unpack_source", source), ("unpack_target", target)):
        c64.memory[name], c64.memory[f"{name}+1"] = address & 255, address >> 8
    c64.call("_unpack")
    return bytes(c64.ram[target - 1 : target + len(data) + 1]) == b"\xa5" + data + b"\xa5"


def test_random_data_comes_back_and_nothing_beside_it_changes():
    c64 = load("unpack")
    assert all(round_trips(c64, seed) for seed in range(60))


def test_a_page_that_is_not_turned_is_noticed():
    c64 = load("unpack", edits={"unpack_stream.inc": ("dec unpack_literal+2", "nop")})
    assert not all(round_trips(c64, seed) for seed in range(9))


@pytest.mark.parametrize(("kind", "array"), [("charset", "chars"), ("sprites", "data")])
def test_a_packed_asset_unpacks_to_the_plain_one(kind, array):
    file = "assets/font.txt" if kind == "charset" else "assets/ball.txt"
    assets = {
        "plain": {"kind": kind, "file": file, "segment": "RODATA"},
        "small": {"kind": kind, "file": file, "compress": "packed"},
    }
    c = f"""
        #include "assets.h"
        #include "unpack.h"
        unsigned char out[SMALL_{array.upper()}_SIZE];
        void expand(void) {{ unpack_source = small_{array}_packed; unpack_target = out; unpack(); }}
        void (*volatile kept)(void) = expand;
    """
    c64 = load("unpack", c=c, assets=assets, files={"assets/ball.txt": "frame: a\n.##.\n####\n"})
    c64.call("_expand")
    out, plain = c64.symbols["out"], c64.symbols[f"plain_{array}"]
    size = 512 if kind == "charset" else 64
    assert c64.ram[out : out + size].any()
    assert bytes(c64.ram[out : out + size]) == bytes(c64.ram[plain : plain + size])


def test_data_with_stops_comes_back_in_short_steps():
    c64 = load("unpack", options={"unpack": {"in_steps": True}})
    for seed in range(30):
        data = packable(seed, 1 + seed * 397 % 5000)
        packed = pack_asset_in_steps(data)
        c64.ram[SOURCE : SOURCE + len(packed)] = list(packed)
        c64.memory["unpack_source+1"], c64.memory["unpack_target+1"] = SOURCE >> 8, TARGET >> 8
        steps = [c64.call("_unpack")]
        while c64.memory["unpack_has_more"]:
            steps.append(c64.call("_unpack_more"))
        assert bytes(c64.ram[TARGET : TARGET + len(data)]) == data
        assert max(steps) < 4500
