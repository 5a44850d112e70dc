// The sky, and large letters painted over it. Each cell has its own glyph, like a small bitmap.
#include <string.h>

#include "frame_sync_loop.h"
#include "game.h"

#define LINE_LETTERS 18
#define LETTER_HEIGHT 14 // the font's seven rows, doubled
#define OUTLINE 0x00     // the sky's background
#define FILL 0xAA        // its second shared colour

// Four pixels of the font as four multicolour ones.
static const uint8_t widened[16] = {
    0x00, 0x03, 0x0C, 0x0F, 0x30, 0x33, 0x3C, 0x3F, 0xC0, 0xC3, 0xCC, 0xCF, 0xF0, 0xF3, 0xFC, 0xFF};

void sky_draw(void)
{
    uint8_t cell, code;
    uint8_t *glyph = sky_charset;

    frame_cut();
    for (cell = 0; cell < SKY_ROWS * SCREEN_COLUMNS; ++cell) {
        code = scene->sky_codes[cell];
        memcpy(glyph, scene->sky_glyphs + 8 * code, 8);
        COLOUR_RAM[cell] = scene->sky_colours[code];
        glyph += 8;
    }
}

// Paints 16 pixels, from the left of a column, on one line of the sky.
static void paint(uint8_t column, uint8_t y, uint16_t pixels, uint8_t ink)
{
    uint8_t *at = sky_charset + 8 * (SCREEN_CELL(y >> 3, column) + 3) + (y & 7);
    uint8_t mask;

    for (; pixels; pixels >>= 4, at -= 8) {
        mask = widened[(uint8_t)pixels & 15];
        *at = (*at & ~mask) | (ink & mask);
    }
}

static void write_line(const char *text, uint8_t length, uint8_t top)
{
    uint8_t column = SCREEN_COLUMNS / 2 - 2 - length;
    uint8_t row, y;
    uint16_t pixels, around;
    const uint8_t *letter;

    for (; length; --length, column += 2) {
        letter = font_chars + 8 * (*text++ & 0x3F);
        for (row = 0, y = top; row < LETTER_HEIGHT / 2; ++row, y += 2) {
            pixels = letter[row] << 4;
            around = pixels | pixels << 1 | pixels >> 1;
            paint(column, y - 1, row ? around & ~(letter[row - 1] << 4) : around, OUTLINE);
            paint(column, y, around, OUTLINE);
            paint(column, y + 1, around, OUTLINE);
            paint(column, y + 2, around, OUTLINE);
            paint(column, y, pixels, FILL);
            paint(column, y + 1, pixels, FILL);
        }
    }
}

// Up to two lines, broken at a space if there is one in reach.
void sky_write(const char *text)
{
    uint8_t length = (uint8_t)strlen(text);
    uint8_t first;

    frame_cut();
    if (length <= LINE_LETTERS) {
        write_line(text, length, 9);
        return;
    }
    for (first = LINE_LETTERS; length - first <= LINE_LETTERS + 1; --first) {
        if (text[first] == ' ') {
            write_line(text, first, 3);
            write_line(text + first + 1, length - first - 1, 20);
            return;
        }
    }
    write_line(text, LINE_LETTERS, 3);
    write_line(text + LINE_LETTERS, length - LINE_LETTERS, 20);
}
