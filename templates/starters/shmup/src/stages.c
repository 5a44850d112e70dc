// The stages: the paths that things fly, the waves that they come in, and each boss's attacks.
// The scenery is in assets/.
#include "game.h"

#include <string.h>

#include "wave_director.h"

// In the order of their names in game.h. Speeds are in quarter pixels a frame.
static const uint8_t paths[] = {
    // SINK, FALL, SLANT
    PATH_MOVE(4, 0, 4), PATH_END,
    PATH_MOVE(4, 0, 9), PATH_END,
    PATH_MOVE(4, 4, 7), PATH_END,
    // SWOOP: dives, turns right and climbs away
    PATH_MOVE(24, 0, 11), PATH_MOVE(8, 3, 10), PATH_MOVE(8, 7, 8), PATH_MOVE(8, 10, 4),
    PATH_MOVE(12, 11, 0), PATH_MOVE(8, 10, -4), PATH_MOVE(8, 8, -8), PATH_END,
    // WEAVE
    PATH_MOVE(16, 9, 4), PATH_MOVE(8, 6, 4), PATH_MOVE(8, 2, 4), PATH_MOVE(8, -2, 4),
    PATH_MOVE(8, -6, 4), PATH_MOVE(16, -9, 4), PATH_MOVE(8, -6, 4), PATH_MOVE(8, -2, 4),
    PATH_MOVE(8, 2, 4), PATH_MOVE(8, 6, 4), PATH_REPEAT(10),
    // ZIGZAG
    PATH_MOVE(28, 9, 6), PATH_MOVE(28, -9, 6), PATH_REPEAT(2),
    // LOOP: in from the left, once round, and out to the right
    PATH_MOVE(60, 11, 0), PATH_MOVE(8, 10, 5), PATH_MOVE(8, 5, 10), PATH_MOVE(8, 0, 11),
    PATH_MOVE(8, -5, 10), PATH_MOVE(8, -10, 5), PATH_MOVE(8, -11, 0), PATH_MOVE(8, -10, -5),
    PATH_MOVE(8, -5, -10), PATH_MOVE(8, 0, -11), PATH_MOVE(8, 5, -10), PATH_MOVE(8, 10, -5),
    PATH_MOVE(8, 11, 0), PATH_END,
    // CROSS: in from the left, bending downwards
    PATH_MOVE(40, 9, 1), PATH_MOVE(24, 9, 3), PATH_MOVE(24, 7, 6), PATH_MOVE(4, 5, 8), PATH_END,
    // HOVER: stays for five seconds
    PATH_MOVE(20, 0, 6), PATH_MOVE(16, 1, 3), PATH_MOVE(64, 3, 0), PATH_MOVE(96, -2, 0),
    PATH_MOVE(64, 3, 1), PATH_MOVE(4, 0, 7), PATH_END,
    // POUNCE: stops, takes aim and charges
    PATH_MOVE(20, 0, 7), PATH_MOVE(12, 0, 2), PATH_MOVE(16, 0, -1), PATH_AIM(12), PATH_END,
    // HUNT: follows the ship for a while
    PATH_MOVE(12, 0, 6), PATH_AIM(6), PATH_KEEP(24), PATH_AIM(7), PATH_KEEP(24), PATH_AIM(8),
    PATH_END,
    // AIMED, AIMED_FAST, FAN_NARROW, FAN_WIDE
    PATH_AIM(7), PATH_END,
    PATH_AIM(10), PATH_END,
    PATH_MOVE(4, 3, 8), PATH_END,
    PATH_MOVE(4, 6, 6), PATH_END,
    // DRIFT, BURN_OUT
    PATH_MOVE(24, 2, 3), PATH_MOVE(24, -2, 3), PATH_REPEAT(2),
    PATH_MOVE(20, 0, 2), PATH_REMOVE,
    // BOSS_SWAY
    PATH_MOVE(48, 0, 4), PATH_MOVE(96, 4, 0), PATH_MOVE(16, 1, 0), PATH_MOVE(16, -1, 0),
    PATH_MOVE(192, -4, 0), PATH_MOVE(16, -1, 0), PATH_MOVE(16, 1, 0), PATH_MOVE(96, 4, 0),
    PATH_REPEAT(7),
    // BOSS_PROWL: a figure of eight
    PATH_MOVE(48, 0, 4), PATH_MOVE(64, 6, 2), PATH_MOVE(32, 1, -4), PATH_MOVE(68, -6, 0),
    PATH_MOVE(64, -6, 2), PATH_MOVE(32, -1, -4), PATH_MOVE(68, 6, 0), PATH_REPEAT(6),
    PATHS_END
};

#define TOP 33 // the y of a sprite just above the picture
#define FLIP PATH_MIRRORED

