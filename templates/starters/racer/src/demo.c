// The driver of the demo, who also brings the player's car to a halt after a race.
#include "game.h"

#define WARY_SCALE 14 // of a car that is near enough to steer round
#define PASSING_ROOM 44
#define BEND_PACE 7

static uint8_t car, nearest;

// One car is looked at in each step, which is soon enough.
static uint8_t choose_side(void)
{
    uint8_t scale, its_side;

    if (++car == CARS)
        car = 0;
    scale = thing_scale[car];
    if (scale > thing_scale[nearest])
        nearest = car;
    if (thing_scale[nearest] < WARY_SCALE)
        return THING_MIDDLE;
    its_side = thing_side[nearest];
    return its_side < THING_MIDDLE ? its_side + PASSING_ROOM : its_side - PASSING_ROOM;
}

unsigned char game_demo(void)
{
    uint8_t aim = choose_side();
    uint8_t joystick = JOY_UP;

    if (pace >= BEND_PACE && IS_SHARP(road_bend))
        joystick = JOY_DOWN;
    if (!IS_WITHIN(side, aim, 5))
        joystick |= side < aim ? JOY_RIGHT : JOY_LEFT;
    if (gear == LOW_GEAR && pace >= 4)
        joystick |= JOY_FIRE;
    return joystick;
}
