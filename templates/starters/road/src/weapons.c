// What fire does. The gun never runs out; a crate brings rockets or oil in its place.
#include "frame_sync_loop.h"
#include "game.h"
#include "joystick_edge_detect.h"

#define CRATE_ROUNDS 8
#define SHOT_SPEED 112
#define SHOT_RANGE 5 // pixels past the top of the view

uint8_t weapon, rounds;

//                                     gun            rockets          oil
static const uint8_t looks[] =        {VEHICLES_SHOT, VEHICLES_ROCKET, VEHICLES_SLICK};
static const uint8_t sounds[] =       {SFX_SHOT,      SFX_ROCKET,      SFX_OIL};
static const int8_t muzzle_y[] =      {-10,           -10,             24};
static const uint8_t shot_states[] =  {CAR_PROP,      CAR_PROP,        CAR_LYING};
static uint8_t fired; // the weapon that the shot on the road came from

void weapon_take(uint8_t which)
{
    weapon = which;
    rounds = CRATE_ROUNDS;
}

static void fire(void)
{
    uint8_t look = looks[weapon];

    fired = weapon;
    shot->state = shot_states[weapon];
    shot->x = player->x;
    shot->y = player->y + muzzle_y[weapon];
    shot->speed_y = -SHOT_SPEED;
    shot->pointer = vehicles_pointer[look];
    shot->colour = vehicles_colour[look];
    sfx_play(sounds[weapon]);
    if (weapon != GUN && !--rounds)
        weapon = GUN;
}

// Rockets and oil wreck any car. Bullets wear its armour down.
static void strike(Car *car)
{
    shot->state = CAR_UNUSED;
    if (fired != GUN || car->health == 1) {
        car->state = CAR_WRECKED;
        car->ground = SHOT_UP;
        return;
    }
    if (car->health != VEHICLES_BULLETPROOF)
        --car->health;
    sfx_play(SFX_CLINK);
}

// Looks at one of the two slots that may hold a crate.
static void open_crates(void)
{
    Car *crate = frame_count & 1 ? &cars[PURSUERS + 1] : traffic;

    if (crate->state == CAR_LYING && car_over(crate) == player) {
        crate->state = CAR_UNUSED;
        weapon_take(vehicles_holds[crate->type]);
        sfx_play(SFX_CRATE);
    }
}

void weapon_step(void)
{
    Car *car;

    open_crates();
    if (shot->state == CAR_UNUSED) {
        if (joy_held & JOY_FIRE)
            fire();
        return;
    }
    car = car_over(shot);
    if (car && car != player)
        strike(car);
    else if (shot->y < scroll_y - SHOT_RANGE)
        shot->state = CAR_UNUSED;
}
