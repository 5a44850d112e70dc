"""The tearcheck proof: no frame of a scrolling game is torn."""

from itertools import groupby
from typing import NamedTuple

from ...common.documents.shape import unknown
from ..project.shapes import Span
from ..results.findings import Box, Case, Finding, Result, unjudged
from ..runtime.display import Reel
from ..runtime.figures import Tally, figures_by_model
from ..runtime.playthrough import Playthrough, Run, Subject
from ..runtime.replay import Culprit, inspect_frame
from ..runtime.sections import Tearcheck
from ..runtime.session import Records, Session
from ..runtime.timing import Tick
from .checks.judge import PlayFrames
from .tears.band import Band
from .tears.glyphs import Glyphs, content
from .tears.splits import DISPLAY, ColourSplits, panel_tears
from .tears.still import StillBand
from .tears.tear import BACKGROUNDS, FINE_SCROLL, KINDS, Tear

NAME = "tearcheck"
FEW_CUTS = 10  # and a tenth of the frames: any more are no changes of scene


def panels(settings: Tearcheck) -> list[Span]:
    """By default all lines clear of the bands, by the gap that a split needs."""
    if settings.panel is not None:
        return settings.panel
    gap = 8 if settings.scroll in ("horizontal", "none") else 16
    clear = [
        line
        for line in range(DISPLAY.first, DISPLAY.last + 1)
        if all(not band.first - gap <= line <= band.last + gap for band in settings.lines)
    ]
    runs = (
        [line for _, line in run] for _, run in groupby(enumerate(clear), lambda p: p[1] - p[0])
    )
    return [Span(run[0], run[-1]) for run in runs]


class Watched(NamedTuple):
    tally: Tally
    autopilot: Case
    case: Case
    judged: int  # frames
    moving: int
    torn: list[int]


