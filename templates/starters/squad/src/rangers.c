// The players. Each has armour and a weapon, and they share the reserves and the score.
#include "game.h"
#include "game_shell.h"
#include "world_actors.h"
#include "world_hits.h"

#define FIRST_RESERVES 3
#if FIRST_RESERVES > 9
#error "The panel has one digit for reserves: see panel.c"
#endif
#define RUNNING_SPEED 16
#define SAFE_TURNS 56
#define DOWN_TIME 24

// By weapon.
static const Gun guns[] = {
    {60, 32, TILES_RANGER_SHOT, 0},
    {60, 24, TILES_RANGER_SHOT, 0},
    {63, 30, TILES_RANGER_SHOT, 0},
};
// Only the spread gun takes so long, and its second and third bullets leave in the first two turns.
#define SPREAD_TURNS 8
static const uint8_t reload_turns[] = {5, SPREAD_TURNS, 3};

Ranger rangers[2] = {{&bodies[0], CYAN, PANEL_FIRST}, {&bodies[1], YELLOW, PANEL_SECOND}};
uint8_t reserves;

static void equip(register Ranger *ranger)
{
    ranger->state = RANGER_FIGHTING;
    ranger->armour = FULL_ARMOUR;
    ranger->weapon = WEAPON_RIFLE;
}

static void stand_up(register Ranger *ranger)
{
    register Body *body = ranger->body;

    body->type = TYPE_RANGER;
    body->mode = BODY_ROAMING;
    body->look = LOOK_STANDING + view_of[body->heading];
    body->speed_x = body->speed_y = 0;
    ranger->heading = HEADING_NONE;
    ranger->reload = 0;
    ranger->safe_time = SAFE_TURNS;
    panel_news |= ranger->news | PANEL_COUNTS;
}

// Whoever pressed fire starts the game.
void rangers_enlist(void)
{
    reserves = FIRST_RESERVES;
    rangers[0].state = rangers[1].state = RANGER_ABSENT;
    if (joy_second_held & JOY_FIRE)
        equip(&rangers[1]);
    if (!(joy_second_held & JOY_FIRE) || (joy_held & JOY_FIRE))
        equip(&rangers[0]);
}

// Armour is mended between missions, and one who was out of the last is back for this one.
void rangers_land(void)
{
    Ranger *ranger;

    for (ranger = rangers; ranger != rangers + 2; ++ranger) {
        if (ranger->state == RANGER_ABSENT)
            continue;
        if (ranger->state != RANGER_FIGHTING)
            equip(ranger);
        ranger->armour = FULL_ARMOUR;
        body_place(ranger->body, actors_start_x + (ranger == rangers ? -3 : 3), actors_start_y);
        stand_up(ranger);
    }
}

static void join(register Ranger *ranger)
{
    register Body *partner = ranger == rangers ? &bodies[1] : &bodies[0];

    body_place(ranger->body, partner->x, partner->y);
    equip(ranger);
    stand_up(ranger);
}

static void get_up(register Ranger *ranger)
{
    if (reserves) {
        --reserves;
        equip(ranger);
        stand_up(ranger);
        return;
    }
    ranger->state = RANGER_OUT;
    ranger->weapon = WEAPON_NONE;
    body_remove(ranger->body);
    panel_news |= ranger->news;
    if (!bodies[0].type && !bodies[1].type)
        state = STATE_LOST;
}

static void steer(register Body *body, uint8_t heading)
{
    if (heading == HEADING_NONE) {
        body->speed_x = body->speed_y = 0;
        body->look = LOOK_STANDING + view_of[body->heading];
    } else {
        body_head(body, heading, RUNNING_SPEED);
        body->look = LOOK_RUNNING + view_of[heading];
    }
}

static void fire(register Ranger *ranger)
{
    uint8_t heading = ranger->body->heading;

    if (ranger->reload) {
        heading += ranger->reload & 1 ? 1 : -1;
    } else {
        ranger->reload = reload_turns[ranger->weapon];
        sfx_play(SFX_SHOT);
    }
    (void)bullet_fire(ranger->body, heading, &guns[ranger->weapon]);
}

// Returns 1 if he has turned, fired or joined, each of which takes time.
uint8_t ranger_control(register Ranger *ranger, uint8_t held)
{
    uint8_t heading = heading_of_stick[held & 15];

    if (ranger->state != RANGER_FIGHTING) {
        if (ranger->state != RANGER_ABSENT || !(held & JOY_FIRE))
            return 0;
        join(ranger);
        return 1;
    }
    if (ranger->safe_time)
        ranger->body->colour = --ranger->safe_time & 2 ? WHITE : ranger->colour;
    if (heading != ranger->heading) {
        ranger->heading = heading;
        steer(ranger->body, heading);
        return 1;
    }
    if (ranger->reload ? --ranger->reload < SPREAD_TURNS - 2 : !(held & JOY_FIRE))
        return 0;
    fire(ranger);
    return 1;
}

void ranger_stand_at_ease(Ranger *ranger)
{
    if (ranger->state == RANGER_FIGHTING) {
        steer(ranger->body, HEADING_NONE);
        ranger->body->colour = ranger->colour;
    } else {
        body_remove(ranger->body);
    }
}

void ranger_hurt(register Ranger *ranger)
{
    register Body *body = ranger->body;

    if (ranger->safe_time)
        return;
    panel_news |= ranger->news;
    if (--ranger->armour) {
        ranger->safe_time = SAFE_TURNS;
        sfx_play(SFX_OUCH);
        return;
    }
    ranger->state = RANGER_DOWN;
    body->mode = BODY_STILL;
    body->look = LOOK_BURST;
    body->timer = DOWN_TIME;
    sfx_play(SFX_BLAST);
}

// A mite stings only once.
static void collide(Ranger *ranger, Body *machine)
{
    if (machine->type == MAP_MITE)
        machine_burst(machine);
    ranger_hurt(ranger);
}

void ranger_look_around(register Ranger *ranger)
{
    if (ranger->state == RANGER_FIGHTING) {
        if (body_touch(ranger->body))
            ground_touched(ranger, world_found);
        else if (!ranger->safe_time && body_hit(ranger->body, GROUP_MACHINE))
            collide(ranger, body_found);
    } else if (ranger->state == RANGER_DOWN && !ranger->body->timer) {
        get_up(ranger);
    }
}
