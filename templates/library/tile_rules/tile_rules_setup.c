// Reads a game's rules into the scan's tables, and walls the map in.
#include <string.h>

#include "tile_rules.h"

#define HEADINGS 4
#define END_TILE (RULES_TILES - 1) // marks the end of the scan
#define LEAKS (TRAIT_SIEVE | TRAIT_FRAGILE | TRAIT_PREY)

static void read_row(unsigned char tile, const TileRule *row)
{
    rules_rule[tile] = row->rule;
    rules_detail[tile] = row->detail;
    rules_next[tile] = row->next;
    rules_traits[tile] = row->traits;
    rules_struck[tile] = row->struck;
    rules_noise[tile] = row->noise;
    if (row->rule == RULE_CRAWLS)
        rules_next[tile] = row->tile; // from which its heading counts
    if (row->rule != RULE_NONE && tile < rules_quiet_tiles)
        rules_quiet_tiles = tile;
}

void rules_read(const TileRule *row, unsigned char rows)
{
    unsigned char tile, end;

    memset(rules_rule, RULE_NONE, RULES_TILES);
    memset(rules_traits, 0, RULES_TILES);
    rules_traits[END_TILE] = TRAIT_FIRM;
    rules_quiet_tiles = END_TILE;
    for (; rows; --rows, ++row) {
        end = row->tile + (row->rule == RULE_CRAWLS ? HEADINGS : 1);
        for (tile = row->tile; tile < end; ++tile)
            read_row(tile, row);
    }
}

static void wall_in(unsigned char *cell, unsigned tiles, unsigned stride, unsigned char wall)
{
    unsigned char tile;

    for (; tiles; --tiles, cell += stride) {
        tile = *cell;
        if (rules_rule[tile] || (rules_traits[tile] & (TRAIT_FIRM | LEAKS)) != TRAIT_FIRM)
            *cell = wall;
    }
}

void rules_enclose(unsigned char wall)
{
    rules_survey();
    wall_in(world_tiles, world_width, 1, wall);
    wall_in(world_tiles + (world_height - 1) * world_width, world_width, 1, wall);
    wall_in(world_tiles, world_height, world_width, wall);
    wall_in(world_tiles + world_width - 1, world_height, world_width, wall);
}
