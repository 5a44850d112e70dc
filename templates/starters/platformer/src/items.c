// Tiles that do something when the hero touches them. tiles.txt gives each its item.
#include "game.h"
#include "sid_play_routine_pattern.h"
#include "soft_scroll_h.h"
#include "tile_grid_collision.h"
#include "tile_map_render.h"

#define replace_tile(tile) (map_tile = (tile), map_put(), scroll_h_show_tile())

// Spikes and springs fill only the lower half of their tile.
#define feet_are_low() ((uint8_t)(sprite_y[HERO] - (BODY_TOP + 1)) & 8)

// Acts on body_item. Returns 1 if anything came of it.
uint8_t items_touch(void)
{
    switch (body_item) {
    case TILES_ITEM_COIN:
        replace_tile(TILES_AIR);
        score_coin();
        return 1;
    case TILES_ITEM_CRATE:
        replace_tile(TILES_SPENT_CRATE);
        score_crate();
        return 1;
    case TILES_ITEM_LAMP:
        replace_tile(TILES_LIT_LAMP);
        level_mark_checkpoint();
        sfx_play(SFX_LAMP);
        return 1;
    case TILES_ITEM_SPRING:
        if (is_rising(HERO) || !feet_are_low())
            return 0;
        hero_spring();
        return 1;
    case TILES_ITEM_SPIKES:
        if (!feet_are_low())
            return 0;
        lose_life();
        return 1;
    case TILES_ITEM_GOAL:
        clear_level();
        return 1;
    }
    return 0;
}
