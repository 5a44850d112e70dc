// The scene of the title and the endings, with a headline in letters twice the font's size.
#include <string.h>

#include "game.h"
#include "world_actors.h"
#include "world_scroll.h"

#define LINE_LETTERS 19
#define BANNER_MIDDLE 5 // it has rows 2 to 7

// Four of the font's pixels, each as a multicolour pair of 01.
static const uint8_t widened[16] = {0, 1, 4, 5, 16, 17, 20, 21, 64, 65, 68, 69, 80, 81, 84, 85};
static uint8_t next_code;

// Half of a letter, two cells high: bright, with a black shadow, on the banner's own colour.
static void draw_half(uint8_t *cell, const uint8_t *glyph, uint8_t shift)
{
    uint8_t *made = (uint8_t *)tiles_chars + 8 * next_code;
    uint8_t line, ink, above = 0;

    for (line = 0; line < 16; ++line) {
        ink = widened[glyph[line / 2] >> shift & 15];
        made[line] = ~(ink | (above & ~ink) << 1);
        above = ink;
    }
    cell[0] = next_code++;
    cell[SCREEN_COLUMNS] = next_code++;
}

static void draw_line(uint8_t row, const char *text, uint8_t length)
{
    uint8_t *cell = (uint8_t *)(scroll_page << 8) + SCREEN_CELL(row, LINE_LETTERS - length);

    for (; length; --length, cell += 2) {
        const uint8_t *glyph = font_chars + 8 * (*text++ & 63);

        draw_half(cell, glyph, 4);
        draw_half(cell + 1, glyph, 0);
    }
}

// How much of a text goes on one line: up to the last space that fits, if there is one.
static uint8_t line_length(const char *text)
{
    uint8_t length = strlen(text);

    if (length <= LINE_LETTERS)
        return length;
    for (length = LINE_LETTERS; length; --length) {
        if (text[length] == ' ')
            return length;
    }
    return LINE_LETTERS;
}

static const char *next_line(const char *text)
{
    text += line_length(text);
    return *text == ' ' ? text + 1 : text;
}

// Up to 36 letters, which never need more than the banner's three lines.
static void draw_headline(const char *text)
{
    const char *line;
    uint8_t row = BANNER_MIDDLE;

    next_code = TILES_LETTERS;
    for (line = text; *line; line = next_line(line))
        --row;
    for (line = text; *line; line = next_line(line), row += 2)
        draw_line(row, line, line_length(line));
}

static void pose(const Ranger *ranger, int x)
{
    Body *body = ranger->body;

    body_place(body, x, actors_start_y + 8);
    body->type = TYPE_RANGER;
    body->look = (state == STATE_WON ? LOOK_RUNNING : LOOK_STANDING) + view_of[HEADING_DOWN];
    body->colour = ranger->colour;
}

void camp_show(const char *headline)
{
    actors_load(map, MAP, 0);
    if (state != STATE_OVER) {
        pose(&rangers[0], actors_start_x - 16);
        pose(&rangers[1], actors_start_x + 16);
    }
    scroll_focus_x = scroll_focus_y = 0;
    view_world();
    draw_headline(headline);
}
