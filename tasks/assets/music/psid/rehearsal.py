"""Plays a tune at its own address until it only repeats itself, to learn all that it does."""

from collections import defaultdict
from typing import NamedTuple

import numpy as np

from .....common.errors import ForgeError
from .....emulator import Event
from .....emulator.c64 import RETURN_ADDRESS
from ...job import AssetError
from .header import Psid
from .origins import Follower
from .stage import BATCH, DRIVER, Events, Numbers, Stage, Take

QUIET_SECONDS = 180  # in which a song must do nothing new
MOST_SECONDS = 30 * 60
MOST_CALLS_A_SECOND = 1000
MOST_SHARE = 0.75  # of the CPU's time

SID = range(0xD400, 0xD800)
THIRD_VOICE = range(14, 21)
TIMER = (0xDC04, 0xDC05)
CIA2_INTERRUPTS, ENABLE = 0xDD0D, 0x80
PAL_FLAG = 0x02A6  # the KERNAL's, which the format has a player set


class Song(NamedTuple):
    takes: list[Take]  # as `Stage.perform` gives them
    periods: Numbers  # the cycles from each call to the next, before the encore

    @property
    def batches(self) -> int:
        return len(self.periods) // BATCH


class Rehearsal:
    def __init__(self, psid: Psid, songs: list[int]) -> None:
        self.psid = psid
        self.ram = np.zeros(0x10000, np.uint8)
        self.ram[PAL_FLAG] = psid.model.family == "pal"
        self.ram[psid.load : psid.end] = np.frombuffer(psid.image, np.uint8)
        self.follower = Follower(self.ram, psid.load, psid.end)
        self.third_voice_stores: set[int] = set()  # the instructions' addresses
        self.chip_stores: dict[int, set[int]] = defaultdict(set)  # where they write, but the SID
        self.port_stores: set[int] = set()  # the instructions that write to $00 or $01
        self.reads_chips = False
        self.played_zero_page: set[int] = set()  # what the play routine reads, writes or runs there
        self.songs: dict[int, Song] = {}
        for song in songs:
            try:
                self.songs[song] = self._play(song)
            except ForgeError as error:
                raise AssetError(f"{psid.file}: song {song} does not play: {error}") from None

    def _play(self, song: int) -> Song:
        psid, clock = self.psid, self.psid.model.clock_hz
        self._timer, self._timers = psid.default_timer, list[int]()
        self.follower.reload()
        stage = Stage(self.ram, psid.init, psid.play)
        stage.c64.watch(0, 0x10000, read=True, write=True, execute=True)
        stage.listener = self._take_notes
        takes, periods = [stage.start(song)], list[int]()
        time = news = known = 0
        while time < min(news + QUIET_SECONDS * clock, MOST_SECONDS * clock):
            takes.append(stage.play())
            timed = [timer + 1 for timer in self._timers[-BATCH:]]
            periods += timed if psid.uses_timer(song) else [psid.model.frame_cycles] * BATCH
            elapsed = sum(periods[-BATCH:])
            _refuse_if_greedy(takes[-1], elapsed, clock)
            time += elapsed
            if known != (known := self.follower.knowledge):
                news = time
        try:
            return Song([*takes, *stage.encore(song)], np.array(periods))
        except ForgeError:
            raise ForgeError("it crashes when started a second time, as a game would") from None

    def _take_notes(self, events: Events) -> None:
        self.follower.follow(events)
        kinds, addresses = events["kind"], events["address"]
        calls = events["cycle"][(addresses == DRIVER) & (kinds == Event.EXECUTE)]
        if len(calls):
            low = addresses[(addresses < 0x100) & (kinds <= Event.WRITE)]
            code = addresses[(addresses < 0x100) & (kinds == Event.EXECUTE)]
            code = code[code != RETURN_ADDRESS]
            self.played_zero_page.update(np.unique(np.r_[low, code, code + 1, code + 2]).tolist())
        self.port_stores.update(events["pc"][(addresses < 2) & (kinds == Event.WRITE)].tolist())
        self.reads_chips |= bool((kinds == Event.IO_READ).any())
        stores = events[kinds == Event.IO_WRITE]
        to_sid = (stores["address"] >= SID.start) & (stores["address"] < SID.stop)
        third = to_sid & np.isin(stores["address"] & 0x1F, THIRD_VOICE)
        self.third_voice_stores.update(np.unique(stores["pc"][third]).tolist())
        timers = np.full(len(calls), self._timer)
        for cycle, pc, address, value in stores[~to_sid][
            ["cycle", "pc", "address", "value"]
        ].tolist():
            self.chip_stores[pc].add(address)
            if address == CIA2_INTERRUPTS and value > ENABLE:
                raise ForgeError("it starts an interrupt of its own, as for samples")
            if address in TIMER:
                shift = 8 * TIMER.index(address)
                self._timer = self._timer & ~(0xFF << shift) | value << shift
                timers[max(int(np.searchsorted(calls, cycle)) - 1, 0) :] = self._timer
        self._timers += timers.tolist()


def _refuse_if_greedy(take: Take, elapsed: int, clock: int) -> None:
    if (rate := BATCH * clock / elapsed) > MOST_CALLS_A_SECOND:
        raise ForgeError(
            f"it must be called {rate:,.0f} times a second, and the most is {MOST_CALLS_A_SECOND:,}"
        )
    if (share := take.cycles.sum() / elapsed) > MOST_SHARE:
        raise ForgeError(f"it takes {share:.0%} of the CPU's time, which leaves none for a game")
