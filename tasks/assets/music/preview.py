"""Draws the tunes of a music asset as piano rolls."""

from PIL import Image, ImageDraw

from .arrangement import Track
from .score import Touch
from .words import HIGHEST_PITCH, LOWEST_NOTE, SEMITONE

WIDTH = 1024
CAPTION = 14
MOST_TUNES = 16
TICKS_A_SECOND = 50
VOICE_COLOURS = {1: "#ffff46", 2: "#7385ff", 3: "#62d532"}


def piano_rolls(tunes: dict[str, dict[int, Track]]) -> Image.Image:
    shown = list(tunes.items())[:MOST_TUNES]
    band = CAPTION + HIGHEST_PITCH + SEMITONE
    picture = Image.new("RGB", (WIDTH, band * max(len(shown), 1)))
    draw = ImageDraw.Draw(picture)
    for index, (name, tracks) in enumerate(shown):
        floor = band * (index + 1) - 1
        ticks = max(track.ticks for track in tracks.values())
        draw.text((2, band * index + 2), f"{name}: {ticks / TICKS_A_SECOND:.1f} s", "white")
        for each_c in range(LOWEST_NOTE, HIGHEST_PITCH, 12 * SEMITONE):
            draw.line((0, floor - each_c, WIDTH, floor - each_c), "#303030")
        for voice, track in tracks.items():
            _draw_track(draw, track, floor, WIDTH / ticks, VOICE_COLOURS[voice])
    return picture


def _draw_track(
    draw: ImageDraw.ImageDraw, track: Track, floor: int, scale: float, colour: str
) -> None:
    tick = pitch = 0
    for sound in (sound for phrase in track.phrases for sound in phrase):
        pitch = 0 if sound.touch is Touch.REST else sound.pitch or pitch
        if pitch:
            left, right = tick * scale, (tick + sound.ticks) * scale - 2
            draw.rectangle((left, floor - pitch - 1, max(left, right), floor - pitch + 1), colour)
        tick += sound.ticks
