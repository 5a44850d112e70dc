import json
import random
import re
import struct
import sys
from functools import cache

import numpy as np
import pytest
from c64forge.common.errors import ForgeError
from c64forge.emulator import C64, Event
from c64forge.emulator.assembler import assemble_memory
from c64forge.emulator.models import ALL_MODELS
from c64forge.scaffold.memory import MemoryMap, Region
from c64forge.tasks.assets.job import Job
from c64forge.tasks.assets.music.psid import fitting, rehearsal
from c64forge.tasks.assets.music.psid.header import read_psid
from c64forge.tasks.assets.pipeline import convert
from c64forge.tasks.assets.section import Asset
from c64forge.tasks.runtime.executable import Executable

MUSIC = """
instrument plain
pattern one
  @plain A4:4
tune first
  voice 1 one
tune second
  voice 1 one
tune jingle
  once
  voice 1 one
effect beep
  play saw A5 in 10
"""
# Counts its calls in the game's zero page, and writes the count to each voice's frequency.
TUNE = """
        jmp init
        jmp play
init:   sta song
        lda #0
        sta $02
        sta $03
        {more}
        rts
play:   inc $02
        lda $02
        sta $d400
        ldx #7
        sta $d400,x
        ldx #14
        sta $d400,x
        lda song
        sta $d402
        {each}
        rts
song:   .byte 0
"""
# Each leaves 42 in A, by another way of making an address.
WAYS = {
    "pointer": "lda #<data : sta $fb : lda #>data : sta $fc : ldy #0 : lda ($fb),y",
    "table": "ldx #0 : lda low,x : sta $fb : ldy high,x : sty $fc : lda ($fb,x)",
    "sum": "lda #<data-256 : sta $fb : lda #>data-256 : clc : adc #1 : sta $fc : lda ($fb),y",
    "changed code": "lda high : sta get+2\nget: lda data+$4000",
    "return": "lda #>there-1 : pha : lda #<there-1 : pha : rts\nthere: lda data",
    "vector": "jmp (vector)\nvector: .word there\nthere: lda data",
    "scratch": "lda data : sta $0340 : sta $9000,y : lda $0340 : and $9000",
    "copy": "ldx #$90\npage: stx $fc : sty $fb : lda data : sta ($fb),y : inx\n"
    "cpx #$92 : bne page : lda $9100",
    "stack page": "lda data : sta $0110 : lda $0110",
    "indexed zero page": "ldx #3 : lda data : sta $40,x : lda $0043,y",
    "wrapping index": "ldx #3\nclear: sta $fe,x : dex : bpl clear : lda data",
    "set-up": "lda #$37 : sta $01 : inc $d020 : cli : lda data",
}
WAY_DATA = "sta $d403 : rts\ndata: .byte 42\nlow: .byte <data\nhigh: .byte >data"
ONLY_AT_HOME = "lda #>song : eor #$ff : eor #$ff : sta $fc : lda ($fb),y : sta $d403"
MAIN = """#include "assets.h"
#include "frame_sync_loop.h"
#include "sid_play_routine_pattern.h"
void main(void)
{
    frame_init();
    music_init();
    music_play(TUNE_FIRST);
    for (;;) { frame_wait(); music_update(); }
}
"""


def psid(more="", each="", load=0x1000, version=2, speed=0, flags=0, second_sid=0, **header):
    memory, _ = assemble_memory(TUNE.format(more=more, each=f"ldy #0\n{each}"), load)
    image = struct.pack("<H", load) + bytes(memory[at] for at in range(load, max(memory) + 1))
    magic, play = header.get("magic", b"PSID"), header.get("play", load + 3)
    fields = (magic, version, 0x7C, 0, load, play, 3, 2, speed, b"Count", b"", b"", flags)
    return struct.pack(">4s7HI32s32s32sH4B", *fields, 0, 0, second_sid, 0) + image


def timed(cycles, **keys):
    timer = f"lda #<{cycles - 1} : sta $dc04 : lda #>{cycles - 1} : sta $dc05"
    return psid(more=timer, speed=7, **keys)


@pytest.fixture(autouse=True)
def short_rehearsals(monkeypatch):
    monkeypatch.setattr(rehearsal, "QUIET_SECONDS", 6)


