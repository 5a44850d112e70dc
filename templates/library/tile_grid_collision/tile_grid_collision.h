/* tile_grid_collision: moves sprite slots through the tile map: walls, ceilings, floors, ledges.
 *
 * A body's sprite_x is the middle of its feet, in the map's pixels; give the multiplexer's camera
 * BODY_CAMERA(camera) to draw it there. Its feet are on the sprite's last line. It moves by its
 * X speed, at most half_width pixels a frame, and by its jump. Hidden slots are left alone. */
#ifndef TILE_GRID_COLLISION_H
#define TILE_GRID_COLLISION_H

#include "config.h"
#include "fixed_point_8_8.h"
#include "jump_arc_table.h"
#include "slope_collision.h"

/* body_mode: how a slot moves. */
#define BODY_STILL 0
#define BODY_FLYING 1   /* by its X and Y speeds, through everything */
#define BODY_TUMBLING 2 /* along its jump, through everything */
#define BODY_WALKING 3  /* stops at walls and falls off edges */
#define BODY_PATROLLING 4 /* turns round at both */

/* body_events: what has happened to it. The game clears them. */
#define BODY_LANDED 1
#define BODY_BLOCKED 2 /* stopped or turned round */
#define BODY_BUMPED 4  /* its head hit a ceiling */
#define BODY_FELL 8    /* out of the bottom of the map; it is now BODY_STILL */

extern unsigned char body_mode[], body_events[];
extern unsigned char body_floor[]; /* the kind of tile that a grounded body stands on */

/* The sprite_y of a body that stands on the map's pixel y, and the reverse. */
#define BODY_TOP (29 + 8 * TILE_MAP_RENDER_TOP_ROW)
#define BODY_Y(y) ((y) + BODY_TOP)
#define body_feet(slot) ((unsigned char)(sprite_y[slot] - BODY_TOP))
#define BODY_CAMERA(camera) ((camera) - 19)

/* Moves every body. Afterwards body_noticed is a slot with events, other than slot 0, or 0. */
void bodies_update(void);
extern unsigned char body_noticed;

/* Lets a grounded body fall through the ledge that it stands on. */
#define body_drop(slot) (++sprite_y[slot], jump_start(slot, 0))

/* Looks for a tile with an item (see TILE_ITEM) at a body's feet, then just over its head.
 * body_item is the item or 0, and map_column and map_row are set to its tile. */
#define body_touch(slot) (body_slot = (slot), body_touch_slot())
extern unsigned char body_item, body_slot;
void body_touch_slot(void);

#endif
