// The first mission, and its hornets.
#include "game.h"
#include "lfsr_random.h"

#define HORNET_SPEED 17

// It weaves from side to side as it comes.
static void hornet_think(register Body *hornet)
{
    hornet->state ^= 2;
    body_head(hornet, body_bearing + hornet->state - 1, HORNET_SPEED);
    hornet->timer = 22 + (random_byte() & 15);
}

const Mission valley = {
    "HORNET VALLEY",
    {"THE FOUNDRY'S MACHINES HAVE RISEN.", "SHOOT THEIR BEACONS TO OPEN THE GATE,", "THEN RUN FOR THE LANDING PAD."},
    0,
    {hornet_think, machine_damage, BODY_FLYING, LOOK_SPECIAL, YELLOW, 1},
};
