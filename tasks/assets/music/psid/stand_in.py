"""Puts the songs of a PSID file in place of a game's tunes."""

from pathlib import Path

from .....common.errors import suggestion
from ...job import AssetError, Job
from ...output import Output
from ..assembly import labelled
from ..score import Score
from .fitting import Fitted, fit
from .goattracker import packed
from .header import Psid, read_psid
from .image import EFFECT, TUNE, ZERO_PAGE, Image
from .pace import (
    MODELS,
    MOST_SHARES,
    calls_a_second,
    share_cycles,
    share_of_the_cpu,
    shares_for,
    slowest_frame,
)
from .rehearsal import MOST_SHARE, Rehearsal

SEGMENT = "PSID"
JMP = 0x4C


def stand_in(job: Job, file: str, score: Score, out: Output) -> tuple[dict[str, int], int]:
    """Emits the tune and the code that calls it.

    Returns the song that replaces each tune, and the shares into which a frame is to be cut.
    """
    data = job.read(file)
    if file.lower().endswith(".sng"):
        data = packed(data, file, job.settings.multiplier or 1)
    psid = read_psid(data, file)
    songs = _songs(job, psid, score)
    found = Rehearsal(psid, sorted(set(songs.values())))
    fitted = fit(found)
    if (share := share_of_the_cpu(found, fitted.performance)) > MOST_SHARE:
        swapped = len(fitted.image.swapped_in_play)
        raise AssetError(
            f"{file}: in a game this tune takes {share:.0%} of the CPU's time, which leaves none"
            + f"; {swapped} bytes of zero page are swapped at each call" * bool(swapped)
        )
    shares = shares_for(calls_a_second(found))
    _emit_glue(fitted.image, max(songs.values()), out)
    _emit_image(fitted.image, out)
    _describe(fitted, shares, out)
    return songs, shares


def _songs(job: Job, psid: Psid, score: Score) -> dict[str, int]:
    repeating = {name: psid.first_song for name, tune in score.tunes.items() if not tune.once}
    songs = {name.lower(): song for name, song in (job.settings.songs or repeating).items()}
    if not songs:
        raise job.error(f"{job.file} has no repeating tune for {psid.file} to replace")
    for name, song in songs.items():
        if name not in repeating:
            hint = suggestion(name, repeating)
            raise job.error(f"{job.file} has no repeating tune named {name}{hint}")
        if song > min(psid.songs, 255):
            raise job.error(f"{psid.file} has no song {song}: its last is {psid.songs}")
    return songs


def _emit_glue(image: Image, last_song: int, out: Output) -> None:
    psid = image.found.psid
    for name, offset in (("INIT", image.init), ("PLAY", image.play), ("TIMER", image.timer)):
        out.assembly(f"PSID_{name} = {TUNE}{offset:+}")
    out.assembly(f"PSID_DEFAULT_TIMER = {psid.default_timer}\n.import {EFFECT}")
    if image.plan.zero_page:
        out.assembly(f".zeropage\n{ZERO_PAGE}: .res {image.plan.zero_page.size}")
    paces = [0 if psid.uses_timer(song + 1) else 2 for song in range(last_song)]
    cycles = [share_cycles(psid.model, on, n + 1) for n in range(MOST_SHARES) for on in MODELS]
    out.assembly(f".rodata\n{labelled('psid_paces', paces)}")
    out.assembly(labelled("psid_share_lo", [each & 0xFF for each in cycles]))
    out.assembly(labelled("psid_share_hi", [each >> 8 for each in cycles]))
    out.assembly(Path(__file__).with_name("glue.s").read_text("utf-8"))
    for entry in ("psid_init", "psid_play", "psid_share"):
        # As tables, they have one address in every part's version.
        out.table(f"music_{entry}", [JMP, f"<{entry}", f">{entry}"], "CODE")


def _emit_image(image: Image, out: Output) -> None:
    if image.plan.pages is None:
        out.fixed[f"{SEGMENT}_1"] = (image.home, len(image.bytes))
        out.assembly(f'.segment "{SEGMENT}_1"')
    else:
        padding = image.home & 0xFF
        out.movable[SEGMENT] = (image.home - padding, padding + len(image.bytes))
        out.assembly(f'.segment "{SEGMENT}"\n.align $100\n.res {padding}')
    out.assembly(labelled(TUNE, list(map(str, image.bytes))))
    for number, block in enumerate(image.apart, 2):
        out.fixed[f"{SEGMENT}_{number}"] = (block.start, len(block))
        content = image.found.ram[block.start : block.stop].tolist()
        out.assembly(f'.segment "{SEGMENT}_{number}"\n{labelled(f"psid_block{number}", content)}')


def _describe(fitted: Fitted, shares: int, out: Output) -> None:
    image, found = fitted.image, fitted.image.found
    psid, packed_zero_page = found.psid, image.plan.zero_page
    cost = slowest_frame(found, fitted.performance, shares)
    start = max(int(takes[0].cycles[0]) for takes in fitted.performance.values())
    zero_page = (
        f"{packed_zero_page.size} of zero page"
        if packed_zero_page
        else f"{len(image.swapped_in_play)} of zero page swapped at each call"
    )
    out.note(
        f"{psid.title or psid.file}: {len(image.bytes):,} bytes and {zero_page}; "
        f"{calls_a_second(found):.0f} calls a second; at most {sum(cost):,} cycles a frame "
        f"({cost.tune:,} in the tune, {cost.calling} to call it), and {start:,} to start a song"
    )
    if image.plan.pages is None:
        out.note(f"{psid.file} does not play the same when moved, so it stays at ${psid.load:04X}")
    if image.unguarded:
        out.note(f"{psid.file} cannot be kept off voice 3, so it may disturb the effects")