class TearWatch(PlayFrames, Reel):
    def __init__(self, playthrough: Playthrough, settings: Tearcheck) -> None:
        PlayFrames.__init__(self, playthrough.subject.vocabulary, settings.when)
        self.playthrough = playthrough
        self.bands = [Band(span, settings) for span in settings.lines]
        still = settings.scroll == "none"
        self.stills = [StillBand(span, settings) for span in settings.lines if still]
        self.panels = panels(settings)
        self.splits = ColourSplits([*settings.lines, *self.panels])
        self.shakes: list[Tear] = []
        self.glyphs: dict[Span, Glyphs] = {}
        self.glyphs_read = -1
        self.tears: list[Tear] = []
        self.cuts: list[int] = []
        self.judged = self.moving = 0

    def on_start(self, session: Session) -> None:
        PlayFrames.on_start(self, session)
        Reel.on_start(self, session)
        session.c64.watch(BACKGROUNDS.start, len(BACKGROUNDS), write=True)

    def on_play(self, session: Session, tick: Tick) -> None:
        """Character sets seldom change, so they are read at the start of play and once a reel."""
        if len(self.watched) < 4 or session.frame - self.glyphs_read > self.FRAMES:
            self.glyphs_read, lines = session.frame, session.c64.screen.lines
            for span in (*(band.span for band in self.bands), *self.panels):
                self.glyphs[span] = Glyphs.on(session, lines[(span.first + span.last) // 2])

    def on_frame(self, session: Session) -> None:
        Reel.on_frame(self, session)
        for still in self.stills:
            still.note_frame(session)

    def on_events(self, session: Session, events: Records) -> None:
        for still in self.stills:
            still.note_writes(session, events)
        self.splits.note_writes(session, events)

    def on_reel(self, frames: Records, first: int) -> None:
        if not self.watched or self.watched[-1].last_frame < first:
            return
        self.splits.note_frames(frames, first)
        for band in self.bands:
            glyphs = self.glyphs[band.span]
            band.examine(frames, first, glyphs, content(frames, glyphs))
        for panel in self.panels:
            self.shakes += panel_tears(frames, first, panel, content(frames, self.glyphs[panel]))

    def watch(self) -> Run:
        run = self.playthrough.play([self], timed=False)
        self.wind()
        frames = self.video_frames(run.session)
        # The first pictures of play still show what came before it.
        frames = {frame for frame in frames if frame - 1 in frames and frame - 2 in frames}
        frames.discard(self.last_frame + 1)  # still being drawn
        self.judged = len(frames)
        self.cuts = sorted(frames & {frame for band in self.bands for frame in band.cuts})
        self.moving = len(frames & {frame for band in self.bands for frame in band.moving})
        tears = [*(tear for band in self.bands for tear in band.tears()), *self.shakes]
        tears += [tear for still in self.stills for tear in still.tears()]
        tears = sorted([*tears, *self.splits.tears()], key=lambda t: (t.frame, KINDS.index(t.kind)))
        for frame, (tear, *_) in groupby(tears, key=lambda tear: tear.frame):
            if frame in frames and not (self.tears and _is_aftermath(tear, self.tears[-1])):
                self.tears.append(tear)
        return run

    def verdict(self) -> Watched:
        run = self.watch()
        detail = f"{self.judged:,} frames judged, {self.moving:,} of them moving"
        case, torn = run.case(NAME, self.findings(run), detail), [tear.frame for tear in self.tears]
        return Watched(Tally.of(run), run.autopilot_case(), case, self.judged, self.moving, torn)

    def findings(self, run: Run) -> list[Finding]:
        """The first tear of each kind, explained."""
        findings = []
        for kind in dict.fromkeys(tear.kind for tear in self.tears):
            tear, *more = (tear for tear in self.tears if tear.kind == kind)
            finding = Finding(
                message=f"frame {tear.frame} is torn at raster line {tear.line}: {kind}",
                expected=tear.expected,
                found=tear.found,
                frame=tear.frame,
                line=tear.line,
                boxes=[Box.of_lines(run.session.model, *tear.lines)],
            )
            inspect_frame(self.playthrough, finding, tear.culprit)
            if more:
                others = ", ".join(str(other.frame) for other in more[:8])
                finding.notes.append(
                    f"so are {len(more):,} more frames: {others}" + ", ..." * (len(more) > 8)
                )
            findings.append(finding)
        if len(self.cuts) > max(FEW_CUTS, self.judged // FEW_CUTS):
            finding = Finding(
                message=f"{len(self.cuts):,} frames, the first {self.cuts[0]}, cannot be followed",
                expected="the picture before, moved within speed",
                found="a new one; if that is right, raise speed or list what moves under ignore",
                frame=self.cuts[0],
            )
            inspect_frame(self.playthrough, finding, Culprit([]))
            findings.append(finding)
        return findings


def _is_aftermath(tear: Tear, before: Tear) -> bool:
    """The frame after a torn one jumps back into place."""
    if before.frame != tear.frame - 1:
        return False
    return before.swing * tear.swing < 0 if before.kind == tear.kind else tear.kind != FINE_SCROLL


def tearcheck(subject: Subject, settings: Tearcheck) -> Result:
    playthroughs = subject.playthroughs(subject.chosen(settings.autopilot))
    for stage in [] if subject.autopilot else settings.stages:
        if stage.value not in subject.sections.stages:
            raise stage.where.error(unknown("stage", stage.value, subject.sections.stages))
        playthroughs += subject.staged(stage.value)
    watches = [TearWatch(playthrough, settings) for playthrough in playthroughs]
    watched = subject.each(TearWatch.verdict, watches)
    result = Result(NAME, [one.autopilot for one in watched if not one.autopilot.passed])
    result.cases += [one.case for one in watched]
    result.models = figures_by_model(one.tally for one in watched)
    for model, entry in result.models.items():
        own = [one for one in watched if one.tally.model == model]
        entry["judged"] = sum(one.judged for one in own)
        entry["moving"] = sum(one.moving for one in own)
        entry["torn"] = {one.tally.name: one.torn for one in own}
        torn = sum(len(one.torn) for one in own)
        result.summary.append(
            f"{model:4}  {entry['judged']:,} frames judged, {entry['moving']:,} moving, "
            f"{torn:,} torn"
        )
        if not entry["moving"]:
            why = f"the playfield never moved ({settings.where}); check scroll and lines"
            result.cases.append(Case(NAME, model, findings=[unjudged(why)]))
    return result
