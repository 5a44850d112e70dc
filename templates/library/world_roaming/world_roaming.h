/* world_roaming: bodies seen from above. They go eight ways, and stop at walls.
 *
 * bodies_move() moves each that is BODY_ROAMING, or BODY_FLYING over the walls. */
#ifndef WORLD_ROAMING_H
#define WORLD_ROAMING_H

#include "world_bodies.h"

/* A kind of tile that stops bodies but not bullets, such as water. TILE_SOLID stops both. */
#define TILE_LOW TILE_LEDGE

enum {
    HEADING_UP, HEADING_UP_RIGHT, HEADING_RIGHT, HEADING_DOWN_RIGHT,
    HEADING_DOWN, HEADING_DOWN_LEFT, HEADING_LEFT, HEADING_UP_LEFT,
    HEADING_NONE
};

/* By the four direction bits of a joystick. */
extern const unsigned char heading_of_stick[16];

/* Turns a body, and sets its speeds: 0 to 56 sixteenths of a pixel a frame, the same on a diagonal.
   Only the heading's low three bits count, so heading + 2 is a right turn. */
#define body_head(body, heading, speed) \
    (body_given = (body), body_value = (heading), body_thrust = (speed), body_head_given())

/* The heading from one body to another, and from a body to the nearest player. Each also leaves
   the pixels between them in body_gap_x and body_gap_y: 255 at most, or with no player. */
#define body_aim(body, at) (body_given = (body), body_found = (at), body_aim_given(), body_bearing)
#define body_seek(body) (body_given = (body), body_seek_given(), body_bearing)
extern unsigned char body_bearing, body_gap_x, body_gap_y;

/* A body with events, other than a player, or 0. They take turns. */
#define body_next_noticed() (bodies_notice(), body_found)

/* Sets the scroller's focus between the players, who cannot leave the view. */
void players_follow(void);

/* What the macros above use. */
void body_head_given(void);
void body_aim_given(void);
void body_seek_given(void);
void bodies_notice(void);

#endif
