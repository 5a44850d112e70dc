"""A game that rests in every sixth NTSC frame must do so there, and on no other machine."""

from ..results.findings import Case, Finding
from ..runtime.playthrough import Run

SPEED = "same speed"
PAL_HZ, FEWEST_TICKS = 50, 24
RESTING_SHARE = 1 / 12  # half way from no frames to every sixth


def _means_to_rest(run: Run) -> bool:
    session = run.session
    rule, build = session.rule, session.program.build
    for module in build.modules if build else ():
        if module.name == "frame_sync_loop":
            return rule.resume is not None and bool(module.options["same_speed"])
    return bool(build) and rule.resume not in (None, *(loop.end for loop in rule.loops))


def speed_cases(run: Run) -> list[Case]:
    model, ticks = run.session.model, run.session.ticks
    if len(ticks) < FEWEST_TICKS or run.crashed or not _means_to_rest(run):
        return []
    rests = sum(tick.rest for tick in ticks)
    is_fast = model.mains_hz > PAL_HZ
    if (rests > RESTING_SHARE * len(ticks)) == is_fast:
        return []
    finding = Finding(
        message=f"the game runs too {'fast' if is_fast else 'slowly'}: "
        f"it takes this machine for {'PAL' if is_fast else 'NTSC'}",
        expected="a rest in every sixth frame" if is_fast else "no rests",
        found=f"{rests:,} in {len(ticks):,} frames",
        frame=ticks[0].last_frame,
        notes=["look at how it tells PAL from NTSC"],
        upsets=True,
    )
    return [run.case(SPEED, [finding])]
