import os
import random

import pytest
from c64forge.emulator import C64
from c64forge.emulator.assembler import assemble
from c64forge.emulator.disk.formats import FIRST_SECTOR
from c64forge.emulator.disk.gcr import Fault
from c64forge.emulator.disk.image import Disk, File
from c64forge.emulator.models import ALL_MODELS
from c64forge.emulator.program import read_program
from c64forge.emulator.rom.dos import built_in_dos
from c64forge.emulator.rom.images import built_in_roms
from c64forge.tasks.packing.self_unpacking import self_unpacking
from c64forge.tasks.release.disk.layout import TRACKS, Layout, lay_out
from c64forge.tasks.release.disk.loader import DRIVE_FILE, GAME_FILE, loader
from c64forge.tasks.release.disk.sources import assembled
from d64 import DiskImage
from support.toolchains import needs_vice

from chores import loader_rig as rig
from chores import vice

OK, NO_DRIVE, NO_FILE, TOO_LONG, NO_DISK, FULL, PROTECTED, ERROR = range(8)
DATA = File(b"DATA", "PRG", random.Random(0).randbytes(6000))
SEEDS = range(int(os.environ.get("LOADER_SEEDS", 5)))


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return rig.build(tmp_path_factory.mktemp("rig"))


@pytest.fixture(scope="module")
def disk(game):
    return rig.disk(game, [DATA])


@pytest.fixture
def c64(game, disk):
    return rig.started(game, disk)


def files_of(disk):
    return [disk.file(entry.name) for entry in disk.entries]


def scattered(files, places_for):
    """A disk on which `places_for(free places, file)` chooses where each file lies."""
    layout = Layout(Disk.blank())
    directory = layout.directory(len(files))
    entries = []
    for file in files:
        free = [(track, sector) for track in TRACKS for sector in sorted(layout.free[track])]
        entries.append(layout.put(file, places_for(free, file)[: file.blocks]))
    return layout.finished(directory, entries)


def at_block(c64, count, action):
    """Acts as the count-th block of a file arrives."""
    blocks = iter(range(1, 10_000))
    c64.hook("fast_place", lambda c64: next(blocks) == count and action())


def sector_of(disk, name, block):
    entry = disk.data.index(name + b"\xa0", FIRST_SECTOR[18] * 256 + 256)
    track, sector = disk.data[entry - 2 : entry]
    for _ in range(block):
        at = (FIRST_SECTOR[track] + sector) * 256
        track, sector = disk.data[at : at + 2]
    return FIRST_SECTOR[track] + sector


