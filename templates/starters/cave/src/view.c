// Puts the picture together: the cave, the hero's sprite, and the panel under them.
#include "charset_animation.h"
#include "frame_sync_loop.h"
#include "game.h"
#include "sid_play_routine_pattern.h"
#include "world_steps.h"

#define TILE_SIZE 16
#define PIXELS_A_FRAME (TILE_SIZE / STEP_FRAMES)
#define SPRITE_MARGIN 4 // to the left of the hero in his sprite
#define CHANGES_SHOWN 3 // the frame of a step in which its changes appear

static const uint8_t strips[] = {
    CHARSET_STRIP(TILES_GLINT, MOTION_GLINT1, 4),
    CHARSET_STRIP(TILES_LEGS, MOTION_LEGS1, 2),
    CHARSET_STRIP(TILES_WINGS, MOTION_WINGS1, 4),
    CHARSET_STRIP(TILES_FLAP, MOTION_FLAP1, 4),
    CHARSET_STRIP(TILES_GLOW, MOTION_GLOW1, 4),
    CHARSET_STRIP(TILES_ARROW, MOTION_ARROW1, 4),
    CHARSET_STRIPS_END
};

int hero_x, hero_y;           // in pixels: his sprite glides after his tile
static int8_t held_x, held_y; // how far behind that it is drawn

void view_init(void)
{
    uint8_t strip;

    playfield_d018 = VIC_MEMORY_FOR(0, tiles_chars);
    playfield_d016 = CONTROL2_MULTICOLOUR;
    playfield_d011 = 0;
    panel_d018 = VIC_MEMORY_FOR(0, font_chars);
    VIC_BORDER = BLACK;
    VIC_BACKGROUND2 = TILES_MULTICOLOUR2;

    VIC_SPRITE_MULTICOLOUR = 1;
    VIC_SPRITE_COLOUR[0] = hero_colour[HERO_STAND];
    VIC_SPRITE_SHARED0 = HERO_MULTICOLOUR1;
    VIC_SPRITE_SHARED1 = HERO_MULTICOLOUR2;

    charset_animation_strips = strips;
    charset_animation_frames = motion_chars;
    charset_animation_charset = tiles_chars;
    charset_animation_start();
    for (strip = 0; strip < CHARSET_ANIMATION_PERIOD; ++strip)
        charset_animation_step();
    scroll_init();
}

// Turns the screen and the music off for a change of scene.
void view_hide(void)
{
    music_stop();
    music_update();
    playfield_d011 &= ~CONTROL1_DISPLAY;
    frame_cut();
    frame_wait();
    frame_cut();
}

static void follow_hero(void)
{
    steps_column = hero_column;
    steps_row = hero_row;
}

void view_show(void)
{
    hero_x = hero_column * TILE_SIZE;
    hero_y = hero_row * TILE_SIZE;
    follow_hero();
    steps_jump();
    VIC_SPRITE_ENABLE = 1;
    playfield_d011 |= CONTROL1_DISPLAY;
}

void view_begin_step(void)
{
    follow_hero();
    steps_begin();
}

// On NTSC the rules rest in every sixth frame. Like the camera, he keeps a pixel back for that.
static void glide_hero(void)
{
    held_x = held_y = 0;
    if (frame_resting || steps_frame == STEP_FRAMES)
        return;
    hero_x += hero_across * PIXELS_A_FRAME;
    hero_y += hero_down * PIXELS_A_FRAME;
    if (frame_behind(1)) {
        held_x = hero_across;
        held_y = hero_down;
    }
}

// Called just after the tick, so that he moves in the same picture as the camera.
static void show_hero(void)
{
    uint16_t x = hero_x - held_x - camera_x + (VIEW_LEFT - SPRITE_MARGIN);
    uint8_t *page = (uint8_t *)(scroll_page << 8);

    VIC_SPRITE_XY[0] = (uint8_t)x;
    VIC_SPRITE_X_HIGH = x >> 8;
    VIC_SPRITE_XY[1] = hero_y - held_y - camera_y + VIEW_TOP;
    page[SPRITE_POINTERS] = hero_pointer[hero_look[steps_frame > STEP_FRAMES / 2]];
    if (state == STATE_DYING && steps_frame == CHANGES_SHOWN)
        VIC_SPRITE_ENABLE = 0;
}

// Finishes this frame's picture, and returns when it is the rules' turn again.
void view_next_frame(void)
{
    uint8_t painted = 0;

    do {
        glide_hero();
        steps_advance();
        frame_next();
        show_hero();
        painted |= steps_paint_is_due();
        steps_paint();
    } while (frame_resting);

    if (painted || steps_frame == STEP_FRAMES) // no time is left, or the next step needs it all
        return;
    if (panel_stale)
        panel_update();
    else
        charset_animation_step();
}
