// The screens around the play: the title, each stage's briefing and the two endings.
#include "game.h"

#include <string.h>

#include "decimal_print.h"
#include "frame_sync_loop.h"
#include "game_shell.h"
#include "sprite_animation_table.h"
#include "sprite_multiplex_game.h"
#include "text.h"

#define PLAYFIELD_CELLS (ROWS * SCREEN_COLUMNS)
#define BIG_LETTERS 10 // to a line; each is four cells by four
#define BRIEFING_FRAMES 111
#define DEAF_FRAMES 50 // a player may still be firing when an ending appears
#define ENDING_FRAMES 400
#define STARS 28

static void show_text_page(void)
{
    playfield_d011 = CONTROL1_DISPLAY | 7;
    playfield_d016 = CONTROL2_40_COLUMNS;
    playfield_d018 = VIC_MEMORY_FOR(text_page, panel_chars);
    sprite_screen = (uint16_t)text_page >> 8;
}

static void show_nothing(void)
{
    frame_cut();
    memset(text_page, ' ', PLAYFIELD_CELLS);
    sprites_hide_all();
    show_text_page();
    next_frame();
    frame_cut();
}

static void show_stars(void)
{
    static const uint8_t colours[4] = {BLUE, DARK_GREY, LIGHT_BLUE, GREY};
    uint16_t cell = 0;
    uint8_t star;

    frame_cut();
    panel_draw();
    show_nothing();
    for (star = 0; star < STARS; ++star) {
        cell = (cell + 317 + star * 3) % PLAYFIELD_CELLS;
        text_page[cell] = PANEL_STAR;
        COLOUR_RAM[cell] = colours[star & 3];
    }
}

// Draws the font at four times its size: each cell shows two by two of a letter's pixels.
static void print_big(uint8_t row, const char *text, uint8_t length)
{
    static const uint8_t colours[4] = {WHITE, YELLOW, LIGHT_RED, RED};
    const uint8_t *glyph;
    uint16_t cell;
    uint8_t letter, down, across, upper, lower;

    for (letter = 0; letter < length; ++letter) {
        glyph = panel_chars + (text[letter] & 0x3F) * 8;
        for (down = 0; down < 4; ++down) {
            cell = SCREEN_CELL(row + down, 2 * (BIG_LETTERS - length) + 4 * letter);
            upper = *glyph++;
            lower = *glyph++;
            for (across = 4; across--; upper >>= 2, lower >>= 2) {
                text_page[cell + across] = PANEL_QUARTERS0 + (upper & 3) * 4 + (lower & 3);
                COLOUR_RAM[cell + across] = colours[down];
            }
        }
    }
}

// In big letters if it fits one line or two, and else in the plain font.
static void print_headline(uint8_t row, const char *text)
{
    uint8_t length = strlen(text);
    uint8_t gap = BIG_LETTERS;

    if (length <= BIG_LETTERS) {
        print_big(row, text, length);
        return;
    }
    while (gap && text[gap] != ' ')
        --gap;
    if (gap && length - gap - 1 <= BIG_LETTERS) {
        print_big(row - 2, text, gap);
        print_big(row + 2, text + gap + 1, length - gap - 1);
    } else {
        text_centre(text_page, row + 2, YELLOW, text);
    }
}

static void wait_frames(uint8_t frames)
{
    while (frames--)
        next_frame();
}

static void wait_for_fire(uint16_t frames)
{
    static const uint8_t glow[8] = {WHITE, WHITE, CYAN, LIGHT_BLUE, BLUE, LIGHT_BLUE, CYAN, WHITE};

    frame_cut();
    text_centre(text_page, 18, WHITE, "PRESS FIRE");
    do {
        memset(COLOUR_RAM + SCREEN_CELL(18, 15), glow[(frame_count >> 2) & 7], 10);
        next_frame();
    } while (--frames && !(joy_pressed & JOY_FIRE));
}

static void pose(uint8_t slot, uint8_t type, uint16_t x, uint8_t y)
{
    sprite_set_x(slot, x);
    sprite_y[slot] = y;
    sprite_colour[slot] = sprites_colour[first_shape[type]];
    animation_offset[slot] = 0;
    animation_start(slot, type);
}

void show_title(void)
{
    uint8_t type, column;

    show_stars();
    print_headline(3, GAME_TITLE);
    print_colour = LIGHT_GREY;
    for (type = DART; type < BOSS; ++type) {
        column = 19 + (2 * type - BOSS) * 5 / 2;
        pose(type, type, SPRITE_LEFT - 4 + 8 * column, 138);
        print_at(text_page, column, 14);
        print_number(points[type], points[type] < 100 ? 2 : 3);
    }
    print_colour = PRINT_KEEP_COLOUR;
    wait_for_fire(UINT16_MAX); // the shell ends it
}

void show_briefing(void)
{
    show_stars();
    stage_select();
    print_headline(7, now.name);
    text_centre(text_page, 13, LIGHT_BLUE, "GET READY");
    wait_frames(BRIEFING_FRAMES);

    show_nothing();
    memset(COLOUR_RAM, 8 | now.highlight, PLAYFIELD_CELLS); // 8: multicolour
    next_frame();
    frame_cut();
    playfield_d016 = CONTROL2_40_COLUMNS | CONTROL2_MULTICOLOUR;
    playfield_d018 = VIC_MEMORY_FOR(text_page, scenery_chars); // the scroller adds its own page
    scroll_y = scroll_bottom();
    scroll_jump();
    next_frame();
}

void show_ending(const char *headline, const char *line)
{
    score_add(unpaid);
    unpaid = 0;
    score_keep_best();
    show_stars();
    print_headline(4, headline);
    text_centre(text_page, 10, LIGHT_BLUE, line);
    if (lives)
        pose(SHIP, SHIP, 172, 156);
    wait_frames(DEAF_FRAMES);
    wait_for_fire(ENDING_FRAMES);
}
