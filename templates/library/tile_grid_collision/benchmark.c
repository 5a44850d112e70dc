#include "tile_grid_collision.h"
#include "tile_map_render.h"

#define COLUMNS 32
#define tile(column, row) map_kinds[MAP_INDEX(16 * (column), 16 * (row))]

static unsigned char frame, slot;

/* A floor between two walls, a little wider than the view, with a hill and a block on it. */
static void build_level(void)
{
    unsigned char i;
    for (i = 0; i < COLUMNS; ++i)
        tile(i, 6) = tile(0, i & 15) = tile(COLUMNS - 1, i & 15) = TILE_SOLID;
    tile(8, 5) = TILE_STEEP_UP;
    tile(9, 5) = tile(10, 5) = tile(22, 5) = TILE_SOLID;
    tile(11, 5) = TILE_GENTLE_DOWN_HIGH;
    tile(12, 5) = TILE_GENTLE_DOWN_LOW;
}

/* A player who runs and jumps. Of the others, one in four hops, one flies and two patrol. */
void bench_setup(void)
{
    build_level();
    for (slot = 0; slot < TILE_GRID_COLLISION_COUNT; ++slot) {
        sprite_set_x(slot, 24 + slot * 37 % 460);
        sprite_y[slot] = BODY_Y(79);
        fraction_x[slot] = slot * 101;
        jump_start(slot, 0);
        set_speed_x(slot, slot ? 0x80 + 0x40 * (slot & 1) : 0x200);
        body_mode[slot] = (slot & 3) == 3 ? BODY_FLYING : BODY_PATROLLING;
    }
    for (frame = 0; frame < 20; ++frame)
        bodies_update(); /* they have all landed before the timing starts */
}

void bench_prepare(void)
{
    ++frame;
    for (slot = 0; slot < TILE_GRID_COLLISION_COUNT; slot += 4) {
        if (is_grounded(slot) && ((frame + 9 * slot) & 127) == 0)
            jump_start(slot, 19);
    }
}

void bench_frame(void)
{
    bodies_update();
    body_touch(0);
}
