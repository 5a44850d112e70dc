"""Tells `doit accept`'s search how promising a state of the cave is. A gem taken is worth 100.

It likes a short way to the next gem, and few obstacles before the quota's gems and the door.
If walls are in the way or gems are lacking, it likes digging that lets a rock or a keg do its work.
"""

from heapq import heappop, heappush

import numpy as np
from numba import njit

GIVES_WAY, IS_TAKEN, IS_PUSHED, LEADS_OUT = 1, 2, 3, 4  # kinds, from assets/tiles.txt
LIES, FALLS, CRAWLS, CHANGES, EXPLODES = 1, 2, 3, 5, 6  # rules, from tile_rules.h
SIEVE, FIRM, FRAGILE = 0x40, 0x10, 0x04  # and traits
AIR, HERO, TILES = 0, 1, 128

# A way's price is its steps, and a TOLL or more for each obstacle.
TOLL = 1000
LOOSE_ROCK, ROCK, WALL, NO_WAY = (tolls * TOLL for tolls in (1, 2, 8, 24))
GEM_TOLL, DOOR_TOLL, PROP = 4, 15, 70  # what each costs a state
FURTHEST = 60  # steps; any more, and taking a gem or a prop would look like a loss


def promise(c64):
    def table(name, size=TILES):
        return c64.ram[c64.symbols.address(name) :][:size]

    def cell(pointer):
        return c64.memory.word(pointer) - c64.symbols.address("world_tiles")

    width, wanted = c64.memory.word("world_width"), c64.memory["gems_wanted"]
    cave = table("world_tiles", width * c64.memory.word("world_height")) % TILES
    kind, rule = table("tiles_kind")[cave], table("rules_rule")[cave]
    traits, empty = table("rules_traits")[cave], (cave == AIR) | (cave == HERO)

    tolls = obstacles(kind, rule, traits, empty)
    tolls[cell("door")] = 0
    prices = cheapest_ways(1 + tolls, width, cell("hero_cell"))
    door = prices[cell("door")]
    gems = np.sort([*prices[kind == IS_TAKEN], *[NO_WAY] * wanted])[:wanted]
    cost = GEM_TOLL * (gems // TOLL).sum() + DOOR_TOLL * (door // TOLL)
    goal = gems[0] if wanted else door
    if max([door, *gems]) >= WALL:
        targets = np.where((rule == CRAWLS) | empty, 0, traits)  # these will not wait for a rock
        earth = (kind == GIVES_WAY) & ~empty
        ways = prices[props(rule == LIES, earth, empty, targets, width)]
        cost += PROP * len(ways)
        goal = ways.min(initial=goal)
    return -cost - min(goal // TOLL * 5 + goal % TOLL, FURTHEST)


def obstacles(kind, rule, traits, empty):
    passing = np.isin(rule, (FALLS, CRAWLS, CHANGES, EXPLODES))
    free = passing | empty | np.isin(kind, (GIVES_WAY, IS_TAKEN, LEADS_OUT))
    rock, has_room = kind == IS_PUSHED, np.roll(empty, 1) | np.roll(empty, -1)
    cases = free, rock & has_room, rock, traits & FIRM == 0
    return np.select(cases, (0, LOOSE_ROCK, ROCK, WALL), NO_WAY)


@njit
def cheapest_ways(entry_prices, width, start):
    prices = np.full(len(entry_prices), NO_WAY)
    waiting = [(0, start)]
    while waiting:
        price, cell = heappop(waiting)
        for beside in (cell - 1, cell + 1, cell - width, cell + width):
            if 0 <= beside < len(prices) and price + entry_prices[beside] < prices[beside]:
                prices[beside] = price + entry_prices[beside]
                heappush(waiting, (prices[beside], beside))
    return prices


@njit
def props(lying, earth, empty, traits, width):
    """The earth that holds up a keg, or keeps a rock from a mill or from what it would set off."""
    found = np.zeros_like(earth)
    for rock in np.flatnonzero(lying[:-width]):
        end = rock + width
        while end + width < len(earth) and (empty[end] or earth[end]) and not traits[end]:
            end += width
        if traits[end] & (SIEVE | FRAGILE) or traits[rock] & FRAGILE:
            found[rock + width : end : width] = earth[rock + width : end : width]
    return found
