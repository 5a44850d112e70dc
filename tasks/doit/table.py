"""Every task of a game's folder. Nothing that a task needs is imported until it runs."""

from ..folder.game_task import GameTask
from ..options import (
    AUTOPILOT,
    DEBUG,
    JSON,
    MACHINE,
    MODEL,
    NARROWING,
    ONLY,
    PLAY,
    RUNS,
    SECONDS,
    STAGE,
)

TASKS = (
    # Proofs.
    GameTask("shot", "proofs.tasks:shot", "Play the autopilots and save their pictures.", ONLY),
    GameTask(
        "check",
        "proofs.tasks:check",
        "Check the expectations, and that it runs on every machine.",
        ONLY,
    ),
    GameTask(
        "selftest",
        "proofs.tasks:selftest",
        "Prove that the checks catch planted faults.",
        NARROWING,
    ),
    GameTask(
        "stage",
        "proofs.tasks:stage",
        "Play the worst cases and random runs.",
        (RUNS, *ONLY),
    ),
    GameTask(
        "coverage",
        "proofs.tasks:coverage",
        "Show the lines that no run reaches.",
        ONLY,
        skips=False,
    ),
    GameTask("tearcheck", "proofs.tasks:tearcheck", "Prove that no frame is torn.", ONLY),
    GameTask("claims", "proofs.tasks:claims", "Check every store against what is declared.", ONLY),
    GameTask("compare", "proofs.compare:compare", "Compare the cc65 and Oscar64 builds.", ONLY),
    GameTask(
        "profile", "proofs.tasks:profile", "Show cycles by routine.", (STAGE, *ONLY), skips=False
    ),
    GameTask(
        "drive",
        "debug.tasks:drive",
        "Play the steps given.",
        (MODEL, MACHINE, JSON),
        words="steps",
        skips=False,
    ),
    GameTask(
        "debug",
        "debug.tasks:debug",
        "Open the last failure, or any run, in a debugger that runs backwards.",
        DEBUG,
        words="steps",
        skips=False,
        locks=False,
    ),
    GameTask(
        "accept",
        "proofs.tasks:accept",
        "Find routes again; rewrite goldens and pinned checks.",
        NARROWING,
        skips=False,
    ),
    GameTask("report", "report.task:report", "Write build/report.html.", NARROWING, skips=False),
    # The plan.
    GameTask(
        "budget",
        "budget.task:budget",
        "Set the plan beside the measured run.",
        NARROWING,
        skips=False,
    ),
    # Playing and shipping.
    GameTask(
        "play",
        "play.task:play",
        "Play in a window.",
        PLAY,
        skips=False,
        locks=False,
    ),
    GameTask("disk", "disk.task:disk", "Write a plain .d64 disk image."),
    GameTask("release", "release.task:release", "Make and prove a PRG, disk, cartridge and page."),
    # Sound.
    GameTask(
        "listen",
        "sound.listen:listen",
        "Write a WAV of an autopilot's run.",
        (AUTOPILOT, MODEL, SECONDS),
        skips=False,
    ),
)
