"""Rules that must hold after every frame of play and are too long for expect.yaml."""

MAP_TOP_ROW, MAP_ROWS = 8, 13  # in characters
BODY_TOP = 93  # the sprite_y of a body that stands on the map's first pixel row
HALF_WIDTH = 4
GROUNDED = 255
SOLID = 8

# By shape: the floor's depth below the top of its tile, at the left edge and at the right.
FLOORS = {1: (0, 0), 2: (16, 0), 3: (0, 16), 4: (16, 8), 5: (8, 0), 6: (0, 8), 7: (8, 16)}
FLOORS[SOLID] = (0, 0)


def shape_at(c64, x, y):
    return int(c64.ram[c64.symbols.address("map_kinds") + x // 16 * 16 + y % 256 // 16]) >> 4


def floor_at(c64, x, y):
    """The y of the floor in the tile at x, y, or None."""
    shape = shape_at(c64, x, y)
    if shape not in FLOORS:
        return None
    left, right = FLOORS[shape]
    return y // 16 * 16 + int(left + (right - left) * (x % 16 + 0.5) / 16)


def feet_on_the_surface(c64):
    memory = c64.memory
    if memory["jump_phase"] != GROUNDED:
        return None
    x, feet = memory["sprite_x_lo"] + 256 * memory["sprite_x_hi"], memory["sprite_y"] - BODY_TOP
    floor = floor_at(c64, x, feet)
    if floor is None:  # he may stand on an edge with one foot
        floors = [floor_at(c64, x + side, feet) for side in (-HALF_WIDTH, HALF_WIDTH)]
        return None if feet in floors else f"the hero stands on nothing at x {x}, y {feet}"
    return None if floor == feet else f"at x {x}, expected feet at y {floor}, found {feet}"


def right_page_shown(c64):
    """The page that the next picture shows is the map at the camera, in every visible cell."""
    column = c64.memory.word("scroll_h_camera") // 8
    page = 0xC000 + (c64.memory["playfield_d018"] >> 4) * 0x400 + 40 * MAP_TOP_ROW
    chars = c64.symbols.address("map_chars")
    found = c64.ram[page : page + 40 * MAP_ROWS].reshape(MAP_ROWS, 40)[:, :39]
    expected = c64.ram[chars : chars + 256 * MAP_ROWS].reshape(MAP_ROWS, 256)[:, column:][:, :39]
    if found.tobytes() == expected.tobytes():
        return None
    return f"{(found != expected).sum()} cells differ from the map at column {column}"
