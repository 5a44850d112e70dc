"""The check that sound is playing. A held note does not count: a dead player leaves one."""

from bisect import bisect_right

import numpy as np

from ....emulator import Event
from ....emulator.banks import banked_pcs
from ....emulator.models import PAL
from ...expectations.declarations import Sound
from ...results.findings import Finding
from ...runtime.playthrough import Run
from ...runtime.session import Records, Session
from .judge import Judge, PlayFrames, Setting

VOICE_REGISTERS = 7
PITCH_HIGH, CONTROL, VOLUME = 1, 4, 0x18
GATE, TEST, WAVEFORMS = 0x01, 0x08, 0xF0
EFFECTS = "play_effect", "sid_play_routine_pattern"  # the routine that plays them, and its owner


def _without_repeats(writes: Records) -> Records:
    """Most of a player's writes give a register the value that it has."""
    registers = writes["address"] & 0x1F
    order = np.argsort(registers, kind="stable")
    written = (registers << 8 | writes["value"])[order]
    changes = np.ones(len(writes), bool)
    changes[order[1:]] = written[1:] != written[:-1]
    return writes.compress(changes)


class SoundJudge(PlayFrames, Judge):
    def __init__(self, check: Sound, setting: Setting) -> None:
        super().__init__(setting.vocabulary, check.when)
        self.check = check
        self.voices = check.voices or [1, 2, 3]
        # Steady gunfire must not pass for a tune.
        routines = [] if check.voices else setting.vocabulary.program.debug.routines
        self.effects = {
            pc for r in routines if (r.name, r.owner) == EFFECTS for pc in range(r.start, r.end)
        }
        self.registers = bytearray(32)
        self.starting = [False] * 3  # a gate or a pitch has changed, but cannot be heard yet
        self.notes: list[int] = []  # the frames in which one started
        self.players: list[int] = []  # and the instructions that started them

    def on_start(self, session: Session) -> None:
        super().on_start(session)
        session.c64.trace(sid=True)

    def on_events(self, session: Session, events: Records) -> None:
        writes = _without_repeats(events.compress(events["kind"] == Event.SID_WRITE.value))
        frames = session.c64.position(writes["cycle"])[0] + session.frames_before
        registers, starting = self.registers, self.starting
        columns = frames, writes["address"] & 0x1F, writes["value"], banked_pcs(writes)
        for frame, register, value, pc in zip(*(c.tolist() for c in columns), strict=True):
            old, registers[register] = registers[register], value
            voice, part = divmod(register, VOICE_REGISTERS)
            if value == old or voice + 1 not in self.voices or pc in self.effects:
                continue
            starting[voice] |= part <= PITCH_HIGH or (part == CONTROL and value & ~old & GATE != 0)
            if starting[voice] and self._audible(voice):
                starting[voice] = False
                self.notes.append(frame)
                self.players.append(pc)

    def _audible(self, voice: int) -> bool:
        at = voice * VOICE_REGISTERS
        low, high, _, _, control, attack_decay, sustain_release = self.registers[at : at + 7]
        sounding = control & (GATE | TEST) == GATE and control & WAVEFORMS and (low or high)
        return bool(sounding and (attack_decay or sustain_release) and self.registers[VOLUME] & 15)

    def finding(self, run: Run) -> Finding | None:
        frames = sorted(self.video_frames(run.session))
        if not frames:
            return self.nothing_watched()
        silences: dict[int, list[int]] = {}  # by the number of notes before them
        for frame in frames:
            silences.setdefault(bisect_right(self.notes, frame), []).append(frame)
        played, silence = max(silences.items(), key=lambda item: len(item[1]))
        self.detail = f"the longest wait for a note was {len(silence)} frames"
        limit = self.check.max_silence * run.session.model.mains_hz // PAL.mains_hz
        if len(silence) <= limit and list(silences) != [0]:
            return None
        finding = Finding(
            message=f"no note starts from frame {silence[0]} to frame {silence[-1]}",
            expected=f"a note every {limit} frames",
            found=f"{len(silence):,} frames without one",
            frame=silence[0],
        )
        if not self.registers[VOLUME] & 15:
            finding.notes.append("the volume in $D418 ends the run at 0")
        if played:
            finding.routine = run.session.program.routine(self.players[played - 1])
            frame = self.notes[played - 1]
            finding.notes.append(f"{finding.routine} started the note before, in frame {frame}")
        if 0 < played < len(self.notes):
            finding.notes.append("notes follow later; if the tune rests so long, raise max_silence")
        return finding