@pytest.mark.parametrize("seed", SEEDS)
def test_random_files_arrive_whole_under_random_interrupts(game, disk, seed):
    luck = random.Random(seed)
    edge = 254 * luck.randint(1, 3)
    sizes = [1, 2, edge - 1, edge, edge + 1, edge + 2, luck.randint(2000, 7000)]
    files = [
        File(b"F" * (16 - number) + b"0" * (number % 2), luck.choice(["PRG", "SEQ", "USR"]), data)
        for number, data in enumerate(map(luck.randbytes, sizes))
    ]

    def fragmented(free, file):
        tracks = (17, 16, 15) if file in own else luck.sample(TRACKS[3:], 4)
        places = [place for place in free if place[0] in tracks]
        return places[::3] if file in own else luck.sample(places, len(places))

    own = files_of(disk)[:3]
    c64 = rig.started(game, scattered(own + files, fragmented), [*ALL_MODELS][seed % 5])
    c64.hook("fast_place", lambda c64: c64.keyboard.release("restore"))
    c64.hook("fast_get_block", lambda c64: luck.random() < 0.3 and c64.keyboard.press("restore"))
    for file in files:
        for table, values in (
            ("lines", [first + luck.randrange(15) for first in (10, 70, 130, 190)]),
            ("work", [luck.randrange(120) for _ in range(4)]),
            ("sprites", luck.randbytes(4)),
        ):
            c64.memory[c64.symbols[table] : c64.symbols[table] + 4] = bytes(values)
        size = len(file.data)
        place = luck.choice([0x3000, 0xD000 - size // 2, 0xE000 - size // 2]) + luck.randrange(3)
        room = luck.choice([size, size, size + 300, luck.randrange(size)])
        expected = bytearray(c64.ram[0x2F00:0xFFFA])
        expected[place - 0x2F00 : place - 0x2F00 + min(room, size)] = file.data[:room]
        frame, served = c64.frame, c64.memory.word("served")
        status, data, _ = rig.fetch(c64, file.name, room, place)
        assert (status, data) == (OK if room >= size else TOO_LONG, file.data[:room])
        assert bytes(c64.ram[0x2F00:0xFFFA]) == expected
        assert c64.memory.word("served") - served >= 4 * (c64.frame - frame - 2)


def test_a_missing_file_is_named_and_the_next_one_loads(c64):
    for name in (b"DAT", b"DATA2", b""):
        assert rig.fetch(c64, name, 9).status == NO_FILE
    assert rig.fetch(c64, b"DATA", 6000)[:2] == (OK, DATA.data)


@pytest.mark.parametrize("fault", [Fault.DATA_CHECKSUM, Fault.NO_DATA, Fault.HEADER_CHECKSUM])
def test_a_bad_sector_reaches_the_game(game, disk, fault):
    faults = bytearray([Fault.NONE] * 683)
    faults[sector_of(disk, b"DATA", 9)] = fault
    c64 = rig.started(game, disk.data + faults)
    assert rig.fetch(c64, b"DATA", 6000).status == ERROR
    assert rig.fetch(c64, b"^GAME", 6000).status == OK


@pytest.mark.parametrize("link", ["itself", (17, 21), (30, 19), (77, 0)])
def test_a_broken_chain_reaches_the_game(game, disk, link):
    image, at = bytearray(disk.data), 256 * sector_of(disk, b"DATA", 2)
    before = 256 * sector_of(disk, b"DATA", 1)
    image[at : at + 2] = image[before : before + 2] if link == "itself" else bytes(link)
    assert rig.fetch(rig.started(game, bytes(image)), b"DATA", 6000).status == ERROR


@pytest.mark.parametrize(
    ("mishap", "status"), [("eject", NO_DISK), ("insert", NO_DISK), ("power_cycle", ERROR)]
)
def test_a_mishap_in_mid_file_reaches_the_game_which_can_try_again(c64, disk, mishap, status):
    at_block(c64, 5, getattr(c64.drive, mishap))
    assert rig.fetch(c64, b"DATA", 6000).status == status
    if mishap == "eject":
        assert rig.fetch(c64, b"DATA", 6000).status == NO_DISK
    c64.drive.insert(disk.data)
    c64.run(frames=50)
    assert rig.fetch(c64, b"DATA", 6000)[:2] == (OK, DATA.data)


def test_a_drive_that_has_gone_is_named(c64):
    c64.detach_drive()
    assert rig.fetch(c64, b"DATA", 6000).status == NO_DRIVE


def test_beside_another_device_atn_is_left_alone(c64):
    def as_if_one_answered(c64):
        c64.memory["fast_shared"] = 0x80

    c64.hook("fast_settle", as_if_one_answered)
    c64.watch("fast_get_block", execute=True)
    assert rig.fetch(c64, b"DATA", 6000)[:2] == (OK, DATA.data)
    assert not len(c64.events())


def test_a_block_that_is_spoilt_on_the_cable_comes_again(c64):
    blocks = iter(range(100))

    def spoil(c64):
        if next(blocks) in (3, 4):
            c64.drive.ram[0x0650] = 10 if c64.drive.ram[0x0650] != 10 else 11

    c64.hook("fast_get_block", spoil)
    assert rig.fetch(c64, b"DATA", 6000)[:2] == (OK, DATA.data)
    assert next(blocks) == 1 + DATA.blocks + 2


def test_a_link_that_was_misread_in_passing_is_put_right(game, disk):
    in_a_row = scattered(files_of(disk), lambda free, file: free[-68:] if file == DATA else free)
    c64 = rig.started(game, in_a_row)
    links = assembled("drive").labels["link_sectors"]

    def skip_one():
        assert c64.drive.ram[links + 8] == 9
        c64.drive.ram[links + 8] = 10

    at_block(c64, 2, skip_one)
    assert rig.fetch(c64, b"DATA", 6000)[:2] == (OK, DATA.data)


def test_a_save_harms_no_file_and_leaves_the_loader_running(c64, disk):
    for size in (300, 1, 7):
        c64.memory[rig.PLACE : rig.PLACE + size] = DATA.data[-size:]
        rig.choose(c64, b"PLACE", size)
        c64.call("save")
        c64.watch(0xFFB1, execute=True)  # the KERNAL's LISTEN
        assert rig.fetch(c64, b"PLACE", 999, 0x8000)[:2] == (OK, DATA.data[-size:])
        assert not len(c64.events())
        c64.unwatch(0xFFB1)
    assert files_of(c64.drive.disk) == [*files_of(disk), File(b"PLACE", "SEQ", DATA.data[-7:])]
    assert c64.drive.disk.free_blocks == disk.free_blocks - 1


def test_a_save_that_was_not_renamed_is_found(game):
    c64 = rig.started(game, rig.disk(game, [File(b"PLACE+", "SEQ", b"new")]))
    assert rig.fetch(c64, b"PLACE", 9)[:2] == (OK, b"new")


def other_drive(kind):
    firmware = bytearray(built_in_dos())
    if kind == "another model":
        firmware[0xE5C7 - 0x8000] = 0xFF
    else:
        firmware[firmware.index(b"\xc9E\xd0", firmware.index(b"\xc9R\xf0")) + 1] = 0  # cmp #'E'
    return built_in_roms()._replace(dos=bytes(firmware))


@pytest.mark.parametrize("kind", ["another model", "no M-E"])
def test_any_other_drive_is_read_by_the_kernal(game, kind):
    small = File(b"DATA", "PRG", DATA.data[:300])
    c64 = rig.started(game, rig.disk(game, [small]), roms=other_drive(kind))
    assert rig.fetch(c64, b"DATA", 300, 0xCFC0)[:2] == (OK, small.data)
    assert c64.memory["only_kernal"]
    assert rig.fetch(c64, b"NONE", 300).status == NO_FILE


def test_load_and_run_start_it_from_any_drive(game, disk):
    c64 = C64(assemble("rts")[0], symbols=game.symbols, draw=False)
    c64.attach_drive(device=9)
    c64.mount(disk.data)
    c64.run(frames=10)
    c64.type('load"*",9\n')
    c64.run(frames=200)
    c64.type("run\n")
    rig.await_idle(c64, game)
    assert rig.fetch(c64, b"DATA", 6000)[:2] == (OK, DATA.data)
    rig.choose(c64, b"PLACE", 2)
    c64.call("save")
    assert c64.drive.disk.matching(b"PLACE")


def test_an_adopted_program_finds_what_load_and_run_leave():
    status = """
            lda $ba : jsr $ffb4 : lda #$6f : jsr $ff96
            jsr $ffa5 : sta first : jsr $ffa5 : sta first+1 : jsr $ffab
    end:    jmp end
    first:  .word 0"""
    prg, labels = assemble(status)
    boot, drive = loader(adopted=True)
    packed = File(GAME_FILE, "PRG", self_unpacking(read_program(prg)))
    fast = lay_out(
        Disk.blank(), [File(b"X", "PRG", boot), File(DRIVE_FILE, "PRG", drive)], [packed]
    )
    seen = []
    for image in (Disk.blank().changed(add=[File(b"X", "PRG", prg)]), fast):
        c64 = C64(image.data, symbols=labels, draw=False)
        c64.run(frames=300)
        low = [(1, 2), (0x2B, 0x2F), (0xB7, 0xBD), (0x300, 0x334), (0x400, 0x7F8)]
        places = [*low, (0x800, 0x7FF + len(prg)), (0xDD00, 0xDD04)]
        seen.append([c64.memory[start:end] for start, end in places])
    assert c64.memory[0xD011] & 0x7F == 0x1B
    assert seen[0] == seen[1] and c64.memory.word("first") == 0x3030


def test_a_full_disk_is_a_plain_one_to_other_tools(tmp_path):
    luck = random.Random(1)
    sizes = [254 * 4] * 141 + [254 * 92]
    files = [File(b"F%d" % at, "USR", luck.randbytes(size)) for at, size in enumerate(sizes)]
    boot, drive = loader(adopted=False)
    own = [File(b"X", "PRG", boot), File(DRIVE_FILE, "PRG", drive)]
    for count, free in ((len(files), 0), (3, 652)):
        made = lay_out(Disk.blank(), own, files[:count])
        assert [made.file(file.name) for file in own + files[:count:20]] == own + files[:count:20]
        assert made.free_blocks == free
        made.write(path := tmp_path / f"{count}.d64")
        with DiskImage(path) as image:
            image.bam.check()


@needs_vice
@pytest.mark.parametrize("options", ["-model ntsc", "-drive8type 1571", "-drive9type 1542"])
def test_commodores_drives_fetch_and_save(tmp_path, options):
    play = """
        #include <string.h>
        void play(void) {
            storage_fetch("DATA", 0xB000, 6000);
            storage_save("PLACE", 0xB000, 300);
            storage_fetch("PLACE", 0x3000, 999);
            if (!storage_status)
                *(char *)0xD7FF = 40 + !memcmp((char *)0x3000, (char *)0xB000, 300);
        }"""
    rig.disk(rig.build(tmp_path / "game", play), [DATA]).write(path := tmp_path / "a.d64")
    assert vice.exit_code(path, 25_000_000, *options.split()) == 41
    assert Disk.read(path).file(b"PLACE").data == DATA.data[:300]
