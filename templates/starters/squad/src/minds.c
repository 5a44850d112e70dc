// What the machines of every mission do when it is their turn to think. Each sets its timer for
// the next time. A mission's own machine thinks in src/missions/.
#include "game.h"
#include "lfsr_random.h"

#define TROOPER_SPEED 7
#define MITE_SPEED 10
#define SHRAPNEL_PIECES 8

// By fury.
static const uint8_t walk_time[] = {70, 60, 50, 40};
static const uint8_t aim_time[] = {90, 76, 64, 56};
static const uint8_t hatch_time[] = {110, 100, 90, 80};

static const Gun shrapnel_gun = {63, 14, TILES_RANGER_SHOT, 0};

// Walks, then stands and fires.
void trooper_think(register Body *trooper)
{
    if (trooper->state && !(machine_events & BODY_BLOCKED)) {
        body_head(trooper, body_bearing, 0);
        machine_shoot(trooper, body_bearing);
        trooper->state = 0;
        trooper->timer = 24;
    } else {
        machine_chase(trooper, TROOPER_SPEED);
        trooper->state = 1;
        trooper->timer = walk_time[fury];
    }
    trooper->look = LOOK_TROOPER + view_of[trooper->heading];
}

void mite_think(register Body *mite)
{
    machine_chase(mite, MITE_SPEED);
    mite->timer = 24 + (random_byte() & 15);
}

// It fires only if it has not had to turn, which gives a warning.
void turret_think(register Body *turret)
{
    if (turret->heading == body_bearing) {
        machine_shoot(turret, body_bearing);
        turret->timer = aim_time[fury];
    } else {
        body_head(turret, body_bearing, 0);
        turret->look = LOOK_TURRET + view_of[body_bearing];
        turret->timer = 16;
    }
}

void nest_think(Body *nest)
{
    nest->timer = hatch_time[fury];
    machine_hatch(nest);
}

// A drum's blast throws bullets all round, which may set off the next drum.
void shrapnel_think(register Body *blast)
{
    (void)bullet_fire(blast, blast->heading, &shrapnel_gun);
    blast->heading += 3;
    blast->events = BODY_TIMED;
    if (++blast->state == SHRAPNEL_PIECES)
        body_remove(blast);
}
