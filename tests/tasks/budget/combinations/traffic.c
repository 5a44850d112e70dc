/* Six cars that keep steering for the middle of a fast road. */
#include "c64.h"
#include "car_contact_response.h"
#include "frame_sync_loop.h"
#include "ground_map.h"
#include "lfsr_random.h"
#include "scroll_panel_split.h"
#include "soft_scroll_v.h"

unsigned char map[8 * 20], tiles[4], road[GROUND_COLUMNS];
unsigned char car, turn, twice;

static void set_up(void)
{
    scroll_v_map = map;
    scroll_v_map_rows = 8;
    scroll_v_tiles = tiles;
    scroll_v_tile_count = 1;
    scroll_v_speed = 64;
    for (scroll_v_start(); !scroll_v_ready;)
        scroll_v_step();
    for (car = 0; car < GROUND_ROWS; ++car) {
        ground_row_low[car] = (unsigned char)(unsigned int)road;
        ground_row_high[car] = (unsigned int)road >> 8;
    }
    cars_reset();
    for (car = 0; car < 6; ++car) {
        car_crashed[car] = 0;
        car_half_width[car] = 7;
        car_half_height[car] = 10;
        car_x[car] = car & 1 ? 150 : 100;
        car_y[car] = 80 + 50 * (car >> 1) + 6 * (car & 1);
    }
    VIC_SPRITE_ENABLE = 0x3F;
}

void main(void)
{
    frame_init();
    panel_init();
    set_up();
    for (;;) {
        frame_wait();
        for (car = 0; car < 6; ++car) {
            twice = car << 1;
            VIC_SPRITE_XY[twice] = car_x[car];
            (VIC_SPRITE_XY + 1)[twice] = car_y[car];
        }
        if (++turn == 6)
            turn = 0;
        car_vx_fraction[turn] = random_byte();
        car_vx[turn] = car_x[turn] < 128 ? 1 : -2;
        car_vy[turn] = 0;
        car_vy_fraction[turn] = 0;
        cars_move();
        cars_collide();
        scroll_v_step();
    }
}
