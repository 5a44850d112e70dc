"""Streams samples to the sound card, a little behind the emulator."""

from threading import Lock
from typing import Any

import pygame
from pygame._sdl2 import audio, sdl2

from ..sound.synthesiser import SAMPLE_RATE

CHUNK_SAMPLES = 512
BYTES_PER_SECOND = SAMPLE_RATE * 2
LEAD = BYTES_PER_SECOND * 60 // 1000  # enough to ride out one slow frame
MAX_LEAD = LEAD * 4
MAX_NUDGE = 0.005


class Speaker:
    def __init__(self) -> None:
        self.queued = bytearray()
        self.lock = Lock()
        self.flowing = False
        self.gaps = 0
        sdl2.init_subsystem(sdl2.INIT_AUDIO)  # pygame.mixer cannot stream without gaps
        self.device = audio.AudioDevice(
            None, False, SAMPLE_RATE, audio.AUDIO_S16, 1, CHUNK_SAMPLES, 0, self._fill
        )
        self.device.pause(0)

    def play(self, samples: bytes) -> None:
        with self.lock:
            self.queued += samples
            del self.queued[:-MAX_LEAD]
            self.flowing |= len(self.queued) >= LEAD

    def rest(self) -> None:
        with self.lock:
            self.flowing = False

    @property
    def pace(self) -> float:
        """A factor for the length of a frame that keeps the emulator to the sound card's clock."""
        surplus = len(self.queued) / LEAD - 1 if self.flowing else 0
        return 1 + MAX_NUDGE * max(-1, min(1, surplus))

    def close(self) -> None:
        """Quits pygame first: only that frees the GIL, which the audio thread may be awaiting."""
        pygame.quit()
        self.device.close()

    def _fill(self, _: Any, buffer: memoryview) -> None:
        size = len(buffer)
        with self.lock:
            if self.flowing and len(self.queued) < size:
                self.flowing = False
                self.gaps += 1
            buffer[:] = self.queued[:size] if self.flowing else bytes(size)
            if self.flowing:
                del self.queued[:size]
