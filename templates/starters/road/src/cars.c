// What is true of every car: how it joins the road, is wrecked and pays points.
#include "game.h"

#define SHOVED_ON_LAND 2 // times a car's points
#define SHOVED_IN_WATER 3
#define WRECK_FRAMES 32 // four pictures

uint8_t wreck_began;

void car_launch(register Car *car, uint8_t type, int x, int y)
{
    car_start(car);
    car->x = x;
    car->y = y;
    car->type = type;
    car->pointer = vehicles_pointer[type];
    car->colour = vehicles_colour[type];
    car->tall = vehicles_tall[type];
    car->heavy = vehicles_heavy[type];
    car->health = vehicles_armour[type];
    car->half_width = vehicles_half_width[type];
    car->half_height = vehicles_half_height[type];
    car->age = 0; // as a wreck
}

// When the player stops, everyone else drives on.
void cars_drive_off(void)
{
    register Car *car;

    shot->state = CAR_UNUSED;
    for (car = cars; car != player; ++car) {
        car->chase = CHASE_NONE;
        car->wish_x = 0;
        car->wish_y = -TOP_SPEED;
    }
}

static void begin_wreck(register Car *car)
{
    uint8_t points = vehicles_points[car->type];
    uint8_t look = VEHICLES_BLAST1;

    if (car->ground == SCENERY_ON_WATER) {
        look = VEHICLES_SPLASH1;
        if (car->hit_by == CAR_PLAYER)
            points_due += points * SHOVED_IN_WATER;
        sfx_play(SFX_SPLASH);
    } else {
        if (car->ground == SHOT_UP)
            points_due += points;
        else if (car->hit_by == CAR_PLAYER)
            points_due += points * SHOVED_ON_LAND;
        sfx_play(SFX_BLAST);
    }
    car->pointer = vehicles_pointer[look];
    car->colour = vehicles_colour[look];
    car->age = 1;
    wreck_began = 1;
}

// Only one wreck begins in a frame: the next can wait.
static void burn_wrecks(void)
{
    register Car *car;

    for (car = cars; car != shot; ++car) {
        if (car->state != CAR_WRECKED)
            continue;
        if (!car->age) {
            if (!wreck_began)
                begin_wreck(car);
        } else if (car->age == WRECK_FRAMES) {
            car->state = CAR_UNUSED;
        } else if (!(car->age++ & 7)) {
            ++car->pointer;
        }
    }
}

void cars_update(void)
{
    cars_step();
    if (cars_bumped)
        sfx_play(SFX_BUMP);
    wreck_began = 0;
    if (cars_wrecked)
        burn_wrecks();
}
