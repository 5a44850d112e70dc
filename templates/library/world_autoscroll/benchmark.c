/* Top speed up the map and round its end, with a tile in view changed now and then. */
#include "world_autoscroll.h"

static const unsigned char blank[] = {0};
static unsigned char frame, tiles;

void bench_setup(void)
{
    rle_source = blank;
    world_width = 40 / WORLD_MAP_TILE_WIDTH;
    world_height = 40;
    world_unpack();
    scroll_y = 40;
    scroll_speed = -SCROLL_TOP_SPEED;
    scroll_init();
    scroll_jump();
}

void bench_prepare(void)
{
    tiles = (++frame % 5) ? 0 : WORLD_AUTOSCROLL_COUNT;
    world_column = 8;
    world_row = (camera_y / (8 * WORLD_MAP_TILE_HEIGHT) + 3) % 40;
}

void bench_frame(void)
{
#if WORLD_AUTOSCROLL_COUNT
    unsigned char i;

    scroll_paint();
    for (i = tiles; i; --i)
        world_put(world_column, world_row, 0);
#endif
    scroll_move();
    scroll_step();
}
