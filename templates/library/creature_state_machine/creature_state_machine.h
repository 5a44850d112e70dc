/* Creatures that walk, fall, dig, build and block in destructible_char_terrain. */
#ifndef CREATURE_STATE_MACHINE_H
#define CREATURE_STATE_MACHINE_H

#include "config.h"

#define CREATURES CREATURE_STATE_MACHINE_COUNT

#define CREATURE_WALK 0
#define CREATURE_FALL 1
#define CREATURE_DIG 2
#define CREATURE_BUILD 3
#define CREATURE_BLOCK 4
#define CREATURE_DEAD 5
#define CREATURE_SAVED 6

#define CREATURE_NONE 255

/* (x, y) is the pixel of the feet, just above the ground. */
extern unsigned char creature_x[CREATURES], creature_y[CREATURES];
extern unsigned char creature_state[CREATURES];
extern unsigned char creature_direction[CREATURES]; /* 1 for right, 255 for left */
extern unsigned char creature_timer[CREATURES];     /* pixels fallen, or ticks since a dig or brick */
extern unsigned char creature_bricks[CREATURES];    /* a builder's that are left */

extern unsigned char creatures_released, creatures_dead, creatures_saved;
extern unsigned char creatures_working; /* diggers and builders */

/* What has happened since the game last cleared it, for sounds. */
extern unsigned char creature_events;
#define CREATURE_BUILT 1
#define CREATURE_MET_STEEL 2
#define CREATURE_DIED 4
#define CREATURE_LEFT 8
extern unsigned char creature_last_dead;

/* Call once, after terrain_init, with 12 glyphs that face right: four of a walker, then two each
 * of a faller, a digger, a builder and a blocker. */
#define creatures_init(glyphs) (creature_glyphs = (glyphs), creatures_define_figures())

/* Removes every creature, and the exit. */
void creatures_reset(void);

/* A walker that steps within 3 pixels above or below this point is saved. */
extern unsigned char creature_exit_x, creature_exit_y;

/* Adds a falling creature that faces right, if there is room. */
#define creature_release(x, y) (creature_at_x = (x), creature_at_y = (y), creature_add())

/* Sets creature_chosen to the creature nearest a point that could take a job, or to CREATURE_NONE
 * if there is none within the option `reach`. */
#define creature_pick(x, y) (creature_at_x = (x), creature_at_y = (y), creature_find())
extern unsigned char creature_chosen;

/* Sets a walker to DIG, BUILD or BLOCK, or a blocker to WALK. Anything else is refused, and
 * creature_accepted is then 0. */
#define creature_assign(which, job) (creature_chosen = (which), creature_job = (job), creature_employ())
extern unsigned char creature_accepted;

/* One tick of the creatures from `first` up to, but without, `end`; and drawing them, between
 * terrain_erase and terrain_show. A game can spread its creatures over several frames. */
#define creatures_update(first, end) (creature_first = (first), creature_end = (end), creatures_step())
#define creatures_draw(first, end) (creature_first = (first), creature_end = (end), creatures_stamp())

/* What the macros above use. The last two may be called by themselves, for the same range again. */
extern const unsigned char *creature_glyphs;
extern unsigned char creature_at_x, creature_at_y, creature_job, creature_first, creature_end;
void creatures_define_figures(void);
void creature_add(void);
void creature_find(void);
void creature_employ(void);
void creatures_step(void);
void creatures_stamp(void);

#endif
