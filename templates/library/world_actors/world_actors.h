/* world_actors: a level's objects have a body only while the player is near.
 *
 * One that is left behind sleeps where it is, and wakes there again. One whose body the game
 * removes is gone for good. */
#ifndef WORLD_ACTORS_H
#define WORLD_ACTORS_H

#include "world_bodies.h"

/* Frees every body, and takes a level's objects from a `map` asset. The first type of object is no
   actor: it marks the start, and sets actors_start_x and actors_start_y. */
#define actors_load(name, NAME, level) \
    do { \
        REQUIRE(NAME##_MAX_OBJECTS, 0, WORLD_ACTORS_ACTORS, raise_the_option_actors); \
        actor_first = name##_first_object[level] | name##_first_object_hi[level] << 8; \
        actor_types = name##_object_type; \
        actor_columns = name##_object_x; \
        actor_rows = name##_object_y; \
        actor_count = name##_first_object[(level) + 1] - name##_first_object[level]; \
        actors_read(); \
    } while (0)
extern int actors_start_x, actors_start_y;

/* Call it once a frame, with the place that the camera follows. It gives a body that has just woken,
   with only its type and place set, or 0. Within WORLD_ACTORS_ACTORS calls all that are near wake. */
#define actors_update(x, y) (world_x = (x), world_y = (y), actors_update_near(), body_found)

/* This body never sleeps, and its actor never wakes again: for one that is dying, or a boss. */
#define actor_release(body) (body_given = (body), actor_release_given())

/* By actor: its type while it sleeps, else 0; and the tile where it does. */
extern unsigned char actor_sleeping[], actor_column[], actor_row[];
extern unsigned char actor_count;

/* What the macros above use. */
extern const unsigned char *actor_types, *actor_columns, *actor_rows;
extern unsigned int actor_first;
void actors_read(void);
void actors_update_near(void);
void actor_release_given(void);

#endif
