// What every tile does by itself. src/lib/tile_rules/tile_rules.h explains the columns.
#include "game.h"
#include "sid_play_routine_pattern.h"
#include "tile_rules.h"

enum { THUMP = 1, CLINK = 2, BANG = 4 };

#define STONE (TRAIT_ROUND | TRAIT_ROLLS)
#define TOUCHY (TRAIT_FRAGILE | TRAIT_VOLATILE) // a falling rock or an explosion sets it off
#define CREATURE (TOUCHY | TRAIT_DEADLY)
#define SIDEWAYS (SPREAD_LEFT | SPREAD_RIGHT)

static const TileRule rules[] = {
    // tile              rule           detail                  next                traits           struck           noise
    {TILES_HERO,         RULE_NONE,     0,                      0,                  TOUCHY | TRAIT_PREY, TILES_FLASH, 0},
    {TILES_BEDROCK,      RULE_NONE,     0,                      0,                  TRAIT_FIRM,      0,               0},
    {TILES_DARK,         RULE_NONE,     0,                      0,                  TRAIT_FIRM,      0,               0},
    {TILES_BRICK,        RULE_NONE,     0,                      0,                  TRAIT_ROUND,     0,               0},
    {TILES_MILL,         RULE_NONE,     0,                      0,                  TRAIT_FIRM | TRAIT_SIEVE, 0,      0},
    {TILES_DOOR,         RULE_NONE,     0,                      0,                  TRAIT_FIRM,      0,               0},
    {TILES_OPEN_DOOR,    RULE_NONE,     0,                      0,                  TRAIT_FIRM,      0,               0},

    {TILES_ROCK,         RULE_LIES,     TILES_FALLING_GEM,      TILES_FALLING_ROCK, STONE,           0,               THUMP},
    {TILES_FALLING_ROCK, RULE_FALLS,    TILES_FALLING_GEM,      TILES_ROCK,         TRAIT_ROLLS,     0,               THUMP},
    {TILES_GEM,          RULE_LIES,     0,                      TILES_FALLING_GEM,  STONE,           0,               0},
    {TILES_FALLING_GEM,  RULE_FALLS,    0,                      TILES_GEM,          TRAIT_ROLLS,     0,               CLINK},
    {TILES_KEG,          RULE_LIES,     0,                      TILES_FALLING_KEG,  TOUCHY,          TILES_FLASH,     0},
    {TILES_FALLING_KEG,  RULE_FALLS,    0,                      TILES_FLASH,        TRAIT_VOLATILE,  TILES_FLASH,     0},

    {TILES_BEETLE,       RULE_CRAWLS,   CRAWL_LEFT_WALL,        0,                  CREATURE,        TILES_FLASH,     0},
    {TILES_MOTH,         RULE_CRAWLS,   CRAWL_RIGHT_WALL,       0,                  CREATURE,        TILES_GEM_FLASH, 0},
    {TILES_BAT,          RULE_CRAWLS,   CRAWL_TO_AND_FRO,       0,                  CREATURE,        TILES_FLASH,     0},

    {TILES_ROOTS,        RULE_SPREADS,  SIDEWAYS,               TILES_ROOTS,        0,               0,               0},
    {TILES_LAVA,         RULE_SPREADS,  SIDEWAYS | SPREAD_DOWN, TILES_YOUNG_LAVA1,  TRAIT_DEADLY,    0,               0},
    {TILES_YOUNG_LAVA1,  RULE_CHANGES,  0,                      TILES_YOUNG_LAVA2,  0,               0,               0},
    {TILES_YOUNG_LAVA2,  RULE_CHANGES,  0,                      TILES_YOUNG_LAVA3,  0,               0,               0},
    {TILES_YOUNG_LAVA3,  RULE_CHANGES,  0,                      TILES_YOUNG_LAVA4,  0,               0,               0},
    {TILES_YOUNG_LAVA4,  RULE_CHANGES,  0,                      TILES_LAVA,         0,               0,               0},
    {TILES_GAS,          RULE_SPREADS,  SIDEWAYS | SPREAD_UP,   TILES_YOUNG_GAS1,   TOUCHY,          TILES_FLASH,     0},
    {TILES_YOUNG_GAS1,   RULE_CHANGES,  0,                      TILES_YOUNG_GAS2,   TOUCHY,          TILES_FLASH,     0},
    {TILES_YOUNG_GAS2,   RULE_CHANGES,  0,                      TILES_GAS,          TOUCHY,          TILES_FLASH,     0},

    {TILES_FLASH,        RULE_EXPLODES, 0,                      TILES_FIRE,         TRAIT_FIRM,      0,               BANG},
    {TILES_FIRE,         RULE_CHANGES,  0,                      TILES_SMOKE,        0,               0,               0},
    {TILES_SMOKE,        RULE_CHANGES,  0,                      TILES_AIR,          0,               0,               0},
    {TILES_GEM_FLASH,    RULE_EXPLODES, 0,                      TILES_GEM_FIRE,     TRAIT_FIRM,      0,               BANG},
    {TILES_GEM_FIRE,     RULE_CHANGES,  0,                      TILES_GEM_SMOKE,    0,               0,               0},
    {TILES_GEM_SMOKE,    RULE_CHANGES,  0,                      TILES_GEM,          0,               0,               0},
};

void rules_init(void)
{
    rules_use(rules);
}

// Plays the loudest thing that happened in the last step.
void rules_sound(void)
{
    if (state != STATE_PLAY) // thumps and clinks would drown a sign's tune
        rules_noises &= BANG;
    if (rules_noises & BANG)
        sfx_play(SFX_BLAST);
    else if (rules_noises & CLINK)
        sfx_play(SFX_CLINK);
    else if (rules_noises & THUMP)
        sfx_play(SFX_THUMP);
    rules_noises = 0;
}
