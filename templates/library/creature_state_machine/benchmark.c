#include <string.h>

#include "creature_state_machine.h"
#include "destructible_char_terrain.h"

#define FLOOR_ROW 3
#define WORK_STARTS 40
#define ROUND 50

static const unsigned char tiles[16] = {
    0, 0, 0, 0, 0, 0, 0, 0,
    0x66, 0x55, 0x99, 0x55, 0x66, 0x55, 0x99, 0x55,
};
static const unsigned char materials[2] = {TERRAIN_SOIL, TERRAIN_SOIL};
static unsigned char level[40 * DESTRUCTIBLE_CHAR_TERRAIN_ROWS];
static unsigned char glyphs[12 * 8];
static unsigned char tick = ROUND - 1;

void bench_setup(void)
{
    memset(level + 40 * FLOOR_ROW, 1, sizeof level - 40 * FLOOR_ROW);
    memset(glyphs, 0xfc, sizeof glyphs);
    terrain_tile_count = 2;
    terrain_tiles = tiles;
    terrain_materials = materials;
    terrain_level = level;
    terrain_init();
    creatures_init(glyphs);
}

/* Full-size figures land and walk about, and then all start to dig in the same tick. */
void bench_prepare(void)
{
    unsigned char i;
    if (++tick == ROUND) {
        tick = 0;
        terrain_load();
        creatures_reset();
        for (i = 0; i < CREATURES; ++i)
            creature_release(2 + 5 * i, 8 * FLOOR_ROW - 4);
    } else if (tick == WORK_STARTS) {
        for (i = 0; i < CREATURES; ++i)
            creature_assign(i, CREATURE_DIG);
    }
}

void bench_frame(void)
{
    terrain_erase();
    creatures_update(0, CREATURES);
    creatures_draw(0, CREATURES);
    terrain_show();
}
