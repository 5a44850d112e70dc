// Shows the scene at 25 ticks a second, and judges it by the figures that c64-kb publishes for it.
#include <string.h>

#include "assets.h"
#include "c64.h"
#include "creature_state_machine.h"
#include "destructible_char_terrain.h"
#include "frame_sync_loop.h"
#include "scene.h"
#include "scene_verdict.h"
#include "scroll_panel_split.h"

#define GAP_ROW (SCROLL_PANEL_SPLIT_ROW - 1) // in which the panel takes over
#define DRAWN_FIRST 7 // creatures, in the frame that also moves them all

static const Figure figures[VERDICT_FIGURES] = {
    {"TERRAIN", &terrain_sum, 0xCB64, FIGURE_HEX}, {"CREW", &creature_sum, 0x92CB, FIGURE_HEX},
    {"GLYPHS", &glyphs_used, 7, FIGURE_DECIMAL},   {"DEAD", &dead, 5, FIGURE_DECIMAL},
    {"AT MOST", &most_glyphs, 7, FIGURE_DECIMAL},  {"FREED", &glyphs_freed, 2, FIGURE_DECIMAL},
};

static void set_up_screen(void)
{
    memset(COLOUR_RAM, earth_colour[EARTH_SOIL], SCREEN_CELL(GAP_ROW, 0));
    memset(COLOUR_RAM + SCREEN_CELL(GAP_ROW, 0), BLACK, SCREEN_COLUMNS);
    VIC_BACKGROUND = playfield_background = EARTH_BACKGROUND;
    VIC_BACKGROUND1 = EARTH_MULTICOLOUR1;
    VIC_BACKGROUND2 = EARTH_MULTICOLOUR2;
    playfield_d011 = CONTROL1_TEXT;
    playfield_d016 = CONTROL2_40_COLUMNS | CONTROL2_MULTICOLOUR;
    playfield_d018 = terrain_d018;
    panel_d016 = CONTROL2_40_COLUMNS;
    panel_d018 = VIC_MEMORY_FOR(terrain_screen, font_chars);
    panel_init();
}

static void next_frame(void)
{
    playfield_d018 = terrain_d018;
    frame_wait();
    verdict_step();
}

// A picture takes two frames, and is made on the hidden page.
static void play(void)
{
    next_frame();
    while (scene_ticks < SCENE_TICKS) {
        terrain_erase();
        scene_tick();
        creatures_draw(0, DRAWN_FIRST);
        next_frame();
        creatures_draw(DRAWN_FIRST, CREATURES);
        terrain_show();
        take_counts();
        next_frame();
    }
}

void main(void)
{
    frame_init();
    scene_init();
    set_up_screen();
    for (;;) {
        verdict_begin(terrain_screen, figures);
        scene_start();
        terrain_sum = creature_sum = 0;
        play();
        frame_cut();
        take_sums();
        verdict_give();
    }
}
