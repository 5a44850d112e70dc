// Puts the picture together: a still sky, the scrolling map, and the panel under it.
#include <string.h>

#include "charset_animation.h"
#include "charset_parallax.h"
#include "frame_sync_loop.h"
#include "game.h"
#include "pal_ntsc_detection.h"
#include "scroll_panel_split.h"
#include "sid_play_routine_pattern.h"
#include "soft_scroll_h.h"
#include "sprite_multiplex_game.h"
#include "tile_grid_collision.h"

#define MAP_TOP TILE_MAP_RENDER_TOP_ROW
#define MAP_ROWS (2 * TILE_MAP_RENDER_ROWS - 1)
#define MULTICOLOUR 8 // in colour RAM

static const uint8_t strips[] = {
    CHARSET_STRIP(TILES_COIN_TOP, MOTION_COIN_TOP, 4),
    CHARSET_STRIP(TILES_COIN_BOTTOM, MOTION_COIN_BOTTOM, 4),
    CHARSET_STRIP(TILES_WAVE, MOTION_WAVE, 4),
    CHARSET_STRIP(TILES_FLAME, MOTION_FLAME, 4),
    CHARSET_STRIPS_END
};

static uint8_t sky_charset_bits;

void view_init(void)
{
    uint8_t page, i;
    uint8_t *cell;

    // Each cell of the sky has a character of its own. The solid row under it hides the change
    // from the sky's registers to the map's. Then come the skyline's two rows.
    for (page = 0; page < SCROLL_H_PAGES; ++page) {
        cell = scroll_h_pages + page * SCROLL_H_PAGE_SIZE;
        for (i = 0; i < SKY_ROWS * SCREEN_COLUMNS; ++i)
            *cell++ = i;
        for (i = 0; i < SCREEN_COLUMNS; ++i)
            *cell++ = TILES_HORIZON;
        for (i = 0; i < 2 * SCREEN_COLUMNS; ++i)
            *cell++ = TILES_SKYLINE + (i < SCREEN_COLUMNS ? 0 : 4) + (i & 3);
    }
    memset(sky_charset + 8 * TILES_HORIZON, 0xFF, 8);
    sky_charset_bits = VIC_MEMORY_FOR(0, sky_charset);
    map_charset_bits = sky_charset_bits ^ VIC_MEMORY_FOR(0, tiles_chars);

    // A sprite that falls into the panel takes the panel's pointers, and so vanishes.
    memset(panel_page + SPRITE_POINTERS, SPRITE_POINTER_FOR(blank_sprite), 8);
    panel_d018 = VIC_MEMORY_FOR(panel_page, font_chars);
    playfield_d016 = CONTROL2_MULTICOLOUR | 4;
    playfield_d011 = CONTROL1_TEXT & ~CONTROL1_DISPLAY;

    VIC_BORDER = BLACK;
    VIC_SPRITE_MULTICOLOUR = 0xFF;
    VIC_SPRITE_SHARED0 = HERO_MULTICOLOUR1;
    VIC_SPRITE_SHARED1 = HERO_MULTICOLOUR2;
    sprite_first_pointer = hero_pointer[0];

    charset_animation_strips = strips;
    charset_animation_frames = motion_chars;
    charset_animation_charset = tiles_chars;
    charset_animation_start();
    panel_init();
    sprites_init();
    horizon_init();
}

// Turns the screen and the music off for a change of scene.
void view_hide(void)
{
    music_stop();
    music_update();
    playfield_d011 = CONTROL1_TEXT & ~CONTROL1_DISPLAY;
    frame_wait();
    frame_cut();
}

static void paint_rows(uint8_t first, uint8_t rows, uint8_t colour)
{
    memset(COLOUR_RAM + SCREEN_CELL(first, 0), colour, rows * SCREEN_COLUMNS);
}

// Colour RAM does not scroll, so the map's fourth colour changes only from row to row.
void view_show(void)
{
    horizon_colour = levels_horizon[level];
    paint_rows(SKY_ROWS, 3, horizon_colour | MULTICOLOUR);
    paint_rows(MAP_TOP, MAP_ROWS - 1, levels_bright[level] | MULTICOLOUR);
    paint_rows(MAP_TOP + MAP_ROWS - 1, 1, levels_water[level] | MULTICOLOUR);
    paint_rows(MAP_TOP + MAP_ROWS, 1, BLACK); // the gap above the panel
    map_colours[0] = TILES_BACKGROUND;
    map_colours[1] = levels_dark[level];
    map_colours[2] = levels_light[level];

    parallax_pattern = motion_chars + 8 * scene->skyline;
    parallax_start();
    sky_draw();
    playfield_background = scene->sky_background;
    sky_colours[0] = scene->sky_multicolour1;
    sky_colours[1] = scene->sky_multicolour2;
    playfield_d011 = CONTROL1_TEXT;
}

// NTSC shows some pictures twice, so there the tick moves the skyline: see screen.s.
void view_start_frame(void)
{
    if (!video_ntsc)
        parallax_step();
}

void view_animate(void)
{
    if (panel_stale)
        panel_update();
    else
        charset_animation_step();
}

// All of this reaches the screen together, at the next tick.
void view_finish_frame(void)
{
    scroll_h_step();
    playfield_d018 = (uint8_t)(scroll_h_page << 2) | sky_charset_bits;
    map_fine = scroll_h_fine;
    parallax_camera = (uint8_t)scroll_h_camera;
    sprite_screen = scroll_h_page;
    sprite_camera_lo = (uint8_t)BODY_CAMERA(scroll_h_camera);
    sprite_camera_hi = BODY_CAMERA(scroll_h_camera) >> 8;
    sprites_commit();
}
