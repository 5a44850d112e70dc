// The player's car and its gun.
#include "game.h"
#include "joystick_edge_detect.h"
#include "soft_scroll_v.h"

#define STEER_SPEED 36
#define GRIP 4
#define REST_Y 200 // the car stands this low, less its speed: brake, and pursuers shoot past
#define HIGHEST_Y 100
#define LOWEST_Y 204
#define SHOT_PIXELS 8 // a frame
#define SHOT_REACH 11 // from a car's centre, sideways

void player_place(void)
{
    cars_clear();
    car_launch(PLAYER, VEHICLES_PLAYER, course_widest_lane(REST_Y - 16), REST_Y - 16);
    car_grip[PLAYER] = GRIP;
}

static void follow_joystick(void)
{
    uint8_t wanted = CRUISE_SPEED;

    if (joy_held & JOY_UP)
        wanted = TOP_SPEED;
    else if (joy_held & JOY_DOWN)
        wanted = SLOW_SPEED;
    if (scroll_v_speed < wanted)
        ++scroll_v_speed;
    else if (scroll_v_speed > wanted)
        --scroll_v_speed;

    car_wish_vx[PLAYER] = 0;
    if (joy_held & JOY_LEFT)
        car_wish_vx[PLAYER] = -STEER_SPEED;
    else if (joy_held & JOY_RIGHT)
        car_wish_vx[PLAYER] = STEER_SPEED;

    if (car_y[PLAYER] < HIGHEST_Y)
        car_y[PLAYER] = HIGHEST_Y;
    else if (car_y[PLAYER] > LOWEST_Y)
        car_y[PLAYER] = LOWEST_Y;
    car_wish_vy[PLAYER] = (int8_t)(REST_Y - scroll_v_speed - car_y[PLAYER]) * 2;
}

static void fire(void)
{
    car_crashed[SHOT] = PROP;
    car_x[SHOT] = car_x[PLAYER];
    car_y[SHOT] = car_y[PLAYER] - 10;
    car_pointer[SHOT] = vehicles_pointer[VEHICLES_SHOT];
    car_colour[SHOT] = vehicles_colour[VEHICLES_SHOT];
    car_tall[SHOT] = 0;
    sfx_play(SFX_SHOT);
}

static void hit(uint8_t car)
{
    car_crashed[SHOT] = CAR_UNUSED;
    if (car_armour[car] != VEHICLES_BULLETPROOF)
        --car_armour[car];
    if (car_armour[car])
        sfx_play(SFX_CLINK);
    else
        car_crashed[car] = SHOT_UP;
}

static void fly(void)
{
    uint8_t car, left, gap;

    car_y[SHOT] -= SHOT_PIXELS;
    if (car_y[SHOT] < SPRITE_TOP) {
        car_crashed[SHOT] = CAR_UNUSED;
        return;
    }
    left = car_x[SHOT] - SHOT_REACH;
    for (car = 0; car < PLAYER; ++car) {
        gap = car_x[car];
        gap -= left;
        if (gap >= 2 * SHOT_REACH || car_crashed[car])
            continue;
        gap = car_y[SHOT];
        gap -= car_y[car];
        if (gap <= car_half_height[car]) {
            hit(car);
            return;
        }
    }
}

void player_step(void)
{
    follow_joystick();
    if (car_crashed[SHOT] == PROP)
        fly();
    else if (joy_held & JOY_FIRE)
        fire();
}
