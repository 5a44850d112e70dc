// The picture, the status row under it, and the title.
#include <string.h>

#include "decimal_print.h"
#include "game.h"
#include "picture_window.h"
#include "text.h"
#include "text_window.h"
#include "time_slices.h"

#define STATUS_CELL SCREEN_CELL(STATUS_ROW, 0)
#define SCORE_COLUMN 36
#define NO_PICTURE 0

#if STORY_PICTURE_COUNT && STORY_PICTURE_ROWS != PICTURE_WINDOW_ROWS
#error "the tallest picture must be 8 pixels high for each of picture_window's rows in game.yaml"
#endif
#if STORY_TOP_SCORE > 999
#error "the status row has three digits for the score"
#endif

extern uint8_t bitmap[];

static uint8_t picture_shown;

// The status row is made here, so that it changes all at once.
static uint8_t codes[SCREEN_COLUMNS], colours[SCREEN_COLUMNS], column;
static char name[SCREEN_COLUMNS];

void view_init(void)
{
    VIC_BORDER = BLACK;
    picture_init(bitmap, window_page, font_chars);
}

void view_hide_picture(void)
{
    picture_shown = NO_PICTURE;
    picture_hide();
}

static void show_picture(uint8_t picture)
{
    if (picture == NO_PICTURE)
        view_hide_picture();
    else if (picture != picture_shown)
        picture_show(story_packed_picture(picture));
    picture_shown = picture;
}

void view_open(void)
{
    memset(window_page + STATUS_CELL, ' ', SCREEN_COLUMNS);
    window_open();
    view_hide_picture();
    VIC_CONTROL1 = CONTROL1_TEXT;
}

static void centre(uint8_t row, uint8_t colour, const char *text)
{
    game_next_frame();
    text_centre(window_page, row, colour, text);
}

void view_title(void)
{
    show_picture(STORY_COVER);
    centre(13, YELLOW, GAME_TITLE);
    centre(15, LIGHT_BLUE, "AN ILLUSTRATED ADVENTURE");
    centre(21, WHITE, "PRESS RETURN TO BEGIN");
}

static void put(char character, uint8_t colour)
{
    slice_check();
    if (column < SCORE_COLUMN) {
        codes[column] = window_code(character);
        colours[column] = colour;
        ++column;
    }
}

static void put_name(const uint8_t *packed, uint8_t colour)
{
    const char *letter;

    story_unpack(name, packed);
    put(' ', colour);
    for (letter = name; *letter; ++letter)
        put(*letter, colour);
}

// The room, its exits and the score.
void view_status(void)
{
    uint16_t exits = ((const uint16_t *)story_room_exits)[story.room];
    uint8_t direction;

    slice_check();
    memset(codes, FONT_RULE, SCREEN_COLUMNS);
    memset(colours, BLUE, SCREEN_COLUMNS);
    column = 1;
    put_name(story_entry(story_room_name, story.room), YELLOW);
    put(' ', BLUE);
    if (exits)
        column += 2;
    for (direction = 0; exits; ++direction) {
        if (exits & 1)
            put_name(story_entry(story_direction_name, direction), LIGHT_BLUE);
        exits >>= 1;
        if (!exits)
            put(' ', BLUE);
    }
    slice_check();
    print_cursor = codes + SCORE_COLUMN;
    print_spaces(1);
    print_number(story.score, 3);
    memset(colours + SCORE_COLUMN, LIGHT_BLUE, SCREEN_COLUMNS - SCORE_COLUMN);
    game_next_frame();
    memcpy(window_page + STATUS_CELL, codes, SCREEN_COLUMNS);
    memcpy(COLOUR_RAM + STATUS_CELL, colours, SCREEN_COLUMNS);
}

void game_show(void)
{
    view_status();
    show_picture(story.picture);
}
