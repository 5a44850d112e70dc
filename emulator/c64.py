"""The scriptable machine."""

from collections.abc import Callable, Mapping
from functools import cached_property
from os import PathLike
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from ..common.errors import ForgeError
from . import crashes
from .banks import RAM_BANK, banked
from .boot import boot, mark_the_start, start_disk, take_reset_vector
from .cartridge.image import is_crt, read_crt
from .cartridge.plugged import Cartridge, CartridgeState
from .controls import KEYS_BY_NAME, Joystick, Keyboard, look_up
from .core.state import LOG_SIZE, NEVER, Command, Event, Machine, Stop, Watch
from .engine import CHIPS, HARDWARE, SAVED, Engine, as_array
from .errors import Timeout
from .memory import Cpu, Memory, Place
from .models import Model, model_named
from .overlays import CHANGED, Held
from .parts import Parts
from .probes import Coverage, Footprints, Watches, Zones
from .program import is_disk, read_program
from .rom.images import Roms, load_roms
from .rom.places import LAST_DEVICE
from .rom.reads import is_harmless
from .screen import Screen
from .symbols import Symbols

if TYPE_CHECKING:
    from .disk.drive1541 import Drive1541, DriveState
    from .engine import Array
    from .shadow import Layout, Shadow

FilePath = str | PathLike[str]
Cycles = TypeVar("Cycles", int, "Array")
SLICE_CYCLES = 2_000_000  # between returns to Python, where Ctrl-C is noticed
PATIENCE_FRAMES = 3000
KEY_FRAMES = 3  # long enough for a keyboard scan on every tick of 50 or 60 Hz
JSR_CYCLES = 6
RESET_CLOCK = 1
CIA1_TIMER_A = 0xDC04  # a write has the chip work out anew when it is next due
RUN, WATCH_STOP = Command.RUN.value, Stop.WATCH.value
RETURN_ADDRESS = 0x0002  # where `call` has a routine return to; it stops before running there


class Snapshot(NamedTuple):
    model: str
    state: bytes
    reported_at: int  # a watch or hook that stopped the run here does not fire again
    cartridge: CartridgeState | None = None
    drive: "DriveState | None" = None
    shadow: bytes = b""
    parts: Held = ()


