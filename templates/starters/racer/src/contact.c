// What happens when the player's car meets another, or something on the verge.
#include "game.h"

// Things between these distances are level with the car.
#define NOSE THING_DISTANCE(39)
#define TAIL THING_DISTANCE(60)
#define NEAR_SCALE 32 // what was smaller than this in the last picture is not there yet
#define CAR_REACH 28 // how near two cars' middles may come
#define VERGE_REACH 20
#define SPIN_PACE 4 // running into a car this much slower ends in a spin

static uint8_t thing;

static void meet_car(void)
{
    uint8_t its_pace = thing_speed_hi[thing];
    uint8_t faster_by = pace - its_pace;

    if (faster_by >= SPIN_PACE && faster_by < 128) {
        car_crash();
        return;
    }
    car_bump(thing_side[thing]);
    if (faster_by < SPIN_PACE && thing_scale[thing] < CAR_SCALE)
        speed = its_pace ? (uint8_t)(its_pace - 1) << 8 : 0; // it has run into the other's tail
}

static void meet_scenery(void)
{
    thing_look[thing] = THING_NONE; // knocked flat
    if (pace > 1)
        car_crash();
    else
        car_bump(thing_side[thing]);
}

void contact_check(void)
{
    uint8_t rank, distance;

    if (spin)
        return;
    for (rank = 0; rank < THINGS; ++rank) {
        thing = thing_order[rank];
        if (thing_scale[thing] < NEAR_SCALE)
            return;
        distance = thing_at_lo[thing];
        distance -= (uint8_t)road_position;
        if (distance < TAIL || distance > NOSE || thing_look[thing] == THING_NONE)
            continue;
        if (thing < CARS) {
            if (IS_WITHIN(side, thing_side[thing], CAR_REACH)) {
                meet_car();
                return;
            }
        } else if (IS_WITHIN(side, thing_side[thing], VERGE_REACH)) {
            meet_scenery();
            return;
        }
    }
}
