#include "config.h"
#include "level_rle_decoder.h"
#include "tile_map_render.h"

static const unsigned char empty_level[] = {0};
static const unsigned char cells[] = {32, 1, 32, 2, 32, 3, 32, 4}, kinds[] = {0, 1};

void bench_setup(void)
{
    rle_source = empty_level;
    map_tile_cells = cells;
    map_tile_kinds = kinds;
    map_tile_count = 2;
    map_width = 128;
    map_load();
}

void bench_prepare(void) { map_column = (map_column + 7) & 127; }

void bench_frame(void)
{
    unsigned char i;
    for (i = TILE_MAP_RENDER_COUNT; i; --i) {
        map_tile = 1;
        map_put();
    }
}
