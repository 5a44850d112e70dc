"""A CIA's shift register. Nothing is plugged in, so it only ever sends.

Each underflow of timer A makes one edge of CNT, and a byte takes sixteen.
"""

from ..jit import compiled
from ..state import Serial

# Pipeline stages; each cycle moves a signal one bit up, and the last stage of each acts.
LOAD0, LOAD1 = 1 << 0, 1 << 1
EDGE0, EDGE1 = 1 << 2, 1 << 3
FALL0, FALL1, FALL2 = 1 << 4, 1 << 5, 1 << 6
RISE0, RISE3 = 1 << 7, 1 << 10
DONE0, DONE3 = 1 << 11, 1 << 14
MOVING = ~(LOAD1 | EDGE1 | FALL2 | RISE3 | DONE3)
EDGES = 16


@compiled
def tick_serial(serial: Serial, clocked: bool) -> bool:
    """Runs one cycle and says whether the interrupt flag is set in it."""
    pipeline = serial.pipeline
    if pipeline & LOAD1:
        serial.loaded = 1
    if pipeline & EDGE1 and clocked:
        serial.cnt = 0  # underflows in every cycle leave CNT no time to rise
    elif pipeline & EDGE1:
        serial.edges_left -= 1
        pipeline |= FALL0 if serial.edges_left & 1 else RISE0
        if serial.edges_left == 1:
            pipeline |= DONE0
    if serial.loaded and serial.edges_left <= 1:  # the last bit is out after the last fall
        serial.edges_left += EDGES
        serial.loaded = 0
    if clocked and serial.edges_left:
        pipeline |= EDGE0
    if pipeline & RISE3:
        serial.cnt = 1
    if pipeline & FALL2:
        serial.cnt = 0
    serial.pipeline = (pipeline & MOVING) << 1
    return pipeline & DONE3 != 0


@compiled
def write_data(serial: Serial, value: int, sending: int) -> None:
    serial.data = value
    if sending:
        serial.pipeline |= LOAD0


@compiled
def change_direction(serial: Serial, sending: int) -> None:
    """A byte that is cut off with CNT low reports itself done when sending resumes."""
    about_to_fall = serial.pipeline & FALL1 and serial.edges_left > 1
    serial.pipeline &= -DONE0
    if sending and serial.cut_off:
        serial.pipeline |= DONE3 >> 1
    serial.cut_off = not sending and (about_to_fall or not serial.cnt)
    serial.edges_left = serial.loaded = 0
    serial.cnt = 1
