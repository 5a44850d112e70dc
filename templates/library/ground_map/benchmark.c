/* Probes points all over an empty road. */
#include "config.h"
#include "ground_map.h"

unsigned char cells[GROUND_COLUMNS];
unsigned char off_road;

void bench_setup(void)
{
    unsigned char row;
    for (row = 0; row < GROUND_ROWS; ++row) {
        ground_row_low[row] = (unsigned char)(unsigned int)cells;
        ground_row_high[row] = (unsigned int)cells >> 8;
    }
}

void bench_prepare(void)
{
    ground_top += 3;
}

void bench_frame(void)
{
    unsigned char i;
    for (i = 0; i < GROUND_MAP_COUNT; ++i) {
        ground_x = i << 3;
        ground_y = 100;
        ground_probe();
        off_road = ground_class;
    }
}
