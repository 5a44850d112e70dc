"""What may be done with each byte of a program's memory, as the shadow needs to know it."""

import re
from collections.abc import Callable
from copy import copy
from threading import Lock

from ....emulator.core.shadow import state as shadow
from ....emulator.overlays import Held
from ....emulator.shadow import Layout, Numbering
from ....scaffold.memory import VIC_ALIGNMENT
from ...runtime.combination import Combination
from ...runtime.executable import Executable
from ...runtime.sections import Claims
from ...toolchains.debug import Span, Storage
from ...toolchains.job import STARTUP
from ...toolchains.oscar64 import REGISTERS_END
from .locals import addresses_taken, with_fixed_room
from .objects import Objects
from .parts import Crossings
from .places import MEMORY_SIZE, Mask, claimed, mask_of

START_UP_SEGMENTS = ("BOOT", "STARTUP", "ONCE", "startup")
CONSTANT_SEGMENTS = ("RODATA",)
OSCAR64_SP = 0x23
SYS_REGISTERS = range(0x030C, 0x030F)  # SYS loads A, X and Y from here; an unpacker does not
# What a program may take from a machine that has booted: the processor port, BASIC's bounds of
# memory, line number and text pointer, the KERNAL's variables and stack, and the screen. The
# port's directions at $00 are left out, as what reads them has mostly lost the # of `#0`.
SET_BY_BOOT = (
    *(range(1, 2), range(0x14, 0x16), range(0x2B, 0x3B), range(0x7A, 0x7C), range(0x90, 0xFB)),
    *(range(0x01F0, 0x02A7), range(0x0300, 0x0334), range(0x0400, 0x07E8), range(0x0800, 0x0803)),
)
# Another's program may also lean on what a reset leaves, except for BASIC's code at $73.
SET_BY_RESET = (range(0x73), range(0x8B, 0x100), range(0x0200, 0x0400))


