"""selftest, stage, accept and drive, on whole projects."""

import json
import re

import pytest
from c64forge.common.errors import ForgeError
from c64forge.tasks.build import build_project
from c64forge.tasks.cli import main
from c64forge.tasks.debug.tasks import drive
from c64forge.tasks.project import load_project
from c64forge.tasks.proofs import tasks
from support.proofs import START, walker_project

EXPECT = """
checks:
  - {name: score, type: value, of: "digits(score, 3)", equals: coins * 10}
  - {name: won, type: verdict}
invariants:
  healthy: health <= 9
"""


def edit(find, replace):
    return {"edits": [{"file": "src/main.c", "find": find, "replace": replace}]}


def stored(build, task):
    return json.loads((build.folder / f"results/{task}.json").read_text())


def test_selftest_wants_each_mutant_caught_by_the_check_it_names(tmp_path):
    double = edit("++score[1];", "score[1] += 2;")
    mutations = {
        "double": double | {"caught_by": "score"},
        "misnamed": double | {"caught_by": "won"},
        "slow": edit("air, fault,", "air, fault = SLOW,") | {"caught_by": "late"},
        "crashes first": edit("air, fault,", "air, fault = JAM,") | {"caught_by": "won"},
    }
    build = walker_project(tmp_path, EXPECT, mutations=mutations)
    assert not tasks.selftest(build)
    assert [case["passed"] for case in stored(build, "selftest")["cases"]] == [
        True,
        False,
        True,
        False,
    ]


def test_a_check_that_always_fails_catches_nothing(tmp_path):
    mutations = {"any": edit("health = 9", "health = 8") | {"caught_by": "never"}}
    build = walker_project(
        tmp_path, "checks: [{name: never, type: value, of: 0}]", mutations=mutations
    )
    assert not tasks.selftest(build)


def test_a_mutant_that_does_not_build_is_an_error(tmp_path):
    mutations = {"typo": edit("++coins;", "++coin;") | {"caught_by": "score"}}
    with pytest.raises(ForgeError, match=r"game.yaml:\d+: the mutant 'typo' does not build"):
        tasks.selftest(walker_project(tmp_path, EXPECT, mutations=mutations))


def test_a_stage_must_be_reached_and_on_time(tmp_path):
    steps = [*START, "hold:right*30"]
    stages = {
        "fine": {"autopilot": steps, "reaches": "coins == 1", "max_worst": 2000},
        "unreached": {"autopilot": steps, "reaches": "coins == 7"},
        "costly": {"autopilot": steps, "max_worst": {"ntsc": 100}},
        "slow": {"autopilot": steps, **edit("air, fault,", "air, fault = SLOW,")},
    }
    build = walker_project(tmp_path, EXPECT, stages=stages)
    assert not tasks.stage(build)
    failed = {(c["run"], c["model"]) for c in stored(build, "stage")["cases"] if not c["passed"]}
    both = {(name, model) for name in ("unreached", "slow") for model in ("pal", "ntsc")}
    assert failed == both | {("costly", "ntsc")}


