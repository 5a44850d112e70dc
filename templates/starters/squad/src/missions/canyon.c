// The second mission, and its rollers.
#include "game.h"

#define CHARGE_SPEED 34
#define CHARGE_TIME 60
#define WIND_UP_TIME 44

// It turns red, and then charges in a straight line.
static void roller_think(register Body *roller)
{
    if (roller->state) {
        body_head(roller, body_bearing, CHARGE_SPEED);
        roller->colour = BLUE;
        roller->timer = CHARGE_TIME;
    } else {
        roller->speed_x = roller->speed_y = 0;
        roller->colour = RED;
        roller->timer = WIND_UP_TIME;
    }
    roller->state ^= 1;
}

const Mission canyon = {
    "RUST CANYON",
    {"STEP ASIDE WHEN A ROLLER TURNS RED.", "BRING OUT ANY OF THE CREW YOU FIND:", "EVERY FOUR MAKE A NEW RANGER."},
    1,
    {roller_think, machine_damage, BODY_ROAMING, LOOK_SPECIAL, BLUE, 3},
};
