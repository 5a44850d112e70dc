"""Decides which of the shadow's reports are faults, and says what each one is."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

from ....emulator.core.shadow.state import Fault
from ....emulator.overlays import Held
from ....emulator.shadow import Link, Report, Shadow
from ...runtime.playthrough import Playthrough
from ...symbols.types import Array, Integer, Pointer, Type, Untyped
from ...toolchains.oscar64 import PARAMETERS
from .ground import SYS_REGISTERS, Ground
from .naming import Namer, part_at
from .places import RESOURCES, in_hex
from .strays import Strays

STACKS, CODE, READS, OTHER = "stack", "writes into code", "reads", ""
PORT_DIRECTIONS = 0x00
CHRGET, CHRGET_ENTRIES = range(0x73, 0x8B), (0x73, 0x79)  # BASIC's code: sound to run, not to read
UNSET_USES = {
    Fault.UNSET_BRANCH: "branched on",
    Fault.UNSET_CHIP: "gave {} the value of",
    Fault.UNSET_ADDRESS: "made an address from",
}


class Cause(NamedTuple):
    """Causes with equal keys are one fault, found at several instructions."""

    key: object
    deed: str  # what the routine did
    notes: list[str]
    chain: list[Link]
    cycles: int
    times: int = 1
    group: str = OTHER  # the case of the claims proof that it also belongs to
    parts: Held = ()  # those in memory


class Examiner:
    def __init__(self, ground: Ground, shadow: Shadow, again: Playthrough | None = None) -> None:
        self.ground, self.shadow = ground, shadow
        self.objects, self.namer = ground.objects, Namer(ground)
        self.strays = Strays(self.namer, shadow, again)
        self.reports = [report for report in shadow.reports() if report.times > 0]
        if shadow.parts:
            self.reports += shadow.parts.replaced.values()
            self.reports.sort(key=lambda report: report.cycles)
        self._with_parts = cache(lambda held: Examiner(ground.with_parts(held), shadow, again))

    def causes(self) -> Iterator[Cause]:
        for report in self.reports:
            examiner = self._with_parts(report.parts) if any(report.parts) else self
            if cause := examiner._examined(report):
                yield cause._replace(parts=report.parts)
                if report.fault in (Fault.WILD_JUMP, Fault.ABSENT_CALLED, Fault.REPLACED):
                    return  # all else follows from running what is not code

    def _examined(self, report: Report) -> Cause | None:
        examiners: dict[Fault, Callable[[Report], Cause | None]] = {
            Fault.OVERRUN: self._overrun,
            Fault.PAST_COLOURS: self._past_colours,
            Fault.NULL: self._null,
            **dict.fromkeys(UNSET_USES, self._unset),
            Fault.UNSET_READ: self._unset_read,
            Fault.WILD_JUMP: self._wild_jump,
            Fault.READ_ONLY: self._read_only,
            Fault.STACK: self._stack,
            Fault.C_STACK: self._stack,
            Fault.SPOILED: self._spoiled,
            Fault.DECIMAL_INHERITED: self._decimal,
            Fault.DECIMAL_CHANGED: self._decimal,
            Fault.SCRATCH_WRITTEN: self._scratch,
            Fault.SAVE_NEEDED: self._save_needed,
            Fault.TORN: self._torn,
            Fault.ABSENT_USED: self._absent,
            Fault.ABSENT_CALLED: self._absent,
            Fault.REPLACED: self._replaced,
            Fault.UNDER_CHIPS: self._under_chips,
            Fault.CHIPS_OUT: self._chips_out,
        }
        return examiners[report.fault](report) if report.fault in examiners else None

    def _cause(self, report: Report, key: object, deed: str, *notes: str, group: str = "") -> Cause:
        return Cause(key, deed, [*notes], report.chain, report.cycles, report.times, group)

    def _site(self, report: Report) -> int:
        return self.namer.site(report.chain)

    def _overrun(self, report: Report) -> Cause | None:
        room, address = self.strays.meant(report)
        if not self.strays.is_overrun(report, room):
            return None
        variable = self.namer.variable(room.start, report.chain)
        kind: Type = Untyped()
        name, offset = self.objects.names.get(room) or f"${room.start:04X}", address - room.start
        if variable and variable.address == room.start and not isinstance(variable.type, Untyped):
            kind, name = variable.type, self.namer.table.short_name(variable)
            if room.start <= report.addresses[0] <= report.addresses[-1] < room.start + kind.size:
                return None  # C declares it to reach over the labels after it
        if isinstance(kind, Array) and (size := kind.element.size):
            part, extent = part_at(kind, offset)[0], _count(len(room) // size, "element")
        else:
            part, extent = f"{offset:+}", _count(len(room), "byte")
        deed = f"{_verb(report)} {name}{part}, but {name} has {extent}"
        notes = [f"that is {self.namer.place(address, report.chain)}", *self._use(report)]
        if len(report.addresses) > 1 and report.address not in room:
            notes[0] += f"; it reached {in_hex([report.addresses])}"
        notes += self.namer.declaration(variable)
        return self._cause(report, (room, report.writes), deed, *notes)

    def _past_colours(self, report: Report) -> Cause | None:
        colours = RESOURCES["colour_ram"]
        if self.ground.overruns[colours.start] or not self.ground.is_strict:
            return None
        deed = f"wrote ${report.address:04X}, outside the colour RAM at {in_hex([colours])}"
        note = f"that is another chip; it reached {in_hex([report.addresses])}"
        return self._cause(report, report.fault, deed, note)

    def _null(self, report: Report) -> Cause | None:
        is_within = report.addresses[0] in PARAMETERS and report.addresses[-1] in PARAMETERS
        if self.ground.debug.types and report.detail and is_within:
            return None  # the pointer is not 0, and Oscar64 keeps a parameter there
        if not self.strays.matters(report):
            return None
        deed = f"{_verb(report)} ${report.address:04X} through a null pointer"
        return self._cause(report, (Fault.NULL, self._site(report)), deed, *self._use(report))

    def _use(self, report: Report) -> list[str]:
        routine, user = self.ground.program.routine, report.used_at or report.steered_at
        if not user or routine(user) == routine(self._site(report)):
            return []
        return [f"{routine(user)} then used the value"]

    def _unset(self, report: Report) -> Cause | None:
        origin = report.detail >> 8
        use = UNSET_USES[report.fault].format(f"${report.address:04X}")
        if origin in CHRGET and self.shadow.executed[CHRGET.start : CHRGET.stop].any():
            return None
        if origin in SYS_REGISTERS:
            deed = f"{use} {'AXY'[SYS_REGISTERS.index(origin)]}, which the program has not set"
            note = "what it holds at the start depends on what loaded or unpacked the program"
            return self._cause(report, ("unset", origin), deed, note)
        if origin == PORT_DIRECTIONS:
            if report.fault == Fault.UNSET_CHIP and report.address < 2:
                return None  # it changes some of them, and keeps the rest
            deed = f"{use} $00, the processor port's directions"
            return self._cause(report, ("unset", origin), deed, "is the # of #0 missing?")
        variable = self.namer.variable(origin, report.chain)
        deed = f"{use} {self.namer.place(origin, report.chain)}, which nothing has set"
        notes = self.namer.declaration(variable)
        if not (variable and variable.routine) and origin not in self.ground.c_stack:
            notes.append("what it holds after power-on differs from one C64 to another")
        whence: object = variable.address if variable else origin
        if not variable and origin >= 0x400:  # a buffer, with no name to gather its bytes under
            whence = self.ground.debug.routine_at(self._site(report))
        return self._cause(report, ("unset", whence), deed, *notes)

    def _unset_read(self, report: Report) -> Cause | None:
        if report.address < self.objects.loaded.start or report.address in self.ground.c_stack:
            return None
        storage = self.objects.storage_at(report.address)
        if storage and storage.routine:
            return None
        deed = f"read {self.namer.place(report.address)} before any write"
        notes = [f"in all: {in_hex([report.addresses])}"] * (len(report.addresses) > 1)
        notes.append("write it first, or put its place in claims.reads")
        key = READS, self.ground.debug.routine_at(self._site(report)) or self._site(report)
        return self._cause(report, key, deed, *notes, group=READS)

    def _wild_jump(self, report: Report) -> Cause | None:
        if report.address in CHRGET_ENTRIES:
            return None
        why = "through a null pointer" if report.address < 2 else "where nothing has put code"
        deed = f"jumped to ${report.address:04X}, {why}"
        return self._cause(report, (Fault.WILD_JUMP, report.address), deed)

    def _absent(self, report: Report) -> Cause:
        assert self.ground.family
        whole, piece = self.ground.family.whole, self.ground.layout.numbering.pieces[report.detail]
        overlays = whole.symbols.overlays
        address = overlays.address_of(piece, report.address)
        if report.fault == Fault.ABSENT_CALLED:
            deed = f"called {whole.routine(address)}"
        else:
            variable = whole.table.at(address)
            name = variable.name if variable else whole.describe(address)
            name += part_at(variable.type, address - variable.address)[0] if variable else ""
            deed = f"{'wrote' if report.writes else 'read'} {name}"
        deed += f", but {overlays.absence(address, report.parts)}"
        return self._cause(report, (report.fault, *overlays.holders(address)), deed)

    def _replaced(self, report: Report) -> Cause:
        routine, key = self.ground.program.routine(report.address), (report.fault, report.address)
        if report.detail < 0:
            return self._cause(report, key, f"replaced {routine}, which still handles interrupts")
        note = "return to the resident program first, or give the two parts different slots"
        deed = "loaded a part in place of its own, to which the call returns"
        return self._cause(report._replace(chain=report.chain[report.detail :]), key, deed, note)

    def _read_only(self, report: Report) -> Cause | None:
        ground, address, site = self.ground, report.address, self._site(report)
        if self.strays.is_overlaid(report, address):
            return None
        if report.detail and (ground.code[address] or not ground.compiled[site]):
            room = self.objects.room_at(address) or range(0)
            is_variable = bool(room) and not self.shadow.executed[room.start : room.stop].any()
            if not ground.is_strict or (is_variable and ground.code[address]):
                return None
        if ground.code[address]:
            deed = f"wrote into the code at {ground.program.describe(address)}"
        else:
            what = "asset" if ground.assets[address] else "constants at"
            deed = f"wrote into the {what} {self.namer.place(address)}"
        notes = [f"in all: {in_hex([report.addresses])}"] * (len(report.addresses) > 1)
        notes.append("if that is meant, put its name in claims.patches")
        key = CODE, self.objects.room_at(address) or ground.debug.routine_at(address) or address
        return self._cause(report, key, deed, *notes, group=CODE)

    def _under_chips(self, report: Report) -> Cause | None:
        """Only where the address surely came from the object, and that surely lies in RAM."""
        if not (self.ground.has_base and self.objects.mentions):
            return None
        deed = (
            f"{_verb(report)} {self.namer.place(report.address)} with the chips banked in over it"
        )
        note = f"so it reached the chip at ${report.address:04X}; bank them out with $01 first"
        return self._cause(report, (report.fault, self.shadow.object(report.detail)), deed, note)

    def _chips_out(self, report: Report) -> Cause | None:
        """The interrupt need not have come meanwhile: sooner or later it will."""
        if any(one.fault == Fault.HANDLER_BANKS for one in self.reports):
            return None
        if self.ground.debug.owner_at(self._site(report)) in self.ground.techniques:
            return None  # part_loader puts in a handler that banks, for just that long
        deed = "ran with the chips banked out and the raster interrupt on"
        notes = (
            "no handler banks them in, so none could acknowledge it",
            "put SEI and CLI around it",
        )
        return self._cause(report, report.fault, deed, *notes)

    def _stack(self, report: Report) -> Cause | None:
        if report.fault == Fault.C_STACK and self._site(report) in CHRGET:
            return None  # BASIC has its zero page back
        whose = "the 6510's" if report.fault == Fault.STACK else "C's"
        deed = f"ran out of stack: {whose} is full"
        if not report.detail:
            deed = f"took more from {whose} stack than was on it"
        return self._cause(report, report.fault, deed, group=STACKS)

    def _spoiled(self, report: Report) -> Cause | None:
        """It matters once the main program does any work that an interrupt could fall into."""
        may_harm = self.ground.is_strict and self.shadow.worked_at > report.cycles
        depth = sum(link.was_interrupted for link in report.chain)
        if not (report.used_at or (may_harm and depth == 1)):
            return None
        register, handler = "AXY"[report.detail], self.ground.program.routine(report.address)
        notes = [f"the handler is {handler}; it must save and restore {register}"]
        deed = f"returned from an interrupt with {register} changed"
        return self._cause(report, (Fault.SPOILED, register), deed, *notes, *self._use(report))

    def _decimal(self, report: Report) -> Cause:
        deed = "returned from an interrupt with the decimal flag changed"
        if report.fault == Fault.DECIMAL_INHERITED:
            deed = "added or subtracted in an interrupt, with the decimal flag as it found it: set"
            return self._cause(report, report.fault, deed, "start the handler with CLD")
        return self._cause(report, report.fault, deed)

    def _scratch(self, report: Report) -> Cause | None:
        needs = (one for one in self.reports if one.fault == Fault.SCRATCH_NEEDED)
        need = next((one for one in needs if one.address == report.address), None)
        if need is None:
            return None
        byte = self.namer.place(report.address)
        return self._cause(
            report,
            Fault.SCRATCH_WRITTEN,
            f"changed the compiler's zero page at {byte} in an interrupt",
            f"{self.namer.routine(need.chain)} needs it, and may be interrupted",
            "write the handler in assembly, or have it save and restore that zero page",
        )

    def _save_needed(self, report: Report) -> Cause | None:
        """Another's program may well have put the byte to a new use, with new handlers."""
        if not self.ground.is_strict or self.ground.reads[report.address]:
            return None
        if self.ground.debug.owner_at(self._site(report)) == "frame_meter":
            return None  # that is how it notices an interrupt
        deed = f"read {self.namer.place(report.address)}, where an interrupt saves a register"
        note = "interrupts are on, so one may overwrite it at any time; give each its own byte"
        return self._cause(report, (report.fault, report.address), deed, note)

    def _torn(self, report: Report) -> Cause | None:
        address = report.address
        variable = self.namer.variable(address, [])
        if variable and not isinstance(variable.type, Untyped):
            _, kind, offset = part_at(variable.type, address - variable.address)
            if not isinstance(kind, Integer | Pointer) or offset + 1 >= kind.size:
                return None
        elif (room := self.objects.room_at(address)) and room != range(address, address + 2):
            return None
        return self._cause(
            report,
            (Fault.TORN, address),
            f"read {self.namer.place(address)}, and an interrupt changed it between the two bytes",
            f"{self.ground.program.routine(report.detail)} changed it",
            "turn interrupts off around the read, or read until two values agree",
            *self.namer.declaration(variable),
        )


def _verb(report: Report) -> str:
    return "wrote" if report.writes else "read"


def _count(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'s' * (number != 1)}"