@pytest.fixture
def converted(tmp_path):
    def output(data, **keys):
        (tmp_path / "m.txt").write_text(MUSIC)
        (tmp_path / "a.sid").write_bytes(data)
        asset = Asset(kind="music", file="m.txt", psid="a.sid", **keys)
        return convert(Job("music", tmp_path, {"music": asset}))

    return output


@pytest.fixture(scope="module")
def running(program):
    @cache
    def built(data, settings):
        game, keys = json.loads(settings)
        asset = {"kind": "music", "file": "m.txt", "psid": "a.sid", **keys}
        files = {"m.txt": MUSIC, "a.sid": data, **game.pop("files", {})}
        main = game.pop("main", MAIN)
        return program(main, ["sid_play_routine_pattern"], files, assets={"music": asset}, **game)

    def machine(data, model="pal", game=(), **keys):
        build = built(data, json.dumps([dict(game), keys]))
        c64 = C64(build.prg, model, build.symbols, draw=False)
        c64.run_until("frame_wait")
        c64.run(frames=3)
        c64.trace(sid=True)
        c64.build = build
        return c64

    return machine


def writes(c64, frames):
    c64.run(frames=frames)
    events = c64.events()
    events = events[events["kind"] == Event.SID_WRITE]
    return [events["value"][events["address"] == 0xD400 + at].tolist() for at in (0, 7, 14)]


def sid_writes(c64, frames, address):
    c64.run(frames=frames)
    events = c64.events()
    return events[(events["kind"] == Event.SID_WRITE) & (events["address"] == address)]


@pytest.mark.parametrize("way", WAYS)
def test_each_way_of_making_an_address_survives_a_move(converted, way):
    out = converted(psid(each=f"{WAYS[way]}\n{WAY_DATA}"))
    assert not out.fixed
    assert len(out.notes) == 1
    assert "swapped" not in out.notes[0]


def test_a_tune_that_lies_on_the_game_plays_elsewhere_and_leaves_the_rest_alone(running):
    ways = "\n".join(WAYS[way] + " : sta $d403" for way in ("sum", "scratch", "set-up"))
    c64 = running(psid(each=f"{ways}\n{WAY_DATA}", load=0xC0F6))
    assert 0xB000 < c64.symbols.address("music.psid_tune") < 0xC000
    for address in (1, 0xFB, 0x0340, 0x9000, 0xD020):
        c64.watch(address, write=True, stop=True)
    assert sid_writes(c64, 10, 0xD403)["value"].tolist() == [42] * 40


def test_the_proof_catches_a_byte_that_was_not_moved(converted, monkeypatch):
    found = fitting.page_bytes
    monkeypatch.setattr(fitting, "page_bytes", lambda *given: dict([*found(*given).items()][:-1]))
    assert converted(psid()).fixed["PSID_1"][0] == 0x1000


def test_what_a_song_first_does_late_is_moved_too(running):
    late = "bne soon : inc $03\nsoon: ldx $03 : lda steps,x : beq wait : dec $03 : lda data\nwait:"
    c64 = running(psid(each=f"lda $02 : {late} {WAY_DATA}\nsteps: .byte 0, 0, 0, 0, 1"))
    assert np.count_nonzero(sid_writes(c64, 1030, 0xD403)["value"] == 42) == 1


@pytest.mark.parametrize("kept", ["", "lda high : sta high"], ids=["constant", "variable"])
def test_a_note_past_its_table_sounds_the_same_after_a_move(running, kept):
    notes = "lda $02 : and #3 : tax : lda notes,x : sta $d404"
    each = f"{kept}\n{notes}\n{WAYS['table']}\nrts\nnotes: .byte 7\n{WAY_DATA.partition('rts')[2]}"
    c64 = running(psid(each=each))
    assert c64.symbols.address("music.psid_tune") > 0xB000
    assert {7, 42, 0x10} < set(sid_writes(c64, 4, 0xD404)["value"].tolist())


def test_a_tune_moves_without_a_stack_of_its_own(converted):
    call = "tsx : stx $03 : ldx #$4f : txs : jsr back : ldx $03 : txs : lda $014e : sta $d403"
    out = converted(psid(each=f"{call}\nback:"))
    assert out.movable and [start for start, _ in out.fixed.values()] == [0x014E]


