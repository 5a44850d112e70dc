/* actor_activation_window: a level's actors take a slot of the pool only while near the view.
 *
 * One that the view leaves behind goes to sleep where it is, and wakes there again. The work is
 * spread out: each frame looks at `scan` sleepers and one slot, and wakes one actor at most. */
#ifndef ACTOR_ACTIVATION_WINDOW_H
#define ACTOR_ACTIVATION_WINDOW_H

#include "object_pool.h"

#define ACTOR_ASLEEP 0
#define ACTOR_AWAKE 1
#define ACTOR_GONE 2

/* By actor. The column is x / 8, and holds while it sleeps. */
extern unsigned char actor_state[], actor_column[];
extern unsigned char actor_count;

/* Forgets every actor and empties the pool. */
void actors_reset(void);

/* Adds a sleeper with an object type (not 0), a sprite_x and a sprite_y. Past the option
 * `actors`, none is added. */
#define actor_add(type, x, y) \
    (actor_new_type = (type), actor_new_x = (x), actor_new_y = (y), actor_add_new())

/* The view's left edge in characters: scroll_h_column. */
extern unsigned char actor_view;

/* Call it once a frame. If it wakes an actor, it gives it a slot with its type and position and
 * leaves that in actor_woken for the game to set going. Else actor_woken is OBJECT_NONE. */
void actors_update(void);
extern unsigned char actor_woken;

/* The actor in a slot will never wake again. It keeps the slot until the game removes the object,
 * or until the view leaves it. */
#define actor_retire(slot) (actor_state[actor_in_slot[slot]] = ACTOR_GONE)

/* What the macros above use. */
extern unsigned char actor_in_slot[];
extern unsigned char actor_new_type, actor_new_y;
extern unsigned int actor_new_x;
void actor_add_new(void);

#endif
