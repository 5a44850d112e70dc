"""Watches, zones and the event log: how Python sees a run without changing it."""

from .jit import compiled, out_of_line
from .state import LOG_SIZE, WATCHED, ZONES, Event, Machine, Stop, Watch

ON_READ, ON_WRITE, ON_EXECUTE = Watch.READ.value, Watch.WRITE.value, Watch.EXECUTE.value
STOPS, ONCE, HOOKED = Watch.STOP.value, Watch.ONCE.value, Watch.HOOK.value
ENTERING_INTERRUPT = -1
LOG_RESERVE = 64  # more entries than one instruction can add


@compiled
def request_stop(m: Machine, reason: int) -> None:
    """Ends the run after this instruction. Of two reasons, the more serious wins."""
    if m.stop == Stop.NONE or reason != Stop.LOG_FULL:
        m.stop = reason
    m.stop_at = m.next_event = 0


@out_of_line
def log(m: Machine, kind: int, clock: int, address: int, value: int, old: int) -> None:
    probe = m.probe
    entry = probe.log[probe.log_length & (LOG_SIZE - 1)]
    entry.cycle = clock - probe.origin
    entry.kind = kind
    entry.pc = m.cpu.instruction_pc
    entry.sp = m.cpu.sp
    entry.address = address
    entry.value = value
    entry.old = old
    probe.log_length += 1
    if probe.log_length >= LOG_SIZE - LOG_RESERVE:
        request_stop(m, Stop.LOG_FULL.value)


@compiled
def trace(m: Machine, kind: int, clock: int, address: int, value: int) -> None:
    if m.probe.traced >> kind & 1:
        log(m, kind, clock, address, value, 0)


@compiled
def report_access(m: Machine, kind: int, address: int, value: int, old: int) -> None:
    watch = m.probe.watches[address & 0xFFFF]
    log(m, kind, m.clock, address, value, old)
    if watch & ONCE:
        m.probe.watches[address & 0xFFFF] = watch & HOOKED
    if watch & STOPS:
        request_stop(m, Stop.WATCH.value)


@compiled
def charge_zone(m: Machine) -> None:
    """Adds the time since the last charge to the current zone."""
    probe = m.probe
    if probe.zone == ENTERING_INTERRUPT:
        return
    zone = probe.zone & (ZONES - 1)
    probe.zone_cycles[zone] += m.clock - probe.zone_from
    probe.zone_badline_cycles[zone] += probe.badline_cycles
    probe.zone_sprite_cycles[zone] += probe.sprite_cycles
    probe.zone_from = m.clock
    probe.badline_cycles = probe.sprite_cycles = 0


@compiled
def observe_instruction(m: Machine, pc: int) -> None:
    """Runs before an instruction that is watched or lies in another zone."""
    probe = m.probe
    entry = probe.zone_of[pc & 0xFFFF]
    zone = entry & (ZONES - 1)
    if zone != probe.zone:
        charge_zone(m)
        probe.zone = zone
        probe.zone_entries[zone] += 1
        trace(m, Event.ZONE.value, probe.zone_from, zone, 0)
    moment = m.clock << 16 | pc
    if entry & WATCHED and probe.reported_at != moment:
        probe.reported_at = moment  # so that the run can resume here
        watch = probe.watches[pc & 0xFFFF]
        if watch & ON_EXECUTE:
            report_access(m, Event.EXECUTE.value, pc, 0, 0)
        if watch & HOOKED:
            m.stop_value = m.stop
            request_stop(m, Stop.HOOK.value)
