"""Works out, from a rehearsal, which bytes of a tune must change when it moves."""

from collections import defaultdict
from collections.abc import Container
from typing import NamedTuple

import numpy as np

from .origins import RUN, WRITTEN
from .rehearsal import Rehearsal

MOST_ZERO_PAGE = 64  # that a tune may take from the linker
MOST_STRAYED = 0.45  # of a table's bytes; where half of them move, it is a table of addresses
LOW_END = 0x0800  # no program lies below it
CHIP_PAGES = range(0xD0, 0xE0)


class Memory(NamedTuple):
    """What a tune owns."""

    blocks: list[range]  # the file's first, and the lowest last; no two share or adjoin a page
    zero_page: list[int]
    low_ones_stay: bool = False  # a stack of its own must, and a game has little use for them

    @property
    def movable(self) -> list[range]:
        first, *others = self.blocks
        return [first, *(one for one in others if not self.low_ones_stay or one.stop > LOW_END)]


def memory_of(found: Rehearsal, with_reads: bool) -> Memory:
    """Players read through pointers that are not set yet, so a read alone may mean nothing."""
    psid, touched = found.psid, found.follower.touched
    owned = touched != 0 if with_reads else touched & WRITTEN != 0
    near = slice(max(psid.load - 0x100, 0x200), psid.end + 0x100)
    owned[near] |= touched[near] != 0
    owned[psid.load : psid.end] = True
    addresses = np.flatnonzero(owned)
    above = addresses[addresses >= 0x100]
    runs = np.split(above, np.flatnonzero(np.diff(above >> 8) > 1) + 1)
    blocks = [range(int(run[0]), int(run[-1]) + 1) for run in runs]
    blocks.sort(key=lambda block: (psid.load not in block, block.stop <= LOW_END))
    return Memory(blocks, addresses[addresses < 0x100].tolist())


def page_bytes(found: Rehearsal, blocks: list[range]) -> dict[int, int]:
    """For each byte that holds a page of one of the blocks, that block's number.

    Of the bytes that add up to such a page exactly one must move, and of a chip's page none.
    """
    block_of = {
        page: number
        for number, block in enumerate(blocks)
        for page in range(block.start >> 8, (block[-1] >> 8) + 1)
    }
    uses = found.follower.uses(zero_page=False)
    chips = set(CHIP_PAGES) - block_of.keys()
    fixed = {origin for origins, page in uses if page in chips for origin in origins}
    moved: dict[int, int] = {}
    unsettled = [(origins, page) for origins, page in uses if page in block_of]

    def free(origins: list[int]) -> list[int]:
        return [origin for origin in origins if origin not in fixed]

    while unsettled:
        forced = [use for use in unsettled if len(free(use[0])) < 2 or moved.keys() & use[0]]
        for origins, page in forced or unsettled[:1]:
            if not moved.keys() & origins and free(origins):
                nearest = min(free(origins), key=lambda at: abs(int(found.ram[at]) - page))
                moved[nearest] = block_of[page]
            fixed.update(origin for origin in origins if origin not in moved)
        unsettled = [use for use in unsettled if not moved.keys() & use[0] and free(use[0])]
    return moved


def with_limits(found: Rehearsal, blocks: list[range], moved: dict[int, int]) -> dict[int, int]:
    """Adds the bytes that a page is compared with, as at the end of a loop that copies."""
    limits = {
        at: moved[origin]
        for at, origins in found.follower.comparisons().items()
        for origin in moved.keys() & origins
        if 0
        <= int(found.ram[at]) - (blocks[moved[origin]].start >> 8)
        <= len(blocks[moved[origin]]) // 0x100 + 2
    }
    return limits | moved


class ZeroPage(NamedTuple):
    """A tune's zero page, packed into bytes of its own."""

    size: int
    offsets: dict[int, int]  # what each byte that names one becomes, less the first's address


def packed_zero_page(found: Rehearsal, owned: list[int]) -> ZeroPage | None:
    """All that one byte of the tune reaches, as a pointer or with an index, stays together.

    An index may wrap from $FF to $00, so the page is also tried with its halves exchanged.
    """
    return _packed(found, owned, 0) or _packed(found, owned, 0x80)


def _packed(found: Rehearsal, addresses: list[int], turn: int) -> ZeroPage | None:
    owned, reached = {address ^ turn for address in addresses}, defaultdict(list)
    for origins, address in found.follower.uses(zero_page=True):
        reached[origins[0]].append(address ^ turn)
    spans = {
        origin: range(min(places), max(places) + 1)
        for origin, places in reached.items()
        if owned.intersection(places)
    }
    kept = sorted(owned.union(*spans.values()))
    if len(kept) > MOST_ZERO_PAGE:
        return None
    offsets = {
        origin: int(found.ram[origin] ^ turn) - span.start + kept.index(span.start)
        for origin, span in spans.items()
    }
    return ZeroPage(len(kept), offsets)


def overrun_tables(found: Rehearsal, moved: Container[int]) -> dict[int, list[int]]:
    """The instructions that read past a table of sounds into addresses, with all that each reads.

    Many tunes have a note beyond their note table, and must get the same byte when they move.
    """
    follower, overrun = found.follower, {}
    for at in np.flatnonzero(follower.touched & RUN).tolist():
        table = int.from_bytes(found.ram[at + 1 : at + 3], "little")
        lows = np.flatnonzero(follower.table_reads[at]).tolist()
        reads = sorted(table + (low - table) % 0x100 & 0xFFFF for low in lows)
        strayed = sum(any(one in moved for one in follower.origins_of(read)) for read in reads)
        if 0 < strayed <= MOST_STRAYED * len(reads):
            overrun[at] = reads
    return overrun
