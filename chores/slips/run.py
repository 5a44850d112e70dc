"""Plants each slip in a fresh game, and says which proof catches it."""

import json
import re
import shutil
import subprocess
import sys
from collections import Counter, defaultdict
from pathlib import Path
from typing import Any, NamedTuple

import yaml
from c64forge.common.documents.shape import unknown
from c64forge.common.errors import ForgeError

GAMES = Path(__file__).parents[2] / "build" / "slips"
SETS = ("first", "second")
PROOFS = ("check", "stage", "tearcheck", "claims")
VERDICTS = NAMED, SYMPTOM, MISSED, HARMLESS = "named", "symptom", "missed", "harmless"
# All else is a symptom: a route, a golden picture or an expectation of the game's no longer fits.
DIAGNOSES = re.compile(r"(^|, )(memory|same speed): |\bis late\b|\bcrashed\b|\bhangs\b|\bjammed\b")


class Slip(NamedTuple):
    starter: str
    file: str
    kind: str
    mistake: str
    find: str
    replace: str
    harmless: str = ""  # why it is no memory error, and how it was seen to do no harm


def read_set(name: str) -> dict[str, Slip]:
    listed = yaml.safe_load(Path(__file__).with_name(f"{name}.yaml").read_bytes())
    return {name: Slip(**fields) for name, fields in listed.items()}


def edited(source: str, slip: Slip) -> str:
    """Blanks within `find` stand for any, so that a slip outlasts a change of layout."""
    pattern = r"\s+".join(map(re.escape, slip.find.split()))
    result, count = re.subn(pattern, lambda _: slip.replace.strip(), source)
    if count != 1:
        raise ForgeError(f"{slip.find!r} occurs {count} times in {slip.starter}'s {slip.file}")
    return result


def _run(folder: Path, program: str, *words: str) -> subprocess.CompletedProcess[str]:
    command = [str(Path(sys.executable).with_name(program)), *words]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)


def plant(name: str, slip: Slip) -> Path:
    game = GAMES / name
    shutil.rmtree(game, ignore_errors=True)
    GAMES.mkdir(parents=True, exist_ok=True)
    _run(
        GAMES, "new-project", slip.starter, name, "--title", "SLIP", "--no-check"
    ).check_returncode()
    (file,) = game.glob(slip.file)
    file.write_text(edited(file.read_text(), slip))
    return game


def cause_told(results: dict[str, Any]) -> tuple[str, str]:
    """How well a failed proof tells what is wrong, and the case that does."""
    failed = [
        (case["name"], finding["message"])
        for case in results["cases"]
        for finding in case["findings"]
    ]
    for case, message in failed:
        if DIAGNOSES.search(f"{case}: {message}"):
            return NAMED, case
    return SYMPTOM, results["causes"][0]["name"]


def prove(game: Path) -> tuple[str, str]:
    """Runs the proofs of the game's own CI, up to the first that fails."""
    (workflow,) = game.glob(".github/workflows/*")
    for proof in filter(workflow.read_text().split().__contains__, PROOFS):
        done = _run(game, "doit", proof)
        (log := game / f"{proof}.log").write_text(done.stdout + done.stderr)
        if done.returncode:
            results = game / "build" / "results" / f"{proof}.json"
            if not results.exists():
                raise ForgeError(f"{game.name} was never judged: see {log}")
            verdict, case = cause_told(json.loads(results.read_bytes()))
            return verdict, f"{proof}: {case}"
    return MISSED, ""


def print_tally(title: str, tally: dict[str, Counter[str]]) -> None:
    print(f"\n{title:18}" + "".join(f"{verdict:>9}" for verdict in VERDICTS))
    for kind, counts in {**tally, "all": sum(tally.values(), Counter[str]())}.items():
        print(f"{kind:18}" + "".join(f"{counts[verdict]:9}" for verdict in VERDICTS))


def slips(names: list[str]) -> None:
    """A name is that of a slip, or of a whole set."""
    sets = {title: read_set(title) for title in SETS}
    known = [*sets, *(name for listed in sets.values() for name in listed)]
    for name in names:
        if name not in known:
            raise ForgeError(unknown("slip", name, known))
    tallies: dict[str, dict[str, Counter[str]]] = defaultdict(lambda: defaultdict(Counter))
    stale = []
    for title, listed in sets.items():
        for name, slip in listed.items():
            if names and not {title, name} & set(names):
                continue
            try:
                verdict, case = prove(plant(name, slip))
            except ForgeError as error:
                stale.append(f"{name}: {error}")
                continue
            if verdict == MISSED and slip.harmless:
                verdict = HARMLESS
            tallies[title][slip.kind][verdict] += 1
            print(f"{name:26}{slip.starter:12}{verdict:9}{case}".rstrip(), flush=True)
    for title, tally in tallies.items():
        print_tally(title, tally)
    if stale:
        raise ForgeError("\n".join(stale))
