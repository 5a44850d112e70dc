/* Three pursuers under colour bars, in rain that is written wholly in C. */
#include "c64.h"
#include "decimal_print.h"
#include "frame_sync_loop.h"
#include "ground_map.h"
#include "lane_pursuit_ai.h"
#include "lfsr_random.h"
#include "stable_raster_irq.h"

#define DROPS 16

void add_bars(void);

unsigned char road[GROUND_COLUMNS], narrows[GROUND_COLUMNS];
unsigned char drop_column[DROPS], drop_row[DROPS], drop_glyph[DROPS];
unsigned char *rows[25], *cell;
unsigned char i;

static void rain(void)
{
    for (i = 0; i < DROPS; ++i) {
        cell = rows[drop_row[i]];
        cell[drop_column[i]] = ' ';
        ++drop_row[i];
        if (drop_row[i] == 24) {
            drop_row[i] = 0;
            drop_column[i] = random_byte() & 31;
        }
        drop_glyph[i] ^= 1;
        cell = rows[drop_row[i]];
        cell[drop_column[i]] = drop_glyph[i];
    }
}

static void set_up(void)
{
    unsigned int row;
    ground_classes[1] = 1;
    for (i = 0; i < GROUND_COLUMNS; ++i) {
        road[i] = i < 4 || i > 27;
        narrows[i] = i < 9 || i > 20;
    }
    for (i = 0; i < GROUND_ROWS; ++i) {
        row = (unsigned int)(i < 40 ? road : narrows);
        ground_row_low[i] = (unsigned char)row;
        ground_row_high[i] = row >> 8;
    }
    for (i = 0; i < 25; ++i)
        rows[i] = (unsigned char *)SCREENS_START + 40 * i;
    for (i = 0; i < DROPS; ++i)
        drop_row[i] = i * 7 % 24;
    quarry_x = 100;
    quarry_speed = 32;
    pursuit_reset();
    for (i = 0; i < 3; ++i) {
        pursuit_spawn_slot = i;
        pursuit_spawn_x = 80 + 30 * i;
        pursuit_spawn_ahead = -40 * i;
        pursuit_spawn();
    }
}

void main(void)
{
    VIC_CONTROL1 = CONTROL1_TEXT;
    frame_init();
    stable_init();
    add_bars();
    set_up();
    for (;;) {
        frame_wait();
        quarry_vx = frame_count & 16 ? -1 : 1;
        quarry_x += quarry_vx;
        quarry_y += quarry_speed;
        pursuit_step();
        rain();
        score_add(5);
        print_at(SCREENS_START, 0, 24);
        print_score();
        print_at(SCREENS_START, 10, 24);
        print_number(quarry_speed, 2);
    }
}
