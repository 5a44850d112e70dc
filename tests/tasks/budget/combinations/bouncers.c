/* Seven balls that bounce in front of a map scrolling to and fro. */
#include "c64.h"
#include "charset_parallax.h"
#include "fixed_point_8_8.h"
#include "frame_sync_loop.h"
#include "jump_arc_table.h"
#include "level_rle_decoder.h"
#include "scroll_panel_split.h"
#include "soft_scroll_h.h"
#include "sprite_multiplex_game.h"
#include "tile_map_render.h"

static const unsigned char blank[] = {0, 0, 0, 0};
unsigned char pattern[4 * 4 * 8];
unsigned char ball;
unsigned int focus = 600;
int wind;

void main(void)
{
    frame_init();
    panel_init();
    sprites_init();
    rle_source = map_tile_cells = map_tile_kinds = blank;
    map_tile_count = 1;
    map_width = 128;
    map_load();
    scroll_h_start();
    parallax_pattern = pattern;
    parallax_start();
    for (ball = 0; ball < 7; ++ball) {
        sprite_x_lo[ball] = 60 + 20 * ball;
        sprite_y[ball] = 100 + 12 * ball;
        jump_start(ball, 0);
    }
    for (;;) {
        frame_wait();
        parallax_camera = (unsigned char)scroll_h_camera;
        parallax_step();
        wind = frame_count & 128 ? -0x100 : 0x100;
        focus += frame_count & 128 ? -2 : 2;
        scroll_h_focus_lo = (unsigned char)focus;
        scroll_h_focus_hi = focus >> 8;
        scroll_h_step();
        playfield_d016 = scroll_h_fine;
        playfield_d018 = scroll_h_page << 2;
        sprite_screen = scroll_h_page;
        for (ball = 0; ball < 7; ++ball) {
            motion_steer(ball, wind, 8);
            motion_move(ball);
            jump_step(ball);
            if (sprite_y[ball] > 180 && !is_rising(ball))
                jump_start(ball, 12 + ball);
        }
        sprites_commit();
    }
}
