import json
import random
import re
import subprocess
import sys
from pathlib import Path

import pytest
from c64forge.scaffold.budget.cli import main
from c64forge.scaffold.generator.starters import starter_named

MANUAL = Path(__file__).parents[3] / "docs" / "planning.md"
RULES = "  rules: [{name: dig, cycles: 90, count: 9, until_line: 100}]"


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def command(*arguments, plan=None):
        if plan is not None:
            Path("plan.yaml").write_bytes(plan.encode())
            arguments = ("--plan", "plan.yaml", *arguments)
        code = main(arguments)
        printed = capsys.readouterr()
        if "--json" in arguments and code < 2:
            return code, json.loads(printed.out)
        return code, printed.out + printed.err

    return command


def own(entries, techniques="[]", sprites=0):
    details = f"written: yes, rules: [], sprites: {sprites}, entries: {entries}"
    return f"techniques: {techniques}\nplan: {{{details}}}"


def line(found, name):
    return next(row for row in found["models"]["pal"]["lines"] if row["name"] == name)


def test_work_within_the_border_loses_nothing_and_a_whole_picture_loses_25_badlines(run):
    short = run("--json", plan=own("{job: 3000}"))[1]["models"]
    assert (short["pal"]["badlines"], short["ntsc"]["badlines"]) == (0, 0)
    long = run("--json", plan=own("{job: 18600}"))[1]["models"]["pal"]
    assert long["badlines"] == 25 * 43


@pytest.mark.parametrize(
    ("cycles", "verdicts", "code"),
    [
        (6000, "fits fits", 0),
        (9800, "fits tight", 0),
        (15_500, "tight tight", 0),
        (17_500, "tight over", 1),
    ],
)
def test_verdicts_and_exit_codes(run, cycles, verdicts, code):
    exit_code, found = run("--json", plan=own(f"{{job: {cycles}}}"))
    assert " ".join(model["verdict"] for model in found["models"].values()) == verdicts
    assert exit_code == code


def test_counts_slices_and_phases(run):
    entry = "{cars: {worst: 100, counts: cars, per_item: 60, per_pair: 10}}"
    for use, cycles in (("cars*6", 40 + 360 + 150), ("{name: cars, count: 6, slices: 2}", 275)):
        assert line(run("--json", plan=own(entry, f"[{use}]"))[1], "cars")["worst"] == cycles
    code, found = run("--json", plan=own("{draw: 90000}", "['draw:transition']"))
    assert code == 0
    assert found["models"]["pal"]["phases"]["transition"] > 90000


def test_the_advice_is_the_most_that_fits(run):
    def cars(count):
        return run(plan=own("{jam: {worst: 2000, counts: cars}}", f"[jam*{count}]"))

    assert "at most 7 cars on NTSC" in cars(12)[1]
    assert "at most 9 cars on PAL" in cars(12)[1]
    assert "spread over 2 frames on NTSC" in cars(12)[1]
    assert (cars(7)[0], cars(8)[0]) == (0, 1)


def test_shared_prerequisites_count_once(run):
    _, found = run("--json", "scroll_panel_split", "stable_raster_irq")
    assert [row["name"] for row in found["models"]["pal"]["lines"]].count("frame_sync_loop") == 1


@pytest.mark.parametrize(
    ("claim", "words"),
    [
        ("sprites: 3", "sprite 3"),
        ("voices: 1", "SID voice 1"),
        ("lines: 100", "interrupt line 100"),
        ("zero_page: $FB", "zero page $FB"),
    ],
)
def test_two_owners_are_a_hard_conflict_unless_their_phases_differ(run, claim, words):
    entries = f"{{a: &job {{worst: 9, claims: {{{claim}}}}}, b: *job}}"
    code, text = run(plan=own(entries))
    assert code == 1
    assert f"CONFLICT: a and b each claim {words}" in text
    assert run(plan=own(entries, "['b:init']"))[0] == 0


def test_too_much_zero_page_is_a_hard_conflict(run):
    code, text = run(plan=own("{a: {worst: 9, zero_page: 250}}"))
    assert (code, "bytes of zero page are needed" in text) == (1, True)


def test_published_figures_are_marked_and_credited(run):
    _, text = run("ghost_target_tile_ai*2", "--model", "PAL")
    assert re.search(r"ghost_target_tile_ai\*2 \[published\] +3,614", text)
    assert re.search(r"[89]\d% rests on published figures", text)
    assert "c64-kb" in text


