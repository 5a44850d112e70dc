"""What the SID is told, frame by frame, against the notes worked out by arithmetic."""

import math
from itertools import pairwise
from typing import NamedTuple

import pytest
from c64forge.emulator import Event
from support.techniques import load

NAME = "sid_play_routine_pattern"
PAL_RATE = 985_248 / 19_656
MUSIC = """
instrument plain
  envelope 1 2 3 4
  wave saw
instrument chord
  pulse 25 to 50 in 4
  arpeggio 0 4 7
instrument singer
  wave triangle
  vibrato after 3
  cutoff 100 to 0 in 5
instrument drum
  steps noise=C6 pulse-12 triangle=A2*2 noise=C7

pattern scale
  @plain C1:2 A4 - A#7:1 Bb3
pattern held
  @singer A3:4 ~C4:2 ~:60 -:2
pattern chords
  @chord C4:4 drum
pattern short
  @plain E4:2 G4

tune round
  speed 5
  voice 1 short loop scale short+2*2
  voice 3 chords
tune song
  once
  speed 4
  filter lowpass 2 resonance 9
  voice 1 short
  voice 2 held
tune swing
  speed 7 3
  voice 1 chords
  voice 2 eighths
pattern eighths
  @plain C4:1 D4

effect alarm
  priority 2
  envelope 5 6 7 8
  play saw A5 in 6
  rest 2
effect zip
  play triangle A3 to A4 in 13
"""
ROUND, SONG, SWING, SILENCE, ZIP, ALARM = 2, 3, 4, 1, 1, 2


class Voice(NamedTuple):
    semitones: float  # from A4
    duty: float
    control: int
    envelope: int


class Player:
    def __init__(self, model="pal", same_speed=False, in_interrupt=False, edits=None, music=MUSIC):
        main = f"""#include "frame_sync_loop.h"
            #include "{NAME}.h"
            void main(void)
            {{ frame_init(); music_init(); for (;;) {{ frame_wait(); music_update(); }} }}"""
        self.c64 = load(
            NAME,
            c=main,
            options={
                "frame_sync_loop": {"same_speed": same_speed},
                NAME: {"in_interrupt": in_interrupt},
            },
            files={"music.txt": music},
            assets={"music": {"kind": "music", "file": "music.txt"}},
            model=model,
            edits=edits,
        )
        self.registers = bytearray(32)
        self.c64.trace(sid=True)
        self.c64.run_until("frame_wait")
        self.c64.run_until("frame_resume")
        self.frames(1)

    def frames(self, count, **requests):
        """The three voices at the end of each frame."""
        for name, number in requests.items():
            self.c64.memory[f"{name}_request"] = number
        return [self._frame() for _ in range(count)]

    def _frame(self):
        self.c64.run(frames=1)
        self.c64.run(cycles=2000)  # NTSC's tick is just before its frame starts
        events = self.c64.events()
        for address, value in events[events["kind"] == Event.SID_WRITE][["address", "value"]]:
            self.registers[address & 31] = value
        return [self._voice(self.registers[at : at + 7]) for at in (0, 7, 14)]

    def _voice(self, registers):
        hertz = (registers[0] | registers[1] << 8) * self.c64.model.clock_hz / 2**24
        duty = (registers[2] | (registers[3] & 15) << 8) / 40.96
        semitones = 12 * math.log2(hertz / 440) if hertz else -99
        return Voice(semitones, duty, registers[4], registers[5] << 8 | registers[6])


def attacks(frames, voice):
    """(frame, state) wherever the gate opens."""
    states = [frame[voice - 1] for frame in frames]
    return [
        (index, now)
        for index, (before, now) in enumerate(pairwise(states), 1)
        if now.control & ~before.control & 1
    ]


def check_round(player):
    rows = [0, 2, *(4 + 16 * lap + row for lap in range(12) for row in (0, 2, 6, 7, 8, 10, 12, 14))]
    notes = [-5, -2, *[-45, 0, 37, -11, -3, 0, -3, 0] * 12]
    found = attacks(player.frames(1200, music=ROUND), 1)[: len(rows)]
    model = player.c64.model
    seconds = [(frame - found[0][0]) * model.frame_cycles / model.clock_hz for frame, _ in found]
    tempo = 0.007 if model.name == "drean" else 0.006  # its frames come at 50.47 Hz
    assert seconds == pytest.approx([5 * row / PAL_RATE for row in rows], rel=tempo, abs=0.02)
    assert [state.semitones for _, state in found] == pytest.approx(notes, abs=0.04)
    assert {state[2:] for _, state in found} == {(0x21, 0x1234)}


@pytest.mark.parametrize(
    "setting",
    [
        {},
        {"model": "ntsc"},
        {"model": "drean"},
        {"model": "ntsc", "same_speed": True},
        {"model": "ntsc", "same_speed": True, "in_interrupt": True},
    ],
    ids=str,
)
def test_notes_come_at_their_times_and_pitches(setting):
    check_round(Player(**setting))


@pytest.mark.parametrize(
    ("model", "fault"),
    [
        ("ntsc", ("NTSC_RESTS  = 6", "NTSC_RESTS  = 5")),
        ("ntsc", ("lda #2 * OCTAVE", "lda #0")),
        ("drean", ("rare:   iny", "rare:   nop")),
    ],
)
def test_a_wrong_tempo_or_pitch_is_noticed(model, fault):
    with pytest.raises(AssertionError):
        check_round(Player(model, edits={"player.inc": fault}))


