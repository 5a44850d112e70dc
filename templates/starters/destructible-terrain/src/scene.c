// A creature drops from the hatch every eighth tick, and four of them are given jobs.
#include "scene.h"

#include <stdint.h>

#include "assets.h"
#include "creature_state_machine.h"
#include "destructible_char_terrain.h"

#define HATCH_X 22
#define HATCH_Y 12
#define RELEASE_TICKS 8

typedef struct {
    uint16_t tick;
    uint8_t creature, job;
} Job;

static const Job jobs[] = {
    {70, 0, CREATURE_BLOCK},  // turns the others back
    {120, 3, CREATURE_DIG},   // opens a shaft to the lower ledge
    {157, 8, CREATURE_DIG},   // widens it, so that two cells come to be empty
    {246, 4, CREATURE_BUILD}, // bridges the gap, too late for five
    {SCENE_TICKS, 0, 0},
};

unsigned int scene_ticks;

static const Job *next_job;

void scene_init(void)
{
    terrain_init();
    creatures_init(poses_chars);
    terrain_tile_count = EARTH_CHAR_COUNT;
    terrain_tiles = earth_chars;
    terrain_materials = earth_material;
    terrain_level = level_ledges_map;
}

void scene_start(void)
{
    terrain_load();
    creatures_reset();
    scene_ticks = 0;
    next_job = jobs;
}

void scene_tick(void)
{
    if ((uint8_t)scene_ticks % RELEASE_TICKS == 0)
        creature_release(HATCH_X, HATCH_Y);
    if (next_job->tick == scene_ticks) {
        creature_assign(next_job->creature, next_job->job);
        ++next_job;
    }
    creatures_update(0, CREATURES);
    ++scene_ticks;
}
