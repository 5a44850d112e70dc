"""Tells the search of `doit accept` how near the first ranger is to the end of the mission."""

from collections import deque
from functools import lru_cache
from struct import iter_unpack

SOLID, LOW, BREAKABLE = 0x80, 0x40, 0x88  # kinds of assets/tiles.txt
IS_BEACON, IS_EXIT = 2, 7  # and effects
BEACON_TILES = 5  # it goes through these as it is shot; the last has the effect
SPECIAL, BODIES = 5, 12  # the last object of assets/objects.txt
BEACON_BONUS, HIT_BONUS, MOST_HEALTH, NO_WAY = 4000, 24, 100, 999


def read(c64, name, size):
    start = c64.symbols.address(name)
    return bytes(c64.memory[start : start + size])


@lru_cache(maxsize=8)
def distances(tiles, kinds, width, goals):
    """By tile: the steps to the nearest goal, through all that is open or can be shot."""
    steps, queue = dict.fromkeys(goals, 0), deque(goals)
    while queue:
        at = queue.popleft()
        for near in (at - 1, at + 1, at - width, at + width):
            kind = kinds[tiles[near]] if 0 <= near < len(tiles) else SOLID
            if near not in steps and (kind == BREAKABLE or not kind & (SOLID | LOW)):
                steps[near] = steps[at] + 1
                queue.append(near)
    return steps


@lru_cache(maxsize=8)
def survey(tiles, effects):
    """The places of the beacons, or else of the exits, and the hits that the beacons still need."""
    last = effects.index(IS_BEACON)
    hits = {at: last + 1 - tile for at, tile in enumerate(tiles) if 0 <= last - tile < BEACON_TILES}
    exits = tuple(at for at, tile in enumerate(tiles) if effects[tile] == IS_EXIT)
    return tuple(hits) or exits, sum(hits.values())


def nearness(c64):
    width, height = c64.memory.word("world_width"), c64.memory.word("world_height")
    tiles = read(c64, "world_tiles", width * height)
    goals, hits = survey(tiles, read(c64, "tiles_effect", max(tiles) + 1))
    (x, y, *_), *others = iter_unpack("<hh2xB8xB", read(c64, "bodies", 16 * BODIES))
    if not goals:  # the boss, who may still be asleep
        for boss_x, boss_y, kind, health in others:
            if kind == SPECIAL and health:
                return -HIT_BONUS * health - (abs(x - boss_x) + abs(y - boss_y - 60)) // 4
        sleeper = read(c64, "actor_sleeping", c64.memory["actor_count"]).find(SPECIAL)
        if sleeper < 0:
            return 0
        column, row = (read(c64, f"actor_{name}", sleeper + 1)[-1] for name in ("column", "row"))
        goals, hits = (row * width + column,), MOST_HEALTH
    steps = distances(tiles, read(c64, "world_tile_kinds", 64), width, goals)
    column, row = x // 16, (y - 5) // 16
    pixels = min(
        16 * steps.get((row + down) * width + column + across, NO_WAY)
        + abs(16 * (column + across) + 8 - x)
        + abs(16 * (row + down) + 13 - y)
        for across, down in ((0, 0), (1, 0), (-1, 0), (0, 1), (0, -1))
    )
    return -BEACON_BONUS * c64.memory["beacons"] - HIT_BONUS * hits - pixels