// Three columns that fill every slot.
#define ARMADA(wait, count, gap) \
    WAVE(wait, count, SPINNER, WEAVE, 24, TOP, gap, 0), \
    WAVE((gap) / 3, count, SPINNER, WEAVE | FLIP, 24, TOP, gap, 0), \
    WAVE((gap) / 3, count, MINE, SINK, 172, TOP, gap, 0)

// More than eight sprites within 25 lines cannot be shown, so waves come in trains and slants.
static const uint8_t outpost_waves[] = {
    //   wait count type  path x   y    gap step_x
    WAVE(80, 5, SPINNER, WEAVE, 90, TOP, 20, 0),
    WAVE(170, 5, SPINNER, WEAVE | FLIP, 90, TOP, 20, 0),
    WAVE(190, 5, DART, SWOOP, 60, TOP, 14, 0),
    WAVE(130, 5, DART, SWOOP | FLIP, 60, TOP, 14, 0),
    WAVE(140, 1, CARRIER, SINK, 172, TOP, 0, 0),
    WAVE_PAIR(70, 3, MINE, SINK, 40, TOP, 36, 36),
    WAVE(220, 6, DART, LOOP, 0, 60, 13, 0),
    WAVE(230, 6, DART, LOOP | FLIP, 0, 60, 13, 0),
    WAVE(220, 1, GUNSHIP, HOVER, 150, TOP, 0, 0),
    WAVE_PAIR(60, 5, SPINNER, WEAVE, 40, TOP, 26, 0),
    WAVE(255, 6, ROCK, SLANT, 20, TOP, 26, 36),
    WAVE(150, 1, CARRIER, WEAVE, 150, TOP, 0, 0),
    WAVE(110, 5, SEEKER, POUNCE, 60, TOP, 26, 56),
    WAVE_PAIR(200, 5, DART, CROSS, 0, 56, 22, 0),
    WAVE_PAIR(200, 1, GUNSHIP, HOVER, 70, TOP, 0, 0),
    WAVE(90, 8, SPINNER, WEAVE, 140, TOP, 20, 0),
    WAVE(240, 6, DART, ZIGZAG, 50, TOP, 16, 0),
    WAVE(90, 6, DART, ZIGZAG | FLIP, 50, TOP, 16, 0),
    WAVE(150, 7, MINE, SINK, 30, TOP, 22, 46),
    WAVES_END
};

static const uint8_t foundry_waves[] = {
    WAVE(70, 8, ROCK, SLANT, 10, TOP, 30, 26),
    WAVE(90, 8, ROCK, SLANT | FLIP, 10, TOP, 30, 26),
    WAVE(200, 1, CARRIER, SINK, 100, TOP, 0, 0),
    WAVE_PAIR(90, 5, DART, SWOOP, 50, TOP, 22, 0),
    WAVE(200, 6, SEEKER, POUNCE | FLIP, 50, TOP, 22, 48),
    WAVE_PAIR(180, 1, GUNSHIP, HOVER, 60, TOP, 0, 0),
    WAVE(60, 8, DART, ZIGZAG, 140, TOP, 18, 0),
    WAVE(255, 7, MINE, SINK, 30, TOP, 20, 46),
    WAVE(130, 7, MINE, SINK | FLIP, 30, TOP, 20, 46),
    WAVE(170, 4, SEEKER, HUNT, 60, TOP, 36, 74),
    WAVE(170, 1, CARRIER, WEAVE | FLIP, 110, TOP, 0, 0),
    WAVE(60, 7, DART, LOOP, 0, 58, 14, 0),
    WAVE_PAIR(240, 8, SPINNER, WEAVE, 50, TOP, 20, 0),
    WAVE(200, 3, GUNSHIP, HOVER, 50, TOP, 50, 96),
    WAVE_PAIR(255, 6, DART, CROSS, 0, 56, 24, 0),
    WAVE(190, 6, SEEKER, POUNCE, 50, TOP, 18, 48),
    WAVE_PAIR(150, 6, DART, ZIGZAG, 50, TOP, 18, 0),
    WAVE(190, 10, ROCK, FALL, 24, TOP, 14, 32),
    WAVE_PAIR(170, 3, SEEKER, HUNT, 40, TOP, 40, 40),
    WAVES_END
};

#define LAST_ARMADA 14 // of each kind
#define ARMADA_GAP 21  // frames

