/* Scrolls at top speed over a map short enough to come round again. */
#include "config.h"
#include "soft_scroll_v.h"

#define MAP_ROWS 3
#define TILES 40

unsigned char map[MAP_ROWS * 40];
unsigned char tiles[TILES * SOFT_SCROLL_V_TILE_WIDTH * SOFT_SCROLL_V_TILE_HEIGHT];

void bench_setup(void)
{
    unsigned char i;
    for (i = 0; i < sizeof map; ++i)
        map[i] = i % TILES;
    scroll_v_map = map;
    scroll_v_map_rows = MAP_ROWS;
    scroll_v_tiles = tiles;
    scroll_v_tile_count = TILES;
    scroll_v_speed = 16 * SOFT_SCROLL_V_MAX_SPEED;
    scroll_v_start();
    while (!scroll_v_ready)
        scroll_v_step();
}

void bench_prepare(void) {}

void bench_frame(void)
{
    scroll_v_step();
}
