"""Invariants that are too long for an expression in expect.yaml."""

FIRST_BULLET_CODE = 250
PLAYFIELD_CELLS = 21 * 40


def no_bullet_left_behind(c64):
    """Each bullet's character is in at most one cell of the two scrolling pages."""
    start = c64.symbols.address("scroll_pages")
    cells = c64.ram[start : start + 2048].reshape(2, 1024)[:, :PLAYFIELD_CELLS]
    codes = cells[cells >= FIRST_BULLET_CODE].tolist()
    return None if len(set(codes)) == len(codes) else f"the pages hold the codes {sorted(codes)}"
