#include "config.h"
#include "level_rle_decoder.h"
#include "soft_scroll_h.h"
#include "tile_map_render.h"

static const unsigned char blank[] = {0, 0, 0, 0}; /* the level, and its one tile */
static unsigned int focus = 400;
static unsigned char tiles;

void bench_setup(void)
{
    rle_source = map_tile_cells = map_tile_kinds = blank;
    map_tile_count = 1;
    map_width = 128;
    map_load();
    scroll_h_start();
}

/* Full speed, with a tile in view changed now and then, as when coins are taken. */
void bench_prepare(void)
{
    focus += 2;
    scroll_h_focus_lo = (unsigned char)focus;
    scroll_h_focus_hi = focus >> 8;
    map_column = (scroll_h_column >> 1) + 8;
    map_row = 0;
    tiles = (focus & 31) ? 0 : SOFT_SCROLL_H_COUNT;
}

void bench_frame(void)
{
    unsigned char i;
    for (i = tiles; i; --i) {
        map_put();
        scroll_h_show_tile();
    }
    scroll_h_step();
}
