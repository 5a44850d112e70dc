// Lays out a level: dresses its plain earth, colours it, and finds its hatch, door and hints.
#include <string.h>

#include "game.h"

#define CELLS (LEVELS_WIDTH * LEVELS_HEIGHT)
#define MULTICOLOUR_CELL 8

#if LEVELS_WIDTH != SCREEN_COLUMNS || LEVELS_HEIGHT != DESTRUCTIBLE_CHAR_TERRAIN_ROWS
#error "every level must be 40 cells wide, and as high as the terrain's rows in game.yaml"
#endif
#if WORLD_CHAR_COUNT > DESTRUCTIBLE_CHAR_TERRAIN_TILES
#error "world.txt has more characters than the terrain's tiles in game.yaml"
#endif

uint8_t hatch_x, hatch_y;
uint8_t step_x[STEPS + 1], step_y[STEPS + 1];

static uint8_t cells[CELLS];
static uint8_t ripple;

#define IS_OPEN(tile) ((tile) == WORLD_AIR || world_material[tile] == TERRAIN_SCENERY)

// Earth gets turf under open air, a ragged roof above it, and otherwise one of four textures.
static void dress(uint8_t which)
{
    const uint8_t *map = (const uint8_t *)(levels_map_lo[which] | levels_map_hi[which] << 8);
    uint8_t tints[3];
    uint16_t cell;
    uint8_t tile, tint;
    uint8_t dice = 1;

    tints[WORLD_MOSS] = MULTICOLOUR_CELL | levels_top[which];
    tints[WORLD_LIQUID] = MULTICOLOUR_CELL | levels_flood[which];
    for (cell = 0; cell < CELLS; ++cell) {
        tile = map[cell];
        if (tile == WORLD_EARTH) {
            dice = (dice << 2) + dice + 59;
            if (cell >= LEVELS_WIDTH && IS_OPEN(map[cell - LEVELS_WIDTH]))
                tile = WORLD_TURF + (dice >> 7);
            else if (cell < CELLS - LEVELS_WIDTH && IS_OPEN(map[cell + LEVELS_WIDTH]))
                tile = WORLD_ROOF + (dice >> 7);
            else
                tile += dice >> 6;
        }
        cells[cell] = tile;
        tint = world_tint[tile];
        COLOUR_RAM[cell] = tint == WORLD_PLAIN ? world_colour[tile] : tints[tint];
    }
}

static void find_objects(uint8_t which)
{
    uint8_t object, x, y, type;

    hatch_x = NOWHERE;
    memset(step_x, NOWHERE, sizeof step_x);
    for (object = levels_first_object[which]; object != levels_first_object[which + 1]; ++object) {
        x = levels_object_x[object] * 4 + 2;
        y = levels_object_y[object] * 8 + 7;
        type = levels_object_type[object];
        if (type == LEVELS_HATCH) {
            hatch_x = x;
            hatch_y = y;
        } else if (type == LEVELS_DOOR) {
            creature_exit_x = x;
            creature_exit_y = y;
        } else {
            step_x[type - LEVELS_STEP1] = x;
            step_y[type - LEVELS_STEP1] = y;
        }
    }
}

void cave_load(uint8_t which)
{
    dress(which);
    terrain_tile_count = WORLD_CHAR_COUNT;
    terrain_tiles = world_chars;
    terrain_materials = world_material;
    terrain_level = cells;
    terrain_load();
    VIC_BACKGROUND1 = levels_dark[which];
    VIC_BACKGROUND2 = levels_light[which];
    creatures_reset();
    find_objects(which);
}

void cave_ripple(void)
{
    ripple = (ripple + 4) & 31;
    terrain_animate(WORLD_WAVE, world_chars + 8 * WORLD_WAVE + (ripple & 24));
}
