#include "tile_rules.h"

#define WIDTH 48
#define HEIGHT 28

enum { AIR, EARTH, WALL, ROCK, FALLING, CRAWLER, LAVA = CRAWLER + 4, FLASH, FIRE };

static const TileRule rules[] = {
    {WALL, RULE_NONE, 0, 0, TRAIT_FIRM, 0, 0},
    {ROCK, RULE_LIES, 0, FALLING, TRAIT_ROUND | TRAIT_ROLLS, 0, 0},
    {FALLING, RULE_FALLS, 0, ROCK, TRAIT_ROLLS, 0, 1},
    {CRAWLER, RULE_CRAWLS, CRAWL_LEFT_WALL, 0, TRAIT_DEADLY | TRAIT_FRAGILE, FLASH, 0},
    {LAVA, RULE_SPREADS, SPREAD_LEFT | SPREAD_RIGHT | SPREAD_DOWN, LAVA, TRAIT_DEADLY, 0, 0},
    {FLASH, RULE_EXPLODES, 0, FIRE, TRAIT_FIRM, 0, 2},
    {FIRE, RULE_CHANGES, 0, AIR, 0, 0, 0},
};
/* Of 32 tiles, these and the rest earth. */
static const unsigned char mixture[] = {AIR, AIR, AIR, AIR, AIR, ROCK, ROCK, ROCK, ROCK, CRAWLER};
static const unsigned char blank[] = {0};

void bench_setup(void)
{
    unsigned at, seed = 1;
    unsigned char pick;

    rle_source = blank;
    world_width = WIDTH;
    world_height = HEIGHT;
    world_unpack();
    for (at = 0; at < WIDTH * HEIGHT; ++at) {
        seed = seed * 141 + 3;
        pick = seed >> 11;
        world_tiles[at] = pick < sizeof mixture ? mixture[pick] : EARTH;
    }
    world_tiles[20 * WIDTH + 20] = LAVA;
    rules_use(rules);
    rules_enclose(WALL);
}

void bench_prepare(void)
{
    if (!rules_state)
        rules_begin();
}

void bench_frame(void)
{
    rules_run();
}
