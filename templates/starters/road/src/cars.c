// What is true of every car: how it joins the road, is wrecked, pays points and leaves.
#include "game.h"
#include "lane_pursuit_ai.h"
#include "soft_scroll_v.h"

#define SHOVED_ON_LAND 2 // times a car's points
#define SHOVED_IN_WATER 3
#define WRECK_FRAMES 24 // four pictures
#define NOBODY 255

uint8_t car_kind[SLOTS], car_armour[SLOTS];
static uint8_t wreck_frames[SLOTS];
static uint8_t car; // the one in hand: cc65 indexes by a global much faster than by an argument

void car_launch(uint8_t slot, uint8_t kind, uint8_t x, uint8_t y)
{
    static uint8_t its_kind;

    car = slot;
    its_kind = kind;
    car_x[car] = x;
    car_y[car] = y;
    car_kind[car] = its_kind;
    car_pointer[car] = vehicles_pointer[its_kind];
    car_colour[car] = vehicles_colour[its_kind];
    car_tall[car] = vehicles_tall[its_kind];
    car_heavy[car] = vehicles_heavy[its_kind];
    car_armour[car] = vehicles_armour[its_kind];
    car_half_width[car] = vehicles_half_width[its_kind];
    car_half_height[car] = vehicles_half_height[its_kind];
    car_vx[car] = 0;
    car_vx_fraction[car] = 0;
    car_vy[car] = 0;
    car_vy_fraction[car] = 0;
    car_wish_vx[car] = 0;
    car_wish_vy[car] = 0;
    car_grip[car] = 2;
    car_driven[car] = 1;
    car_hit_by[car] = NOBODY;
    car_cooling[car] = 0;
    car_crashed[car] = 0;
    wreck_frames[car] = 0;
}

void car_remove(uint8_t slot)
{
    car_crashed[slot] = CAR_UNUSED;
    if (slot < PURSUERS)
        pursuer_state[slot] = PURSUER_OFF;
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
    car_remove(SHOT);
    for (car = 0; car < PLAYER; ++car) {
        car_wish_vx[car] = 0;
        car_wish_vy[car] = -CRUISE_SPEED;
    }
}

static void begin_wreck(void)
{
    uint8_t points = vehicles_points[car_kind[car]];

    if (car < PURSUERS)
        pursuer_state[car] = PURSUER_OFF;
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
    for (car = 0; car < SHOT; ++car) {
        if (car_crashed[car]) {
            if (car_crashed[car] < PROP)
                burn();
        } else if (car_y[car] < TOP_Y - 4 || car_y[car] >= BOTTOM_Y + 6) {
            car_remove(car);
        }
    }
}
