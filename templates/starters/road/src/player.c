// The player's car and its gun.
#include "game.h"
#include "joystick_edge_detect.h"
#include "soft_scroll_v.h"

#define STEER_SPEED 36
#define GRIP 4
#define REST_Y 196 // the car stands this low, less its speed: brake, and pursuers shoot past
#define HIGHEST_Y 100
#define LOWEST_Y 196
#define SHOT_PIXELS 7 // a frame

void player_place(void)
{
    cars_clear();
    new_car = PLAYER;
    new_kind = VEHICLES_PLAYER;
    new_y = REST_Y - 16;
    new_x = course_widest_lane(new_y);
    car_launch();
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
    car_wish_vy[PLAYER] = REST_Y - car_y[PLAYER];
    car_wish_vy[PLAYER] -= 2 * scroll_v_speed; // once to stand higher, once to keep up with the road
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

static void fly(void)
{
    car_y[SHOT] -= SHOT_PIXELS;
    if (car_y[SHOT] < SPRITE_TOP) {
        car_crashed[SHOT] = CAR_UNUSED;
        return;
    }
    target_find();
    if (target == NOBODY)
        return;
    car_crashed[SHOT] = CAR_UNUSED;
    if (car_armour[target] != VEHICLES_BULLETPROOF)
        --car_armour[target];
    if (car_armour[target])
        sfx_play(SFX_CLINK);
    else
        car_crashed[target] = SHOT_UP;
}

void player_step(void)
{
    follow_joystick();
    if (car_crashed[SHOT] == PROP)
        fly();
    else if (joy_held & JOY_FIRE)
        fire();
}
