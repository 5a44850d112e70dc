"""Every task of a game's folder. Nothing that a task needs is imported until it runs."""

from typing import NamedTuple

from ..play.options import OPTIONS as PLAY_OPTIONS


class Option(NamedTuple):
    """`--name VALUE`, passed as a keyword argument. A default of False makes it a switch."""

    name: str
    default: str | int | bool
    help: str


class GameTask(NamedTuple):
    """Calls `function(build, **options)`, which returns False to fail."""

    name: str
    function: str  # "module:name" within c64forge.tasks
    doc: str
    options: tuple[Option, ...] = ()
    words: str = ""  # the keyword argument that takes the rest of the command line
    skips: bool = True  # when it has passed and nothing has changed since
    locks: bool = True  # keeps other runs out of build/ meanwhile


TASKS = (
    # Proofs.
    GameTask("shot", "proofs.tasks:shot", "Play the autopilots and save their pictures."),
    GameTask("check", "proofs.tasks:check", "Check the expectations on PAL and NTSC."),
    GameTask("selftest", "proofs.tasks:selftest", "Prove that the checks catch planted faults."),
    GameTask(
        "stage",
        "proofs.tasks:stage",
        "Play the worst cases and random runs.",
        (Option("runs", -1, "random runs on each model"),),
    ),
    GameTask("tearcheck", "proofs.tasks:tearcheck", "Prove that no frame is torn."),
    GameTask("claims", "proofs.tasks:claims", "Check every store against what is declared."),
    GameTask("compare", "proofs.compare:compare", "Compare the cc65 and Oscar64 builds."),
    GameTask("profile", "proofs.tasks:profile", "Show cycles by routine.", skips=False),
    GameTask(
        "drive",
        "proofs.tasks:drive",
        "Play the steps given.",
        (Option("model", "pal", "pal or ntsc"),),
        words="steps",
        skips=False,
    ),
    GameTask(
        "accept",
        "proofs.tasks:accept",
        "Find routes again; rewrite goldens and pinned checks.",
        skips=False,
    ),
    GameTask("report", "report.task:report", "Write build/report.html.", skips=False),
    # The plan.
    GameTask("budget", "budget.task:budget", "Set the plan beside the measured run.", skips=False),
    # Playing and shipping.
    GameTask(
        "play",
        "play.task:play",
        "Play in a window.",
        options=tuple(map(Option._make, PLAY_OPTIONS)),
        skips=False,
        locks=False,
    ),
    GameTask("disk", "disk.task:disk", "Write a .d64 disk image."),
    # Sound.
    GameTask(
        "listen",
        "sound.listen:listen",
        "Write a WAV of an autopilot's run.",
        (
            Option("autopilot", "", "Which one to play. The default is the first."),
            Option("model", "pal", "pal or ntsc."),
            Option("seconds", 0, "Stop after this long. The default is the whole run."),
        ),
        skips=False,
    ),
)