def test_nothing_unknown_is_priced_at_zero(run):
    assert line(run("--json", "lfsr_random")[1], "the game's own rules")["worst"] > 0
    Path("src/lib/water").mkdir(parents=True)
    Path("src/lib/water/technique.yaml").write_text("summary: Waves")
    code, text = run(plan="techniques: [water]")
    assert (code, "its cost is unknown" in text) == (2, True)
    assert run(plan=own("{water: 300}", "[water]"))[0] == 0


def test_the_compiler_changes_the_games_code_but_not_the_librarys(run):
    plan = "techniques: [decimal_print*3]\nplan: {rules: [{name: all, array_statements: 50}]}"
    cc65, oscar64 = (
        run("--json", "--toolchain", name, plan=plan)[1]["models"]["pal"]
        for name in ("cc65", "oscar64")
    )
    assert oscar64["glue"] < cc65["glue"]
    assert oscar64["worst"] - oscar64["glue"] == pytest.approx(
        cc65["worst"] - cc65["glue"], rel=0.1
    )


def test_a_shared_catalogue_adds_entries(run):
    Path("ours.yaml").write_text("water: {worst: 321, counts: waves}")
    assert line(run("--json", "--catalogue", "ours.yaml", "water*2")[1], "water")["worst"] == 642


@pytest.mark.parametrize(
    ("arguments", "plan", "message"),
    [
        (["lfsr_randm"], None, "did you mean lfsr_random?"),
        (["--explain", "raster_bar"], None, "did you mean raster_bars?"),
        ([], None, "nothing to plan"),
        (["--plan", "missing.yaml"], None, "cannot be read"),
        ([], "techniques: [lfsr_random]\nplans: {}", "plan.yaml:2: unknown key 'plans'"),
        ([], "plan:\n  rules: [{name: idle}]", "plan.yaml:2"),
        ([], "- {name: lfsr_random, count: 2, peak: 3}", "more than count"),
        ([], "- {name: lfsr_random, every: 2, turn: 2}", "less than every"),
        (["--from", "platformr"], None, "did you mean platformer?"),
        (["--from", "road", "--without", "ladders"], None, "unknown technique or rule"),
        ([], "plan: {without: [x]}", "name one in `from`"),
        ([], "- {name: lfsr_random, until_line: 300}", "NTSC has no line 300"),
    ],
)
def test_mistakes_exit_with_2(run, arguments, plan, message):
    code, text = run(*arguments, plan=plan)
    assert (code, message in text) == (2, True), text


def test_in_a_games_folder_it_updates_only_its_part_of_the_plan(run):
    Path("game.yaml").write_text("name: x\ntechniques: [lfsr_random*2]")
    run()
    plan = Path("PLAN.md")
    plan.write_text(f"My ideas\n{plan.read_text()}More ideas\n")
    Path("game.yaml").write_text("name: x\ntechniques: [lfsr_random*5]")
    run()
    run("decimal_print")
    text = plan.read_text()
    assert text.startswith("My ideas\n") and text.endswith("More ideas\n")
    assert re.findall(r"lfsr_random\*\d|decimal_print", text) == ["lfsr_random*5"] * 2


def test_every_entry_is_listed_explained_and_planned(run):
    names = [item["name"] for item in run("--list", "--json")[1]]
    assert len(names) > 60
    for name in names:
        assert run("--explain", name)[1].startswith(f"{name}: ")
    code, text = run(*names)
    assert (code, "no one change" in text) == (1, True)


def manuals_plans():
    return re.findall(r"```yaml\n(.*?)```", MANUAL.read_text(), re.S)


def test_the_manuals_plans_mean_the_same_however_they_are_saved(run):
    for plan in manuals_plans():
        clean = run("--json", plan=plan)
        assert clean[0] == 0
        assert run("--json", plan="\ufeff" + plan.replace("\n", "  \r\n\r\n")) == clean


def test_damaged_plans_never_end_in_a_traceback(run):
    chance = random.Random(6)
    codes = set()
    plans = [re.sub(r"(?s)  rules:.*", RULES, plan) for plan in manuals_plans()]  # and no compiler
    for _ in range(150):
        words = re.split(r"\b", chance.choice(plans))
        for _ in range(chance.randint(1, 2)):
            others = [*words, "0", "-1", "9999", "1000000", "*", "[", "é", ""]
            words[chance.randrange(len(words))] = chance.choice(others)
        codes.add(run(plan="".join(words))[0])
    assert {0, 2} <= codes <= {0, 1, 2}