def test_arpeggios_sweeps_and_drum_steps():
    frames = Player().frames(50, music=ROUND)
    (chord, _), (drum, _) = attacks(frames, 3)[:2]
    voice = [frame[2] for frame in frames]
    assert [round(v.semitones) for v in voice[chord : chord + 7]] == [-9, -5, -2] * 2 + [-9]
    duties = [25, 31.25, 37.5, 43.75, 50, 43.75, 37.5, 31.25, 25, 31.25]
    assert [v.duty for v in voice[chord : chord + 10]] == pytest.approx(duties, abs=0.5)
    steps = [(v.control, round(v.semitones)) for v in voice[drum : drum + 6]]
    assert steps == [(0x81, 15), (0x41, -21), (0x11, -24), (0x11, -24), (0x81, 27), (0x81, 27)]
    assert [v[2:] for v in voice[drum - 2 : drum]] == [(0, 0)] * 2


def test_slurs_ties_and_vibrato_need_no_new_attack_and_the_tune_ends():
    player = Player()
    frames = player.frames(270, music=SONG)
    ((start, _),) = attacks(frames, 2)
    voice = [frame[1] for frame in frames[start:]]
    thirds = [round(3 * (v.semitones + 12)) for v in voice[:10]]
    assert thirds == [0, 0, 0, 1, 1, 0, -1, -1, 0, 1]
    assert {round(v.semitones) for v in voice[16:260]} == {-9}
    assert [v.control for v in voice[262:264]] == [0x11, 0x10]
    assert player.registers[0x16:0x19] == bytes([0, 0x92, 0x1F])
    assert player.c64.memory["music_playing"]
    player.frames(12)
    assert not player.c64.memory["music_playing"]


def test_swing_gives_long_and_short_rows_in_turn():
    starts = [frame for frame, _ in attacks(Player().frames(40, music=SWING), 2)]
    assert [b - a for a, b in pairwise(starts)][:4] == [7, 3, 7, 3]


def test_stopping_closes_every_gate():
    player = Player()
    player.frames(28, music=ROUND)
    frames = player.frames(50, music=SILENCE)
    assert not any(voice.control & 1 for frame in frames[3:] for voice in frame)


@pytest.mark.parametrize("wait", range(20, 40, 3))
def test_an_effect_borrows_voice_3_and_the_tune_keeps_its_place(wait):
    undisturbed = Player().frames(100, music=ROUND)
    player = Player()
    frames = player.frames(wait, music=ROUND) + player.frames(100 - wait, sfx=ZIP)
    slide = [frame[2] for frame in frames[wait + 1 : wait + 14]]
    assert [v.semitones for v in slide] == pytest.approx(range(-12, 1), abs=0.04)
    assert {v[2:] for v in slide} == {(0x11, 0x00F0)}
    assert [frame[:2] for frame in frames] == [frame[:2] for frame in undisturbed]
    later = [attack for attack in attacks(frames, 3) if attack[0] > wait + 1]
    expected = [attack for attack in attacks(undisturbed, 3) if attack[0] > wait + 16]
    assert [(at, v.semitones, v[2:]) for at, v in later] == [
        (at, v.semitones, v[2:]) for at, v in expected
    ]


def test_an_effect_gives_way_only_to_an_equal_or_higher_priority():
    player = Player()
    frames = player.frames(3, sfx=ZIP) + player.frames(3, sfx=ALARM) + player.frames(8, sfx=ZIP)
    controls = [frame[2].control for frame in frames]
    assert controls == [0, 0x11, 0x11, 0, *[0x21] * 6, 0x20, 0x20, 0, 0]
    assert frames[5][2].envelope == 0x5678
    assert not player.c64.memory["sfx_playing"]


GUNFIRE = """
instrument kick
  priority %d
  envelope 0 7 0 0
  steps noise=C6 pulse=C3
pattern beat
  kick:4
tune march
  speed 6
  voice 3 beat
effect shot
  play saw A5 in 10
effect blast
  priority 1
  play triangle A3 in 10
"""


@pytest.mark.parametrize(("priority", "effect", "kicks"), [(1, 1, 10), (0, 1, 0), (1, 2, 0)])
def test_a_drum_is_heard_through_the_effects_that_it_outranks(priority, effect, kicks):
    player = Player(music=GUNFIRE % priority)
    player.frames(10, music=2)
    frames = [f for _ in range(30) for f in player.frames(8, sfx=effect)]
    heard = attacks(frames, 3)
    beats = [frame for frame, voice in heard if voice.envelope == 0x0700]
    assert len(beats) == kicks and all(b - a == 24 for a, b in pairwise(beats))
    assert all(frames[beat + 3][2].control == 0x41 for beat in beats)
    assert len(heard) - kicks >= 19


def test_a_pause_is_silent_and_the_tune_goes_on_after_it():
    player = Player(in_interrupt=True)
    player.frames(30, music=ROUND)
    player.c64.call("music_pause")
    assert {voice.semitones for frame in player.frames(9) for voice in frame} == {-99}
    player.c64.call("music_resume")
    assert player.frames(2)[-1][0].semitones > -99
