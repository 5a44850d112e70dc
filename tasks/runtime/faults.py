"""Says why an autopilot did not reach its end."""

from ...common.errors import ForgeError
from ...emulator.errors import Crash
from ...emulator.rom.lacks import is_typed
from ...emulator.rom.places import LACKS_BASIC, LACKS_TAPE_AND_RS232
from ..results.findings import Finding
from .autopilot.player import NeverReached
from .autopilot.steps import Step
from .ending import Hang
from .expressions.readout import readout
from .session import Session
from .waiting import JSR


def has_called_rom(session: Session) -> bool:
    """A routine that the built-in ROM lacks is a missing tool. Any other way there is a crash."""
    c64 = session.c64
    if c64.memory.is_rom(c64.cpu.pc) and c64.cpu.pc in (LACKS_BASIC, LACKS_TAPE_AND_RS232):
        return True
    call = (c64.cpu.stacked_address() - 2) & 0xFFFF
    return c64.memory[call] == JSR and c64.memory.word((call + 1) & 0xFFFF) == c64.cpu.pc


def has_typed_a_command(session: Session) -> bool:
    """The keys that a varied run presses reach BASIC once the program has ended."""
    c64 = session.c64
    return bool(session.variation.keys) and c64.cpu.pc == LACKS_BASIC and is_typed(c64.memory)


def fault(session: Session, step: Step | None, error: ForgeError) -> Finding:
    c64 = session.c64
    finding = Finding(message=f"{error}", frame=session.frame, line=c64.line)
    finding.cycles = session.cycles
    if isinstance(error, NeverReached):
        if error.condition:
            finding.notes += readout(session.scope, error.condition).lines
        finding.picture = session.look_ahead().picture
    elif isinstance(error, Hang):
        places = [session.program.routine(site) for site in error.calls]
        finding.routine, finding.picture = "".join(places[:1]), session.look_ahead().picture
        finding.notes += [f"it is stuck in {', called from '.join(places)}"] * bool(places)
        finding.upsets, finding.since = True, error.since
    else:
        finding.upsets = True
        finding.picture = c64.screen.array() if isinstance(error, Crash) else None
        finding.routine = session.program.routine(c64.location)
        finding.notes.append(f"in {finding.routine}, frame {finding.frame}, line {finding.line}")
    if step and step.where.file:
        finding.notes.append(f"at {step.typed.partition(':{')[0]} ({step.where})")
    return finding
