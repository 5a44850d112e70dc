"""Plays a game's autopilots on one of its released forms."""

from dataclasses import replace

from ...common.documents import Placed
from ...common.errors import ForgeError
from ...emulator.models import model_named
from ..expectations.reader import Expectations
from ..proofs.check import Trial, cases_of, hold_all
from ..results.findings import Case, Finding
from ..runtime.autopilot.steps import Step
from ..runtime.parallel import each
from ..runtime.playthrough import Playthrough, Subject
from .shipped import Shipped


def _on_own_medium(playthrough: Playthrough, plain_disk: str) -> Playthrough | None:
    """The form itself stands in for a blank disk, or for the game's own. No other can be put in."""

    def is_own(step: Step) -> bool:
        return step.argument is None or step.argument.name == plain_disk

    if not all(is_own(step) for step in playthrough.script if step.verb == "disk"):
        return None
    return replace(playthrough, script=[step for step in playthrough.script if step.verb != "disk"])


def prove(
    form: str, shipped: Shipped, game: Subject, expectations: Expectations, only: list[Placed[str]]
) -> list[Case]:
    """Its autopilots must get to their end with no late frame, memory error or broken invariant,
    on PAL and NTSC. On the game's other models it must start."""
    subject = replace(game, program=shipped, debug_command=f"{game.debug_command} --form {form}")
    playthroughs = subject.playthroughs(subject.chosen(only))
    if shipped.has_medium:
        plain_disk = shipped.build.file(".d64").name
        fitting = (_on_own_medium(playthrough, plain_disk) for playthrough in playthroughs)
        playthroughs = [playthrough for playthrough in fitting if playthrough]

    def starts(model: str) -> Case:
        try:
            shipped.started(model)
        except ForgeError as error:
            return Case(f"{form} starts", model, findings=[Finding(message=str(error))])
        return Case(f"{form} starts", model, detail=f"in {shipped.seconds[model]:.1f} s")

    cases = each(starts, [model_named(model).name for model in game.every_model], "starting")
    if not playthroughs:
        why = "every autopilot puts in a disk of its own, so none can be played on it"
        return [*cases, Case(form, game.models[0], findings=[Finding(message=why)])]
    if not all(case.passed for case in cases):
        return cases
    trials = [Trial(playthrough, expectations) for playthrough in playthroughs]
    allows_late = any(getattr(check, "max_late", 0) for check in expectations.checks)
    for trial in trials:
        trial.judges_lateness = not allows_late
    played = cases_of(hold_all(subject, trials))
    return cases + [replace(case, name=f"{form}: {case.name}") for case in played]
