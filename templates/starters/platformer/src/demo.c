// The demo's joystick: he runs right, climbs what he can, and jumps at trouble.
#include "frame_sync_loop.h"
#include "game.h"
#include "game_shell.h"

#define LOOK_AHEAD 10 // pixels
#define NEAR 56
#define JUMP JOY_FIRE

// Looks at one body a frame.
static uint8_t sees_an_enemy(void)
{
    static const Body *other = bodies;

    if (++other > &bodies[WORLD_BODIES_COUNT - 1])
        other = &bodies[1];
    return other->type && other->y == bodies[0].y && (unsigned)(other->x - bodies[0].x) < NEAR;
}

uint8_t game_demo(void)
{
    register Body *body = fox.body;

    if (state != STATE_PLAY)
        return 0;
    if (body->mode == BODY_CLIMBING)
        return JOY_UP;
    if (!body->floor)
        return body->speed_y < 0 ? JOY_RIGHT | JUMP : JOY_RIGHT;
    if (frame_count & 1) // he looks for ladders and for trouble by turns
        return world_tile_at(body->x, body->y - 1) == TILES_LADDER ? JOY_UP : JOY_RIGHT;
    if (joy_held & JUMP) // let go, to press it again
        return JOY_RIGHT;
    if (!body->speed_x || sees_an_enemy() ||
        world_tile_at(body->x + LOOK_AHEAD, body->y + 8) == TILES_AIR)
        return JOY_RIGHT | JUMP;
    return JOY_RIGHT;
}
