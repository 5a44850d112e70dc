import re

from support.doit import passes
from support.readme import follow_readme


def grab(which):
    """Steps that put the cursor on a creature and hold fire."""
    return [
        f"until:creature_state[{which}] == CREATURE_WALK and creatures_released > {which}",
        f"poke:cursor_x=creature_x[{which}]",
        f"poke:cursor_y=creature_y[{which}]",
        "hold:none*2",
        "hold:fire*2",
    ]


def peeks(folder, *steps):
    return [int(value) for value in re.findall(r"peek .*: (\d+)", passes(folder, "drive", *steps))]


def test_an_empty_stock_refuses_and_a_held_order_waits_for_the_builder(game):
    found = peeks(
        game("diggers"),
        *("do:_start", "poke:stock[2]=0", *grab(0), "hold:fire+down*8", "peek:creature_state[0]"),
        *("hold:fire+up*8", "hold:fire*8", "hold:fire+up*8", "peek:creature_state[0],stock[3]"),
        *("wait:300", "peek:creature_state[0],stock[3]"),
    )
    assert found == [0, 3, 2, 3, 1]


def test_the_readmes_extensions_work(game):
    folder = game("diggers")
    assert follow_readme(folder) == 5
    released, dead, free, caves = peeks(
        folder,
        *("do:_start", "wait:240", "peek:creatures_released", *grab(0)),
        *("hold:fire+right*2", "hold:fire*2", "hold:fire+down*2"),
        "peek:creatures_dead,terrain_free,LEVELS_COUNT-3",
    )
    assert (released, dead, caves) == (8, 1, 6)
    assert free < 120
