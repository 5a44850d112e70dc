"""Turns the keyboard and gamepads into two joysticks, C64 keys and commands for the window."""

from enum import Enum, auto
from functools import reduce
from operator import or_

import pygame

from ...emulator.controls import DIRECTIONS
from ..runtime.recording import Held

UP, DOWN, LEFT, RIGHT, FIRE = DIRECTIONS.values()
STICK_THRESHOLD = 0.5


class Command(Enum):
    QUIT = auto()
    PAUSE = auto()
    STEP = auto()
    OVERLAY = auto()
    TYPING = auto()
    FULL_SCREEN = auto()
    RESTART = auto()
    STEP_BACK = auto()
    DEBUG = auto()


COMMANDS = {
    pygame.K_ESCAPE: Command.QUIT,
    pygame.K_TAB: Command.PAUSE,
    pygame.K_PAUSE: Command.PAUSE,
    pygame.K_PAGEDOWN: Command.STEP,
    pygame.K_PAGEUP: Command.STEP_BACK,
    pygame.K_INSERT: Command.DEBUG,
    pygame.K_BACKQUOTE: Command.DEBUG,
    pygame.K_F9: Command.OVERLAY,
    pygame.K_F10: Command.TYPING,
    pygame.K_F11: Command.FULL_SCREEN,
    pygame.K_F12: Command.RESTART,
}
JOYSTICK = {
    pygame.K_UP: UP,
    pygame.K_DOWN: DOWN,
    pygame.K_LEFT: LEFT,
    pygame.K_RIGHT: RIGHT,
    pygame.K_SPACE: FIRE,
    pygame.K_LCTRL: FIRE,
    pygame.K_RCTRL: FIRE,
}
KEYPAD = {
    pygame.K_KP8: UP,
    pygame.K_KP5: DOWN,
    pygame.K_KP2: DOWN,
    pygame.K_KP4: LEFT,
    pygame.K_KP6: RIGHT,
    pygame.K_KP0: FIRE,
}
LETTERS = {pygame.K_w: UP, pygame.K_s: DOWN, pygame.K_a: LEFT, pygame.K_d: RIGHT, pygame.K_f: FIRE}
KEYS: dict[int, tuple[str, ...]] = {
    **{ord(key): (key,) for key in "abcdefghijklmnopqrstuvwxyz0123456789,./;-="},
    **{pygame.K_F1 + n: ("shift",) * (n % 2) + (f"f{n // 2 * 2 + 1}",) for n in range(8)},
    pygame.K_RETURN: ("return",),
    pygame.K_BACKSPACE: ("delete",),
    pygame.K_HOME: ("home",),
    pygame.K_END: ("stop",),
    pygame.K_LSHIFT: ("shift",),
    pygame.K_RSHIFT: ("shift",),
    pygame.K_LALT: ("commodore",),
    pygame.K_LEFTBRACKET: ("@",),
    pygame.K_RIGHTBRACKET: ("*",),
    pygame.K_QUOTE: (":",),
    pygame.K_BACKSLASH: ("+",),
    # These are the joystick, except while typing.
    pygame.K_SPACE: ("space",),
    pygame.K_LCTRL: ("ctrl",),
    pygame.K_DOWN: ("down",),
    pygame.K_RIGHT: ("right",),
    pygame.K_UP: ("shift", "down"),
    pygame.K_LEFT: ("shift", "right"),
}


class Stick:
    """One player's keys and gamepads."""

    def __init__(self, keys: dict[int, int]) -> None:
        self.keys = keys
        self.pads: dict[int, pygame.joystick.JoystickType] = {}

    def bits(self, pressed: set[int]) -> int:
        pushes = [*(self.keys.get(key, 0) for key in pressed), *map(_bits, self.pads.values())]
        bits = reduce(or_, pushes, 0)
        for opposites in (UP | DOWN, LEFT | RIGHT):  # which no real stick can give
            if bits & opposites == opposites:
                bits &= ~opposites
        return bits


class Controls:
    def __init__(self, players: int) -> None:
        pygame.joystick.init()
        self.typing = False
        self.held: set[int] = set()
        self.tapped: set[int] = set()  # so that a press shorter than a frame still counts
        self.sticks = Stick(JOYSTICK), Stick(KEYPAD | LETTERS if players == 2 else KEYPAD)
        self.commands: list[Command] = []

    def poll(self) -> None:
        for event in pygame.event.get():
            if event.type == pygame.QUIT:
                self.commands.append(Command.QUIT)
            elif event.type == pygame.KEYDOWN and event.key in COMMANDS:
                if not event.mod & pygame.KMOD_ALT:  # Alt+Tab is the desktop's
                    self.commands.append(COMMANDS[event.key])
                    self.held.add(event.key)
            elif event.type == pygame.KEYDOWN:
                self.held.add(event.key)
                self.tapped.add(event.key)
            elif event.type == pygame.KEYUP:
                self.held.discard(event.key)
            elif event.type == pygame.JOYDEVICEADDED:
                pad = pygame.joystick.Joystick(event.device_index)
                min(self.sticks, key=lambda stick: len(stick.pads)).pads[pad.get_instance_id()] = (
                    pad
                )
            elif event.type == pygame.JOYDEVICEREMOVED:
                for stick in self.sticks:
                    stick.pads.pop(event.instance_id, None)

    @property
    def rewinds(self) -> bool:
        return pygame.K_PAGEUP in self.held

    def take(self) -> Held:
        """The joysticks' bits and the C64's keys for the next frame."""
        pressed, self.tapped = self.held | self.tapped, set()
        first, second = self.sticks
        pushed = set() if self.typing else pressed & {*first.keys, *second.keys}
        keys = sorted({name for key in pressed - pushed for name in KEYS.get(key, ())})
        return Held(first.bits(pushed), tuple(keys), second.bits(pushed))


def _bits(pad: "pygame.joystick.JoystickType") -> int:
    x, y = (pad.get_axis(axis) if axis < pad.get_numaxes() else 0.0 for axis in (0, 1))
    if pad.get_numhats():
        across, upward = pad.get_hat(0)
        x, y = across or x, -upward or y
    fire = any(pad.get_button(button) for button in range(min(4, pad.get_numbuttons())))
    pushes = {UP: -y, DOWN: y, LEFT: -x, RIGHT: x, FIRE: fire}
    return sum(bit for bit, push in pushes.items() if push > STICK_THRESHOLD)
