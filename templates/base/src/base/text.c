#include "text.h"

#include <string.h>

#include "c64.h"

void text_clear(uint8_t *screen, uint8_t colour)
{
    memset(screen, ' ', SCREEN_CELLS);
    memset(COLOUR_RAM, colour, SCREEN_CELLS);
}

void text_print(uint8_t *screen, uint8_t row, uint8_t column, uint8_t colour, const char *text)
{
    uint16_t cell = SCREEN_CELL(row, column);
    uint8_t *colours = COLOUR_RAM + cell;
    uint8_t i;

    screen += cell;
    for (i = 0; text[i]; ++i) {
        screen[i] = text[i] & 0x3F; // ASCII from space to Z, as a screen code
        colours[i] = colour;
    }
}

void text_centre(uint8_t *screen, uint8_t row, uint8_t colour, const char *text)
{
    text_print(screen, row, (uint8_t)(SCREEN_COLUMNS - strlen(text)) >> 1, colour, text);
}