def test_it_loads_no_emulator_and_no_build():
    script = (
        "import sys; from c64forge.scaffold.budget.cli import main; main(['lfsr_random']);"
        "sys.exit(any(name in sys.modules for name in ('numpy', 'jinja2', 'c64forge.tasks')))"
    )
    subprocess.run([sys.executable, "-c", script], check=True, capture_output=True)


def pal(run, *arguments, plan=None):
    return run("--json", *arguments, plan=plan)[1]["models"]["pal"]


def test_a_guess_has_a_wider_range_than_a_measurement_and_fits_holds_at_its_top(run):
    measured = pal(
        run, plan="techniques: [sprite_multiplex_game*24]\nplan: {written: yes, rules: []}"
    )
    guessed = pal(run, plan=own(f"{{job: {measured['worst']}}}"))
    assert (measured["measured_share"], round(guessed["measured_share"], 1)) == (1, 0)
    assert guessed["low"] < measured["low"] < measured["worst"] < measured["high"] < guessed["high"]
    assert guessed["high"] > 1.7 * measured["worst"]
    for cycles in range(6000, 12000, 1000):
        found = pal(run, plan=own(f"{{job: {cycles}}}"))
        assert (found["verdict"] == "fits") == (found["high"] <= found["frame"])


def test_work_up_to_a_raster_line_ends_there_but_for_one_item_and_what_follows(run):
    def worst(count, more=""):
        digging = f"{{name: dig, cycles: 500, count: {count}, until_line: {{pal: 40, ntsc: 40}}}}"
        return pal(run, plan=f"plan: {{written: yes, sprites: 0, rules: [{digging}, {more}]}}")[
            "worst"
        ]

    border = (312 - 251 + 40) * 63
    assert worst(100) == worst(50) == pytest.approx(border + 500, abs=50)
    assert worst(100, "{name: sound, cycles: 90}") == worst(100)
    assert worst(100, "{name: sound, cycles: 90, after_line: yes}") == worst(100) + 90
    assert worst(2) < 1300


def test_a_plan_from_a_starter_is_its_measured_frame_and_then_what_changes(run):
    measured = starter_named("platformer").worst_frame["cc65"]["pal"]
    same = pal(run, "--from", "Platformer")
    assert same["worst"] == pytest.approx(measured, abs=5)
    assert same["high"] < 1.05 * measured
    less = pal(run, "--from", "platformer", "--without", "sid_play_routine_pattern")
    assert less["worst"] < measured
    more = pal(run, plan="plan: {from: platformer, rules: [{name: wind, cycles: 500}]}")
    assert measured + 600 <= more["worst"] < measured + 800
    assert more["high"] > same["high"] + 1000


def test_turns_hold_for_work_on_several_frames_and_up_to_a_line(run):
    def frames(first):
        rules = f"[{{name: a, every: 4, {first}}}, {{name: b, cycles: 5000, every: 4, turn: 3}}]"
        found = pal(run, plan=f"plan: {{written: yes, sprites: 0, rules: {rules}}}")
        return found["worst"] // 1000, found["typical"] // 1000

    assert frames("cycles: 3000, turn: [0, 1, 2]") == (5, 3)
    assert frames("cycles: 2000, count: 9, until_line: 260, turn: 0") == (5, 0)


def test_a_stored_plan_may_name_a_technique_that_has_left_the_library(run):
    code, text = run(plan="- {name: car_traffic, options: {last_line: 200}}")
    assert (code, "car_traffic has left the library" in text) == (0, True)


def test_only_code_that_is_not_written_is_allowed_to_grow(run):
    rules = "sprites: 0, rules: [{name: job, cycles: 2000}]"
    unwritten = pal(run, plan=f"plan: {{{rules}}}")
    written = pal(run, plan=f"plan: {{written: yes, {rules}}}")
    loop = written["worst"] - 2000
    assert unwritten["worst"] == pytest.approx(1.2 * 2000 + 1.1 * loop, abs=1)
    assert unwritten["growth"] == pytest.approx(unwritten["worst"] - written["worst"], abs=1)
    Path("game.yaml").write_text(f"techniques: [frame_sync_loop]\nplan: {{{rules}}}")
    assert pal(run)["worst"] == written["worst"]
