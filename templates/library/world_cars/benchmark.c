/* Four pursuers round a player who weaves through slower traffic. A car that is lost comes back. */
#include "world_cars.h"

#define COLUMNS (40 / WORLD_MAP_TILE_WIDTH)
#define ROWS 40

static const unsigned char blank[] = {0}, grounds[] = {0, 1};
static unsigned char cells[2 * WORLD_MAP_TILE_WIDTH * WORLD_MAP_TILE_HEIGHT];
static unsigned char tick;

void bench_setup(void)
{
    unsigned i;

    for (i = 0; i < sizeof cells; ++i)
        cells[i] = i & 1;
    world_cells = world_colours = world_kinds = cells;
    world_tile_count = 2;
    world_read_tiles();
    rle_source = blank;
    world_width = COLUMNS;
    world_height = ROWS;
    world_unpack();
    for (i = 0; i < COLUMNS * ROWS; ++i)
        world_tiles[i] = i % COLUMNS < COLUMNS / 4 || i % COLUMNS >= COLUMNS - COLUMNS / 4;
    car_grounds = grounds;
    scroll_speed = -32;
    scroll_jump();
    cars_clear();
}

static void join(unsigned char slot)
{
    Car *car = &cars[slot];

    car_start(car);
    car->x = 112 + 16 * slot;
    car->y = scroll_y + (slot == CAR_PLAYER ? 85 : slot < 4 ? CAR_BEHIND : CAR_AHEAD);
    car->half_width = 7;
    car->half_height = 10;
    car->wish_y = -16;
    if (slot < 4)
        car->chase = CHASE_APPROACH;
}

void bench_prepare(void)
{
    unsigned char slot = ++tick & 7;

    if (slot <= CAR_PLAYER && cars[slot].state != CAR_DRIVING)
        join(slot);
    cars[CAR_PLAYER].wish_x = cars[CAR_PLAYER].x > (tick & 64 ? 132 : 188) ? -16 : 16;
    cars[CAR_PLAYER].wish_y = scroll_y + 85 - cars[CAR_PLAYER].y - 32;
    scroll_move();
    scroll_step();
}

void bench_frame(void)
{
    cars_show();
    cars_step();
}
