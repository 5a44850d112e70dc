// Who joins the road, and when. lane_pursuit_ai drives the pursuers; the traffic drives itself.
#include "game.h"
#include "ground_map.h"
#include "lane_pursuit_ai.h"
#include "lfsr_random.h"

#define TURNS LANE_PURSUIT_AI_TURNS
#define JOIN_EVERY 8     // frames between two calls of pursuers_join()
#define WARNING 24       // frames for which a pursuer flashes before it rams
#define AHEAD_CHANCE 100 // in 256, that a pursuer waits ahead instead of coming from behind
#define TRAFFIC_CHANCE 48
#define TRUCK_CHANCE 100
#define SALOON_SPEED 16
#define TRUCK_SPEED 12
#define SWERVE_SPEED 12

uint8_t car_waiting;
static uint8_t until_next_pursuer;

void rivals_reset(void)
{
    pursuit_patience = courses_patience[course] / TURNS;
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

void rival_launch(void)
{
    car_waiting = 0;
    if (new_car < PURSUERS) {
        new_kind = choose_pursuer();
        pursuit_spawn_slot = new_car;
        pursuit_spawn(); // drivers.s tells it where the car is
        until_next_pursuer = courses_delay[course] / JOIN_EVERY;
    } else if (random_byte() < TRUCK_CHANCE) {
        new_kind = VEHICLES_TRUCK;
        car_wish_vy[new_car] = -TRUCK_SPEED;
    } else {
        new_kind = VEHICLES_SALOON;
        car_wish_vy[new_car] = -SALOON_SPEED;
    }
    car_launch();
}

// Tries one place a turn, until it finds road.
void pursuers_join(void)
{
    if (until_next_pursuer) {
        --until_next_pursuer;
        return;
    }
    new_car = 0;
    while (car_crashed[new_car] != CAR_UNUSED)
        if (++new_car >= courses_pursuers[course])
            return;
    new_x = random_byte();
    new_y = random_byte() < AHEAD_CHANCE ? TOP_Y : BOTTOM_Y;
    car_waiting = course_has_room();
}

void pursuers_warn(void)
{
    uint8_t car;

    for (car = 0; car < PURSUERS; ++car) {
        if (pursuer_state[car] < PURSUER_ALONGSIDE)
            continue;
        if (car_colour[car] == WHITE) {
            car_colour[car] = vehicles_colour[car_kind[car]];
        } else if (pursuer_state[car] == PURSUER_ALONGSIDE && pursuer_timer[car] < WARNING / TURNS) {
            car_colour[car] = WHITE;
            sfx_play(SFX_HORN);
        }
    }
}

// Traffic keeps its own pace, and edges away from a verge ahead.
void traffic_drive(uint8_t slot)
{
    uint8_t car = slot;

    if (car_crashed[car]) {
        if (car_crashed[car] == CAR_UNUSED && random_byte() < TRAFFIC_CHANCE) {
            new_car = car;
            new_x = random_byte();
            new_y = TOP_Y;
            car_waiting = course_has_room();
        }
        return;
    }
    car_wish_vx[car] = 0;
    ground_y = car_y[car] - (TOP_Y - 4);
    ground_x = car_x[car] - 14;
    ground_probe();
    if (ground_class != GROUND_ROAD) {
        car_wish_vx[car] = SWERVE_SPEED;
        return;
    }
    ground_x += 28;
    ground_probe();
    if (ground_class != GROUND_ROAD)
        car_wish_vx[car] = -SWERVE_SPEED;
}
