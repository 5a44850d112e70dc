// The least that plays a story. `result` is that of the last save or restore.
#include "c64.h"
#include "frame_sync_loop.h"
#include "keyboard_matrix_scan.h"
#include "story_parser.h"
#include "story_saves.h"
#include "text_window.h"
#include "time_slices.h"

uint8_t result;

void game_next_frame(void)
{
    frame_wait();
    key_scan();
    window_keep_key();
}

void game_show(void) {}

void game_signal(uint8_t signal)
{
    if (signal == STORY_SIGNAL_UNDO) {
        result = story_undo();
        return;
    }
    frame_cut();
    result = signal == STORY_SIGNAL_SAVE ? story_save("PLACE") : story_restore("PLACE");
    game_next_frame();
}

void main(void)
{
    frame_init();
    VIC_CONTROL1 = CONTROL1_TEXT;
    window_open();
    story_begin();
    for (;;) {
        window_read_line();
        parser_start(window_line);
        while (!story.ending && parser_next()) {
            if (!story_verb_is_free[story_verb])
                story_remember();
            story_obey();
        }
    }
}