class C64:
    """A Commodore 64 that has booted and stands at a program's first instruction."""

    def __init__(
        self,
        program: FilePath | bytes | None = None,
        model: str | Model = "pal",
        symbols: FilePath | Mapping[str, int] | None = None,
        roms: FilePath | Roms | None = None,
        draw: bool = True,
        write_back: bool = False,
        disk: FilePath | bytes | None = None,
        ram: bytes | None = None,
    ) -> None:
        if ram is not None and len(ram) != 0x10000:
            raise ForgeError(f"the RAM at power-on has 65,536 bytes, not {len(ram):,}")
        self.model = model_named(model) if isinstance(model, str) else model
        crt = read_crt(program) if program is not None and is_crt(program) else None
        if isinstance(symbols, str | PathLike):
            symbols = Symbols.read(symbols, crt)
        self.symbols = symbols if isinstance(symbols, Symbols) else Symbols(symbols)
        from_disk = program is not None and not crt and is_disk(program)
        self.program = None if program is None or crt or from_disk else read_program(program)
        images = load_roms(roms)
        self.has_built_in_rom = images.built_in
        self.dos = images.dos  # Commodore's, if the ROM folder has it
        self.drive: Drive1541 | None = None
        self.draw = draw
        self.exit_code: int | None = None

        self._engine = engine = Engine(self.model, ram=ram)
        self._state, self._probe, self._video = engine.state, engine.state.probe, engine.state.video
        self._frame_cycles = self.model.frame_cycles
        self._video.draw_from = NEVER
        self.cartridge = Cartridge(engine, crt, write_back) if crt else None
        self.parts = Parts(engine, self.symbols) if self.symbols.overlays.parts else None
        self.memory = Memory(engine, self.symbols, self.parts)
        boot(engine, images, self.program)
        if from_disk:
            from .disk.drive1541 import floppy_from

            floppy = floppy_from(program, write_back)
            self.attach_drive().start_with(floppy)
            self.program = start_disk(engine, floppy.source)
        self._probe.stop_on_brk = True
        self.count_from_here()
        self._watches = Watches(engine, self.parts)
        self._hooks: dict[int, Callable[[C64], object]] = {}
        if self.parts:
            self.hook(CHANGED, self.parts.read_record)

        self.cpu = Cpu(engine)
        self.screen = Screen(engine)
        self.keyboard = Keyboard(engine)
        self.joystick1, self.joystick2 = Joystick(engine, 1), Joystick(engine, 2)
        if disk is not None:
            self.mount(disk)

    # Time

    def count_from_here(self) -> None:
        """Takes this instruction for the program's first, as after a loader of its own."""
        mark_the_start(self._engine)
        self._origin = self._probe.origin
        frame_start = self.model.frame_start_line * self.model.line_cycles
        self._frame_origin = self._origin - (self._origin - frame_start) % self._frame_cycles

    @property
    def cycles(self) -> int:
        """Cycles since the program's first instruction."""
        return self._state.clock - self._origin

    @property
    def frame(self) -> int:
        return (self._state.clock - self._frame_origin) // self._frame_cycles

    @property
    def line(self) -> int:
        return self.position(self.cycles)[1]

    @property
    def line_cycle(self) -> int:
        """From 1, as in the VIC-II's timing diagrams."""
        return self.position(self.cycles)[2]

    @property
    def location(self) -> int:
        """The CPU's `pc`, with its bank if that is in the cartridge or in a part."""
        return self.memory.with_bank(self._state.cpu.pc)

    def position(self, cycles: Cycles) -> tuple[Cycles, Cycles, Cycles]:
        """The frame, raster line and cycle of the line at a time, or at an array of times."""
        model, clock = self.model, cycles + self._origin
        frame = (clock - self._frame_origin) // model.frame_cycles
        return frame, clock // model.line_cycles % model.lines, clock % model.line_cycles + 1

    # Running

    def run(self, frames: int | None = None, *, cycles: int | None = None) -> bool:
        """Runs to the start of a later frame, or for some cycles, and finishes the instruction.

        Returns True if a watch stopped it first.
        """
        if (frames is None) == (cycles is None) or (frames or cycles or 0) < 0:
            raise ForgeError("run takes either frames or cycles, and not a negative number")
        if cycles is not None:
            end = self._state.clock + cycles
        else:
            end = self._frame_origin + (self.frame + (frames or 0)) * self._frame_cycles
        return self._run(min(end, NEVER - 1))

    def run_to_frame(self, frame: int, brief: bool = False) -> bool:
        """As `run`. A run that is known to be `brief` lets no other thread work meanwhile."""
        return self._run(self._frame_origin + frame * self._frame_cycles, None, brief)

    def delay_start(self, line: int | None = None, timer: int | None = None) -> None:
        """Has the CPU wait for a raster line, and sets what CIA 1's timer A has left to count."""
        state, model = self._state, self.model
        if line is None and timer is None:
            return
        counter = state.cia1.a.counter if timer is None else min(timer, state.cia1.a.latch)
        if line is not None:
            lines = (line - self.line) % model.lines
            state.cia1.a.counter = 0xFFFF  # so that no interrupt falls due meanwhile
            self._engine.run(state.clock + lines * model.line_cycles, Command.RUN_CHIPS)
        state.cia1.a.counter = max(counter, 2)
        self._engine.obey(Command.POKE, CIA1_TIMER_A, state.cia1.a.latch & 0xFF)

    def run_until(
        self, goal: Place | Callable[["C64"], object], frames: int = PATIENCE_FRAMES
    ) -> None:
        """Runs until the CPU comes to an address, or a condition holds between two frames."""
        if not callable(goal):
            address = self.symbols.place(goal)
            self._run_to(address, frames, lambda: True, self.symbols.describe(address))
            return
        last_frame = self.frame + frames
        while not goal(self):
            if self.frame >= last_frame:
                raise self._timeout("the condition", frames)
            self.run(frames=1)

    def call(
        self, routine: Place, a: int = 0, x: int = 0, y: int = 0, frames: int = PATIENCE_FRAMES
    ) -> int:
        """Runs a subroutine and returns its cycles, with JSR, RTS, stalls and interrupts."""
        cpu, address = self.cpu, self.symbols.address(routine)
        start, pc, sp = self.cycles, cpu.pc, cpu.sp
        if not self.memory.answers(self.symbols.place(routine)):
            raise ForgeError(f"cannot call {self.symbols.describe(address)}: its bank is not in")
        cpu.a, cpu.x, cpu.y = a, x, y
        cpu.call_subroutine(address & 0xFFFF, RETURN_ADDRESS)
        awaited = f"the return from {self.symbols.describe(address)}"
        self._run_to(RETURN_ADDRESS, frames, lambda: cpu.sp == sp, awaited)
        cpu.pc = pc
        return self.cycles - start + JSR_CYCLES

    def type(self, text: str) -> None:
        """Presses and releases each character's key, running a few frames for each."""
        for character in text:
            look_up(KEYS_BY_NAME, character, "key")
        for character in text:
            self.keyboard.press(character)
            self.run(frames=KEY_FRAMES)
            self.keyboard.release(character)
            self.run(frames=KEY_FRAMES)

    def _run_to(self, address: int, frames: int, arrived: Callable[[], bool], awaited: str) -> None:
        end = self._state.clock + frames * self._frame_cycles
        hooked = address in self._hooks
        self._watches.change(address, 1, add=Watch.HOOK)
        try:
            while not (self._run(end, address) and self.is_at(address) and arrived()):
                if self._state.clock >= end:
                    raise self._timeout(awaited, frames)
        finally:
            if not hooked:
                self._watches.change(address, 1, remove=Watch.HOOK)

    def is_at(self, address: int) -> bool:
        """Whether the CPU stands there, and in its bank if it has one."""
        return self._state.cpu.pc == address & 0xFFFF and self.memory.answers(address)

    def _timeout(self, awaited: str, frames: int) -> Timeout:
        return Timeout(f"waited {frames} frames for {awaited}; {crashes.waiting_at(self)}")

    def _run(self, end: int, goal: int | None = None, brief: bool = False) -> bool:
        state, frame_cycles = self._state, self._frame_cycles
        if not self.draw:
            self._video.draw_from = NEVER
        elif goal is not None or self._watches.may_stop or self._probe.debug_cart:
            self._video.draw_from = 0
        else:  # nobody can see any frame before the last whole one
            self._video.draw_from = end - (end - self._frame_origin) % frame_cycles - frame_cycles
        try:
            while (clock := state.clock) < end:
                until = clock + SLICE_CYCLES
                reason = self._engine.run(end if end < until else until, RUN, brief)
                if self.cartridge and self.cartridge.write_back:
                    self.cartridge.keep_saves()
                if reason and self._stopped(reason, goal):
                    return True
            return False
        finally:
            if self.drive:
                self.drive.write_back()

    def _stopped(self, reason: int, goal: int | None) -> bool:
        """Deals with a stop of the core, and says whether the run ends there."""
        if self._probe.log_length > LOG_SIZE // 2:
            self._watches.collect()
        if reason == WATCH_STOP:
            return True
        state = self._state
        if reason == Stop.HOOK:
            pc, also_watched = state.cpu.pc, state.stop_value == Stop.WATCH
            arrived = goal is not None and self.is_at(goal)
            in_parts = [at for at in self._hooks if self.parts and at & 0xFFFF == pc]
            for address in dict.fromkeys((pc, self.location, banked(RAM_BANK, pc), *in_parts)):
                if address in self._hooks and self.is_at(address):
                    self._hooks[address](self)
            return also_watched or arrived
        if reason == Stop.DEBUG_CART:
            self.exit_code = state.stop_value
        elif reason == Stop.BRK and crashes.handles_brk(self):
            self._probe.stop_on_brk = False
            self._engine.run(state.clock + 1)
            self._probe.stop_on_brk = True
        elif reason in (Stop.JAM, Stop.BRK):
            self.draw_frozen()
            raise crashes.jam_error(self) if reason == Stop.JAM else crashes.brk_error(self)
        elif reason == Stop.ROM_READ:
            reader, address = self._probe.rom_reader, state.stop_value
            if not is_harmless(self.memory, self.cpu, reader, address):
                self.draw_frozen()
                raise crashes.rom_read_error(self, reader, address)
            self._probe.harmless_reader[address >> 8] = reader
        elif reason == Stop.DRIVE_JAM and self.drive:
            raise self.drive.jam_error()
        return reason == Stop.DEBUG_CART

    def draw_frozen(self) -> None:
        """Draws what the C64 would go on showing if its CPU stopped here, as after a crash."""
        engine = self._engine
        hardware = engine.save(HARDWARE)
        self._video.draw_from = 0
        engine.run(self._state.clock + 2 * self._frame_cycles, Command.RUN_CHIPS)
        engine.load(hardware)

    def plug_debug_cart(self) -> None:
        """A write to $D7FF then stops the run and sets `exit_code`. BRK is no longer a crash."""
        self._probe.debug_cart = True
        self._probe.stop_on_brk = False

    def mount(self, image: FilePath | bytes | None = None, write_back: bool = False) -> "Drive1541":
        """Puts a copy of a .d64 or .g64, or a blank disk, in the drive, in place of any other."""
        from .disk.drive1541 import floppy_from

        if self.drive:
            self.drive.insert(image, write_back)
            return self.drive
        floppy = floppy_from(image, write_back)
        drive = self.attach_drive()
        drive.start_with(floppy)
        return drive

    def attach_drive(self, firmware: bytes | None = None, device: int = 8) -> "Drive1541":
        """Connects a 1541 with no disk in it. Its firmware is 16 KB for $C000."""
        from .disk.drive1541 import Drive1541
        from .rom.dos import built_in_dos

        firmware = firmware or self.dos or built_in_dos()
        self.drive = Drive1541(self._engine, firmware, device)
        self.memory[LAST_DEVICE] = device  # as if the program had been loaded from it
        return self.drive

    def detach_drive(self) -> None:
        if self.drive:
            self.drive.unplug()
        self.drive = None

    # Watching

    def watch(
        self,
        where: Place,
        size: int = 1,
        *,
        read: bool = False,
        write: bool = False,
        execute: bool = False,
        stop: bool = False,
        once: bool = False,
    ) -> None:
        """Logs accesses for `events`. A run can stop after a read or write, or before execution."""
        if not (read or write or execute):
            raise ForgeError("watch needs read, write or execute")
        kinds = Watch.READ * read | Watch.WRITE * write | Watch.EXECUTE * execute
        flags = kinds | Watch.STOP * stop | Watch.ONCE * once
        self._watches.change(self.symbols.place(where), size, add=flags)

    def unwatch(self, where: Place, size: int = 1) -> None:
        self._watches.change(self.symbols.place(where), size, remove=~Watch.HOOK)

    def trace(
        self, zones: bool = False, interrupts: bool = False, stalls: bool = False, sid: bool = False
    ) -> None:
        """Chooses what `events` reports besides watches."""
        self._probe.traced = (
            zones << Event.ZONE
            | interrupts << Event.INTERRUPT
            | stalls << Event.BADLINE_STALL
            | stalls << Event.SPRITE_STALL
            | sid << Event.SID_WRITE
        )

    def events(self) -> "Array":
        """All that was logged since the last call, as records of `LogEntry`."""
        return self._watches.drain()

    def hook(self, where: Place, callback: Callable[["C64"], object]) -> None:
        """Calls back each time the CPU is about to execute an address."""
        address = self.symbols.place(where)
        self._hooks[address] = callback
        self._watches.change(address, 1, add=Watch.HOOK)

    def shadow(self, layout: "Layout") -> "Shadow":
        """From here on, follows the program's calls and records its memory errors."""
        from .shadow import Shadow

        self._engine.shadow = Shadow(self._engine, layout, self.parts)
        return self._engine.shadow

    @cached_property
    def zones(self) -> Zones:
        return Zones(self._engine, self.parts)

    @cached_property
    def coverage(self) -> Coverage:
        """It begins when first asked for."""
        return Coverage(self._engine, self.parts)

    @cached_property
    def footprints(self) -> Footprints:
        """In place of `coverage`, and of write watches of one's own."""
        return Footprints(self._engine, self._watches)

    # State

    @cached_property
    def ram(self) -> "Array":
        """All 64 KB, whatever is banked in."""
        return as_array(self._state.memory)[:0x10000]

    @cached_property
    def colour_ram(self) -> "Array":
        return as_array(self._state.colour_ram)

    @cached_property
    def vic_registers(self) -> "Array":
        """As last written. Change them through `memory`."""
        registers = as_array(self._state.vic.registers)
        registers.flags.writeable = False
        return registers

    @property
    def sid_registers(self) -> bytes:
        """As last written."""
        return bytes(self._state.sid.registers)

    @property
    def hardware(self) -> Machine:
        """The core's own state, to be read only."""
        return self._state

    @property
    def chips(self) -> bytes:
        """All that an input can change. Set it only at the cycle at which it was taken."""
        return self._engine.save(CHIPS)

    @chips.setter
    def chips(self, saved: bytes) -> None:
        self._engine.load(saved, CHIPS)

    def snapshot(self) -> Snapshot:
        """The whole machine, its picture and its drive, but not the watches or zones."""
        cartridge = self.cartridge.snapshot() if self.cartridge else None
        drive = self.drive.snapshot() if self.drive else None
        state = self._engine.save()
        shadow = self._engine.shadow.save() if self._engine.shadow else b""
        held = self.parts.held if self.parts else ()
        return Snapshot(
            self.model.name, state, self._probe.reported_at, cartridge, drive, shadow, held
        )

    def restore(self, snapshot: Snapshot, keep_disk: bool = False) -> None:
        """A drive that was attached since the snapshot keeps its disk, and is switched on anew."""
        if snapshot.model != self.model.name or len(snapshot.state) != SAVED.stop - SAVED.start:
            raise ForgeError("the snapshot is of another model, or another version of c64forge")
        if (snapshot.cartridge is None) != (self.cartridge is None):
            raise ForgeError("of the snapshot and this machine, only one has a cartridge")
        if self.cartridge and snapshot.cartridge:
            self.cartridge.restore(snapshot.cartridge)
        if snapshot.drive and not self.drive:
            self.attach_drive(snapshot.drive.firmware)
        show_sprites = self.screen.show_sprites
        self._engine.load(snapshot.state)
        self.screen.show_sprites = show_sprites
        self._probe.reported_at = snapshot.reported_at
        if self._engine.shadow:
            self._engine.shadow.load(snapshot.shadow)
        if self.parts and snapshot.parts:
            self.parts.hold(snapshot.parts)
        if self.drive and snapshot.drive:
            self.drive.restore(snapshot.drive, keep_disk)
        elif self.drive:
            self.drive.power_cycle()

    def power_cycle(self, start: Snapshot) -> None:
        """Goes back to a snapshot of the start, but what has been saved since stays saved."""
        contents = self.cartridge.contents if self.cartridge else None
        self.restore(start, keep_disk=True)
        if self.cartridge and contents:
            self.cartridge.hold(contents)
            if self._state.clock == RESET_CLOCK:  # the vector may be among what was written
                take_reset_vector(self._engine)
