// Switches the playfield between the world and a card of text, and ends each frame.
#include "frame_sync_loop.h"
#include "game.h"
#include "text.h"
#include "world_figures.h"
#include "world_scroll.h"

uint8_t painted; // not 0 if this frame began with colours or a changed tile

void view_init(void)
{
    VIC_BORDER = BLACK;
    VIC_SPRITE_MULTICOLOUR = 0xFF;
    VIC_SPRITE_SHARED0 = RANGER_MULTICOLOUR1;
    VIC_SPRITE_SHARED1 = RANGER_MULTICOLOUR2;
    sprite_first_pointer = ranger_pointer[0];
    panel_d018 = VIC_MEMORY_FOR(0, font_chars);
    playfield_d011 = 0;
    scroll_init();
    sprites_init();
}

// Turns the screen off, and gives time for a change of scene.
void view_hide(void)
{
    playfield_d011 = 0;
    sprites_hide_all();
    sprites_commit();
    frame_cut();
    frame_wait();
    frame_cut();
    text_clear(panel_page, WHITE);
}

// The playfield shows the top of the panel's page, which needs nothing from any part.
void view_card(void)
{
    view_hide();
    playfield_d018 = panel_d018;
    playfield_d016 = panel_d016;
    playfield_background = BLACK;
    playfield_d011 = CONTROL1_DISPLAY | 7;
    frame_wait();
    frame_cut();
}

void view_world(void)
{
    playfield_d018 = VIC_MEMORY_FOR(0, tiles_chars);
    playfield_d016 = CONTROL2_MULTICOLOUR;
    playfield_d011 = CONTROL1_DISPLAY;
    playfield_background = TILES_BACKGROUND;
    VIC_BACKGROUND1 = TILES_MULTICOLOUR1;
    VIC_BACKGROUND2 = TILES_MULTICOLOUR2;
    scroll_jump();
    bullets_clear();
}

void view_next_frame(void)
{
    figures_show();
    sprites_commit();
    frame_wait();
    bullets_show();
    painted = scroll_paint_is_due();
    scroll_paint();
    music_update();
}
