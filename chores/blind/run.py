"""`doit blind`: small games that were planned before their code, measured beside those plans.

Each folder here holds the files in which its game differs from the hello starter.
"""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import yaml
from c64forge.scaffold.generator.generate import generate
from c64forge.scaffold.names import GAME_FILE

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
PLANS = ROOT / "docs" / "blind-plans"
GAMES = ROOT / "build" / "blind"


def lay_out(name: str) -> Path:
    """Makes the game's project, with its blind plan in game.yaml."""
    game = GAMES / name
    shutil.rmtree(game, ignore_errors=True)
    generate("hello", game)
    shutil.copytree(HERE / name, game, dirs_exist_ok=True)
    plan = yaml.safe_load((PLANS / f"{name}.yaml").read_bytes())["plan"]
    with (game / GAME_FILE).open("a", encoding="utf-8") as file:
        yaml.safe_dump({"plan": plan | {"written": False}}, file, sort_keys=False)
    return game


def measure(words: list[str]) -> bool:
    """Words are games. A plan's miss is a finding, so only a game that cannot be measured fails."""
    names = sorted(file.parent.name for file in HERE.glob(f"*/{GAME_FILE}"))
    if unknown := [word for word in words if word not in names]:
        print(f"No game is named {unknown[0]}. There are {', '.join(names)}.")
        return False
    for name in words or names:
        game = lay_out(name)
        command = [sys.executable, "-m", "doit", "budget"]
        run = subprocess.run(command, cwd=game, capture_output=True, text=True, check=False)
        result = game / "build" / "results" / "budget.json"
        if not result.exists():
            print(f"FAIL {name}:\n{run.stdout}{run.stderr}")
            return False
        for model, row in json.loads(result.read_bytes())["models"].items():
            low, high = row["planned_range"]
            print(
                f"{name:10}{model.upper():5} plan {row['planned_worst']:6,} ({low:6,} to {high:6,})"
                f"  measured {row['worst']:6,}  {row['miss']:+6.1%}"
                f"  {'within' if low <= row['worst'] <= high else 'outside'} the range",
                flush=True,
            )
    return True
