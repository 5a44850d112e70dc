// A cave's name and colours, its quota of gems, its door and its clock.
#include "game.h"
#include "sid_play_routine_pattern.h"
#include "tile_rules.h"
#include "world_steps.h"

#define MULTICOLOUR 8 // in colour RAM
#define SECOND 50     // frames
#define HURRY_SECONDS 10

// One for each level of assets/caves.txt. A name has up to 36 letters, and a hint 38.
const Story stories[] = {
    {"", "", TUNE_TITLE},
    {"TOPSOIL", "TAKE THE GEMS, THEN FIND THE DOOR", TUNE_SHALLOWS},
    {"LOOSE STONES", "STUCK? HOLD FIRE TO TRY AGAIN", TUNE_SHALLOWS},
    {"BEETLE RUN", "BEETLES FOLLOW WALLS. KEEP AWAY", TUNE_SHALLOWS},
    {"THE MOTH HOUSE", "DROP A ROCK ON A MOTH FOR GEMS", TUNE_GALLERIES},
    {"POWDER ROOM", "DROP A KEG, OR A ROCK ON IT, AND RUN", TUNE_GALLERIES},
    {"THE OLD MILL", "A MILL GRINDS ROCKS INTO GEMS", TUNE_SHALLOWS},
    {"THE BELFRY", "ROOTS GROW WHERE YOU HAVE DUG", TUNE_GALLERIES},
    {"HOT FOOT", "GET DOWN BEFORE THE LAVA DOES", TUNE_DEPTHS},
    {"FIREDAMP", "A FALLING ROCK SETS OFF THE GAS", TUNE_GALLERIES},
    {"THE DEEP END", "THE LAST DOOR LEADS TO DAYLIGHT", TUNE_DEPTHS},
};

uint8_t gems_wanted, seconds_left;
uint16_t cave_steps;
static uint8_t *door;  // in the map
static uint8_t frames; // of the clock's current second

static void place_objects(uint8_t number)
{
    uint8_t object, column, row;

    door = world_tiles; // a corner, which nobody can reach
    for (object = caves_first_object[number]; object < caves_first_object[number + 1]; ++object) {
        column = caves_object_x[object];
        row = caves_object_y[object];
        if (caves_object_type[object] == CAVES_START)
            hero_start(column, row);
        else
            door = world_tiles + row * world_width + column;
    }
}

void cave_load(uint8_t number)
{
    REQUIRE(sizeof stories / sizeof(Story), CAVES_COUNT, 255, each_cave_needs_a_story);
    world_use_tiles(tiles, TILES);
    world_load(caves, CAVES, number);
    rules_enclose(TILES_BEDROCK);
    rules_noises = 0;
    place_objects(number);

    VIC_BACKGROUND1 = caves_earth[number];
    world_tile_colours[TILES_BEDROCK] = caves_bedrock[number] | MULTICOLOUR;
    world_tile_colours[TILES_BRICK] = caves_brick[number] | MULTICOLOUR;

    gems_wanted = caves_quota[number];
    seconds_left = caves_seconds[number];
    cave_steps = frames = 0;
    if (!gems_wanted)
        *door = TILES_OPEN_DOOR;
}

void cave_take_gem(void)
{
    score_gem(!gems_wanted);
    if (!gems_wanted)
        return;
    panel_stale |= PANEL_GEMS;
    if (--gems_wanted)
        return;
    *door = TILES_OPEN_DOOR;
    sfx_play(SFX_DOOR);
    panel_say("THE DOOR IS OPEN!");
}

// The clock counts steps, so a step that takes longer costs the player no time.
void cave_step_clock(void)
{
    ++cave_steps;
    frames += STEP_FRAMES;
    if (frames < SECOND)
        return;
    frames -= SECOND;
    panel_stale |= PANEL_CLOCK;
    if (--seconds_left <= HURRY_SECONDS)
        sfx_play(SFX_TICK);
    if (!seconds_left) {
        panel_say("OUT OF TIME");
        hero_explode();
    }
}
