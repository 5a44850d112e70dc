/* A chase along a road that narrows and widens, after a player who weaves. */
#include "config.h"
#include "ground_map.h"
#include "lane_pursuit_ai.h"

#define VERGE 1

unsigned char wide[GROUND_COLUMNS], narrow[GROUND_COLUMNS];
unsigned char tick;

void bench_setup(void)
{
    unsigned char i;
    unsigned int row;
    ground_classes[VERGE] = VERGE;
    for (i = 0; i < GROUND_COLUMNS; ++i) {
        wide[i] = i < 5 || i > 26;
        narrow[i] = i < 11 || i > 22;
    }
    for (i = 0; i < GROUND_ROWS; ++i) {
        row = (unsigned int)(i & 16 ? narrow : wide);
        ground_row_low[i] = (unsigned char)row;
        ground_row_high[i] = row >> 8;
    }
    quarry_x = 110;
    quarry_speed = 40;
    pursuit_reset();
    for (i = 0; i < LANE_PURSUIT_AI_COUNT; ++i) {
        pursuit_spawn_slot = i;
        pursuit_spawn_x = i & 1 ? 170 : 70;
        pursuit_spawn_ahead = i * 30 - 70;
        pursuit_spawn();
    }
}

void bench_prepare(void)
{
    quarry_vx = ++tick & 32 ? -1 : 1;
    quarry_x += quarry_vx;
    quarry_y += quarry_speed;
}

void bench_frame(void)
{
    pursuit_step();
}
