// Carves a headline into the map, a tile for each letter, so that things can fall on it.
#include <string.h>

#include "game.h"
#include "tile_rules.h"

#define MOST_LETTERS 36
#define LINE_LETTERS 18
#define FIRST_ROW 3
#define LIGHT 0xAA // pairs of bits: VIC_BACKGROUND2, the tile's own colour, VIC_BACKGROUND1
#define OWN 0xFF
#define DARK 0x55

// Four of the font's pixels as multicolour ones.
static const uint8_t widened[16] = {
    0x00, 0x03, 0x0C, 0x0F, 0x30, 0x33, 0x3C, 0x3F, 0xC0, 0xC3, 0xCC, 0xCF, 0xF0, 0xF3, 0xFC, 0xFF
};
static const uint8_t shades[16] = {
    LIGHT, LIGHT, OWN, LIGHT, OWN, OWN, OWN, OWN, OWN, OWN, OWN, DARK, OWN, DARK, DARK, DARK
};

// At twice the font's size: a quarter of the letter in each of the tile's four characters.
static void draw_letter(uint8_t tile, char letter)
{
    const uint8_t *glyph = font_chars + 8 * (letter & 63);
    uint8_t quarter, line, top, pixels, *to;

    for (quarter = 0; quarter < 4; ++quarter) {
        to = (uint8_t *)tiles_chars + 8 * tiles_cells[quarter * TILES_TILE_COUNT + tile];
        top = quarter / 2 * 8;
        for (line = top; line < top + 8; ++line) {
            pixels = glyph[line / 2];
            *to++ = widened[quarter & 1 ? pixels & 15 : pixels >> 4] & shades[line];
        }
    }
    rules_traits[tile] = TRAIT_FIRM | TRAIT_ROUND;
}

// As many whole words as fit, or else a line full.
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

void headline_carve(const char *text)
{
    uint8_t tile = TILES_LETTER0;
    uint8_t row = FIRST_ROW + (strlen(text) <= LINE_LETTERS);
    uint8_t length, *cell;

    if (strlen(text) > MOST_LETTERS)
        text = "NAME TOO LONG";
    for (; *text; ++row) {
        length = line_length(text);
        cell = world_tiles + row * world_width + (world_width - length) / 2;
        for (; length; --length) {
            draw_letter(tile, *text++);
            *cell++ = tile++;
        }
        while (*text == ' ')
            ++text;
    }
}
