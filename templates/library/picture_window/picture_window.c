#include "picture_window.h"

#include <string.h>

#include "c64.h"
#include "time_slices.h"
#include "unpack.h"

#define CELLS (PICTURE_WINDOW_ROWS * SCREEN_COLUMNS)

extern unsigned char picture_is_shown, picture_bitmap_memory, picture_text_memory;
void picture_split_init(void);

static uint8_t *pixels, *screen;

void picture_init(unsigned char *bitmap, unsigned char *page, const unsigned char *font)
{
    pixels = bitmap;
    screen = page;
    picture_bitmap_memory = VIC_MEMORY_FOR(page, bitmap);
    picture_text_memory = VIC_MEMORY_FOR(page, font);
    picture_split_init();
}

// A cell whose two bytes are 0 is black in either mode.
void picture_hide(void)
{
    uint16_t cell;

    for (cell = 0; cell <= CELLS; cell += SCREEN_COLUMNS) {
        slice_check();
        memset(screen + cell, 0, SCREEN_COLUMNS);
        memset(COLOUR_RAM + cell, BLACK, SCREEN_COLUMNS);
    }
    picture_is_shown = 0;
    game_next_frame();
}

void picture_show(const unsigned char *packed)
{
    uint16_t cell;

    picture_hide();
    unpack_source = packed;
    unpack_target = pixels;
    for (unpack(); unpack_has_more; unpack_more())
        slice_check();
    picture_is_shown = 1;
    game_next_frame();
    for (cell = 0; cell < CELLS; cell += SCREEN_COLUMNS) {
        memcpy(screen + cell, pixels + 8 * CELLS + cell, SCREEN_COLUMNS);
        memcpy(COLOUR_RAM + cell, pixels + 9 * CELLS + cell, SCREEN_COLUMNS);
        slice_check();
    }
}
