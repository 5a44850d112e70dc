/* Dense traffic: cars and trucks, two abreast, that keep turning into each other. */
#include "car_contact_response.h"
#include "config.h"
#include "ground_map.h"

unsigned char cells[GROUND_COLUMNS];
unsigned char tick;

void bench_setup(void)
{
    unsigned char i;
    for (i = 0; i < GROUND_ROWS; ++i) {
        ground_row_low[i] = (unsigned char)(unsigned int)cells;
        ground_row_high[i] = (unsigned int)cells >> 8;
    }
    cars_reset();
}

static void line_up(void)
{
    unsigned char i;
    for (i = 0; i < CAR_CONTACT_RESPONSE_COUNT; ++i) {
        car_crashed[i] = 0;
        car_heavy[i] = i % 3 == 2;
        car_driven[i] = i % 3 == 0;
        car_half_width[i] = 7;
        car_half_height[i] = 10;
        car_x[i] = (i & 1 ? 140 + (i & 6) : 100);
        car_y[i] = 20 + i * 13 - (i & 1) * 8;
        car_vx[i] = i & 1 ? -2 : 1;
        car_vy[i] = 0;
        car_vy_fraction[i] = tick + i * 40;
    }
}

void bench_prepare(void)
{
    if (tick % 40 == 0)
        line_up();
    ++tick;
}

void bench_frame(void)
{
    cars_move();
    cars_collide();
}
