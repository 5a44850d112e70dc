import pytest
from c64forge.emulator import C64
from c64forge.tasks.assets.story.reader import read_story
from c64forge.tasks.assets.story.review import review
from support.readme import follow_readme
from support.starters import play
from support.stories import Reader, story_job

FILES = ("assets/story.txt", "assets/verbs.txt")


@pytest.mark.parametrize("held", ["keys:none", "keys:return", "keys:n", "keys:space", "hold:fire"])
def test_nothing_is_won_by_waiting_or_by_holding_one_input(starter, held):
    session = play(starter("adventure"), "do:_start", held, "wait:300")
    assert session.c64.memory.word("story+3") == 0


def test_the_return_after_run_starts_no_game_but_fire_does(starter):
    play(
        starter("adventure"),
        "keys:return",
        "limit:300",
        "until:PRESS RETURN",
        "wait:50",
        "until:PRESS RETURN",
        "tap:fire",
        "until:NETHER WICK",
    )


def test_the_player_is_told_why_a_save_failed(starter):
    build = starter("adventure")
    c64 = C64(build.prg, symbols=build.symbols, draw=False)
    reader = Reader(c64)
    c64.run_until("game_title")
    c64.run(frames=5)
    c64.type("\n")
    reader.read_on()
    assert reader.ask("save") == "One moment... The disk drive does not answer."
    c64.mount(None).write_protected = True
    assert reader.ask("restore").endswith("There is no saved game.")
    assert reader.ask("save").endswith("write-protected, so nothing was saved.")


def test_the_readmes_extensions_can_be_played(game):
    folder = game("adventure")
    assert follow_readme(folder) == 6
    notes, solution = review(read_story(story_job(folder, *FILES)))
    assert not notes and len(solution) > 40
