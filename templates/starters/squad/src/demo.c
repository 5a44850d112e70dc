// The demo's joystick. It goes for a machine that is near, and otherwise follows the walls.
#include "game.h"
#include "game_shell.h"

#define NEAR_X 110
#define NEAR_Y 70

static const uint8_t stick_of[8] = {
    JOY_UP, JOY_UP | JOY_RIGHT, JOY_RIGHT, JOY_DOWN | JOY_RIGHT,
    JOY_DOWN, JOY_DOWN | JOY_LEFT, JOY_LEFT, JOY_UP | JOY_LEFT,
};
static uint8_t heading, watched, patience;

// It looks at one body a frame, and then keeps its mind made up for a while.
uint8_t game_demo(void)
{
    if (state != STATE_PLAY) {
        heading = HEADING_UP;
        watched = patience = 0;
        return 0;
    }
    if (++watched == WORLD_BODIES_COUNT)
        watched = 0;
    if (patience) {
        --patience;
        bodies[0].events = 0;
    } else if (bodies[0].events & BODY_BLOCKED) {
        heading = (heading + 1) & 7;
        patience = 10;
    } else if (bodies[watched].type && bodies[watched].type <= MAP_SPECIAL) {
        (void)body_aim(&bodies[0], &bodies[watched]);
        if (body_gap_x < NEAR_X && body_gap_y < NEAR_Y) {
            heading = body_bearing;
            patience = 20;
        }
    }
    return stick_of[heading] | JOY_FIRE;
}
