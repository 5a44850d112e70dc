"""What the commands for a bare PRG share: their options, and the subject that these describe."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from ...emulator.models import MODELS
from ...emulator.symbols import Symbols
from ...scaffold.documents import Placed, Where
from .autopilot.steps import parse_steps
from .playthrough import Subject
from .program import Program
from .sections import Frames, ProofSections

LABEL_SUFFIXES = (".lbl", ".vs", ".sym")
MAX_PRG_BYTES = 0x10002


def add_program_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("prg", type=Path, help="the program")
    parser.add_argument("steps", nargs="*", help='autopilot steps: "until:PRESS FIRE" tap:fire ...')
    parser.add_argument(
        "--labels", type=Path, help="a label file; by default the PRG's .lbl or .vs"
    )
    parser.add_argument("--model", type=str.lower, choices=MODELS, help="run this model only")
    parser.add_argument("--wait", metavar="LABEL", help="where the program waits for a frame")
    parser.add_argument("--playing", metavar="CONDITION", help="true during play")
    parser.add_argument("--roms", type=Path, metavar="DIR", help="a folder of Commodore's ROMs")
    parser.add_argument(
        "--out", type=Path, metavar="DIR", help="a folder for results and marked pictures"
    )


def bare_subject(args: Namespace, awaits_verdict: bool = False) -> Subject:
    with args.prg.open("rb") as file:
        prg = file.read(MAX_PRG_BYTES + 1)
    beside = (args.prg.with_suffix(suffix) for suffix in LABEL_SUFFIXES)
    labels = args.labels or next((path for path in beside if path.is_file()), None)
    program = Program(prg, Symbols.read(labels) if labels else None, args.roms)
    frames = Frames(
        wait=Placed(args.wait, Where("--wait")) if args.wait else None,
        playing=Placed(args.playing, Where("--playing")) if args.playing else None,
    )
    autopilot = {"main": parse_steps(args.steps)} if args.steps else {}
    sections = ProofSections(autopilot=autopilot, frames=frames)
    models = [args.model] if args.model else list(MODELS)
    return Subject(program, sections, models=models, awaits_verdict=awaits_verdict)
