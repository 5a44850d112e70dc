import numpy as np
from support.techniques import load
from support.world import KINDS, LOW, Scene, load_tiles, put_tile, set_words, view

ROWS, COLUMNS, PLAYERS, COUNT, AT_OTHERS = 22, 39, 2, 10, 6
HIT_PLAYER, HIT_OTHER, HIT_TILE = 1, 2, 3
BOXES = [(5, 15, 1), (24, 38, 2), (9, 16, 2), (9, 16, 0)]  # half width, height, group
SIGNS = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)]
CELLS = 16 + np.arange(4 * len(KINDS)).reshape(4, -1)
KIND_OF = list(KINDS.values())


class Range:
    """The C64 beside a model, whose places are in sixteenths of a pixel."""

    def __init__(self, edits=None):
        self.rng = np.random.default_rng(2)
        rows = ["".join(self.rng.choice(list("." * 30 + "--#?"), 60)) for _ in range(50)]
        techniques = ("world_bullets", "world_bodies*16", "sprite_multiplex_game*16")
        self.c64 = load(*techniques, options={"world_bodies": {"players": PLAYERS}}, edits=edits)
        self.scene = Scene(" ".join(rows), c64=self.c64)
        load_tiles(self.c64, CELLS, np.zeros(len(KINDS)), KIND_OF)
        self.scene.load_looks(*([0, 1, 1, 0, 1, 1, *box] for box in BOXES))
        self.tiles = view(self.c64, "world_tiles", 3000).reshape(50, 60)
        self.bullets, self.half, self.drawn, self.hidden = {}, 0, 0, 0
        self.look_at(512, 512)
        self.c64.call("bullets_clear")

    def look_at(self, x, y):
        set_words(self.c64, scroll_focus_x=x, scroll_focus_y=y)
        self.c64.call("scroll_jump")
        self.corner = np.array([self.c64.memory.word(f"camera_{axis}") // 8 for axis in "xy"])
        self.c64.call("bullets_show")
        self.bullets = {n: b for n, b in self.bullets.items() if not b["code"] or self.on_page(b)}

    def on_page(self, bullet):
        column, row = bullet["place"] // 128 - self.corner
        return 0 <= column < COLUMNS and 0 <= row < ROWS

    def scatter(self):
        for number in range(16):
            x, y = 512 + self.rng.integers(-130, 130, 2) + 256 * (self.rng.random(2) < 0.15)
            self.scene.put(number, x, y, type=self.rng.integers(4), look=self.rng.integers(4))

    def fire(self):
        body, heading, speed, frames, at_players = map(
            int, self.rng.integers([0, 0, 8, 2, 0], [16, 8, 64, 60, 2])
        )
        self.c64.ram[LOW : LOW + 4] = speed, frames, 8 * at_players, at_players
        set_words(self.c64, gun_given=LOW)
        self.scene.ask("bullet_fire_given", body, heading)
        free = set(range(AT_OTHERS, COUNT) if at_players else range(AT_OTHERS)) - set(self.bullets)
        if free:
            x, y = self.scene.bodies[body].item()[:2]
            stride = 2 * speed - heading % 2 * (speed // 2)
            self.bullets[max(free)] = {
                "place": 16 * np.array([x, y - 8]),
                "stride": stride * np.array(SIGNS[heading]),
                "life": frames // 2,
                "first": 8 * at_players,
                "code": None,
            }
        return self.c64.memory["bullet_news"] == bool(free)

    def target(self, number, x, y):
        for body in range(PLAYERS) if number >= AT_OTHERS else range(PLAYERS, 16):
            found = self.scene.bodies[body]
            reach, height, group = BOXES[found["look"]]
            if (
                found["type"]
                and group
                and abs(found["x"] - x) < reach
                and 0 <= found["y"] - y < height
            ):
                return body
        return None

    def move(self):
        """What one of this half hits."""
        self.half ^= 1
        for number in sorted(n for n in self.bullets if n % 2 == self.half):
            bullet = self.bullets.pop(number)
            bullet["life"] -= 1
            bullet["place"] = bullet["place"] + bullet["stride"]
            x, y = map(int, bullet["place"] // 16)
            if not bullet["life"] or not (0 <= x < 960 and 0 <= y < 800):
                continue
            kind = KIND_OF[self.tiles[y // 16, x // 16]]
            if kind == KINDS["?"]:
                return HIT_TILE, (x // 16, y // 16)
            if kind == KINDS["#"]:
                continue
            if (body := self.target(number, x, y)) is not None:
                return HIT_PLAYER if body < PLAYERS else HIT_OTHER, body
            bullet["code"] = [
                bullet["first"] + 4 * (kind == KINDS["-"]) + y // 4 % 2 * 2 + x // 4 % 2
            ]
            if self.on_page(bullet):
                self.bullets[number] = bullet
        return 0, None

    def news(self):
        body, memory = self.scene.ask("bullets_move_half"), self.c64.memory
        news = memory["bullet_news"]
        if news == HIT_TILE:
            return news, (memory["world_column"], memory["world_row"])
        return news, body if news else None

    def page_is_right(self):
        """A cell that two bullets have shared may show either, or for a moment the map."""
        columns, rows = (
            np.arange(size) + at for size, at in zip((COLUMNS, ROWS), self.corner, strict=True)
        )
        rows = rows[:, None]
        plain = CELLS[rows % 2 * 2 + columns % 2, self.tiles[rows // 2, columns // 2]]
        page = self.c64.ram[256 * self.c64.memory["scroll_page"] :][: 40 * ROWS].reshape(ROWS, 40)
        shown = {(x, y, page[y, x]) for y, x in np.argwhere(page[:, :COLUMNS] != plain)}
        drawn = {
            (*(b["place"] // 128 - self.corner), *b["code"])
            for b in self.bullets.values()
            if b["code"]
        }
        self.drawn, self.hidden = self.drawn + len(drawn), self.hidden + len(drawn - shown)
        return shown <= drawn


def faults(edits=None):
    game, wrong, hits = Range(edits), 0, [0] * 4
    for frame in range(800):
        if frame % 20 == 0:
            game.scatter()
        if frame % 50 == 49:
            game.look_at(*(512 + game.rng.integers(-16, 16, 2)))
        if frame % 10 == 0:
            put_tile(game.c64, *game.rng.integers(26, 38, 2).tolist(), frame // 10 % 2 * 2)
            game.c64.call("scroll_paint")
        wrong += not game.fire()
        expected = game.move()
        wrong += game.news() != expected or not game.page_is_right()
        hits[expected[0]] += 1
    assert min(hits) >= 3
    assert game.hidden < game.drawn / 50
    return wrong


def test_bullets_fly_show_and_hit_as_the_model_does():
    assert faults() == 0


def test_a_bullet_that_is_rubbed_out_with_the_wrong_cell_is_noticed():
    assert faults({"world_bullets.s": ("lda tile_bottom_right,y", "lda tile_top_right,y")}) > 0