def test_random_play_saves_the_input_that_replays_a_failure(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    play = {"start": START, "runs": 2, "seconds": 3, "moves": ["right", "right+fire", "left"]}
    build = walker_project(tmp_path, "invariants: {near: x < 70}", random=play)
    assert not tasks.stage(build)
    result = stored(build, "stage")
    case = next(case for case in result["cases"] if not case["passed"])
    replay = case["findings"][0]["notes"][-1].split()[-1]
    capsys.readouterr()
    assert drive(build, [replay, "peek:max(x, 0) > 0"], case["model"])
    assert "drove" in capsys.readouterr().out
    worst = result["random"]["pal"]
    words = [
        str(build.prg),
        worst["replay"].split()[-1],
        "--playing",
        "state == 1",
        "--model",
        "pal",
    ]
    assert main(["profile", *words, "--out", "again"]) == 0
    again = json.loads((tmp_path / "again/results/profile.json").read_text())["models"]["pal"]
    assert (again["worst"], again["worst_frame"]) == (worst["worst"], worst["worst_frame"])


def test_accept_is_the_one_step_back_after_a_level_is_edited(tmp_path):
    route = {"name": "level", "until": "state == WON", "progress": "x", "avoid": "state == LOST"}
    autopilot = [*START, {"route": route | {"moves": ["right", "right+fire", "left"], "frames": 4}}]
    expect = (
        "checks:\r\n"
        "  - {type: golden, file: golden/end.png}\r\n"
        "  - {type: text, row: 1, col: 0, text: SCORE 000, pinned: yes}  # é\r\n"
        "  - {type: value, of: coins, equals: 0, pinned: yes}\r\n"
        "  - {name: rule, type: value, of: health, equals: 9}\r\n"
    )
    build = walker_project(tmp_path, expect, autopilot=autopilot)
    assert not tasks.check(build)
    assert tasks.accept(build)
    pinned = expect.replace("SCORE 000", '"SCORE 040"').replace("equals: 0", "equals: 4")
    assert (tmp_path / "expect.yaml").read_bytes() == pinned.encode()

    def rebuilt(old, new):
        source = tmp_path / "src/main.c"
        source.write_text(source.read_text().replace(old, new))
        return build_project(load_project(tmp_path))

    build = rebuilt("PIT 120\n", "PIT 180\n")
    assert not tasks.check(build)
    assert tasks.accept(build)
    build = rebuilt("AT(0xD027) = 7", "AT(0xD027) = 3")
    assert not tasks.check(build)
    assert tasks.accept(build)
    assert not tasks.accept(rebuilt("health = 9", "health = 8"))


def test_drive_prints_peeks_and_text_and_saves_a_shot(walker, tmp_path, capsys):
    steps = [*START, "hold:right*13", "peek:coins,d027", "print", f"shot:{tmp_path / 'a.png'}"]
    assert main(["drive", str(walker.prg), *steps]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert lines[:2] == ["peek coins: 1", f"peek d027: {0xF7}"]
    assert f"|{'SCORE 010':40}|" in lines
    assert (tmp_path / "a.png").exists()
    assert main(["drive", str(walker.prg), "limit:20", "until:GAME OVER"]) == 1
    assert main(["drive", str(walker.prg), "wiat:1"]) == 2


def test_typing_reaches_a_program_that_reads_the_kernal(tmp_path, capsys):
    from c64forge.emulator.assembler import assemble

    echo = "* = $0801\n.byte $0b, $08, 10, 0, $9e, $32, $30, $36, $31, 0, 0, 0\n"
    echo += "get: jsr $ffe4\nbeq get\njsr $ffd2\njmp get\n"
    (tmp_path / "echo.prg").write_bytes(assemble(echo)[0])
    steps = ["type:Hello, 64!", "key:a", "until:A", "print"]
    assert main(["drive", str(tmp_path / "echo.prg"), *steps]) == 0
    assert "HELLO, 64!" in capsys.readouterr().out


def test_a_failed_search_leaves_its_best_attempt_and_a_picture(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    route = {"name": "level", "until": "state == WON", "progress": "x", "avoid": "state == LOST"}
    build = walker_project(tmp_path, autopilot=[*START, {"route": route | {"moves": ["right"]}}])
    with pytest.raises(ForgeError, match="see build/shots/route-level-pal") as failure:
        tasks.accept(build)
    reached = re.search(r"got as far as (\d+)", str(failure.value))[1]
    assert (tmp_path / "build/shots/route-level-pal.png").exists()
    assert drive(build, ["replay:build/replays/route-level-pal.txt", "peek:x"])
    assert f"peek x: {reached}\n" in capsys.readouterr().out


def test_a_stages_lost_route_does_not_keep_accept_from_the_goldens(tmp_path):
    route = {"name": "level", "until": "state == WON", "progress": "x", "avoid": "state == LOST"}
    stages = {"far": {"autopilot": [*START, {"route": route | {"moves": ["right"]}}]}}
    expect = "checks: [{type: golden, file: golden/end.png}]"
    build = walker_project(tmp_path, expect, autopilot=[*START, "wait:9"], stages=stages)
    with pytest.raises(ForgeError, match="no route level"):
        tasks.accept(build)
    assert tasks.check(build)
