"""Reads a music file, as docs/music.md describes it."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping

from ....common.errors import suggestion
from .score import Effect, Instrument, Note, Part, Pattern, Score, Step, Sweep, Touch, Tune, Turn
from .words import GATE, MIDDLE_C, NOTE, SEMITONE, ScoreLine, lines_of

MAX_EFFECT_TICKS = 125
MAX_ENTRIES = 255  # of any table that the player indexes with a register
VIBRATO = [1, 1, 0, -1, -1, 0]
FILTER_MODES = {"lowpass": 0x10, "bandpass": 0x20, "highpass": 0x40}

BLOCKS = ("instrument", "pattern", "tune", "effect")
NAME = re.compile(r"[a-z][a-z0-9_]{0,39}")
SHIFTED = re.compile(r"([^+-]*)([+-].*)?")


def parse(texts: Mapping[str, str]) -> Score:
    """`texts` are by file."""
    blocks = _blocks(line for file, text in texts.items() for line in lines_of(text, file))
    score = Score()
    for name, (head, *body) in blocks["instrument"].items():
        if NOTE.fullmatch(name):
            raise head.error(f"an instrument cannot be named like the note {name.capitalize()}")
        score.instruments[name] = _instrument(head, body)
    for name, (head, *body) in blocks["pattern"].items():
        score.patterns[name] = _pattern(head, body, score)
    for name, (head, *body) in blocks["tune"].items():
        score.tunes[name] = _tune(head, body, score)
    for name, (head, *body) in blocks["effect"].items():
        score.effects[name] = _effect(head, body)
    return score


def _blocks(lines: Iterable[ScoreLine]) -> dict[str, dict[str, list[ScoreLine]]]:
    """The lines of each block, by its kind and name."""
    blocks: dict[str, dict[str, list[ScoreLine]]] = {kind: {} for kind in BLOCKS}
    block: list[ScoreLine] = []
    for line in lines:
        kind = line.words[0].removesuffix(":")
        if kind in blocks:
            name = line.words[-1].removesuffix(":")
            if len(line.words) != 2 or not NAME.fullmatch(name):
                raise line.error(f"write `{kind} NAME`, with letters, digits and _ in the name")
            if name in (*BLOCKS, "loop") or (kind, name) == ("tune", "silence"):
                raise line.error(f"{name!r} is a reserved word: choose another name")
            if name in blocks[kind]:
                first = blocks[kind][name][0].seen_from(line)
                raise line.error(f"{kind} {name} is already on {first}")
            block = blocks[kind][name] = []
        elif not block or block[0].file != line.file:
            raise line.error(f"expected {', '.join(BLOCKS)}{suggestion(kind, BLOCKS)}")
        block.append(line)
    return blocks


def _settings(
    body: list[ScoreLine], single: Collection[str], repeated: Collection[str] = ()
) -> Iterator[tuple[ScoreLine, str, tuple[str, ...]]]:
    """Each line with its first word and the rest."""
    seen: dict[str, int] = {}
    for line in body:
        key = line.words[0].removesuffix(":")
        line.look_up(key, dict.fromkeys([*single, *repeated, *BLOCKS]), "setting")
        if key in single and seen.setdefault(key, line.number) != line.number:
            raise line.error(f"{key} is already set on line {seen[key]}")
        yield line, key, line.words[1:]


def _only(line: ScoreLine, form: str) -> str:
    if len(line.words) != 2:
        raise line.misshapen(form)
    return line.words[1]


def _envelope(line: ScoreLine) -> tuple[int, ...]:
    if len(line.words) != 5:
        raise line.misshapen("envelope ATTACK DECAY SUSTAIN RELEASE")
    return tuple(line.integer(word, 0, 15, "each part of an envelope") for word in line.words[1:])


def _ticks(line: ScoreLine, word: str, most: int) -> int:
    return line.integer(word, 1, most, "the number of ticks")


def _sweep(line: ScoreLine, low: int, high: int) -> Sweep:
    match line.words[1:]:
        case [level]:
            return Sweep(line.percentage(level, low, high), line.percentage(level, low, high))
        case [start, "to", end, "in", ticks]:
            first, last = (line.percentage(word, low, high) for word in (start, end))
            return Sweep(first, last, _ticks(line, ticks, 127))
    raise line.misshapen(f"{line.words[0]} 25", f"{line.words[0]} 20 to 50 in 12")


def _semitones(line: ScoreLine, word: str) -> int:
    return SEMITONE * line.integer(word, -82, 82, "a step in semitones")


def _shifted(line: ScoreLine, word: str) -> tuple[str, int]:
    """Splits `word+12`."""
    match = SHIFTED.fullmatch(word)
    assert match
    return match[1], _semitones(line, match[2] or "0")


def _expanded(line: ScoreLine, words: tuple[str, ...]) -> Iterator[str]:
    count = 0
    for word in words:
        stem, repeats = line.repeats(word)
        count += repeats
        if count > MAX_ENTRIES:
            raise line.error(f"this line makes more than {MAX_ENTRIES} entries")
        yield from [stem] * repeats
    if not count:
        raise line.error(f"{line.words[0]} needs something to play")


def _step(line: ScoreLine, word: str) -> Step:
    wave, equals, note = word.partition("=")
    if equals:
        return Step(line.wave(wave), line.pitch(note), fixed=True)
    wave, pitch = _shifted(line, word)
    return Step(line.wave(wave), pitch)


def _instrument(head: ScoreLine, body: list[ScoreLine]) -> Instrument:
    instrument = Instrument(head)
    keys = ("envelope", "wave", "pulse", "cutoff", "arpeggio", "vibrato", "steps", "priority")
    for line, key, words in _settings(body, keys):
        match key, words:
            case "envelope", _:
                instrument.envelope = _envelope(line)
            case "wave", _:
                instrument.wave = line.wave(_only(line, "wave pulse"))
            case "pulse", _:
                instrument.pulse = _sweep(line, 1, 99)
            case "cutoff", _:
                instrument.cutoff = _sweep(line, 0, 100)
            case "steps", _:
                instrument.steps = [_step(line, word) for word in _expanded(line, words)]
            case "priority", _:
                instrument.priority = _priority(line)
            case _ if instrument.cycle:
                raise line.error("an instrument has an arpeggio or a vibrato, not both")
            case "arpeggio", _:
                instrument.cycle = [_semitones(line, word) for word in _expanded(line, words)]
            case "vibrato", []:
                instrument.cycle = VIBRATO
            case "vibrato", ["after", ticks]:
                instrument.cycle = VIBRATO
                instrument.delay = line.integer(ticks, 0, 200, "the number of ticks")
            case _:
                raise line.misshapen("vibrato", "vibrato after 10")
    return instrument


def _priority(line: ScoreLine) -> int:
    return line.integer(_only(line, "priority 1"), 0, 99, "a priority")


def _pattern(head: ScoreLine, body: list[ScoreLine], score: Score) -> Pattern:
    pattern = Pattern(head)
    instrument = ""
    rows = 1
    bars: list[tuple[ScoreLine, int]] = []
    bar = 0
    for line in body:
        for word in line.words:
            if word == "|":
                bars += [(line, bar)] if bar else []
                bar = 0
            elif word.startswith("@"):
                instrument = word[1:]
                line.look_up(instrument, score.instruments, "instrument")
            else:
                stem, colon, length = word.partition(":")
                rows = line.integer(length, 1, 256, "a length in rows") if colon else rows
                pattern.notes.append(_note(line, stem, rows, instrument, score))
                bar += rows
    if not pattern.notes:
        raise head.error("this pattern has no notes")
    bars += [(body[-1], bar)] if bar else []
    for number, (line, length_of_bar) in enumerate(bars, 1):
        if length_of_bar != bars[0][1]:
            raise line.error(f"bar {number} has {length_of_bar} rows, but bar 1 has {bars[0][1]}")
    return pattern


def _note(line: ScoreLine, word: str, rows: int, instrument: str, score: Score) -> Note:
    if word == "-":
        return Note(line, Touch.REST, rows)
    if word.startswith("~"):
        return Note(line, Touch.SLUR, rows, line.pitch(word[1:]) if word[1:] else None)
    if word in score.instruments:
        return Note(line, Touch.ATTACK, rows, MIDDLE_C, word)
    if not NOTE.fullmatch(word):
        hint = suggestion(word, [*score.instruments, *BLOCKS])
        raise line.error(f"{word!r} is neither a note such as F#3 nor an instrument{hint}")
    if not instrument:
        raise line.error("choose an instrument with @NAME before the pattern's first note")
    return Note(line, Touch.ATTACK, rows, line.pitch(word), instrument)


def _tune(head: ScoreLine, body: list[ScoreLine], score: Score) -> Tune:
    tune = Tune(head)
    for line, key, words in _settings(body, ("speed", "once", "filter", "volume"), ("voice",)):
        match key, words:
            case "speed", [_] | [_, _]:
                tune.speeds = tuple(line.integer(word, 3, 50, "a speed") for word in words)
            case "speed", _:
                raise line.misshapen("speed 6", "speed 7 5")
            case "once", []:
                tune.once = True
            case "once", _:
                raise line.misshapen("once")
            case "volume", _:
                tune.volume = line.integer(_only(line, "volume 15"), 0, 15, "the volume")
            case "filter", _:
                _filter(line, tune)
            case "voice", [number, *turns]:
                voice = line.integer(number.removesuffix(":"), 1, 3, "a voice")
                _extend_part(line, tuple(turns), tune.parts.setdefault(voice, Part()), score)
            case _:
                raise line.misshapen("voice 1 PATTERN…")
    if tune.filter_mode and not any(each.cutoff for each in score.instruments.values()):
        raise head.error("this tune's filter stays shut unless an instrument has a cutoff line")
    if not tune.parts:
        raise head.error("this tune has no voice line")
    for part in tune.parts.values():
        if part.loop is not None and (tune.once or part.loop == len(part.turns)):
            raise head.error("`loop` needs patterns after it, in a tune that is not played once")
    return tune


def _filter(line: ScoreLine, tune: Tune) -> None:
    match line.words[1:]:
        case [mode, *voices, "resonance", amount] if voices:
            tune.routing = line.integer(amount, 0, 15, "the resonance") << 4
        case [mode, *voices] if voices:
            pass
        case _:
            raise line.misshapen("filter lowpass 1 2", "filter lowpass 1 resonance 10")
    tune.filter_mode = line.look_up(mode, FILTER_MODES, "filter")
    for voice in voices:
        tune.routing |= line.integer(voice, 1, 2, "a filtered voice (effects use 3)")


def _extend_part(line: ScoreLine, words: tuple[str, ...], part: Part, score: Score) -> None:
    for word in _expanded(line, words):
        if word == "loop":
            if part.loop is not None:
                raise line.error("this voice already has a `loop`")
            part.loop = len(part.turns)
            continue
        name, transposition = _shifted(line, word)
        line.look_up(name, score.patterns, "pattern")
        part.turns.append(Turn(line, name, transposition))
    if len(part.turns) > MAX_ENTRIES:
        raise line.error(f"a voice plays at most {MAX_ENTRIES} patterns")


def _effect(head: ScoreLine, body: list[ScoreLine]) -> Effect:
    effect = Effect(head)
    for line, key, words in _settings(body, ("envelope", "pulse", "priority"), ("play", "rest")):
        match key, words:
            case "envelope", _:
                effect.envelope = _envelope(line)
            case "pulse", _:
                effect.pulse = line.percentage(_only(line, "pulse 25"), 1, 99)
            case "priority", _:
                effect.priority = _priority(line)
            case "play", [wave, note, "in", ticks]:
                effect.steps += _slide(line, wave, note, note, ticks)
            case "play", [wave, start, "to", end, "in", ticks]:
                effect.steps += _slide(line, wave, start, end, ticks)
            case "play", _:
                raise line.misshapen("play pulse C4 in 6", "play pulse C4 to G5 in 6")
            case "rest", _ if effect.steps:
                released = effect.steps[-1]._replace(wave=effect.steps[-1].wave & ~GATE)
                effect.steps += [released] * _ticks(line, _only(line, "rest 6"), MAX_EFFECT_TICKS)
            case _:
                raise line.error("an effect starts with a play line")
        if len(effect.steps) > MAX_EFFECT_TICKS:
            raise line.error(f"an effect lasts at most {MAX_EFFECT_TICKS} ticks")
    if not effect.steps:
        raise head.error("this effect has no play line")
    return effect


def _slide(line: ScoreLine, wave: str, start: str, end: str, length: str) -> list[Step]:
    first, last, ticks = line.pitch(start), line.pitch(end), _ticks(line, length, MAX_EFFECT_TICKS)
    control = line.wave(wave) | GATE
    return [
        Step(control, round(first + (last - first) * tick / max(ticks - 1, 1)), fixed=True)
        for tick in range(ticks)
    ]
