#include "config.h"
#include "slope_collision.h"
#include "tile_map_render.h"

static unsigned int x;

/* Solid ground, with a slope on every other tile. */
void bench_setup(void)
{
    for (x = 0; x < 256; x += 16) {
        map_kinds[MAP_INDEX(x, 96)] = TILE_SOLID;
        map_kinds[MAP_INDEX(x, 80)] = (x & 16) ? TILE_STEEP_UP : 0;
    }
}

void bench_prepare(void) { x = (x + 3) & 255; }

void bench_frame(void)
{
    unsigned char i;
    for (i = 0; i < SLOPE_COLLISION_COUNT; ++i) {
        floor_x = x;
        floor_y = 96;
        floor_find();
    }
}