static const uint8_t citadel_waves[] = {
    WAVE_PAIR(70, 7, DART, ZIGZAG, 60, TOP, 17, 0),
    WAVE(150, 1, CARRIER, SINK, 172, TOP, 0, 0),
    WAVE_PAIR(60, 4, SEEKER, POUNCE, 40, TOP, 30, 34),
    WAVE_PAIR(170, 8, SPINNER, WEAVE, 40, TOP, 22, 0),
    WAVE(40, 6, MINE, SINK, 172, TOP, 26, 0),
    WAVE(255, 3, GUNSHIP, HOVER | FLIP, 50, TOP, 40, 96),
    WAVE(170, 5, SEEKER, HUNT, 40, TOP, 30, 64),
    WAVE(200, 9, ROCK, FALL, 30, TOP, 12, 34),
    WAVE(120, 9, ROCK, FALL | FLIP, 30, TOP, 12, 34),
    WAVE(130, 1, CARRIER, WEAVE, 110, TOP, 0, 0),
    WAVE(50, 7, DART, LOOP | FLIP, 0, 58, 14, 0),
    WAVE_PAIR(230, 6, DART, SWOOP, 44, TOP, 24, 8),
    WAVE_PAIR(200, 1, GUNSHIP, HOVER, 50, TOP, 0, 0),
    WAVE(50, 10, SPINNER, WEAVE, 140, TOP, 18, 0),
    WAVE_PAIR(255, 4, SEEKER, HUNT, 30, TOP, 36, 30),
    WAVE(200, 8, DART, ZIGZAG, 140, TOP, 14, 0),
    WAVE_PAIR(130, 5, DART, CROSS, 0, 56, 24, 0),
    ARMADA(255, LAST_ARMADA, ARMADA_GAP),
    WAVES_CLEAR,
    WAVE(10, 1, CARRIER, SINK, 220, TOP, 0, 0),
    WAVES_END
};

// What a boss launches, on which path, and the frames until the next. 0 starts again.
#define FAN_OF_3(pause) SHOT, FAN_NARROW, 1, SHOT, FAN_NARROW | FLIP, 1, SHOT, FALL, (pause)
#define FAN_OF_5(pause) SHOT, FAN_WIDE, 2, SHOT, FAN_WIDE | FLIP, 4, FAN_OF_3(pause)

static const uint8_t outpost_attacks[] = {FAN_OF_3(60), SHOT, AIMED, 30, SHOT, AIMED, 60, 0};
static const uint8_t foundry_attacks[] = {
    FAN_OF_5(55), SHOT, AIMED_FAST, 16, SHOT, AIMED_FAST, 45, MINE, SINK, 45, 0
};
static const uint8_t citadel_attacks[] = {
    FAN_OF_5(35), FAN_OF_3(40), SEEKER, HUNT, 45,
    SHOT, AIMED_FAST, 12, SHOT, AIMED_FAST, 12, SHOT, AIMED_FAST, 45, 0
};

// Makes the world of a map asset and its tiles.
#define LOAD_SCENERY(map, MAP, tiles, TILES) \
    REQUIRE(TILES##_CHAR_COUNT, 1, CHAR_BULLETS_FIRST_CODE, the_bullets_need_the_last_characters); \
    memcpy(scenery_chars, tiles##_chars, 8 * TILES##_CHAR_COUNT); \
    VIC_BACKGROUND1 = TILES##_MULTICOLOUR1; \
    VIC_BACKGROUND2 = TILES##_MULTICOLOUR2; \
    world_use_tiles(tiles, TILES); \
    world_load(map, MAP, 0)

static void load_outpost(void) { LOAD_SCENERY(outpost, OUTPOST, outpost_tiles, OUTPOST_TILES); }
static void load_foundry(void) { LOAD_SCENERY(foundry, FOUNDRY, foundry_tiles, FOUNDRY_TILES); }
static void load_citadel(void) { LOAD_SCENERY(citadel, CITADEL, citadel_tiles, CITADEL_TILES); }

static const Stage stages[] = {
    {"OUTPOST", load_outpost, WHITE,
     outpost_waves, outpost_attacks, TUNE_ASSAULT,
     70, AIMED, SPRITES_BOSS_TOP_LEFT, BOSS_SWAY, 2},
    {"FOUNDRY", load_foundry, YELLOW,
     foundry_waves, foundry_attacks, TUNE_FURNACE,
     50, AIMED, SPRITES_FORGE_TOP_LEFT, BOSS_PROWL, 3},
    {"CITADEL", load_citadel, CYAN,
     citadel_waves, citadel_attacks, TUNE_ASSAULT,
     40, AIMED_FAST, SPRITES_RAVEN_TOP_LEFT, BOSS_PROWL, 4},
};

uint8_t stage_count = sizeof stages / sizeof(Stage);
Stage now;

void stages_init(void)
{
    paths_load(paths);
}

void stage_select(void)
{
    memcpy(&now, &stages[stage], sizeof now);
    now.load_scenery();
}
