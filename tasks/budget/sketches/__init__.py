"""Compiles a plan's sketches, and times them on the emulator."""

import json
from pathlib import Path

from ....common.cache import cached, digest, file_digest
from ....scaffold.budget.sketches import Sketches, SketchTime
from ....scaffold.generator.starters import BASE
from ...toolchains.tools import CC65, OSCAR64

KEPT_PLANS = 64


def time_sketches(sketches: Sketches) -> list[SketchTime]:
    """One for each of its rules. They are timed again only when something has changed."""

    for tool in (CC65, OSCAR64) if sketches.toolchain == "oscar64" else (CC65,):
        tool.require()

    def timed() -> bytes:
        from .timing import times_of

        return json.dumps(times_of(sketches)).encode()

    files = [*Path(__file__).parent.glob("*.py"), *BASE.glob("src/base/*"), *sketches.headers]
    key = digest(
        [(rule.sketch, rule.assembly, rule.before) for rule in sketches.rules],
        (sketches.declarations, sketches.constants, sketches.toolchain),
        (CC65.identity(), OSCAR64.identity() if sketches.toolchain == "oscar64" else ""),
        sorted(map(file_digest, files)),
    )
    stored = json.loads(cached(".sketches", [key.encode()], timed, KEPT_PLANS))
    return [SketchTime(*row) for row in stored]
