#include <string.h>

#include "destructible_char_terrain.h"

#define SPANS DESTRUCTIBLE_CHAR_TERRAIN_COUNT
#define DEPTH 16

static const unsigned char tiles[16] = {
    0, 0, 0, 0, 0, 0, 0, 0,
    0x66, 0x55, 0x99, 0x55, 0x66, 0x55, 0x99, 0x55,
};
static const unsigned char materials[2] = {TERRAIN_SOIL, TERRAIN_SOIL};
static unsigned char level[40 * DESTRUCTIBLE_CHAR_TERRAIN_ROWS];
static unsigned char depth = DEPTH - 1;

void bench_setup(void)
{
    memset(level, 1, sizeof level);
    terrain_tile_count = 2;
    terrain_tiles = tiles;
    terrain_materials = materials;
    terrain_level = level;
    terrain_init();
}

/* Shafts side by side, which all enter new cells in one frame of eight. */
void bench_prepare(void)
{
    if (++depth == DEPTH) {
        depth = 0;
        terrain_load();
    }
}

void bench_frame(void)
{
    unsigned char x;
    for (x = 3; x != 3 + 6 * SPANS; x += 6)
        terrain_paint(x, depth, 3, 0);
}
