import random
from typing import NamedTuple

import numpy as np
import pytest
from support.techniques import load
from support.world import load_map, view

from chores.bench import cave_scan

NONE, LIES, FALLS, CRAWLS, SPREADS, CHANGES, EXPLODES, ASKS = range(8)
PREY, DEADLY, FRAGILE, VOLATILE, FIRM, ROLLS, SIEVE, ROUND = (1 << bit for bit in range(8))
WAYS = [(0, -1), (-1, 0), (0, 1), (1, 0)]  # left, up, right, down
WALL, TILES, SLICE = 1, 40, 20
GAME = """
#include "tile_rules.h"
TileRule table[40];
unsigned char rows;
void set_up(void) { rules_read(table, rows); rules_enclose(1); }
"""


class Rule(NamedTuple):
    tile: int = 0
    rule: int = NONE
    detail: int = 0
    next: int = 0
    traits: int = 0
    struck: int = 0
    noise: int = 0


class Model:
    """The rules as the manual gives them, with a set of the places that have been written."""

    def __init__(self, rows, grid):
        self.rules = [Rule()] * TILES
        for row in rows:
            for heading in range(4 if row.rule == CRAWLS else 1):
                self.rules[row.tile + heading] = row
        self.grid = {place: int(tile) for place, tile in np.ndenumerate(grid)}
        for (y, x), tile in self.grid.items():
            rule = self.rules[tile]
            is_wall = rule.rule == NONE and rule.traits & (FIRM | SIEVE | FRAGILE | PREY) == FIRM
            if (y in (0, len(grid) - 1) or x in (0, len(grid[0]) - 1)) and not is_wall:
                self.grid[y, x] = WALL

    def step(self):
        self.written, self.noises, self.asked = set(), 0, []
        turns = {LIES: self.fall, FALLS: self.fall, CRAWLS: self.crawl, SPREADS: self.spread}
        turns |= {CHANGES: lambda rule: self.put((0, 0), rule.next), EXPLODES: self.explode}
        turns[ASKS] = lambda _: self.asked.append(self.here)
        for place, tile in self.grid.items():
            self.here, rule = place, self.rules[tile]
            if rule.rule and place not in self.written:
                turns[rule.rule](rule)

    def at(self, way):
        return self.grid[self.here[0] + way[0], self.here[1] + way[1]]

    def put(self, way, tile):
        place = self.here[0] + way[0], self.here[1] + way[1]
        self.grid[place] = tile
        self.written.add(place)

    def move(self, way, tile):
        self.put(way, tile)
        self.put((0, 0), 0)

    def fall(self, rule):
        falls, under = rule.rule == FALLS, self.rules[self.at((1, 0))]
        moving = rule.tile if falls else rule.next
        sides = [x for x in (-1, 1) if not self.at((0, x)) and not self.at((1, x))]
        if not self.at((1, 0)):
            self.move((1, 0), moving)
        elif falls and under.traits & FRAGILE:
            self.put((1, 0), under.struck)
        elif falls and under.rule == FALLS:
            pass
        elif under.traits & SIEVE and rule.detail and not self.at((2, 0)):
            self.move((2, 0), rule.detail)
            self.noises |= rule.noise
        elif under.traits & ROUND and rule.traits & ROLLS and sides:
            self.move((0, sides[0]), moving)
        elif falls:
            self.put((0, 0), rule.next)
            self.noises |= rule.noise

    def strike(self, rule, way):
        other = self.rules[self.at(way)]
        if hit := bool(rule.traits & DEADLY and other.traits & PREY):
            self.put(way, other.struck)
        return hit

    def crawl(self, rule):
        if sum(self.strike(rule, way) for way in WAYS):
            return
        heading = self.at((0, 0)) - rule.tile
        for tried in ((heading + rule.detail) % 4, heading):
            if not self.at(WAYS[tried]):
                self.move(WAYS[tried], rule.tile + tried)
                return
        self.put((0, 0), rule.tile + (heading + {0: 2, 1: -1, 3: 1}[rule.detail]) % 4)

    def spread(self, rule):
        for bit, way in enumerate(WAYS):
            if rule.detail >> bit & 1 and self.at(way):
                self.strike(rule, way)
            elif rule.detail >> bit & 1:
                self.put(way, rule.next)

    def explode(self, rule):
        self.noises |= rule.noise
        for way in [(y, x) for y in (-1, 0, 1) for x in (-1, 0, 1) if y or x]:
            other = self.rules[self.at(way)]
            if not other.traits & FIRM:
                self.put(way, other.struck if other.traits & VOLATILE else rule.next)
        self.put((0, 0), rule.next)


