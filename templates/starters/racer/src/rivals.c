// The five rivals, who start ahead and keep to the middle, and the slow vans in the outer lanes.
#include "game.h"
#include "lfsr_random.h"

#define INNER_LANE 24
#define OUTER_LANE 42
#define HEAD_START 800 // between the rivals that are not on the grid
#define LAST_COLUMN 248 // past any finish: a rival stops here
#define VAN_PACE 4
#define BLOCK_SCALE 20 // nearer than this, a rival keeps its lane
#define LANE_CHANCE 70 // in 256, that one further off changes it

// A rival's speed is in sixteenths of a pace, like the track's `rivals`.
#define PULL 20        // what it gains each time that it thinks
#define BEND_CAUTION 24

static const uint8_t colours[CARS] = {CYAN, YELLOW, PURPLE, LIGHT_BLUE, LIGHT_GREEN, ORANGE, BLUE};

static uint8_t speeds[RIVALS], lanes[CARS];
static uint8_t thinker, nearest_car;

void rivals_line_up(void)
{
    uint16_t at = 70;
    uint8_t car, lane;

    for (car = 0; car < CARS; ++car) {
        thing_at_lo[car] = at;
        thing_at_hi[car] = at >> 8;
        at += car ? HEAD_START : 130;
        thing_colour[car] = colours[car];
        thing_speed_lo[car] = 0;
        if (car < RIVALS) {
            thing_look[car] = FIGURES_RIVAL;
            thing_speed_hi[car] = 0;
            speeds[car] = 0;
            lane = INNER_LANE;
        } else {
            thing_look[car] = FIGURES_VAN;
            thing_speed_hi[car] = VAN_PACE;
            lane = OUTER_LANE;
        }
        lanes[car] = car & 1 ? THING_MIDDLE + lane : THING_MIDDLE - lane;
        thing_side[car] = lanes[car];
    }
    thinker = nearest_car = 0;
}

// Only the nearest car is seen to change its lane, so only it does.
void rivals_steer(void)
{
    uint8_t its_side = thing_side[nearest_car];

    STEP_TOWARDS(its_side, lanes[nearest_car]);
    thing_side[nearest_car] = its_side;
}

static void choose_speed(void)
{
    uint8_t column = thing_at_hi[thinker];
    uint8_t most = tracks_rivals[track];
    uint8_t now = speeds[thinker] + PULL;

    most += thinker << 1;
    if (track_is_sharp(column))
        most -= BEND_CAUTION;
    if (column > LAST_COLUMN)
        most = 0;
    if (now > most)
        now = most;
    speeds[thinker] = now;
    thing_speed_lo[thinker] = now << 4;
    thing_speed_hi[thinker] = now >> 4;
}

static void take_lane(uint8_t lane)
{
    lanes[thinker] = lane;
    thing_side[thinker] = lane;
}

// From behind a rival aims to pass the player. Ahead it changes lanes as it pleases.
static void choose_lane(void)
{
    if (!thing_scale[thinker] && stretch >= thing_at_hi[thinker])
        take_lane(side < THING_MIDDLE ? THING_MIDDLE + OUTER_LANE : THING_MIDDLE - OUTER_LANE);
    else if (thing_scale[thinker] < BLOCK_SCALE && random_byte() < LANE_CHANCE)
        lanes[thinker] = lanes[thinker] < THING_MIDDLE ? THING_MIDDLE + INNER_LANE
                                                       : THING_MIDDLE - INNER_LANE;
}

// A van that has been passed comes again, just beyond sight or up to three stretches further.
static void send_van(void)
{
    uint8_t luck = random_byte();

    thing_at_hi[thinker] = stretch + (THING_SIGHT / 256 + 2) + (luck & 3);
    take_lane(luck & 4 ? THING_MIDDLE + OUTER_LANE : THING_MIDDLE - OUTER_LANE);
}

// One car at a time.
void rivals_think(void)
{
    uint8_t scale;

    if (++thinker == CARS)
        thinker = 0;
    scale = thing_scale[thinker];
    if (scale > thing_scale[nearest_car])
        nearest_car = thinker;
    if (thinker < RIVALS) {
        choose_speed();
        choose_lane();
    } else if (stretch > thing_at_hi[thinker]) {
        send_van();
    }
}

uint8_t rivals_ahead(void)
{
    uint16_t level = road_position + THING_DISTANCE(CAR_SCALE);
    uint8_t level_high = level >> 8, level_low = level;
    uint8_t rival, high, low, count = 0;

    for (rival = 0; rival < RIVALS; ++rival) {
        high = thing_at_hi[rival];
        low = thing_at_lo[rival];
        if (high > level_high || (high == level_high && low > level_low))
            ++count;
    }
    return count;
}
