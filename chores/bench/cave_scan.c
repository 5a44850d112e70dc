// c64-kb's cave-scan rules as a table for tile_rules. The digger has his turn within the scan.
#include "tile_rules.h"

#define WIDTH 40
#define HEIGHT 22

enum { AIR, EARTH, BRICK, STEEL, ROCK, FALLING_ROCK, GEM, FALLING_GEM, DIGGER, CRAWLER = 12 };

static const TileRule rules[] = {
    {BRICK, RULE_NONE, 0, 0, TRAIT_ROUND, 0, 0},
    {STEEL, RULE_NONE, 0, 0, TRAIT_FIRM, 0, 0},
    {ROCK, RULE_LIES, 0, FALLING_ROCK, TRAIT_ROUND | TRAIT_ROLLS, 0, 0},
    {FALLING_ROCK, RULE_FALLS, 0, ROCK, TRAIT_ROLLS, 0, 0},
    {GEM, RULE_LIES, 0, FALLING_GEM, TRAIT_ROUND | TRAIT_ROLLS, 0, 0},
    {FALLING_GEM, RULE_FALLS, 0, GEM, TRAIT_ROLLS, 0, 0},
    {DIGGER, RULE_ASKS, 0, 0, TRAIT_FRAGILE | TRAIT_PREY, AIR, 0},
    {CRAWLER, RULE_CRAWLS, CRAWL_LEFT_WALL, 0, TRAIT_DEADLY, 0, 0},
};
static const unsigned char blank[] = {0};

signed char stride;
unsigned char gems;

static void dig(void)
{
    unsigned char *to = rules_cell + stride;
    unsigned char tile = *to;

    if (tile == GEM)
        ++gems;
    else if (tile > EARTH)
        return;
    *rules_cell = AIR;
    *to = stride > 0 ? DIGGER + RULES_ACTED : DIGGER;
}

void scan(void)
{
    rules_begin();
    do {
        rules_run();
        if (rules_state == RULES_ASKING)
            dig();
    } while (rules_state);
}

void idle(void)
{
    for (;;) {}
}

void main(void)
{
    rle_source = blank;
    world_width = WIDTH;
    world_height = HEIGHT;
    world_unpack();
    rules_use(rules);
    rules_enclose(STEEL);
    idle();
}
