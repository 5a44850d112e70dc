// The third mission, and its tanks.
#include "game.h"

#define TANK_SPEED 3
#define DRIVE_TIME 80
#define FAN 3

// It crawls nearer, then stops and sweeps its gun across the ranger.
static void tank_think(register Body *tank)
{
    if (tank->state) {
        tank->speed_x = tank->speed_y = 0;
        machine_shoot(tank, body_bearing + tank->state - 2);
        --tank->state;
        tank->timer = 6;
    } else {
        machine_chase(tank, TANK_SPEED);
        tank->state = FAN;
        tank->timer = DRIVE_TIME;
    }
}

const Mission glacier = {
    "STATION ZERO",
    {"FOUR BEACONS STAND ON THE ICE,", "AND TANKS STAND GUARD.", "A DRUM OF FUEL MAY HELP."},
    2,
    {tank_think, machine_damage, BODY_ROAMING, LOOK_SPECIAL, ORANGE, 7},
};
