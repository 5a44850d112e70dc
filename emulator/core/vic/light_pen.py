"""The light pen input, which shares a pin with joystick 1's fire button and the keyboard."""

from ..jit import compiled
from ..state import Machine
from .beam import catch_up_vic
from .schedule import schedule_vic


@compiled
def set_light_pen(m: Machine, low: bool) -> None:
    vic = m.vic
    if low == (vic.pen_low != 0):
        return
    catch_up_vic(m, m.clock)
    vic.pen_low = low
    if low:
        vic.pen_pending = vic.unsettled = 1
    schedule_vic(m)
