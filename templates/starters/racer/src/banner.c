// Big words on the sky: the font at four times its size, in characters of four quarters.
#include "game.h"

#define FIRST_ROW 3
#define LETTER_CELLS 4 // across and down
#define FIRST_CELL SCREEN_CELL(FIRST_ROW, 2)

static const char *next_letter;
static uint8_t letters_left, rows_to_clear, row, column;

// As many whole words as fit, or else half of a long one.
static uint8_t length_to_show(const char *words)
{
    uint8_t length, fits = 0;

    for (length = 0; words[length]; ++length) {
        if (words[length] != ' ')
            continue;
        if (length > BANNER_LETTERS)
            break;
        fits = length;
    }
    if (length <= BANNER_LETTERS)
        return length;
    if (fits)
        return fits;
    return length > 2 * BANNER_LETTERS ? BANNER_LETTERS : (length + 1) / 2;
}

// banner_step() does the drawing. Returns the words that did not fit.
const char *banner_show(const char *words)
{
    next_letter = words;
    letters_left = length_to_show(words);
    column = (BANNER_LETTERS - letters_left) * (LETTER_CELLS / 2);
    rows_to_clear = LETTER_CELLS;
    row = 0;
    words += letters_left;
    while (*words == ' ')
        ++words;
    return words;
}

// Two rows of a letter's pixels make a row of its cells.
static void draw_row(void)
{
    const uint8_t *pixels = sky_chars + 8 * (*next_letter & 0x3F) + 2 * row;
    uint8_t *cells = road_page + FIRST_CELL + row * SCREEN_COLUMNS + column;
    uint8_t upper = pixels[0], lower = pixels[1];
    uint8_t cell = LETTER_CELLS;

    do {
        cells[--cell] = SKY_QUARTERS | (upper & 3) << 2 | (lower & 3);
        upper >>= 2;
        lower >>= 2;
    } while (cell);
    if (++row < LETTER_CELLS)
        return;
    row = 0;
    column += LETTER_CELLS;
    ++next_letter;
    --letters_left;
}

// Does a little of the drawing. Returns 0 if there was none left.
uint8_t banner_step(void)
{
    if (rows_to_clear) {
        --rows_to_clear;
        print_cursor = road_page + FIRST_CELL + rows_to_clear * SCREEN_COLUMNS;
        print_spaces(BANNER_LETTERS * LETTER_CELLS);
        return 1;
    }
    if (!letters_left)
        return 0;
    draw_row();
    draw_row();
    return 1;
}
