// What all machines do. The library moves them; this file steps in when one wakes, when its timer
// runs out, when a wall stops it, or when it is hit.
#include <stddef.h>

#include "game.h"
#include "lfsr_random.h"
#include "world_actors.h"

#define ARRIVAL_TIME 20
#define BURST_TIME 16
#define DOZE_TIME 30
#define WORTH_OF_HEALTH 5 // in tens of points, when the machine is wrecked
#define SIGHT_X 150
#define SIGHT_Y 90
#define HATCHED 0x80 // in a machine's `state`: it has no place in the map to go back to

// A row for each object of objects.txt, in its order. mission_load() fills in the last.
Kind kinds[MAP_SPECIAL + 1] = {
    // think, hit, mode, look, colour, health
    {0}, // the start
    {trooper_think, machine_damage, BODY_ROAMING, LOOK_TROOPER + 4, RED, 2},
    {mite_think, machine_damage, BODY_ROAMING, LOOK_MITE, LIGHT_GREEN, 1},
    {turret_think, machine_damage, BODY_ROAMING, LOOK_TURRET + 4, PURPLE, 4},
    {nest_think, machine_damage, BODY_ROAMING, LOOK_NEST, GREEN, 6},
};

const Gun machine_gun = {26, 110, TILES_MACHINE_SHOT, 1};
uint8_t machine_events; // of the one that is thinking
static Body *flashing;

// It is harmless at first, in case it has had to wait for a body and appears in view.
void machine_wake(register Body *machine)
{
    machine->look = LOOK_ARRIVING;
    machine->colour = WHITE;
    machine->timer = ARRIVAL_TIME;
}

static void arrive(register Body *machine)
{
    register const Kind *kind = &kinds[machine->type];

    machine->mode = kind->mode;
    machine->look = kind->look;
    machine->colour = kind->colour;
    machine->health = kind->health;
    machine->timer = 2;
}

static void doze(register Body *machine)
{
    machine->speed_x = machine->speed_y = 0;
    machine->timer = DOZE_TIME;
    if (machine->state & HATCHED)
        body_remove(machine);
}

void machine_attend(register Body *machine)
{
    machine_events = machine->events;
    machine->events = 0;
    if (machine->type == TYPE_BURST) {
        body_remove(machine);
    } else if (machine->type == TYPE_SHRAPNEL) {
        shrapnel_think(machine);
    } else if (machine->look == LOOK_ARRIVING) {
        arrive(machine);
    } else {
        (void)body_seek(machine);
        if (body_gap_x < SIGHT_X && body_gap_y < SIGHT_Y)
            kinds[machine->type].think(machine);
        else
            doze(machine);
    }
}

// Heads for the nearest ranger, or goes round the wall that has stopped it.
void machine_chase(Body *machine, uint8_t speed)
{
    if (machine_events & BODY_BLOCKED)
        body_bearing += random_byte() & 4 ? 2 : -2;
    body_head(machine, body_bearing, speed + fury);
}

void machine_shoot(Body *machine, uint8_t heading)
{
    if (bullet_fire(machine, heading, &machine_gun))
        sfx_play(SFX_ZAP);
}

void machine_hatch(register Body *parent)
{
    if (body_spawn(MAP_MITE, parent->x, parent->y)) {
        body_found->state = HATCHED;
        machine_wake(body_found);
    }
}

void machine_burst(register Body *machine)
{
    actor_release(machine);
    machine->type = TYPE_BURST;
    machine->mode = BODY_STILL;
    machine->look = LOOK_BURST;
    machine->colour = YELLOW;
    machine->events = 0;
    machine->timer = BURST_TIME;
}

// One at a time is white.
void machine_flash(Body *machine)
{
    if (!flashing) {
        flashing = machine;
        flashing->colour = WHITE;
    }
    sfx_play(SFX_CLANG);
}

void machines_unflash(void)
{
    if (flashing && flashing->type <= MAP_SPECIAL)
        flashing->colour = kinds[flashing->type].colour;
    flashing = NULL;
}

void machine_damage(register Body *machine)
{
    if (--machine->health) {
        machine_flash(machine);
        return;
    }
    award(WORTH_OF_HEALTH * kinds[machine->type].health);
    machine_burst(machine);
    sfx_play(SFX_WRECK);
}
