"""Together these say that every picture shows one whole state of the cave."""

ROWS, COLUMNS = 21, 38  # of characters, in view
COPY_ROWS, COPY_COLUMNS = ROWS // 2 + 2, 21  # of tiles
END_MARK = 0xFF  # the scan's, in the map's last row


def array(c64, name, *shape):
    start = c64.symbols.address(name)
    return c64.ram[start : start + shape[0] * shape[1]].reshape(shape)


def the_copy(c64):
    """Its tiles, and the column and row of the first."""
    tiles = array(c64, "steps_copy", COPY_ROWS, COPY_COLUMNS)
    return tiles, c64.memory["steps_copied"], c64.memory["steps_copied+2"]


def copy_is_the_map(c64):
    copy, left, top = the_copy(c64)
    width, height = c64.memory.word("world_width"), c64.memory.word("world_height")
    cave = array(c64, "world_tiles", height, width)[top:, left:][:COPY_ROWS, :COPY_COLUMNS]
    wrong = (copy[: len(cave), : cave.shape[1]] != cave) & (cave != END_MARK)
    return f"{wrong.sum()} tiles differ from the map" if wrong.any() else None


def picture_is_the_copy(c64):
    copy, left, top = the_copy(c64)
    column = c64.memory.word("camera_x") // 8 - 2 * left
    row = c64.memory.word("camera_y") // 8 - 2 * top
    in_view = slice(row, row + ROWS), slice(column, column + COLUMNS)
    cells = array(c64, "tile_top_left", 4, 128).reshape(2, 2, 128)[:, :, copy]
    chars = cells.transpose(2, 0, 3, 1).reshape(2 * COPY_ROWS, -1)[in_view]
    colours = array(c64, "tile_colour", 1, 128)[0][copy].repeat(2, 0).repeat(2, 1)[in_view]
    page = c64.ram[256 * c64.memory["scroll_page"] :]
    for what, memory, expected in (
        ("characters", page, chars),
        ("colours", c64.colour_ram & 15, colours),
    ):
        wrong = memory[: 40 * ROWS].reshape(ROWS, 40)[:, :COLUMNS] != expected
        if wrong.any():
            return f"{wrong.sum()} {what} are wrong"
    return None