def any_rules(rng):
    """Every rule several times, with chance traits and products."""
    rows, tile = [Rule(WALL, traits=FIRM)], WALL + 1
    for rule in [NONE] * 3 + 2 * [
        LIES,
        FALLS,
        CRAWLS,
        SPREADS,
        CHANGES,
        EXPLODES,
        ASKS,
        LIES,
        FALLS,
    ]:
        detail, after, struck = (rng.choice([0, *rng.sample(range(TILES), 2)]) for _ in range(3))
        detail = {CRAWLS: rng.choice([0, 1, 3]), SPREADS: rng.randrange(16)}.get(rule, detail)
        after = after or int(rule in (LIES, FALLS)) * tile
        traits = sum(1 << bit for bit in range(8) if rng.random() < 0.4)
        rows.append(Rule(tile, rule, detail, after, traits, struck, 1 << rng.randrange(8)))
        tile += 4 if rule == CRAWLS else 1
    return rows


def machine(rows, grid, edits=None, more_c=""):
    c64 = load(f"tile_rules*{SLICE}", c=GAME + more_c, edits=edits)
    view(c64, "table", 7 * len(rows))[:] = np.ravel(rows)
    c64.memory["rows"] = len(rows)
    load_map(c64, grid)
    c64.call("set_up")
    return c64


def step(c64, width):
    """The cycles of each slice, and the places that were asked about."""
    c64.memory["rules_noises"] = 0
    c64.call("rules_begin")
    slices, asked = [], []
    while state := c64.memory["rules_state"]:
        if state == 2:
            cell = c64.memory.word("rules_cell") - c64.symbols.address("world_tiles")
            asked.append(divmod(cell, width))
        else:
            slices.append(0)
        slices[-1] += c64.call("rules_run")
    return slices, asked


def compare(seed, width, height, edits=None):
    rng = random.Random(seed)
    rows = any_rules(rng)
    grid = np.reshape(rng.choices(range(TILES), [30] + [1] * 39, k=width * height), (-1, width))
    c64, model = machine(rows, grid, edits), Model(rows, grid)
    for _ in range(5):
        model.step()
        assert step(c64, width)[1] == model.asked
        assert view(c64, "world_tiles", grid.size).tolist() == list(model.grid.values())
        assert c64.memory["rules_noises"] == model.noises


@pytest.mark.parametrize(("width", "height"), [(3, 3), (20, 11), (40, 22), (256, 4), (17, 60)])
def test_any_table_of_rules_does_what_the_model_does(width, height):
    for seed in range(6):
        compare(seed + width, width, height)


@pytest.mark.parametrize(
    "edit",
    [("ora #ACTED\n        sta (around + BELOW)", "sta (around + BELOW)"), ("eor #2", "eor #0")],
)
def test_a_planted_fault_is_noticed(edit):
    with pytest.raises(AssertionError):
        for seed in range(6):
            compare(seed, 40, 22, {"tile_turns.s": edit})


def test_no_kind_of_work_makes_a_slice_long():
    rows = any_rules(random.Random(1))
    for row in rows:
        for spacing in (1, 2, 8, 16):
            grid = np.zeros((12, 33), int)
            grid.ravel()[::spacing] = row.tile
            slices, asked = step(machine(rows, grid), 33)
            assert asked or max(slices) < 150 * SLICE + 400, (row, spacing)


def test_the_slices_do_not_depend_on_the_games_other_variables():
    def places_reached(padding):
        c64 = machine([Rule(WALL)], np.zeros((12, 33), int), more_c=f"char padding[{padding}];")
        c64.call("rules_begin")
        c64.call("rules_run")
        return (c64.memory["place"] - c64.symbols.address("world_tiles")) % 256

    assert len({places_reached(padding) for padding in (1, 65, 129, 193)}) == 1


def test_c64_kbs_scenario_ends_with_its_checksum():
    outcome = cave_scan.run_scenario()
    assert (outcome.checksum, outcome.gems) == (0xE130, 1)
