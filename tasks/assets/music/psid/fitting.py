"""Finds the freest form of a tune that provably makes the same SID writes in each call."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import numpy as np

from .....common.errors import ForgeError
from .....emulator import Event
from ...job import AssetError
from .image import EFFECT, TUNE, ZERO_PAGE, Image, Plan
from .moves import memory_of, packed_zero_page, page_bytes, with_limits
from .rehearsal import SID, Rehearsal
from .stage import STACK, Events, Stage, Take

# Between them, the two places differ in the sign and the lowest bit of every page.
USUAL_END, LOW_PAGE = 0xC000, 0x0A00
ZERO_PAGES = (0x87, 0x12)
NO_EFFECT = STACK.stop - 2  # a byte above the stage's driver

Performance = dict[int, list[Take]]  # by song


class Fitted(NamedTuple):
    image: Image
    performance: Performance


def fit(found: Rehearsal) -> Fitted:
    refusal = AssetError(f"{found.psid.file}: this tune depends on memory that is not its own")
    for plan in _plans(found):
        try:
            plain = Image(found, plan, guarded=False)
        except AssetError as error:
            refusal = error
            continue
        if plan.mends_tables and not plain.mended:
            continue
        guarded = Image(found, plan, guarded=True)
        places = _places(guarded)
        if not places or not _perform(plain, *places[1]):
            continue
        # Guards take time, so a tune that reads the noise or the raster then hears other values.
        if found.reads_chips and not _perform(plain, *places[0]):
            continue
        if performance := _perform(guarded, *places[0], compared=not found.reads_chips):
            return Fitted(guarded, performance)
        if performance := _perform(plain, *places[0]):
            return Fitted(plain, performance)
    raise refusal


def _plans(found: Rehearsal) -> Iterator[Plan]:
    least, most = memory_of(found, with_reads=False), memory_of(found, with_reads=True)
    memories = [least] if least == most else [least, most]
    if (rooted := least._replace(low_ones_stay=True)).movable != least.blocks:
        memories.append(rooted)
    for moves, packs, memory in product((True, False), (True, False), memories):
        zero_page = packed_zero_page(found, memory.zero_page) if packs else None
        if packs and not zero_page:
            continue
        choices: list[dict[int, int] | None] = [None]
        if moves:
            pages = page_bytes(found, memory.movable)
            more = with_limits(found, memory.movable, pages)
            choices = [pages] if more == pages else [pages, more]
        for chosen, mends_tables in product(choices, (False, True)):
            yield Plan(memory, chosen, zero_page, mends_tables)


def _places(image: Image) -> list[tuple[int, int]]:
    """Where to try it, and its zero page: first where most games will have it."""
    starts = [image.home, image.home]
    if image.plan.pages is not None:
        high = USUAL_END - len(image.bytes)
        high -= (high - image.home) % 0x100
        starts = [high, LOW_PAGE + (~high & 0x100) + (high & 0xFF)]
    if starts[0] < STACK.stop or max(starts) + len(image.bytes) > 0x10000:
        return []
    return list(zip(starts, ZERO_PAGES, strict=True))


def _perform(image: Image, start: int, zero_page: int, compared: bool = True) -> Performance:
    """Plays every song amid random bytes. Empty if it strays, crashes or sounds different."""
    found, packed = image.found, image.plan.zero_page
    ram = np.random.default_rng(start + zero_page).integers(0, 256, 0x10000, np.uint8)
    own = np.zeros(0x10000, np.bool_)

    def give(first: int, content: list[int]) -> None:
        ram[first : first + len(content)], own[first : first + len(content)] = content, True

    def refuse_strays(events: Events) -> None:
        stores = events["address"][np.isin(events["kind"], (Event.WRITE, Event.IO_WRITE))]
        if not own[stores].all():
            raise ForgeError("it strays")

    own[SID.start : SID.stop] = own[image.swapped] = True
    give(STACK.start, [0] * len(STACK))
    give(zero_page, [0] * (packed.size if packed else 0))
    for block in image.apart:
        give(block.start, found.ram[block.start : block.stop].tolist())
    give(start, image.linked({TUNE: start, ZERO_PAGE: zero_page, EFFECT: NO_EFFECT}))
    performance: Performance = {}
    for number, song in found.songs.items():
        stage = Stage(ram, start + image.init & 0xFFFF, start + image.play & 0xFFFF)
        stage.c64.watch(0, STACK.start, write=True, once=True)
        stage.c64.watch(STACK.stop, 0x10000 - STACK.stop, write=True, once=True)
        stage.listener = refuse_strays
        performance[number] = []
        try:
            for take, wanted in zip(stage.perform(number, song.batches), song.takes, strict=True):
                if compared and take.writes != wanted.writes:
                    return {}
                performance[number].append(take)
        except ForgeError:
            return {}
    return performance