def test_a_tune_that_cannot_move_stays_and_so_does_its_scratch(converted):
    out = converted(psid(more="sta $9000", each=ONLY_AT_HOME))
    assert {name: start for name, (start, _) in out.fixed.items()} == {
        "PSID_1": 0x1000,
        "PSID_2": 0x9000,
    }
    assert "stays at $1000" in out.notes[1]


def test_only_what_the_play_routine_uses_is_swapped_at_each_call(running):
    c64 = running(psid(more="ldx #200\nclear: sta $10,x : dex : bne clear"))
    assert "1 of zero page swapped at each call" in c64.build.warnings[0]
    first, _, _ = writes(c64, 20)
    assert first == list(range(first[0], first[0] + 20))
    assert c64.memory["frame_late"] == 0


def test_a_tune_whose_swaps_would_fill_the_frame_is_refused(converted):
    with pytest.raises(ForgeError, match="201 bytes of zero page are swapped"):
        converted(timed(4914, each="ldx #200\nnext: sta $10,x : dex : bne next"))


def test_a_swapped_zero_page_may_hold_code_and_leaves_the_port_alone(running):
    more = "ldx #200\nclear: sta $10,x : dex : bne clear : lda #$a9 : sta $20 : lda #42 : sta $21"
    more += " : lda #$60 : sta $22"
    c64 = running(psid(more=more, each="lda #$37 : sta $01 : jsr $0020 : sta $d403"))
    c64.watch(1, write=True, stop=True)
    assert sid_writes(c64, 10, 0xD403)["value"].tolist() == [42] * 10


@pytest.mark.parametrize(
    ("home", "regions", "start"),
    [
        (0x1000, [], 0xB000),
        (0xC000, [], 0xB000),
        (0x0A00, [], 0xB000),
        (0x0300, [], 0xB000),
        (0xE000, [Region("psid", 0x2000, 0x1000, ("PSID",))], 0x2000),
        (0xE000, [], 0xE000),
    ],
)
def test_a_tune_lies_where_it_leaves_the_program_most_room(home, regions, start):
    memory = MemoryMap(()).plus([Region("screens", 0xC000, 0x1000, ("SCREENS",)), *regions])
    placed = memory.with_room_for(Region("psid", home, 0xF80, ("PSID",)))
    assert [region.start for region in placed.regions if region.name == "psid"] == [start]


PACES = {
    "frame": (psid(), 985_248 / 19_656),
    "ntsc frame": (psid(flags=8), 1_022_730 / 17_095),
    "default timer": (psid(speed=2), 985_248 / 0x4026),
    "half": (timed(39_312), 985_248 / 39_312),
    "double": (timed(9828), 985_248 / 9828),
    "triple": (timed(6552), 985_248 / 6552),
    "eightfold": (timed(2457), 985_248 / 2457),
}


@pytest.mark.parametrize("pace", PACES)
def test_the_tempo_is_right_on_every_model(running, pace):
    data, rate = PACES[pace]
    for model in ALL_MODELS.values():
        c64 = running(data, model)
        calls = sid_writes(c64, 600, 0xD400)["value"]
        assert set(np.diff(calls).tolist()) == {1}
        seconds = 600 * model.frame_cycles / model.clock_hz
        assert len(calls) == pytest.approx(rate * seconds, rel=0.002, abs=1.5), model.name
        assert c64.memory["frame_late"] == 0


def test_a_timer_that_changes_while_playing_is_followed(running):
    swing = "lda $02 : and #1 : tax : lda highs,x : sta $dc05 : rts\nhighs: .byte $1f, $3f"
    c64 = running(timed(0x2000, each=swing))
    assert len(sid_writes(c64, 300, 0xD400)) == pytest.approx(300 * 19_656 / 0x3000, abs=2)


@pytest.mark.parametrize("model", ["pal", "ntsc"])
def test_calls_are_spread_and_hold_up_no_raster_interrupt(running, model):
    band = """.include "irq_chain_table.inc"
        .export _add_band
        _add_band: IRQ_ADD 128, band
            rts
        band: IRQ_ENTER
            sta $d418
            jmp irq_next
        """
    main = "void add_band(void);\n" + MAIN.replace("music_init();", "add_band(); music_init();")
    long = "ldx #0\nspin: nop : nop : dex : bne spin"  # 2,300 cycles, over line 128
    c64 = running(timed(9828, each=long), model, {"main": main, "files": {"src/band.s": band}})
    calls = sid_writes(c64, 50, 0xD400)["cycle"]
    assert np.diff(calls).min() > 0.4 * c64.model.frame_cycles
    assert set(c64.position(sid_writes(c64, 50, 0xD418)["cycle"])[1].tolist()) == {128}


