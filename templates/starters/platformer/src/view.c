// Puts the picture together: the scrolling world, its figures, and the panel under them.
#include "charset_animation.h"
#include "frame_sync_loop.h"
#include "game.h"
#include "sid_play_routine_pattern.h"
#include "world_figures.h"
#include "world_scroll.h"

#define SKY_BOTTOM 103 // the first raster line under the sky and its band

static const uint8_t strips[] = {
    CHARSET_STRIP(TILES_COIN_TOP, MOTION_COIN_TOP, 4),
    CHARSET_STRIP(TILES_COIN_BOTTOM, MOTION_COIN_BOTTOM, 4),
    CHARSET_STRIP(TILES_WAVE, MOTION_WAVE, 4),
    CHARSET_STRIP(TILES_FLAME, MOTION_FLAME, 4),
    CHARSET_STRIPS_END
};

void view_init(void)
{
    panel_d018 = VIC_MEMORY_FOR(0, font_chars);
    playfield_d016 = CONTROL2_MULTICOLOUR;
    playfield_d011 = 0;

    VIC_BORDER = BLACK;
    VIC_SPRITE_MULTICOLOUR = 0xFF;
    VIC_SPRITE_SHARED0 = HERO_MULTICOLOUR1;
    VIC_SPRITE_SHARED1 = HERO_MULTICOLOUR2;
    sprite_first_pointer = hero_pointer[0];

    charset_animation_strips = strips;
    charset_animation_frames = motion_chars;
    charset_animation_charset = tiles_chars;
    charset_animation_start();
    scroll_init();
    sprites_init();
    horizon_init();
}

// Turns the screen and the music off for a change of scene.
void view_hide(void)
{
    music_stop();
    music_update();
    playfield_d011 &= ~CONTROL1_DISPLAY;
    sprites_hide_all(); // or their pointers would be written into the sky
    sprites_commit();
    frame_cut();
    frame_wait();
    frame_cut();
}

// With a headline, the scene's sky covers the top of the view, and the camera stands still.
void view_show(const char *headline)
{
    figures_follow(fox.body);
    scroll_jump();
    sky_shown = headline != 0;
    if (headline) {
        if (scroll_page == (uint16_t)sky_charset >> 8) // the sky needs that page
            scroll_jump();
        camera_x &= ~7; // to the corner of its cell, so that the sky is always in the same place
        camera_y &= ~7;
        playfield_d016 |= 7;
        playfield_d011 |= 7;
        sky_draw(headline);
    } else {
        playfield_d018 = (playfield_d018 & 0xF0) | VIC_MEMORY_FOR(0, tiles_chars);
        playfield_background = map_colours[0];
        VIC_BACKGROUND1 = map_colours[1];
        VIC_BACKGROUND2 = map_colours[2];
    }
    playfield_d011 |= CONTROL1_DISPLAY;
}

static void hide_sprites_in_sky(void)
{
    static uint8_t slot;

    for (slot = 0; slot < SPRITE_SLOTS; ++slot) {
        if (sprite_y[slot] < SKY_BOTTOM)
            sprite_y[slot] = SPRITE_HIDDEN;
    }
}

// Shows what the rules have done, and returns when it is their turn again. On NTSC they rest in
// every sixth frame, while the picture goes on moving.
void view_next_frame(void)
{
    do {
        if (state != STATE_DYING)
            figures_follow(fox.body);
        if (!sky_shown)
            scroll_step();
        figures_show();
        if (sky_shown)
            hide_sprites_in_sky();
        sprites_commit();
        frame_next();
        if (scroll_paint_is_due()) // which leaves no time for more
            scroll_paint();
        else if (panel_stale)
            panel_update();
        else
            charset_animation_step();
    } while (frame_resting);
}
