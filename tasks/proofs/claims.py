"""The claims proof: stores go only where declared, and code, stack and reads stay sound."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from ...emulator import Event
from ...emulator.banks import banked_pcs
from ...emulator.symbols import Symbols
from ..results.findings import Box, Case, Finding, Result
from ..runtime.figures import Tally, figures_by_model
from ..runtime.playthrough import Playthrough, Run, Subject
from ..runtime.replay import WRITES, Culprit, inspect_frame, routine_behind
from ..runtime.session import Observer, Records, Session
from .memory.causes import CODE, READS, STACKS
from .memory.ground import Ground
from .memory.places import ZERO_PAGE, claimed, in_hex, mask_of, stretches
from .memory.watch import FINDINGS_EACH, MemoryWatch

IO = range(0xD000, 0xE000)
SID_AND_MIRRORS = range(0xD400, 0xD800)
VECTORS = (range(0x0300, 0x0334), range(0xFFFA, 0x10000))
STORES = "stores"
CARTRIDGE_IO = range(0xDE00, 0xE000)
DRIVER_JUMPS = range(0xDF80, 0xE000)  # EasyAPI's part of the cartridge's RAM
DRIVER_BYTES, BORROWED_PAGE = 0x300, 0x200


def _flash_driver(symbols: Symbols) -> list[range]:
    """Where EasyAPI runs. It comes from the cartridge, so no source owns its stores."""
    if "call_eapi" not in symbols:
        return []
    start = (symbols["eapi_room"] + 0xFF) & 0xFF00 if "eapi_room" in symbols else BORROWED_PAGE
    return [range(start, start + DRIVER_BYTES), DRIVER_JUMPS]


class Territory:
    """Who may store to the chips, the vectors and the zero page."""

    def __init__(self, ground: Ground) -> None:
        self.program = program = ground.family.whole if ground.family else ground.program
        modules = program.build.modules if program.build else []
        self.techniques = {module.name: mask_of(module.registers) for module in modules}
        # A PSID tune brings its own player, which its converter has rehearsed.
        self.techniques["assets"] = mask_of([SID_AND_MIRRORS, ZERO_PAGE, range(0xDC04, 0xDC06)])
        self.game = claimed(program, ground.claims.stores)
        linked = (range(s.start, s.end) for s in program.debug.segments if s.kind == "zeropage")
        self.guarded = mask_of([ZERO_PAGE, *VECTORS]) & ~mask_of(linked)
        self.ground = ground
        self.flash_driver = mask_of(_flash_driver(program.symbols))
        self.drivers_own = mask_of([CARTRIDGE_IO, ZERO_PAGE])

    def may_store(self, pc: int, address: int) -> bool:
        technique = self.techniques.get(self.program.debug.owner_at(pc) or "")
        own = technique is not None and technique[address]
        own = own or (self.flash_driver[pc & 0xFFFF] and self.drivers_own[address])
        return bool(own or self.game[address] or self.ground.start_up[pc & 0xFFFF])


class Breach(NamedTuple):
    frame: int
    line: int
    cycle: int
    pc: int
    address: int


class StoresWatch(Observer):
    def __init__(self, territory: Territory) -> None:
        self.territory = territory
        self.seen: set[int] = set()  # by kind, instruction and address
        self.breaches: list[Breach] = []
        self.stores = 0

    def on_start(self, session: Session) -> None:
        for addresses in stretches(self.territory.guarded | mask_of([IO])):
            session.c64.watch(addresses.start, len(addresses), write=True)

    def on_events(self, session: Session, events: Records) -> None:
        is_store, territory = np.isin(events["kind"], WRITES), self.territory
        self.stores += int(np.count_nonzero(is_store))
        stores = events.compress(is_store & (events["in_rom"] == 0))
        pcs = banked_pcs(stores) if session.c64.parts else stores["pc"].astype(np.int64)
        keys = stores["kind"].astype(np.int64) << 48 | pcs << 16 | stores["address"]
        fresh = set(keys.tolist()) - self.seen
        self.seen |= fresh
        if not fresh:
            return
        distinct, firsts = np.unique(keys, return_index=True)
        firsts = np.sort(firsts[np.isin(distinct, list(fresh))])
        found = stores.take(firsts)[["kind", "address", "cycle"]].tolist()
        for pc, (kind, address, cycle) in zip(pcs[firsts].tolist(), found, strict=True):
            needs_claim = kind == Event.IO_WRITE or territory.guarded[address]
            if needs_claim and not territory.may_store(pc, address):
                self.breaches.append(Breach(*session.position(cycle), cycle, pc, address))


def _finding(run: Run, ground: Ground, breaches: list[Breach]) -> Finding:
    """One routine's unclaimed stores."""
    program, (frame, line, cycle, pc, address) = run.session.program, breaches[0]
    routine, place = routine_behind(run.playthrough, frame, cycle, pc), program.describe(address)
    owner = program.debug.owner_at(pc)
    declared_in = f"{owner}'s technique.yaml or " if owner in ground.techniques else ""
    finding = Finding(
        message=f"{routine} stored to {place} in frame {frame} at line {line}",
        expected=f"a claim for it in {declared_in}claims.stores",
        found="none",
        frame=frame,
        line=line,
        routine=routine,
        cycles=run.session.cycles_before + cycle,
        boxes=[Box.of_lines(run.session.model, line, line)],
    )
    spans = stretches(mask_of(range(b.address, b.address + 1) for b in breaches))
    if len(spans) > 1 or len(spans[0]) > 1:
        finding.notes.append(f"in all: {in_hex(spans)}")
    return finding


def _cases(run: Run, stores: StoresWatch, memory: MemoryWatch) -> list[Case]:
    debug = run.session.program.debug
    by_routine: dict[object, list[Breach]] = {}
    for breach in stores.breaches:
        by_routine.setdefault(debug.routine_at(breach.pc) or breach.pc, []).append(breach)
    groups = list(by_routine.values())[:FINDINGS_EACH]
    found = {STORES: [_finding(run, memory.ground, group) for group in groups]}
    found |= {case: memory.findings(run, case) for case in (CODE, STACKS, READS)}
    for findings in filter(None, found.values()):
        inspect_frame(run.playthrough, findings[0], Culprit([]))
    cases = [run.case(case, findings) for case, findings in found.items()]
    return [run.autopilot_case(), *cases] if run.fault else cases


def claims(subject: Subject, autopilots: Iterable[str] = ()) -> Result:
    ground = Ground(subject.program, subject.sections.claims, for_claims=True)
    territory = Territory(ground)

    def judge(playthrough: Playthrough) -> tuple[Tally, list[Case], int]:
        stores, memory = StoresWatch(territory), MemoryWatch(playthrough, ground)
        run = playthrough.play([stores, memory], timed=False)
        return Tally.of(run), _cases(run, stores, memory), stores.stores

    runs, cases, stores = zip(*subject.each(judge, subject.playthroughs(autopilots)), strict=True)
    result = Result("claims", [case for own in cases for case in own], figures_by_model(runs))
    frames = sum(run.frames for run in runs)
    result.summary = [f"{sum(stores):,} stores examined in {frames:,} frames"]
    return result
