// How the sprites' frames are played, and where each figure can be hit.
#include "game.h"
#include "world_figures.h"

// Shapes count from the rangers' first frame. The machines follow, and then the mission's own.
#define MACHINE(name) (RANGER_COUNT + MACHINES_##name)
#define SPECIAL (RANGER_COUNT + MACHINES_COUNT)
#define RANGER_LEFT (RANGER_LEFT1 - RANGER_RIGHT1)
#define TURRET_LEFT (MACHINES_TURRET_LEFT - MACHINES_TURRET_RIGHT)
#define TROOPER_LEFT (MACHINES_TROOPER_LEFT1 - MACHINES_TROOPER_RIGHT1)

// By heading: which of a figure's five views. Those to the left are mirror images.
const uint8_t view_of[8] = {0, 1, 2, 3, 4, 3, 2, 1};

// In the order of the names in game.h. A ranger's box is small and a machine's large, to be kind.
static const Look looks[] = {
    // shape, frames, time, mirror image, sprites across and down, half width, height, group
    {RANGER_UP1, 1, 255, 0, 1, 1, 5, 15, GROUP_RANGER},
    {RANGER_UP_RIGHT2, 1, 255, RANGER_LEFT, 1, 1, 5, 15, GROUP_RANGER},
    {RANGER_RIGHT2, 1, 255, RANGER_LEFT, 1, 1, 5, 15, GROUP_RANGER},
    {RANGER_DOWN_RIGHT2, 1, 255, RANGER_LEFT, 1, 1, 5, 15, GROUP_RANGER},
    {RANGER_DOWN1, 1, 255, 0, 1, 1, 5, 15, GROUP_RANGER},

    {RANGER_UP1, 2, 7, 0, 1, 1, 5, 15, GROUP_RANGER},
    {RANGER_UP_RIGHT1, 2, 7, RANGER_LEFT, 1, 1, 5, 15, GROUP_RANGER},
    {RANGER_RIGHT1, 2, 7, RANGER_LEFT, 1, 1, 5, 15, GROUP_RANGER},
    {RANGER_DOWN_RIGHT1, 2, 7, RANGER_LEFT, 1, 1, 5, 15, GROUP_RANGER},
    {RANGER_DOWN1, 2, 7, 0, 1, 1, 5, 15, GROUP_RANGER},

    {MACHINE(TURRET_UP), 1, 255, 0, 1, 1, 11, 18, GROUP_MACHINE},
    {MACHINE(TURRET_UP_RIGHT), 1, 255, TURRET_LEFT, 1, 1, 11, 18, GROUP_MACHINE},
    {MACHINE(TURRET_RIGHT), 1, 255, TURRET_LEFT, 1, 1, 11, 18, GROUP_MACHINE},
    {MACHINE(TURRET_DOWN_RIGHT), 1, 255, TURRET_LEFT, 1, 1, 11, 18, GROUP_MACHINE},
    {MACHINE(TURRET_DOWN), 1, 255, 0, 1, 1, 11, 18, GROUP_MACHINE},

    {MACHINE(TROOPER_UP1), 2, 11, 0, 1, 1, 10, 19, GROUP_MACHINE},
    {MACHINE(TROOPER_RIGHT1), 2, 11, TROOPER_LEFT, 1, 1, 10, 19, GROUP_MACHINE},
    {MACHINE(TROOPER_RIGHT1), 2, 11, TROOPER_LEFT, 1, 1, 10, 19, GROUP_MACHINE},
    {MACHINE(TROOPER_RIGHT1), 2, 11, TROOPER_LEFT, 1, 1, 10, 19, GROUP_MACHINE},
    {MACHINE(TROOPER_DOWN1), 2, 11, 0, 1, 1, 10, 19, GROUP_MACHINE},

    {MACHINE(MITE1), 2, 6, 0, 1, 1, 9, 16, GROUP_MACHINE},
    {MACHINE(NEST1), 2, 20, 0, 1, 1, 11, 18, GROUP_MACHINE},
    {SPECIAL, 2, 5, 0, 1, 1, 10, 20, GROUP_MACHINE},
    {SPECIAL, 2, 9, 0, 2, 2, 18, 38, GROUP_MACHINE},
    {MACHINE(BEAM1), 2, 5, 0, 1, 1, 0, 0, 0},
    {MACHINE(BURST1), 4, 6, 0, 1, 1, 0, 0, 0},
};

void looks_init(void)
{
    looks_load(looks);
}
