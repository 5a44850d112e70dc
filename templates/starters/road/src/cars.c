// What is true of every car: how it joins the road, is wrecked, pays points and leaves.
#include "game.h"
#include "lane_pursuit_ai.h"
#include "soft_scroll_v.h"

#define SHOVED_ON_LAND 2 // times a car's points
#define SHOVED_IN_WATER 3
#define WRECK_FRAMES 24 // four pictures

uint8_t car_kind[SLOTS], car_armour[SLOTS];
uint8_t new_car, new_kind, new_x, new_y;
uint8_t wreck_began;
static uint8_t wreck_frames[SLOTS];
static uint8_t car; // the one in hand: cc65 indexes by a global much faster than by an argument

void car_launch(void)
{
    car = new_car;
    car_x[car] = new_x;
    car_y[car] = new_y;
    car_kind[car] = new_kind;
    car_pointer[car] = vehicles_pointer[new_kind];
    car_colour[car] = vehicles_colour[new_kind];
    car_tall[car] = vehicles_tall[new_kind];
    car_heavy[car] = vehicles_heavy[new_kind];
    car_armour[car] = vehicles_armour[new_kind];
    car_half_width[car] = vehicles_half_width[new_kind];
    car_half_height[car] = vehicles_half_height[new_kind];
    car_vx[car] = 0;
    car_vx_fraction[car] = 0;
    car_vy[car] = 0;
    car_vy_fraction[car] = 0;
    car_wish_vx[car] = 0;
    car_grip[car] = 3;
    car_driven[car] = 1;
    car_hit_by[car] = NOBODY;
    car_cooling[car] = 0;
    car_crashed[car] = 0;
    wreck_frames[car] = 0;
}

void cars_clear(void)
{
    cars_reset();
    pursuit_reset();
}

// When the player stops, everyone else drives on.
void cars_drive_off(void)
{
    pursuit_reset();
    car_crashed[SHOT] = CAR_UNUSED;
    for (car = 0; car < PLAYER; ++car) {
        car_wish_vx[car] = 0;
        car_wish_vy[car] = -TOP_SPEED;
    }
}

static void begin_wreck(void)
{
    uint8_t points = vehicles_points[car_kind[car]];

    wreck_began = 1;
    wreck_frames[car] = WRECK_FRAMES;
    if (car_crashed[car] == SCENERY_ON_WATER) {
        car_kind[car] = VEHICLES_SPLASH1;
        if (car_hit_by[car] == PLAYER)
            points_due += points * SHOVED_IN_WATER;
        sfx_play(SFX_SPLASH);
    } else {
        car_kind[car] = VEHICLES_BLAST1;
        if (car_crashed[car] == SHOT_UP)
            points_due += points;
        else if (car_hit_by[car] == PLAYER)
            points_due += points * SHOVED_ON_LAND;
        sfx_play(SFX_BLAST);
    }
    car_pointer[car] = vehicles_pointer[car_kind[car]];
    car_colour[car] = vehicles_colour[car_kind[car]];
}

// A wreck lies on the ground and scrolls with it.
static void burn(void)
{
    if (!wreck_frames[car])
        begin_wreck();
    car_y[car] += scroll_v_moved;
    --wreck_frames[car];
    if (!wreck_frames[car] || car_y[car] > BOTTOM_Y)
        car_crashed[car] = CAR_UNUSED;
    else if (wreck_frames[car] == 18 || wreck_frames[car] == 12 || wreck_frames[car] == 6)
        ++car_pointer[car];
}

void cars_step(void)
{
    drivers_step();
    cars_move();
    cars_collide();
    if (car_impulses)
        sfx_play(SFX_BUMP);
    drivers_retire();
    wreck_began = 0;
    for (car = 0; wrecks_burning; ++car) {
        if (car_crashed[car] && car_crashed[car] < PROP) {
            burn();
            --wrecks_burning;
        }
    }
}
