#include "jump_arc_table.h"
#include "sprite_slots.h"

static unsigned char frame, slot;

void bench_setup(void) {}

void bench_prepare(void)
{
    if (frame++ & 31)
        return;
    for (slot = 0; slot < SPRITE_SLOTS; ++slot) {
        sprite_y[slot] = 150;
        jump_start(slot, 16);
    }
}

void bench_frame(void)
{
    for (slot = 0; slot < JUMP_ARC_TABLE_COUNT; ++slot)
        jump_step(slot);
}
