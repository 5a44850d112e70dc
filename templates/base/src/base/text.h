// Writes words on a screen page, for titles and messages. It is too slow for every frame.
// The character set must hold the font at screen codes 0 to 63.
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <stdint.h>

// Fills a page with spaces, and the colour RAM with one colour.
void text_clear(uint8_t *screen, uint8_t colour);

// Writes capitals, digits and punctuation from a cell onwards.
void text_print(uint8_t *screen, uint8_t row, uint8_t column, uint8_t colour, const char *text);

// Writes in the middle of a row.
void text_centre(uint8_t *screen, uint8_t row, uint8_t colour, const char *text);

#endif
