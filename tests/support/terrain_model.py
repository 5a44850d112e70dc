"""The terrain and its creatures as a plain picture and objects: no glyph, code or list."""

from dataclasses import dataclass

import numpy as np

WALK, FALL, DIG, BUILD, BLOCK, DEAD, SAVED = range(7)
SOIL, STEEL, SCENERY = range(3)
WIDTH = 160


def pixels_of(glyphs):
    """Bit pairs from glyphs [..., 8] to [..., 8, 4]."""
    return (np.asarray(glyphs, np.uint8)[..., None] >> np.array([6, 4, 2, 0], np.uint8)) & 3


def picture_of(glyphs, codes):
    return pixels_of(glyphs)[codes].transpose(0, 2, 1, 3).reshape(-1, WIDTH)


def shown(c64, rows):
    """What terrain_d018 would put on the screen."""
    d018 = c64.memory["terrain_d018"]
    page, charset = 0xC000 + (d018 >> 4) * 0x400, 0xC000 + (d018 & 14) * 0x400
    codes = c64.ram[page : page + 40 * rows].reshape(rows, 40)
    return picture_of(c64.ram[charset : charset + 0x800].reshape(256, 8), codes)


def c_array(name, values):
    return f"const unsigned char {name}[] = {{{','.join(map(str, np.ravel(values)))}}};\n"


def put(c64, **values):
    for name, value in values.items():
        c64.memory[name] = int(value) & 255


def point(c64, pointer, label, offset=0):
    address = c64.symbols.address(label) + offset
    put(c64, **{pointer: address, f"{pointer}+1": address >> 8})


def start_terrain(c64, tile_count):
    """Loads the C arrays tiles, materials and level."""
    for name in ("tiles", "materials", "level"):
        point(c64, f"terrain_{name}", name)
    put(c64, terrain_tile_count=tile_count)
    c64.call("terrain_init")
    c64.call("terrain_load")


class Ground:
    def __init__(self, tiles, materials, level, pool):
        self.picture = picture_of(tiles, level).copy()
        self.material = np.asarray(materials)[level]
        self.soils = {
            pixels_of(tile).tobytes()
            for tile, kind in zip(tiles, materials, strict=True)
            if not kind
        }
        self.height = len(self.picture)
        self.pool = pool
        self.odd_cells = set()  # those that look like no tile
        self.freed = self.refused = 0

    def solid(self, x, y):
        if not (0 <= x < WIDTH and 0 <= y < self.height):
            return True
        return self.material[y // 8, x // 4] != SCENERY and self.picture[y, x] != 0

    def paint(self, xs, y, ink):
        """Whether any of the pixels was solid, and whether steel refused one."""
        xs = [x for x in xs if 0 <= x < WIDTH and 0 <= y < self.height]
        hit = any(self.solid(x, y) for x in xs)
        changing = [x for x in xs if ink != (self.picture[y, x] if self.solid(x, y) else 0)]
        steel = False
        for column in sorted({x // 4 for x in changing}):
            cell = (y // 8, column)
            if self.material[cell] == STEEL:
                steel = True
            else:
                self._change(cell, y % 8, [x % 4 for x in changing if x // 4 == column], ink)
        return hit, steel

    def _change(self, cell, line, places, ink):
        if cell not in self.odd_cells and len(self.odd_cells) == self.pool:
            self.refused += len(places)
            return
        row, column = cell
        view = self.picture[8 * row : 8 * row + 8, 4 * column : 4 * column + 4]
        if self.material[cell] == SCENERY:
            self.material[cell] = SOIL
            view[:] = 0
        view[line, places] = ink
        self.odd_cells.add(cell)
        if view.tobytes() in self.soils:
            self.odd_cells.remove(cell)
            self.freed += 1

    def with_figures(self, figures):
        """`figures` are (8 x 3 pixels, x, y)."""
        padded = np.pad(self.picture, 8)
        for pixels, x, y in figures:
            padded[y + 1 : y + 9, x + 7 : x + 10] |= pixels
        return padded[8:-8, 8:-8]


@dataclass
class Creature:
    x: int
    y: int
    state: int = FALL
    direction: int = 1
    fallen: int = 0
    waited: int = 0
    bricks: int = 0


class Crowd:
    def __init__(self, ground, door, fatal_fall=32, bricks=12):
        self.ground, self.door, self.fatal_fall, self.bricks = ground, door, fatal_fall, bricks
        self.creatures = []

    def assign(self, creature, job):
        allowed = {WALK: (DIG, BUILD, BLOCK), BLOCK: (WALK,)}.get(creature.state, ())
        if job in allowed:
            creature.state, creature.waited, creature.bricks = job, 0, self.bricks
        return job in allowed

    def tick(self):
        rules = {WALK: self._walk, FALL: self._fall, DIG: self._dig, BUILD: self._build}
        for creature in self.creatures:
            if creature.state in rules:
                rules[creature.state](creature)

    def _walk(self, one):
        x = one.x + one.direction
        blocked = any(
            other.state == BLOCK and other.x == x and abs(other.y - one.y) <= 3
            for other in self.creatures
        )
        room = [y for y in (one.y, one.y - 1, one.y - 2) if not self.ground.solid(x, y)]
        if blocked or not room:
            one.direction *= -1
            return
        one.x, one.y = x, room[0]
        if one.x == self.door[0] and abs(one.y - self.door[1]) <= 3:
            one.state = SAVED
        elif not self.ground.solid(one.x, one.y + 1):
            one.state, one.fallen = FALL, 0

    def _fall(self, one):
        if self.ground.solid(one.x, one.y + 1):
            one.state = DEAD if one.fallen > self.fatal_fall else WALK
        elif one.y >= self.ground.height - 2:
            one.state = DEAD
        else:
            one.y += 1
            one.fallen += 1

    def _dig(self, one):
        one.waited += 1
        if one.waited % 2:
            return
        hit, steel = self.ground.paint(range(one.x - 1, one.x + 2), one.y + 1, 0)
        if steel:
            one.state = WALK
        elif hit:
            one.y += 1
        else:
            one.state, one.fallen = FALL, 0

    def _build(self, one):
        one.waited += 1
        if one.waited % 4:
            return
        x = one.x + one.direction
        if not one.bricks or self.ground.solid(x, one.y - 1):
            one.state = WALK
            return
        self.ground.paint((x, x + one.direction), one.y, 2)
        one.x, one.y, one.bricks = x, one.y - 1, one.bricks - 1
