// Unpacks a level, and puts the hero and the enemies in their places.
#include "actor_activation_window.h"
#include "game.h"
#include "level_rle_decoder.h"
#include "soft_scroll_h.h"
#include "tile_grid_collision.h"
#include "tile_map_render.h"

#if LEVELS_HEIGHT != TILE_MAP_RENDER_ROWS || LEVELS_WIDTH > 128
#error "a level in assets/levels.txt must be 7 tiles high and at most 128 across"
#endif
#if LEVELS_MAX_OBJECTS > ACTOR_ACTIVATION_WINDOW_ACTORS
#error "a level has too many enemies: raise the option actors of actor_activation_window"
#endif

// Where a body stands in a tile.
#define TILE_X(column) ((uint16_t)(column) * 16 + 8)
#define TILE_Y(row) BODY_Y((row) * 16 + 16)

static uint8_t start_column, start_row;

void level_load(void)
{
    uint8_t i;

    scene = &scenes[levels_scene[level]];
    rle_source = (const uint8_t *)(levels_map_lo[level] | (uint16_t)levels_map_hi[level] << 8);
    map_width = levels_width[level];
    map_tile_cells = tiles_cells;
    map_tile_kinds = tiles_kind;
    map_tile_count = TILES_TILE_COUNT;
    map_load();

    start_column = start_row = 2; // for a level with no @
    for (i = levels_first_object[level]; i != levels_first_object[level + 1]; ++i) {
        if (levels_object_type[i] == LEVELS_START) {
            start_column = levels_object_x[i];
            start_row = levels_object_y[i];
        }
    }
}

// The next life starts at the tile that the hero has just touched.
void level_mark_checkpoint(void)
{
    start_column = map_column;
    start_row = map_row;
}

// Every enemy comes back. Coins that were taken stay taken.
void level_restart(void)
{
    uint8_t i, type;

    actors_reset();
    // The hit test looks twice at any slot whose x is near the hero's, in use or not.
    for (i = 1; i <= ENEMY_SLOTS; ++i)
        sprite_x_lo[i] = i * 21;
    for (i = levels_first_object[level]; i != levels_first_object[level + 1]; ++i) {
        type = levels_object_type[i];
        if (type != LEVELS_START)
            actor_add(type, TILE_X(levels_object_x[i]), TILE_Y(levels_object_y[i]));
    }
    hero_start(TILE_X(start_column), TILE_Y(start_row));
    scroll_h_focus_lo = sprite_x_lo[HERO];
    scroll_h_focus_hi = sprite_x_hi[HERO];
    scroll_h_start();
    enemies_start();
}
