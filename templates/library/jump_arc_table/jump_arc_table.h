/* jump_arc_table: jumps and falls as a walk through one table of 8.8 speeds.
 *
 * The table runs from the fastest rise, through the apex, to the fastest fall. A jump only
 * chooses where to join it. Rising for n frames gains gravity * n * (n + 1) / 512 pixels. */
#ifndef JUMP_ARC_TABLE_H
#define JUMP_ARC_TABLE_H

#include "config.h"

#define JUMP_APEX JUMP_ARC_TABLE_LONGEST_RISE
#define JUMP_GROUNDED 0xff

extern unsigned char jump_phase[]; /* by slot: the next entry of the table, or JUMP_GROUNDED */

/* Rises for 0 to longest_rise frames, and then falls. */
#define jump_start(slot, frames) (jump_phase[slot] = JUMP_APEX - (frames))

/* Leaves at most so many frames of the rise: a shorter jump when the button is let go. */
#define jump_cut(slot, frames) \
    do { if (jump_phase[slot] < JUMP_APEX - (frames)) jump_start(slot, frames); } while (0)

#define is_grounded(slot) (jump_phase[slot] == JUMP_GROUNDED)
#define is_rising(slot) (jump_phase[slot] < JUMP_APEX)

/* Moves a slot that is not grounded one frame along its arc. It stops rising at sprite_y 1.
 * tile_grid_collision does this for its bodies. */
#define jump_step(slot) (jump_slot = (slot), jump_step_slot())
extern unsigned char jump_slot;
void jump_step_slot(void);

#endif
