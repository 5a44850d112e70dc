"""Reads and writes the sprite slots of a machine, for the tests of the sprite techniques."""


def place(c64, slot, x, y, shape=0, colour=0):
    values = {"x_lo": x & 255, "x_hi": x >> 8, "y": y, "shape": shape, "colour": colour}
    for field, value in values.items():
        c64.memory[f"sprite_{field}+{slot}"] = value


def position(c64, slot):
    x = c64.memory[f"sprite_x_lo+{slot}"] + 256 * c64.memory[f"sprite_x_hi+{slot}"]
    return x, c64.memory[f"sprite_y+{slot}"]


def array(c64, name, length):
    start = c64.symbols.address(name)
    return c64.ram[start : start + length].tolist()
