"""Converts other people's tunes and sets them beside VICE's vsid: `doit tunes FOLDER`.

Each tune is built into a small game, which must write to the SID what vsid does, at its tempo.
"""

import os
import shutil
import subprocess
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from c64forge.common.errors import ForgeError
from c64forge.emulator import C64, Event
from c64forge.emulator.models import PAL, Model
from c64forge.tasks.assets.music.psid.header import read_psid
from c64forge.tasks.build.scratch import build_program
from numpy.typing import NDArray

SECONDS = 20
TEMPO_TOLERANCE = 0.005
OPENING = 200  # writes in which either player may have its own, such as clearing the SID
OSCILLATOR3 = 0xD41B  # what it gives depends on the very cycle, which no two players share
WITHOUT_VALUES = np.array([1, 1, 0])
MUSIC = "instrument plain\npattern one\n  @plain A4\ntune only\n  voice 1 one\n"
MAIN = """#include "assets.h"
#include "frame_sync_loop.h"
#include "sid_play_routine_pattern.h"
void main(void)
{
    frame_init();
    music_init();
    music_play(TUNE_ONLY);
    for (;;) { frame_wait(); music_update(); }
}
"""

Writes = NDArray[np.int64]  # a row for each: its cycle, register and value


def writes_of_vsid(tune: Path, folder: Path) -> Writes:
    vsid = shutil.which("vsid", path=str(Path(os.environ.get("X64SC", "")).parent))
    if not vsid:
        raise ForgeError("set X64SC to VICE's x64sc, with vsid beside it")
    dump = folder / "dump.txt"
    options = "-default +logtostdout -console -warp -sounddev dump -soundarg dump.txt -limitcycles"
    command = [vsid, *options.split(), str(SECONDS * PAL.clock_hz), str(tune.resolve())]
    subprocess.run(command, cwd=folder, capture_output=True, check=False)
    numbers = dump.read_text().rpartition("\n")[0].split() if dump.exists() else []
    writes = np.array(numbers, np.int64).reshape(-1, 3)
    writes[:, 0] = writes[:, 0].cumsum()
    return writes


def writes_of_game(tune: Path, folder: Path, model: Model) -> tuple[Writes, str, bool]:
    """With the build's notes, and whether the tune reads the SID's third oscillator."""
    files = {"music.txt": MUSIC, "tune.sid": tune.read_bytes()}
    assets = {"music": {"kind": "music", "file": "music.txt", "psid": "tune.sid"}}
    build = build_program(folder, MAIN, ["sid_play_routine_pattern"], files, assets=assets)
    c64 = C64(build.prg, model, build.symbols, draw=False)
    c64.run_until("music_psid_init")
    c64.trace(sid=True)
    c64.watch(OSCILLATOR3, read=True)
    c64.run(cycles=(SECONDS + 1) * model.clock_hz)
    events = c64.events()
    sid = events[events["kind"] == Event.SID_WRITE]
    notes = " ".join(build.warnings)
    writes = np.column_stack([sid["cycle"], sid["address"] & 0x1F, sid["value"]])
    return writes, notes, bool((events["kind"] == Event.IO_READ).any())


def difference(ours: Writes, theirs: Writes) -> str:
    """Empty if vsid's writes, but for the few of its own driver, are the first of ours."""

    def sounds(writes: Writes) -> bytes:
        return writes[:, 1:].astype(np.uint8).tobytes()

    heard = sounds(ours)
    own = next(
        (n for n in range(min(OPENING, len(theirs) + 1)) if heard.startswith(sounds(theirs[n:]))),
        None,
    )
    if own is None or not len(theirs) or (own == len(theirs) and len(ours)):
        return "other writes"
    times = theirs[own:, 0]
    first, last = len(times) // 10, len(times) - 1  # well after the init routine
    if last < OPENING:
        return ""
    tempo = (times[last] - times[first]) / (ours[last, 0] - ours[first, 0])
    return f"{tempo:.1%} of the tempo" if abs(tempo - 1) > TEMPO_TOLERANCE else ""


def verdict(tune: Path) -> tuple[str, str]:
    with TemporaryDirectory() as name:
        folder = Path(name)
        try:
            model = read_psid(tune.read_bytes(), tune.name).model
            ours, notes, listens = writes_of_game(tune, folder, model)
        except ForgeError as error:
            return "refused", str(error).splitlines()[0]
        if wrong := difference(ours, theirs := writes_of_vsid(tune, folder)):
            if listens and not difference(ours * WITHOUT_VALUES, theirs * WITHOUT_VALUES):
                return "reads the oscillator, same registers", notes
            return "differs", wrong
    return "agrees, unmoved" if "so it stays" in notes else "agrees, moved", notes


def survey(words: list[str]) -> bool:
    if len(words) != 1 or not Path(words[0]).is_dir():
        raise ForgeError("name a folder of .sid files: doit tunes FOLDER")
    verdicts: Counter[str] = Counter()
    for tune in sorted(Path(words[0]).rglob("*.[sS][iI][dD]")):
        outcome, detail = verdict(tune)
        verdicts[outcome] += 1
        print(f"{tune.name}: {outcome}: {detail}", flush=True)
    print(", ".join(f"{count} {outcome}" for outcome, count in verdicts.most_common()))
    return not verdicts["differs"]
