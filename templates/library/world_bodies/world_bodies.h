/* world_bodies: things that move through the world: walls, ceilings, floors, slopes and ledges.
 *
 * The first `players` bodies are the game's to fill. The rest are handed out by body_spawn(). */
#ifndef WORLD_BODIES_H
#define WORLD_BODIES_H

#include "world_map.h"

/* cc65 makes a `register Body *` fast. Oscar64 needs no such hint, and lacks the word. */
#ifdef __OSCAR64C__
#define register
#endif

typedef struct {
    int x, y;                     /* the middle of its feet; y is the floor's top line */
    signed char speed_x, speed_y; /* in sixteenths of a pixel a frame */
    unsigned char type;           /* the game gives types their meaning; 0 is a free body */
    unsigned char mode;
    unsigned char events; /* what has happened to it. The game clears them */
#if WORLD_BODIES_FROM_ABOVE
    unsigned char heading; /* see world_roaming */
#else
    unsigned char floor;  /* the kind of tile that it stands on, or 0 in the air */
#endif
    unsigned char look;   /* see world_figures */
    unsigned char facing;
    unsigned char colour;
    unsigned char timer;         /* counts frames down to 0 */
    unsigned char state, health; /* the game's own */
} Body;

enum {
    BODY_STILL,
    BODY_FLYING,    /* by its speeds, through everything */
    BODY_TUMBLING,  /* the same, under gravity */
    BODY_SHOT,      /* see world_shots */
    BODY_PLATFORM,  /* see world_platforms */
    BODY_CLIMBING,  /* see world_ladders */
    BODY_WALKING,   /* stops at walls, and falls off edges. Give it a speed_y to jump */
    BODY_PATROLLING, /* turns round at both, and at a TILE_TURN */
    BODY_ROAMING    /* see world_roaming */
};

#define BODY_LANDED 1
#define BODY_BLOCKED 2 /* a wall stopped it */
#define BODY_BUMPED 4  /* its head hit a ceiling */
#define BODY_FELL 8    /* out of the bottom of the map; it is now BODY_STILL */
#define BODY_TIMED 16  /* its timer ran out */

enum { FACING_RIGHT, FACING_LEFT };

extern Body bodies[WORLD_BODIES_COUNT];

/* Frees every body. */
void bodies_clear(void);

/* Moves every body. Afterwards body_noticed is one with events, other than a player's, or 0. */
void bodies_move(void);
extern Body *body_noticed;

/* Not 0 if a walker, players aside, entered a new tile, which takes time. With the option
   `crossings`, it is 0 in every fourth frame at least. */
extern unsigned char bodies_crossed;

/* A new body at a place, still and with all else 0; or 0 if none is free. */
#define body_spawn(type, x, y) \
    (body_value = (type), world_x = (x), world_y = (y), body_spawn_new(), body_found)
#define body_remove(body) ((body)->type = 0)

/* Puts a body somewhere else. It finds its floor again. */
#if WORLD_BODIES_FROM_ABOVE
#define body_place(body, new_x, new_y) ((body)->x = (new_x), (body)->y = (new_y))
#else
#define body_place(body, new_x, new_y) ((body)->x = (new_x), (body)->y = (new_y), (body)->floor = 0)
#endif

/* Lets a body fall through the ledge that it stands on. */
#define body_drop(body) ((body)->y += 2, (body)->floor = 0)

/* Brings speed_x nearer to a speed, by `thrust` at most. */
#define body_steer(body, speed, thrust) \
    (body_given = (body), body_value = (unsigned char)(speed), body_thrust = (thrust), \
     body_steer_given())

/* The tile of kind TILE_ITEM at a body's legs, or else at or just over its head; or 0.
   It leaves world_column and world_row at that tile. */
#define body_touch(body) (body_given = (body), body_touch_given(), world_found)

/* What the macros above use. */
extern Body *body_given, *body_found;
extern unsigned char body_value, body_thrust;
void body_spawn_new(void);
void body_steer_given(void);
void body_touch_given(void);

#endif