@pytest.mark.parametrize("model", ["pal", "ntsc"])
def test_calls_are_spread_again_after_a_tick_that_made_them_all(running, model):
    long = "ldx #0\nspin: nop : dex : bne spin"  # four of them outlast the first interrupt's line
    c64 = running(timed(4914, each=long), model)
    c64.run(frames=5)
    c64.events()
    calls = sid_writes(c64, 50, 0xD400)["cycle"]
    assert np.median(np.diff(calls)) > 0.2 * c64.model.frame_cycles


@pytest.mark.parametrize("pace", ["frame", "ntsc frame", "double", "triple", "eightfold"])
def test_the_printed_cycles_are_what_the_slowest_frame_pays(running, pace):
    c64 = running(PACES[pace][0])
    printed = re.search(r"most (\S+) cycles a frame \((\S+) in the tune", c64.build.warnings[0])
    total, tune = (int(number.replace(",", "")) for number in printed.groups())
    (segment,) = (one for one in c64.build.debug.segments if one.name == "PSID")
    c64.zones.assign(1, 0x0801, segment.start)
    c64.zones.assign(2, segment.start, segment.end)
    c64.zones.assign(3, c64.symbols.address("frame_spin"), c64.symbols.address("frame_spin_end"))

    def slowest():
        totals = []
        for _ in range(20):
            c64.run(frames=1)
            c64.run_until("frame_resume")
            totals.append([int(c64.zones.cycles[zone]) for zone in (1, 2)])
        return np.diff(totals, axis=0).max(axis=0)

    with_tune = slowest()
    c64.memory["hooks"] = 0x60  # no more music
    c64.memory["irq_guest_line"] = 0
    assert with_tune[1] == tune
    assert total == pytest.approx(with_tune.sum() - slowest().sum(), rel=0.03)


def test_an_effect_has_voice_3_to_itself(running):
    c64 = running(psid())
    c64.memory["sfx_request"] = 1
    writes(c64, 1)
    first, second, third = writes(c64, 10)
    assert first == second
    assert len(third) == 10
    assert len(set(third)) == 1
    first, _, third = writes(c64, 5)
    assert third == first


def test_a_pause_stops_the_calls_between_ticks_too(running):
    c64 = running(PACES["triple"][0])
    c64.call("music_pause")
    c64.events()
    assert writes(c64, 5) == [[], [], []]
    c64.call("music_resume")
    assert len(writes(c64, 5)[0]) >= 12


def test_songs_replace_only_the_tunes_named(running):
    assert set(sid_writes(running(psid()), 2, 0xD402)["value"]) == {1}  # the header's first song
    c64 = running(psid(), songs={"first": 3})
    assert set(sid_writes(c64, 2, 0xD402)["value"]) == {2}
    c64.memory["music_request"] = 3
    first, _, _ = writes(c64, 10)
    assert set(first[2:]) == {int(440 * 2**24 / 985_248) & 255}


@pytest.mark.parametrize(
    ("header", "message"),
    [
        ({"magic": b"RSID"}, "RSID"),
        ({"magic": b"MThd"}, "not a PSID"),
        ({"version": 9}, "version 9"),
        ({"play": 0}, "no play address"),
        ({"version": 3, "second_sid": 0x42}, "more than one SID"),
        ({"more": "sta $d020,x"}, r"writes to \$D020"),
        ({"more": "lda #$81 : sta $dd0d"}, "an interrupt of its own"),
        ({"more": "lda #1 : sta $dc05", "speed": 2}, "3,351 times a second"),
        ({"more": ".byte 2"}, "song 2 does not play"),
        ({"more": "jmp init"}, "song 2 does not play"),
        ({"each": "jmp play"}, "more than a frame"),
    ],
    ids=str,
)
def test_a_tune_that_a_game_cannot_play_is_refused(converted, header, message):
    with pytest.raises(ForgeError, match=f"a.sid: .*{message}"):
        converted(psid(**header))


