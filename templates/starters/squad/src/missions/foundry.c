// The fourth mission, and its spinners.
#include "game.h"

#define DRIFT_SPEED 1
#define SPIN_TIME 18

// It drifts nearer, and fires in every direction in turn.
static void spinner_think(register Body *spinner)
{
    if (spinner->state & 1)
        machine_shoot(spinner, spinner->state / 2);
    else
        machine_chase(spinner, DRIFT_SPEED);
    spinner->state = (spinner->state + 1) & 15;
    spinner->timer = SPIN_TIME;
}

const Mission foundry = {
    "THE FOUNDRY",
    {"THIS IS WHERE THEY ARE MADE.", "SHOOT THE NESTS BEFORE THEY HATCH.", "FIND THE LIFT TO THE GREAT HALL."},
    3,
    {spinner_think, machine_damage, BODY_ROAMING, LOOK_SPECIAL, ORANGE, 4},
};
