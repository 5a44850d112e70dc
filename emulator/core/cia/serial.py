"""A CIA's shift register. Nothing is plugged in, so it only ever sends."""

from ..jit import compiled
from ..state import Serial

# Pipeline stages; each cycle moves a signal one bit up.
LOAD0, LOAD1, EDGE0, EDGE1, DONE0, DONE1, DONE2 = 1, 2, 8, 16, 64, 128, 256
MOVING = LOAD0 | EDGE0 | DONE0 | DONE1


@compiled
def tick_serial(serial: Serial, clocked: bool) -> bool:
    """Runs one cycle and says whether a byte is done. Timer A clocks each edge of CNT."""
    pipeline = serial.pipeline
    if pipeline & LOAD1:
        serial.loaded = 1
    if clocked and (serial.edges_left or serial.loaded):
        pipeline |= EDGE0
    if pipeline & EDGE1:
        if not serial.edges_left:
            serial.edges_left = 16
            serial.loaded = 0
        serial.edges_left -= 1
        serial.cnt = ~serial.edges_left & 1
        if serial.edges_left == 1:
            pipeline |= DONE0
    serial.pipeline = (pipeline & MOVING) << 1
    return pipeline & DONE2 != 0


@compiled
def write_data(serial: Serial, value: int, sending: int) -> None:
    serial.data = value
    if sending:
        serial.pipeline |= LOAD0


@compiled
def change_direction(serial: Serial) -> None:
    serial.edges_left = serial.loaded = 0
    serial.cnt = 1
    serial.pipeline &= DONE0 | DONE1 | DONE2
