"""Lays a tune out in time: each voice's patterns, transposed and with their lengths in ticks."""

from typing import NamedTuple

from .score import Part, Score, Touch, Tune, Turn
from .words import HIGHEST_NOTE, HIGHEST_PITCH, LOWEST_NOTE, ScoreLine

MAX_TUNE_NOTES = 20_000  # more than a C64 could hold, unless nearly all were repeats


class Sound(NamedTuple):
    touch: Touch
    ticks: int
    pitch: int | None = None
    instrument: str = ""


class Track(NamedTuple):
    """One voice of a tune. After the last phrase it goes to phrase `loop`, or ends."""

    phrases: list[list[Sound]]
    loop: int | None

    @property
    def ticks(self) -> int:
        return sum(sound.ticks for phrase in self.phrases for sound in phrase)


def arrange(tune: Tune, score: Score) -> dict[int, Track]:
    turns = [turn for part in tune.parts.values() for turn in part.turns]
    if sum(len(score.patterns[turn.pattern].notes) for turn in turns) > MAX_TUNE_NOTES:
        raise tune.line.error(f"a tune has at most {MAX_TUNE_NOTES:,} notes")
    if tune.parts and not tune.once:
        _check_loops(tune, score)
    return {voice: _track(part, tune, score) for voice, part in tune.parts.items()}


def _check_loops(tune: Tune, score: Score) -> None:
    rows = {
        voice: sum(score.patterns[turn.pattern].rows for turn in part.turns[part.loop :])
        for voice, part in tune.parts.items()
    }
    longest = max(rows, key=rows.__getitem__)
    for voice, count in rows.items():
        line = tune.parts[voice].turns[-1].line
        if rows[longest] % count:
            raise line.error(
                f"voice {voice} repeats after {count} rows and voice {longest} after "
                f"{rows[longest]}, so they would drift apart"
            )
        if count % len(tune.speeds):
            raise line.error(f"a swung voice must repeat after an even number of rows, not {count}")


def _track(part: Part, tune: Tune, score: Score) -> Track:
    def ticks_before(row: int) -> int:
        pairs, odd = divmod(row, len(tune.speeds))
        return pairs * sum(tune.speeds) + odd * tune.speeds[0]

    phrases: list[list[Sound]] = []
    row = 0
    instrument = ""
    for turn in part.turns:
        phrases.append([])
        for note in score.patterns[turn.pattern].notes:
            ticks = ticks_before(row + note.rows) - ticks_before(row)
            row += note.rows
            instrument = note.instrument or instrument
            pitch = None if note.pitch is None else note.pitch + turn.transposition
            if pitch is not None:
                if not instrument:
                    raise note.line.error("a slur needs a note before it")
                _check_range(pitch, instrument, turn, note.line, score)
            phrases[-1].append(Sound(note.touch, ticks, pitch, note.instrument))
    return Track(phrases, None if tune.once else part.loop or 0)


def _check_range(pitch: int, instrument: str, turn: Turn, line: ScoreLine, score: Score) -> None:
    opening, cycle = score.instruments[instrument].program()
    reached = [pitch + step.pitch for step in opening + cycle if not step.fixed]
    if not LOWEST_NOTE <= pitch <= HIGHEST_NOTE or any(
        not 0 <= each <= HIGHEST_PITCH for each in reached
    ):
        raise turn.line.error(
            f"pattern {turn.pattern} takes {instrument} outside the notes C1 to A#7, "
            f"on {line.seen_from(turn.line)}"
        )
