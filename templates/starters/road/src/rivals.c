// Who joins the road, and when. lane_pursuit_ai drives the pursuers; the traffic drives itself.
#include "game.h"
#include "ground_map.h"
#include "lane_pursuit_ai.h"
#include "lfsr_random.h"
#include "soft_scroll_v.h"

#define JOIN_EVERY 8     // frames between two calls of pursuers_join()
#define WARNING 24       // frames for which a pursuer flashes before it rams
#define AHEAD_CHANCE 100 // in 256, that a pursuer waits ahead instead of coming from behind
#define TRAFFIC_CHANCE 24
#define TRUCK_CHANCE 100
#define SALOON_SPEED 16
#define TRUCK_SPEED 12
#define SWERVE_SPEED 12

static uint8_t until_next_pursuer;

void rivals_reset(void)
{
    pursuit_patience = courses_patience[course];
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

// Tries one place a turn, until it finds road.
void pursuers_join(void)
{
    uint8_t car = 0, x, y;

    if (until_next_pursuer) {
        --until_next_pursuer;
        return;
    }
    while (car_crashed[car] != CAR_UNUSED)
        if (++car >= courses_pursuers[course])
            return;
    x = random_byte();
    y = random_byte() < AHEAD_CHANCE ? TOP_Y : BOTTOM_Y;
    if (!course_has_room(x, y))
        return;
    car_launch(car, choose_pursuer(), x, y);
    pursuit_spawn_slot = car;
    pursuit_spawn(); // drivers.s tells it where the car is
    until_next_pursuer = courses_delay[course] / JOIN_EVERY;
}

void pursuers_warn(void)
{
    uint8_t car;

    for (car = 0; car < PURSUERS; ++car) {
        if (pursuer_state[car] < PURSUER_ALONGSIDE)
            continue;
        if (car_colour[car] == WHITE) {
            car_colour[car] = vehicles_colour[car_kind[car]];
        } else if (pursuer_state[car] == PURSUER_ALONGSIDE && pursuer_timer[car] < WARNING) {
            car_colour[car] = WHITE;
            sfx_play(SFX_HORN);
        }
    }
}

static void traffic_join(uint8_t slot)
{
    uint8_t x;

    if (random_byte() >= TRAFFIC_CHANCE)
        return;
    x = random_byte();
    if (course_has_room(x, TOP_Y))
        car_launch(slot, random_byte() < TRUCK_CHANCE ? VEHICLES_TRUCK : VEHICLES_SALOON, x, TOP_Y);
}

// Traffic keeps its own pace, and edges away from a verge ahead.
void traffic_drive(uint8_t slot)
{
    uint8_t car = slot;

    if (car_crashed[car]) {
        if (car_crashed[car] == CAR_UNUSED)
            traffic_join(car);
        return;
    }
    car_wish_vy[car] = scroll_v_speed - (car_heavy[car] ? TRUCK_SPEED : SALOON_SPEED);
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
