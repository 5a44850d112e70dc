"""A small game on a release disk, which fetches and saves with its interrupts and sprites on."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from c64forge.emulator import C64
from c64forge.emulator.disk.image import Disk, File
from c64forge.emulator.rom.images import Roms
from c64forge.scaffold.memory import LOAD_ADDRESS
from c64forge.tasks.build import Build, Variant, build_project
from c64forge.tasks.build.scratch import build_program
from c64forge.tasks.release.disk import make
from c64forge.tasks.release.disk.layout import lay_out

PLACE = 0x3000  # free from here on
IDLE = "void play(void) {}"
MAIN = """
#include "c64.h"
#include "file_storage.h"
char name[17];
unsigned char *place;
unsigned int room;
void start_interrupts(void);
void fetch(void) { storage_fetch(name, place, room); }
void save(void) { storage_save(name, place, room); }
void idle(void) { for (;;) {} }
%s
int main(void)
{
    VIC_CONTROL1 = CONTROL1_TEXT;
    start_interrupts();
    play();
    idle();
    return 0;
}
"""
# Four interrupts a frame. Each moves all the sprites below it, picks a VIC bank, and then works.
INTERRUPTS = """
.include "c64.inc"
.export _start_interrupts, lines, work, sprites, served
.data
lines:   .byte 40, 100, 160, 250
work:    .byte 0, 0, 0, 120     ; in tens of cycles: the last is the music
sprites: .byte $ff, 0, 0, 0
served:  .word 0
slot:    .byte 0
.code
_start_interrupts:
        lda #<interrupt
        sta IRQ_VECTOR
        lda #>interrupt
        sta IRQ_VECTOR + 1
        lda lines
        sta VIC_RASTER
        lda #1
        sta VIC_IRQ_STATUS
        sta VIC_IRQ_ENABLE
        cli
        rts
interrupt:
        pha
        txa
        pha
        ldx slot
        stx CIA2_PORT_A
        lda sprites,x
        sta VIC_SPRITE_ENABLE
        lda lines,x
        adc #4
.repeat 8, sprite
        sta VIC_SPRITE_XY + 2 * sprite + 1
.endrepeat
        lda work,x
        beq next
        sec
:       sbc #1
        bit CPU_PORT
        tax
        bne :-
next:   inc served
        bne :+
        inc served + 1
:       lda slot
        clc
        adc #1
        and #3
        sta slot
        tax
        lda lines,x
        sta VIC_RASTER
        lda #1
        sta VIC_IRQ_STATUS
        pla
        tax
        pla
        rti
"""


class Fetched(NamedTuple):
    status: int
    data: bytes
    seconds: float


def build(folder: Path, play: str = IDLE, medium: str = "disk") -> Build:
    """`play` is C that defines what the game does once it has started."""
    plain = build_program(folder, MAIN % play, ["file_storage"], {"src/more.s": INTERRUPTS})
    return build_project(plain.project, Variant(medium=medium), folder / "build" / medium)


def disk(game: Build, files: Sequence[File]) -> Disk:
    """Its release, with these as the game's files."""
    made = Disk(make(game))
    own = [made.file(entry.name) for entry in made.entries]
    return lay_out(Disk.blank(), own[:2], [*own[2:], *files])


def started(game: Build, image: Disk | bytes, model: str = "pal", roms: Roms | None = None) -> C64:
    data = image.data if isinstance(image, Disk) else image
    c64 = C64(data, model, game.symbols, roms, draw=False)
    await_idle(c64, game)
    return c64


def await_idle(c64: C64, game: Build) -> None:
    """The loader may run through the same address before the game is there."""
    start, end = (game.symbols.address(name) for name in ("fetch", "idle"))
    code = game.prg.read_bytes()[2:][start - LOAD_ADDRESS : end - LOAD_ADDRESS]
    c64.run_until(lambda c64: c64.ram[start:end].tobytes() == code, frames=6000)
    c64.run_until("idle", frames=6000)


def choose(c64: C64, name: bytes, room: int, place: int = PLACE) -> None:
    for variable, value in (
        ("name", name + b"\0"),
        ("room", room.to_bytes(2, "little")),
        ("place", place.to_bytes(2, "little")),
    ):
        at = c64.symbols.address(variable)
        c64.memory[at : at + len(value)] = value


def fetch(c64: C64, name: bytes, room: int, place: int = PLACE) -> Fetched:
    choose(c64, name, room, place)
    cycles = c64.call("fetch", frames=10_000)
    data = bytes(c64.ram[place : place + c64.memory.word("storage_size")])
    return Fetched(c64.memory["storage_status"], data, cycles / c64.model.clock_hz)
