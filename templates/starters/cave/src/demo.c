// The demo's joystick: a way through the first cave, a letter to a step.
#include "game.h"
#include "game_shell.h"

static const char way[] =
    "RRDRURRRURRRRRDRDRRRRRRRDURRRRLDUDLDDDDLLLULLLLLDDULLLLDDRRRDRRRDRRRRRRURRRRRRD";

uint8_t game_demo(void)
{
    if (cave != CAVES_TOPSOIL || cave_steps >= sizeof way)
        return 0;
    switch (way[cave_steps]) {
    case 'L':
        return JOY_LEFT;
    case 'U':
        return JOY_UP;
    case 'R':
        return JOY_RIGHT;
    case 'D':
        return JOY_DOWN;
    default:
        return 0;
    }
}
