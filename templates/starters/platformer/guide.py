"""Tells the search of `doit accept` how near the hero is to the end of the level."""

from collections import deque, namedtuple
from struct import iter_unpack

SOLID, LEDGE, LADDER, TURN, SLOPE = 0x80, 0x40, 0x20, 0x10, 0x07
SPIKES, SPRING, GOAL, POOL = 3, 4, 6, 7  # items of assets/tiles.txt
RAFT, LIFT, OWL = 5, 6, 7  # objects of assets/levels.txt
OWL_RESTING, OWL_HEIGHT, OWL_REACH = 7, 40, 64
JUMP_ROWS, JUMP_COLUMNS, SPRING_ROWS = 3, 2, 6
BODIES = 11
NO_WAY, DOOMED = 9999, 400

GRAVITY, FASTEST_FALL, CLIMBING = 3, 48, 5

Body = namedtuple("Body", "x y speed_x speed_y type mode floor timer state health")
kind, item, distances = {}, {}, {}  # by tile; the last is the steps to the goal


def read(c64, name, size):
    start = c64.symbols.address(name)
    return bytes(c64.ram[start : start + size])


def bodies(c64):
    return [
        Body(*fields) for fields in iter_unpack("<hhbbBBxB3xBBB", read(c64, "bodies", 16 * BODIES))
    ]


def survey(c64):
    """Floods the level from its goal, through the tiles that a jump might reach."""
    width, height = c64.memory.word("world_width"), c64.memory.word("world_height")
    tiles = read(c64, "world_tiles", width * height)
    kinds, items = read(c64, "world_tile_kinds", 256), read(c64, "tiles_item", 256)
    for at, tile in enumerate(tiles):
        place = at % width, at // width
        kind[place], item[place] = kinds[tile], items[tile]
    lists = (
        read(c64, f"actor_{name}", c64.memory["actor_count"])
        for name in ("column", "row", "sleeping")
    )
    actors = [
        *zip(*lists, strict=True),
        *((b.x // 16, (b.y - 1) // 16, b.type) for b in bodies(c64)),
    ]

    footing = {(x, y - 1) for (x, y), k in kind.items() if k & (SOLID | LEDGE | LADDER | SLOPE)}
    for x, y, actor in actors:
        for dx, dy in {RAFT: [(1, 0), (-1, 0)], LIFT: [(0, 1), (0, -1)]}.get(actor, []):
            at = x, y
            while not kind.get(at, SOLID) & (SOLID | TURN):
                footing.add((at[0], at[1] - 1))
                at = at[0] + dx, at[1] + dy
    free = {at for at in kind if not kind[at] & SOLID and item[at] not in (POOL, SPIKES)}
    reach = set()
    for x, y in footing & free:
        rows = SPRING_ROWS if item[x, y] == SPRING else JUMP_ROWS
        for column in range(x - JUMP_COLUMNS, x + JUMP_COLUMNS + 1):
            for row in range(y, y - rows - 1, -1):
                if (column, row) in free and (column == x or (x, row) in free):
                    reach.add((column, row))

    goals = [at for at in kind if item[at] == GOAL] + [(x, y) for x, y, t in actors if t == OWL]
    distances.update(dict.fromkeys(goals, 0))
    queue = deque(goals)
    while queue:
        x, y = here = queue.popleft()
        came_from = [(x, y - 1)]
        if here in reach:
            came_from += [(x - 1, y), (x + 1, y), (x, y + 1)]
        for there in came_from:
            if there in free and there not in distances:
                distances[there] = distances[here] + 1
                queue.append(there)


def landing(hero, lifts):
    """Where he comes down if the joystick is left as it is."""
    x, y, speed_y = hero.x, hero.y, hero.speed_y
    for frame in range(0, 120, 2):
        if not kind.get((int(x + hero.speed_x / 2) // 16, int(y - 9) // 16), SOLID) & SOLID:
            x += hero.speed_x / 8
        speed_y = min(speed_y + 2 * GRAVITY, FASTEST_FALL)
        y += speed_y / 8
        at = int(x) // 16, int(y) // 16
        if item.get(at) in (POOL, SPIKES):
            return None
        if speed_y > 0 and (
            kind.get(at, 0) & (SOLID | SLOPE) or (kind.get(at, 0) & LEDGE and y % 16 < 7)
        ):
            break
        for lift in lifts:
            across, down = (
                lift.x + lift.speed_x * frame / 16 - x,
                lift.y + lift.speed_y * frame / 16 - y,
            )
            if speed_y > 0 and abs(across) < 16 and 8 < down <= 16:
                return int(x), int(y)
    return int(x), int(y) & ~15


def way_from(x, y):
    column, row = x // 16, (y - 8) // 16
    tiles = [(column + dx, row + dy) for dx, dy in ((0, 0), (-1, 0), (1, 0), (0, -1), (0, 1))]
    return min(
        16 * distances.get((c, r), NO_WAY) + (abs(x - 16 * c - 8) + abs(y - 16 * r - 16)) * 7 // 8
        for c, r in tiles
    )


def nearness(c64):
    """In pixels. In a fight, it grows with time until the owl rests, and leads to its head."""
    if not distances:
        survey(c64)
    hero, *others = bodies(c64)
    for owl in others:
        if owl.type == OWL and owl.state:
            to_go = abs(hero.x - owl.x)
            to_go += 16 * max(0, to_go - OWL_REACH)  # from afar, he would miss its rest
            to_go += abs(hero.y - owl.y + OWL_HEIGHT) if owl.state == OWL_RESTING else 4 * owl.timer
            return 3000 * (9 - owl.health) + 300 * owl.state - to_go
    here = way_from(hero.x, hero.y)
    if hero.floor or hero.mode == CLIMBING:
        return -here
    down = landing(hero, [body for body in others if body.type in (RAFT, LIFT)])
    return -min(max(here, way_from(*down)) if down else here + DOOMED, here + DOOMED)
