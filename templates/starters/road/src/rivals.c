// Who joins the road, and when. world_cars drives the pursuers; the traffic drives itself.
#include "game.h"
#include "lfsr_random.h"

#define JOIN_EVERY 8     // frames between two calls of pursuers_join()
#define WARNING 24       // frames for which a pursuer flashes before it rams
#define AHEAD_CHANCE 100 // in 256, that a pursuer waits ahead instead of coming from behind
#define TRAFFIC_CHANCE 48
#define TRUCK_CHANCE 100
#define CRATE_CHANCE 70
#define SALOON_SPEED 16
#define TRUCK_SPEED 12
#define SWERVE_SPEED 12
#define VERGE 32 // pixels at each side of the map, where no car joins

uint8_t car_waiting;
static uint8_t until_next_pursuer;
static Car *next_car; // the one that is waiting
static int next_x, next_y;

void rivals_reset(void)
{
    chase_patience = courses_patience[course] / CAR_TURNS;
    car_waiting = 0;
    until_next_pursuer = 100 / JOIN_EVERY;
}

static uint8_t choose_pursuer(void)
{
    if (random_byte() < courses_brutes[course])
        return VEHICLES_BRUTE;
    if (random_byte() < courses_armoured[course])
        return VEHICLES_ARMOURED;
    return VEHICLES_HUNTER;
}

static uint8_t choose_traffic(void)
{
    if (weapon == GUN && random_byte() < CRATE_CHANCE)
        return random_byte() & 1 ? VEHICLES_ROCKET_CRATE : VEHICLES_OIL_CRATE;
    return random_byte() < TRUCK_CHANCE ? VEHICLES_TRUCK : VEHICLES_SALOON;
}

void rival_launch(void)
{
    register Car *car = next_car;
    uint8_t type = car < traffic ? choose_pursuer() : choose_traffic();

    car_waiting = 0;
    car_launch(car, type, next_x, scroll_y + next_y);
    if (car < traffic) {
        car->chase = CHASE_APPROACH;
        until_next_pursuer = courses_delay[course] / JOIN_EVERY;
    } else if (vehicles_holds[type]) {
        car->state = CAR_LYING;
    } else {
        car->wish_y = type == VEHICLES_TRUCK ? -TRUCK_SPEED : -SALOON_SPEED;
    }
}

// Tries one place a turn, until it finds road.
static void look_for_room(Car *car, int from_view)
{
    next_car = car;
    next_x = VERGE + random_byte();
    next_y = from_view;
    car_waiting = course_has_room(next_x, scroll_y + next_y);
}

void pursuers_join(void)
{
    register Car *car = cars;
    uint8_t left = courses_pursuers[course];

    if (until_next_pursuer) {
        --until_next_pursuer;
        return;
    }
    for (; car->state != CAR_UNUSED; ++car)
        if (!--left)
            return;
    look_for_room(car, random_byte() < AHEAD_CHANCE ? CAR_AHEAD : CAR_BEHIND);
}

void pursuers_warn(void)
{
    register Car *car;

    for (car = cars; car != traffic; ++car) {
        if (car->state != CAR_DRIVING)
            continue;
        if (car->colour == WHITE) {
            car->colour = vehicles_colour[car->type];
        } else if (car->chase == CHASE_ALONGSIDE && car->timer < WARNING / CAR_TURNS) {
            car->colour = WHITE;
            sfx_play(SFX_HORN);
        }
    }
}

// Traffic keeps its own pace, and edges away from a verge ahead.
void traffic_drive(register Car *car)
{
    if (car->state == CAR_UNUSED && random_byte() < TRAFFIC_CHANCE)
        look_for_room(car, CAR_AHEAD);
    else if (car->state != CAR_DRIVING)
        return;
    else if (!is_road(car->x - 14, car->y - 22))
        car->wish_x = SWERVE_SPEED;
    else if (!is_road(car->x + 14, car->y - 22))
        car->wish_x = -SWERVE_SPEED;
    else
        car->wish_x = 0;
}
