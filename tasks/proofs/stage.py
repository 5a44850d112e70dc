"""The stage proof: named worst cases, seeded random play, and play that coverage steers."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from ...common.documents.reader import shown_path
from ...common.errors import ForgeError
from ...common.files import remove_output
from ...emulator.models import model_named
from ..expectations.reader import Expectations, read_expectations
from ..results.findings import Case, Finding, Result, unjudged
from ..runtime.expressions.readout import readout
from ..runtime.figures import figure_lines, figures, play_frames
from ..runtime.parallel import each
from ..runtime.playthrough import Run, Subject
from ..runtime.random_play import random_playthrough, random_runs, random_steps
from ..runtime.recording import save_steps
from ..runtime.sections import RandomPlay, Stage
from .check import Seat, Trial, add_checks, cases_of, hold_all
from .checks.judge import Judge, PlayFrames
from .costs import over_limit
from .steering import NAME as STEERED
from .steering import replayable, steer

UNASKED_RUNS = 1  # the length of steered play, where there is no random section


class StageJudge(PlayFrames, Judge):
    """A stage must bring about its worst case, and keep within its limit."""

    def __init__(self, stage: Stage, subject: Subject) -> None:
        super().__init__(subject.vocabulary, stage.reaches)
        self.stage = stage

    def finding(self, run: Run) -> Finding | None:
        if not self.watched:
            finding = self.nothing_watched()
            finding.notes = readout(run.session.scope, self.when).lines if self.when else []
            return finding
        self.detail = f"reached in {len(self.watched):,} frames"
        return over_limit(run, play_frames(run.session.ticks), self.stage.max_worst)


class Played(NamedTuple):
    """What is kept of a run. Hundreds of machines would not fit in memory."""

    model: str
    cases: list[Case]
    figures: dict[str, Any]


def _stage_trials(name: str, subject: Subject, always: Expectations) -> list[Trial]:
    stage = subject.sections.stages[name]
    own = read_expectations(subject.root / stage.expect) if stage.expect else Expectations()
    invariants = replace(always, invariants=always.invariants | own.invariants)
    trials = [Trial(playthrough, invariants) for playthrough in subject.staged(name)]
    add_checks(trials, own)
    for trial in trials:
        trial.seats.append(Seat(f"stage {name}", StageJudge(stage, trial.playthrough.subject)))
    return trials


class RandomRuns:
    def __init__(self, subject: Subject, play: RandomPlay, always: Expectations, out: Path) -> None:
        self.subject = subject
        self.play = play
        self.always = always
        self.folder = out / "replays"
        self.runs = random_runs(subject, play)

    def trial(self, seed: int, model: str) -> Trial:
        return Trial(random_playthrough(self.subject, self.play, seed, model), self.always)

    def steps(self, seed: int, model: str) -> list[str]:
        return [step.typed for step in random_steps(self.play, seed, model)]

    def save_worst(self, seed: int, model: str) -> str:
        path = self.folder / f"worst-{model}.txt"
        save_steps(path, self.steps(seed, model))
        return f"doit drive --model {model} replay:{shown_path(path)}"

    def run(self, seeded: tuple[int, str]) -> Played:
        seed, model = seeded
        trial = self.trial(seed, model).hold()
        findings = replayable(
            trial, self.steps(seed, model), self.folder / f"seed-{seed}-{model}.txt"
        )
        entry = figures([trial.run]) | {"seed": seed}
        return Played(model, [trial.run.case("random play", findings)], entry)

    def conclude(self, played: Sequence[Played], result: Result) -> None:
        result.more["random"] = models = _joined(played)
        for model, entry in models.items():
            entry["runs"] = self.play.runs
            entry["replay"] = self.save_worst(entry["seed"], model)
            result.summary += figure_lines({model: entry}, f"{self.play.runs} random runs, ")
            result.summary.append(f"  the worst is seed {entry['seed']}: {entry['replay']}")
            if not entry["play_frames"]:
                why = f"no random run had a play frame; see random.start ({self.play.where})"
                result.cases.append(Case("random play", model, findings=[unjudged(why)]))


def _joined(played: Sequence[Played]) -> dict[str, dict[str, Any]]:
    """By model: the slowest run's figures, with the counts of all and their median typical."""
    models = {}
    for model in dict.fromkeys(one.model for one in played):
        entries = [one.figures for one in played if one.model == model]
        sums = {
            key: sum(e[key] for e in entries) for key in ("frames", "cycles", "play_frames", "late")
        }
        typical = sorted(entry["typical"] for entry in entries)[len(entries) // 2]
        models[model] = max(entries, key=lambda entry: entry["worst"]) | sums | {"typical": typical}
    return models


def _steer_all(
    subject: Subject, play: RandomPlay, always: Expectations, folder: Path, result: Result
) -> None:
    """As long as the random runs together, shared among the autopilots."""
    playthroughs = subject.playthroughs()
    seconds = play.runs * play.seconds * len(subject.models) / len(playthroughs)
    steered = subject.each(
        lambda one: steer(
            one, play, always, int(seconds * model_named(one.model).mains_hz), folder
        ),
        playthroughs,
        STEERED,
    )
    result.cases += [one.case for one in steered]
    result.more["steered"] = entry = {
        "frames": sum(one.frames for one in steered),
        "finds": sum(one.finds for one in steered),
        "turns": max(one.turns for one in steered),
    }
    result.summary.append(
        f"{STEERED}: {entry['frames']:,} frames; {entry['finds']} bursts reached code that their "
        "autopilot does not"
    )


def stage(subject: Subject, always: Expectations, out: Path, runs: int | None = None) -> Result:
    """`always` gives the invariants."""
    names, play = list(subject.sections.stages), subject.sections.random
    is_seeded = play is not None or runs is not None
    play = play or RandomPlay(runs=UNASKED_RUNS)
    play = play if runs is None else replace(play, runs=runs)
    if subject.autopilot:
        names, is_seeded = [], False
    if not names and not play.runs:
        raise ForgeError("there are no stages and no random runs, so there is nothing to play")
    randoms = RandomRuns(subject, play, always, out) if is_seeded and play.runs else None
    if randoms:
        randoms.trial(*randoms.runs[0])  # so that a mistake in it shows before anything runs
    staged = each(lambda name: _stage_trials(name, subject, always), names, "building")
    hold_all(subject, [trial for trials in staged for trial in trials], "stages")
    result = Result("stage", more={"stages": {}})
    played = []
    for name, trials in zip(names, staged, strict=True):
        own = [Played(t.playthrough.model, [], figures([t.minutes.tally])) for t in trials]
        played += own
        result.cases += [c for c in cases_of(trials) if c.judged or c.name not in always.invariants]
        result.more["stages"][name] = _joined(own)
        result.summary += figure_lines(_joined(own), f"{name}, ")
    for stale in [*out.glob("replays/seed-*.txt"), *out.glob("replays/steered-*.txt")]:
        remove_output(stale)
    if randoms:
        own = subject.each(randoms.run, randoms.runs, "random runs")
        played += own
        result.cases += [case for one in own for case in one.cases]
        randoms.conclude(own, result)
    if play.runs:
        _steer_all(subject, play, always, out / "replays", result)
    result.models = _joined(played)
    return result
