"""Helps `doit accept` to find a way through a cave, by the distance to a gem or the door."""

from collections import deque

GIVES_WAY, IS_TAKEN, LEADS_OUT = 1, 2, 4  # kinds, from assets/tiles.txt
NO_WAY = 90
ACTED = 0x80  # the scan's mark on a tile


def nearness(c64):
    """Less than a gem is worth in the route's `progress`."""
    width, height = c64.memory.word("world_width"), c64.memory.word("world_height")
    first, table = c64.symbols.address("world_tiles"), c64.symbols.address("tiles_kind")
    kinds = c64.ram[table : table + ACTED][c64.ram[first : first + width * height] % ACTED].tolist()
    goal = IS_TAKEN if c64.memory["gems_wanted"] else LEADS_OUT
    start = c64.memory.word("hero_cell") - first
    seen, waiting = {start}, deque([(start, 0)])
    while waiting:
        cell, steps = waiting.popleft()
        for beside in (cell - 1, cell + 1, cell - width, cell + width):
            if beside in seen or not width <= beside < len(kinds) - width:
                continue
            if kinds[beside] == goal:
                return -min(steps, NO_WAY)
            if kinds[beside] in (GIVES_WAY, IS_TAKEN):
                seen.add(beside)
                waiting.append((beside, steps + 1))
    return -NO_WAY
