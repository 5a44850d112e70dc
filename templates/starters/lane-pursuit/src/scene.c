// A player who weaves up the road by itself, the pursuers' entries, and a checksum of what they do.
#include "scene.h"

#include "assets.h"
#include "ground_map.h"
#include "lane_pursuit_ai.h"

#define SIXTEENTHS 16
#define START_Y (1024 * SIXTEENTHS) // a whole number of laps
#define LOOK_AHEAD (32 * SIXTEENTHS)
#define HALF_WIDTH 6
#define STEERING 2 // pixels a frame, at most
#define SHOT_FRAME 330
#define SHOT_CAR 3

typedef struct {
    uint16_t frame;
    uint8_t slot, x;
    int16_t ahead;
} Entry;

static const Entry entries[] = {
    {8, 0, 56, -72},  {8, 1, 184, 104},   {40, 2, 176, -72},
    {90, 3, 64, 104}, {420, 3, 176, -72}, {0, 0, 0, 0},
};

unsigned int scene_frame, checksum, rams, strikes, swerves, holds, spacings;

static const Entry *next_entry;
static uint8_t lane_centre[GROUND_ROWS];

// The X of the middle of a row's leftmost stretch of road.
static uint8_t centre_of(const uint8_t *cells)
{
    uint8_t left = 0, right;

    while (ground_kind[cells[left]] != GROUND_ROAD)
        ++left;
    for (right = left; ground_kind[cells[right]] == GROUND_ROAD; ++right) {}
    return 4 * (left + right);
}

void scene_lay_road(void)
{
    const uint8_t *cells;
    uint8_t i;

    for (i = 0; i < GROUND_TILE_COUNT; ++i)
        ground_classes[i] = ground_kind[i];
    for (i = 0; i < GROUND_ROWS; ++i) {
        cells = road_lap_map + (ROAD_HEIGHT - 1 - (i + START_ROW) % ROAD_HEIGHT) * ROAD_WIDTH;
        cells += FIRST_COLUMN;
        ground_row_low[i] = (uint8_t)(uint16_t)cells;
        ground_row_high[i] = (uint16_t)cells >> 8;
        lane_centre[i] = centre_of(cells);
    }
}

static uint8_t lane_x(uint16_t y)
{
    return lane_centre[y / (8 * SIXTEENTHS) % GROUND_ROWS] - HALF_WIDTH;
}

void scene_start(void)
{
    pursuit_reset();
    quarry_y = START_Y;
    quarry_x = lane_x(START_Y);
    quarry_speed = SPEED * SIXTEENTHS;
    next_entry = entries;
    scene_frame = checksum = rams = strikes = swerves = holds = spacings = 0;
}

// It aims at its lane, and from 16 pixels left of that to 16 right and back every 64 frames.
static void drive_player(void)
{
    int16_t phase = scene_frame % 64; // as a byte, cc65 2.19 loses the sign of 48 - phase
    int16_t off = phase < 32 ? phase - 16 : 48 - phase;

    quarry_y += SPEED * SIXTEENTHS;
    off += lane_x(quarry_y + LOOK_AHEAD) - quarry_x;
    quarry_vx = off < -STEERING ? -STEERING : off > STEERING ? STEERING : off;
    quarry_x += quarry_vx;
}

static void direct_pursuers(void)
{
    for (; next_entry->frame == scene_frame; ++next_entry) {
        pursuit_spawn_slot = next_entry->slot;
        pursuit_spawn_x = next_entry->x;
        pursuit_spawn_ahead = next_entry->ahead;
        pursuit_spawn();
    }
    if (scene_frame == SHOT_FRAME)
        pursuer_shot[SHOT_CAR] = 1;
}

static void take_stock(void)
{
    uint8_t car, events;

    for (car = 0; car < PURSUERS; ++car) {
        checksum += checksum << 5; // 33 times itself
        checksum += pursuer_state[car];
        checksum += checksum << 5;
        checksum += pursuer_x[car];
        events = pursuer_events[car];
        if (events & PURSUER_BEGAN_RAM)
            ++rams;
        if (events & PURSUER_STRUCK)
            ++strikes;
        if (events & PURSUER_AVOIDED)
            ++swerves;
        if (events & PURSUER_HELD)
            ++holds;
        if (events & PURSUER_SPACED)
            ++spacings;
    }
}

void scene_step(void)
{
    ++scene_frame;
    drive_player();
    direct_pursuers();
    pursuit_step();
    take_stock();
}
