// The sky, and large letters painted over it. Each cell has its own glyph, like a small bitmap.
#include <string.h>

#include "game.h"
#include "unpack.h"
#include "world_scroll.h"

#define SKY_CELLS (5 * SCREEN_COLUMNS)
#define MULTICOLOUR 8 // in colour RAM

#define LINE_LETTERS 19 // of two cells each
#define LETTER_HEIGHT 14 // the font's seven rows, doubled
#define OUTLINE 0x00     // the sky's background
#define SHARED_INK 0xAA  // its second shared colour
#define OWN_INK 0xFF     // each cell's own

// Four pixels of the font as four multicolour ones.
static const uint8_t widened[16] = {
    0x00, 0x03, 0x0C, 0x0F, 0x30, 0x33, 0x3C, 0x3F, 0xC0, 0xC3, 0xCC, 0xCF, 0xF0, 0xF3, 0xFC, 0xFF};

// Paints 12 pixels, from the left of a column, on one line of the sky.
static void paint(uint8_t column, uint8_t y, uint16_t pixels, uint8_t ink)
{
    static const uint8_t row_starts[] = {0, 40, 80, 120, 160};
    static uint8_t cell, mask;
    static uint16_t left;
    register uint8_t *at;

    cell = row_starts[(uint8_t)(y >> 3)] + column + 2;
    at = sky_charset + 8 * cell + (y & 7);
    for (left = pixels; left; left >>= 4, at -= 8, --cell) {
        mask = widened[(uint8_t)((uint8_t)left & 15)];
        if (!mask)
            continue;
        *at ^= (*at ^ ink) & mask;
        if (ink == OWN_INK)
            COLOUR_RAM[cell] = WHITE | MULTICOLOUR;
    }
}

static void write_line(const char *text, uint8_t length, uint8_t top)
{
    uint8_t column = LINE_LETTERS - length;
    uint8_t ink = scene->sky->white_letters ? OWN_INK : SHARED_INK;
    uint8_t row, y;
    uint16_t pixels, around;

    for (; length; --length, column += 2) {
        letter_code = *text++ & 0x3F;
        fetch_letter();
        for (row = 0, y = top; row < LETTER_HEIGHT / 2; ++row, y += 2) {
            pixels = letter[row] << 3;
            around = pixels | pixels << 1 | pixels >> 1;
            paint(column, y - 1, row ? around & ~(letter[row - 1] << 3) : around, OUTLINE);
            paint(column, y, around, OUTLINE);
            paint(column, y + 1, around, OUTLINE);
            paint(column, y + 2, around, OUTLINE);
            paint(column, y, pixels, ink);
            paint(column, y + 1, pixels, ink);
        }
    }
}

// How many letters fit on a line: whole words, unless the first is too long.
static uint8_t fitting(const char *text)
{
    uint8_t length, fit = LINE_LETTERS;

    for (length = 0; length <= LINE_LETTERS; ++length) {
        if (!text[length])
            return length;
        if (text[length] == ' ')
            fit = length;
    }
    return fit;
}

// Up to two lines. Words that fit on neither are left out.
static void write_headline(const char *text)
{
    uint8_t length = fitting(text);
    const char *rest = text + length;

    write_line(text, length, *rest ? 3 : 9);
    if (*rest == ' ')
        ++rest;
    write_line(rest, fitting(rest), 20);
}

// Draws over the top of the page that the scroller has just drawn. The solid band under the sky
// hides the change to the map's registers: see screen.s.
void sky_draw(const char *headline)
{
    register const Sky *sky = scene->sky;
    uint8_t *page = (uint8_t *)(scroll_page << 8);
    uint8_t cell, code;

    unpack_source = sky->packed_glyphs;
    unpack_target = sky_charset;
    unpack();
    // No cell's code is higher than its number, so from the end nothing is overwritten too soon.
    for (cell = SKY_CELLS; cell--;) {
        code = sky->codes[cell];
        memcpy(sky_charset + 8 * cell, sky_charset + 8 * code, 8);
        page[cell] = cell;
        COLOUR_RAM[cell] = sky->colours[code];
    }
    memset(sky_charset + 8 * TILES_HORIZON, 0xFF, 8);
    memset(page + SKY_CELLS, TILES_HORIZON, SCREEN_COLUMNS);
    memset(COLOUR_RAM + SKY_CELLS, sky->horizon | MULTICOLOUR, SCREEN_COLUMNS);
    write_headline(headline);

    playfield_d018 = VIC_MEMORY_FOR(page, sky_charset);
    playfield_background = sky->background;
    sky_colours[0] = sky->multicolour1;
    sky_colours[1] = sky->multicolour2;
}
