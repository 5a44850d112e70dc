#include "tile_grid_collision.h"
#include "tile_map_render.h"

/* Two rows of tiles between walls: a floor, with a hill and a block on it. */
static const unsigned char on_the_floor[16] = {
    TILE_SOLID, 0, 0, 0, TILE_STEEP_UP, TILE_SOLID, TILE_GENTLE_DOWN_HIGH, TILE_GENTLE_DOWN_LOW,
    0, 0, 0, TILE_SOLID, 0, 0, 0, TILE_SOLID};
static unsigned char frame, slot;

void bench_setup(void)
{
    for (slot = 0; slot < 16; ++slot) {
        map_kinds[16 * slot + 5] = on_the_floor[slot];
        map_kinds[16 * slot + 6] = TILE_SOLID;
    }
    for (slot = 0; slot < 16; ++slot)
        map_kinds[slot] = map_kinds[16 * 15 + slot] = TILE_SOLID;
    /* A player who runs, and of the others one in four hops, one flies and two patrol. */
    for (slot = 0; slot < TILE_GRID_COLLISION_COUNT; ++slot) {
        sprite_x_lo[slot] = 24 + slot * 53 % 200;
        sprite_y[slot] = BODY_Y(64);
        fraction_x[slot] = slot * 101;
        jump_start(slot, 0);
        set_speed_x(slot, slot ? 0x80 + 0x40 * (slot & 1) : 0x200);
        body_mode[slot] = (slot & 3) == 3 ? BODY_FLYING : BODY_PATROLLING;
    }
}

void bench_prepare(void)
{
    ++frame;
    for (slot = 0; slot < TILE_GRID_COLLISION_COUNT; slot += 4) {
        if (is_grounded(slot) && ((frame + 5 * slot) & 63) == 0)
            jump_start(slot, 19);
    }
}

void bench_frame(void)
{
    bodies_update();
    body_touch(0);
}