class Ground:
    """A game that was made here, or that has `claims`, is held to more than another's program."""

    def __init__(
        self,
        program: Executable,
        claims: Claims,
        for_claims: bool = False,
        family: "Grounds | None" = None,
    ) -> None:
        """Of a game with parts it is the resident program's, and `family` has the others."""
        if program.debug.parts:
            family = Grounds(program, claims, for_claims)
            program = Combination(program, ())
        self.program, self.claims, self.family = program, claims, family
        self.debug = debug = program.debug
        self.layout = layout = Layout()
        self.objects = objects = Objects(program)
        if family and isinstance(program, Combination):
            self.layout = layout = Layout(layout.state, family.numbering, program.piece_at)
            layout.with_parts = lambda held: family.of(held).layout
            objects.image = family.crossings.image(program)
            objects.mentions = list(family.crossings.mentions(program))
        build = program.build
        self.has_base = bool(build and (build.project.root / STARTUP).exists())
        self.is_strict = for_claims or self.has_base or claims != Claims()
        self.techniques = [module.name for module in build.modules] if build else []
        self.patches = claimed(program, claims.patches)
        self.overruns = claimed(program, claims.overruns)
        self.reads = claimed(program, claims.reads)
        self.start_up = self._spans(
            lambda span: span.segment in START_UP_SEGMENTS and span.owner in ("base", "runtime")
        )
        self.compiled = mask_of(range(one.start, one.end) for one in objects.compiled)
        self.code = self._spans(lambda span: span.kind == "code") & ~self.start_up
        self.assets = self._spans(
            lambda span: span.owner == "assets" and span.kind == "data" and span.segment != "DATA"
        )
        self.constants = self._spans(lambda span: span.segment in CONSTANT_SEGMENTS)
        self.constants |= mask_of(range(o.start, o.end) for o in debug.storage if self._is_const(o))
        self.shown = self._spans(lambda span: span.segment in VIC_ALIGNMENT)
        self.c_stack = range(0)
        layout.state.reports_reads = for_claims
        self._give_roles()
        self._give_rules()
        is_set = [objects.loaded, *SET_BY_BOOT, *(() if self.is_strict else SET_BY_RESET)]
        is_set += (
            [piece.addresses for piece in program.pieces]
            if isinstance(program, Combination)
            else []
        )
        layout.unset(~(mask_of(is_set) | self.reads))
        if self.is_strict:
            layout.unset_registers(SYS_REGISTERS)
        layout.place_objects(range(one.start, one.end) for one in objects.storage)
        layout.point(objects.colour_references())
        layout.point(objects.references(self.compiled))
        if family and isinstance(program, Combination):
            layout.point(family.crossings.references(program))
        layout.unset_on_entry(with_fixed_room(objects, self.constants))
        self._place_c_stack()

    def with_parts(self, held: Held) -> "Ground":
        return self.family.of(held) if self.family and any(held) else self

    def with_code(self, code: Mask) -> "Ground":
        """For a toolchain that does not tell code from data, once a run has."""
        other = copy(self)
        other.code, other.layout = code, self.layout.copy()
        other.layout.rules[code] |= shadow.READ_ONLY
        return other

    def _spans(self, wanted: Callable[[Span], bool]) -> Mask:
        return mask_of(range(span.start, span.end) for span in self.debug.spans if wanted(span))

    def _is_const(self, storage: Storage) -> bool:
        """Oscar64 keeps constants among the variables, and its debug file does not mark them."""
        if storage.type_number is None or not storage.line:
            return False
        line, name = self.objects.source_line(storage.file, storage.line), re.escape(storage.name)
        return bool(re.search(rf"\bconst\b[\w\s]*?\s{name}\b", line))

    def _give_roles(self) -> None:
        roles, shipped = self.layout.roles, ("assets", *self.techniques)
        roles[self.compiled] |= shadow.COMPILED
        roles[self.start_up] |= shadow.START_UP
        roles[self._spans(lambda span: span.owner == "runtime") & self.code] |= shadow.HELPER
        roles[self._spans(lambda span: span.owner in (*shipped, "runtime"))] |= shadow.SHIPPED
        entries = [one.start for one in self.debug.routines]
        roles[[at for at in entries if at < MEMORY_SIZE]] |= shadow.ENTRY
        numbers: dict[str, int] = {}
        for span in self.debug.spans:
            self.layout.owners[span.start : span.end] = numbers.setdefault(
                span.owner, len(numbers) + 1
            )

    def _give_rules(self) -> None:
        rules = self.layout.rules
        rules[(self.code | self.constants | self.assets) & ~self.patches] |= shadow.READ_ONLY
        rules[self.assets] |= shadow.ASSET
        rules[self.shown] |= shadow.SHOWN
        scratch = self._spans(lambda span: (span.kind, span.owner) == ("zeropage", "runtime"))
        if self.debug.types:  # Oscar64's library has variables there too
            scratch = self._spans(lambda span: span.segment == "registers")
            scratch[0x02:REGISTERS_END] = True
        if self.objects.compiled:
            rules[scratch] |= shadow.SCRATCH
        wide = [range(one.start, one.end) for one in self.objects.storage]
        if not self.objects.knows_code:
            wide += [range(at, at + 2) for at in self.debug.symbols.values() if at < 0x100]
        rules[mask_of(room for room in wide if len(room) > 1)] |= shadow.WIDE

    def _place_c_stack(self) -> None:
        debug = self.debug
        names = ("c_sp", "sp")  # as newer and older releases of cc65 call it
        pointers = [debug.symbols[name] for name in names if name in debug.symbols]
        pointer = OSCAR64_SP if debug.types else next(iter(pointers), 0)
        if not (self.objects.compiled and pointer and pointer < 0x100):
            return
        own = next((one for one in debug.segments if one.name == "stack"), None)
        own = own or next((one for one in debug.segments if one.name == "CSTACK"), None)
        if own:
            self.c_stack = range(own.start, own.end)
            # What was loaded there is another segment, on its way to its region.
            self.layout.unset(mask_of([self.c_stack]) & ~mask_of([self.objects.loaded]))
            self.layout.rules[own.start : own.end] |= shadow.GIVEN
        else:  # cc65's own maps put it far above the variables
            ends = [one.end for one in debug.segments if one.name == "BSS"]
            self.c_stack = range(max(ends, default=self.objects.loaded.stop), MEMORY_SIZE)
        self.layout.place_c_stack(pointer, self.c_stack)
        if not debug.types:
            self.layout.take_locals(addresses_taken(self.objects, pointer))


class Grounds:
    """One for each combination of a game's parts, made when it is first in memory."""

    def __init__(self, whole: Executable, claims: Claims, for_claims: bool) -> None:
        self.whole, self.claims, self.for_claims = whole, claims, for_claims
        self.numbering, self.crossings = Numbering(), Crossings(whole)
        self._made: dict[Held, Ground] = {}
        self._lock = Lock()

    def of(self, held: Held) -> Ground:
        with self._lock:
            if held not in self._made:
                game = Combination(self.whole, held)
                self._made[held] = Ground(game, self.claims, self.for_claims, self)
            return self._made[held]
