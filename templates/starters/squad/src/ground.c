// Tiles that are shot to pieces or picked up. assets/tiles.txt gives each its effect.
#include <string.h>

#include "game.h"

// In tens of points.
#define BEACON_WORTH 50
#define CREW_WORTH 25
#define CREW_FOR_A_RESERVE 4
#define MOST_RESERVES 9
#define GLYPH_SIZE 8

uint8_t beacons; // still standing
uint8_t crew;    // rescued, towards the next reserve

// Every gate is made of the same four characters, so wiping those opens them all.
static void open_gates(void)
{
    world_tile_kinds[TILES_GATE] = 0;
    memset((uint8_t *)tiles_chars + GLYPH_SIZE * tiles_cell0[TILES_GATE], 0, 4 * GLYPH_SIZE);
}

void ground_survey(void)
{
    register const uint8_t *tile = world_tiles + world_width * world_height;

    beacons = 0;
    while (tile != world_tiles) {
        if (*--tile == TILES_BEACON)
            ++beacons;
    }
    if (!beacons)
        open_gates();
}

// In the tile at world_column and world_row.
static void explode(void)
{
    if (body_spawn(TYPE_SHRAPNEL, world_column * 16 + 8, world_row * 16 + 16)) {
        body_found->look = LOOK_BURST;
        body_found->colour = YELLOW;
        body_found->events = BODY_TIMED;
    }
    sfx_play(SFX_BLAST);
}

void ground_shot(uint8_t tile)
{
    world_put(world_column, world_row, tiles_leaves[tile] ? tile + tiles_leaves[tile] : TILES_GROUND);
    switch (tiles_effect[tile]) {
    case TILES_IS_BLAST:
        explode();
        break;
    case TILES_IS_BEACON:
        award(BEACON_WORTH);
        panel_news |= PANEL_COUNTS;
        if (--beacons) {
            sfx_play(SFX_BLAST);
        } else {
            open_gates();
            sfx_play(SFX_SIREN);
        }
        break;
    default:
        sfx_play(SFX_CLANG);
    }
}

static void rescue(void)
{
    award(CREW_WORTH);
    if (++crew == CREW_FOR_A_RESERVE) {
        crew = 0;
        if (reserves < MOST_RESERVES)
            ++reserves;
    }
    panel_news |= PANEL_COUNTS;
}

void ground_touched(register Ranger *ranger, uint8_t tile)
{
    switch (tiles_effect[tile]) {
    case TILES_IS_EXIT:
        state = STATE_CLEAR;
        return;
    case TILES_IS_KIT:
        ranger->armour = FULL_ARMOUR;
        break;
    case TILES_IS_SPREAD:
        ranger->weapon = WEAPON_SPREAD;
        break;
    case TILES_IS_RAPID:
        ranger->weapon = WEAPON_RAPID;
        break;
    case TILES_IS_CREW:
        rescue();
    }
    world_put(world_column, world_row, TILES_GROUND);
    panel_news |= ranger->news;
    sfx_play(SFX_PICK_UP);
}