def test_the_header_is_read_as_its_format_says():
    assert read_psid(psid(version=3, second_sid=0x41), "a.sid")  # an odd address means none
    assert not read_psid(psid(speed=1), "a.sid").uses_timer(33)
    assert read_psid(psid(speed=1, flags=2), "a.sid").uses_timer(33)


@pytest.mark.parametrize(
    ("songs", "message"),
    [({"frist": 1}, "did you mean first"), ({"first": 4}, "no song 4"), ({"jingle": 1}, "jingle")],
)
def test_a_wrong_choice_of_songs_is_refused(converted, songs, message):
    with pytest.raises(ForgeError, match=message):
        converted(psid(), songs=songs)


def test_damaged_files_are_converted_or_refused(converted, monkeypatch):
    monkeypatch.setattr(rehearsal, "QUIET_SECONDS", 1)
    monkeypatch.setattr(rehearsal, "MOST_SECONDS", 3)
    dice, whole = random.Random(1), timed(9828, each=f"{WAYS['scratch']}\n{WAY_DATA}")
    outcomes = set()
    for _ in range(30):
        data = bytearray(whole)
        for at in dice.sample([*range(4, 24), *range(0x76, len(data))], 2):
            data[at] = dice.choice([0, 1, 255, dice.randrange(256)])
        try:
            outcomes.add(bool(converted(bytes(data[: dice.choice([999, 999, 999, 130, 50])]))))
        except ForgeError as error:
            outcomes.add(str(error))
    assert {True, "a.sid: this PSID file is cut short"} < outcomes


@pytest.mark.skipif(sys.platform == "win32", reason="its stand-in for gt2reloc is a shell script")
def test_a_goattracker_song_goes_through_its_packer(tmp_path, monkeypatch):
    def output(song):
        (tmp_path / "a.SNG").write_bytes(song)
        asset = Asset(kind="music", file="m.txt", psid="a.SNG", multiplier=2)
        return convert(Job("music", tmp_path, {"music": asset}))

    (tmp_path / "m.txt").write_text(MUSIC)
    (tmp_path / "made.sid").write_bytes(timed(9828))
    packer = tmp_path / "gt2reloc"
    monkeypatch.setenv("GT2RELOC", str(packer))
    with pytest.raises(ForgeError, match=r"a\.SNG: gt2reloc.* is not installed"):
        output(b"GTS5")
    script = f'[ $3 = -S2 ] && grep -q good $1 && cp "{tmp_path}/made.sid" $2 || echo table error'
    packer.write_text(f"#!/bin/sh\n{script}\n")
    packer.chmod(0o755)
    assert "100 calls a second" in output(b"GTS5 good").notes[0]
    with pytest.raises(ForgeError, match="cannot pack this song: table error"):
        output(b"GTS5 bad")
    with pytest.raises(ForgeError, match="not a GoatTracker song"):
        output(b"MThd")


def test_each_part_may_have_a_psid_of_its_own_or_none(program):
    main = MAIN.replace("#include", '#include "part_loader.h"\n#include', 1).replace(
        "music_play(TUNE_FIRST);\n    for (;;) { frame_wait();",
        """for (;;) {
        if (!part_is_in(part_wanted) && part_load(part_wanted)) music_play(TUNE_FIRST);
        frame_wait();""",
    )
    files = {"m.txt": MUSIC, "a.sid": psid(), "b.sid": psid("lda #100\n sta $02")}
    parts = {"a": {"music": {"psid": "a.sid"}}, "text": "music", "b": {"music": {"psid": "b.sid"}}}
    assets = {"music": {"kind": "music", "file": "m.txt"}}
    build = program(main, ["sid_play_routine_pattern"], files, assets=assets, parts=parts)
    c64 = Executable.of(build).start("pal")
    c64.run_until("frame_wait")
    c64.trace(sid=True)
    heard = []
    for part in (1, 2, 3):
        c64.memory["part_wanted"] = part
        c64.run(frames=30)
        c64.events()
        heard.append(writes(c64, 2)[0])
    a4_low_byte = 440 * 2**24 / 985_248 % 256
    assert heard[0][0] + 1 == heard[0][1] < 33 and heard[2][0] + 1 == heard[2][1] > 100
    assert heard[1] == pytest.approx([a4_low_byte] * 2, abs=1)
