// Big waving words over the road, made of the eight sprites while no car needs them.
#include "frame_sync_loop.h"
#include "game.h"

#define LETTER_WIDTH 24
#define WIDEST 10 // letters and spaces
#define BANNER_Y 65

static const uint8_t wave[16] = {0, 0, 1, 2, 4, 6, 7, 8, 8, 8, 7, 6, 4, 2, 1, 0};

// Returns LETTERS_COUNT for a space or punctuation.
static uint8_t shape_of(char letter)
{
    if (letter >= 'A' && letter <= 'Z')
        return LETTERS_A + letter - 'A';
    if (letter >= '0' && letter <= '9')
        return LETTERS_ZERO + letter - '0';
    return LETTERS_COUNT;
}

// As many whole words as fit, or else half of a long one.
static uint8_t length_to_show(const char *words)
{
    uint8_t length, letters = 0, fits = 0;

    for (length = 0;; ++length) {
        if (!words[length] || words[length] == ' ') {
            if (letters > CAR_SLOTS || length > WIDEST)
                break;
            fits = length;
            if (!words[length])
                break;
        } else if (shape_of(words[length]) != LETTERS_COUNT) {
            ++letters;
        }
    }
    if (fits)
        return fits;
    return length > 2 * CAR_SLOTS ? CAR_SLOTS : (length + 1) / 2;
}

// Returns the words that did not fit.
const char *banner_show(const char *words, uint8_t colour)
{
    uint8_t length = length_to_show(words);
    int x = VIEW_WIDTH / 2 - (length - 1) * (LETTER_WIDTH / 2);
    register Car *letter = cars;
    uint8_t shape;

    cars_clear();
    for (; length; --length, x += LETTER_WIDTH) {
        shape = shape_of(*words++);
        if (shape == LETTERS_COUNT)
            continue;
        letter->state = CAR_PROP;
        letter->pointer = letters_pointer[shape];
        letter->colour = colour;
        letter->tall = 1;
        letter->x = x;
        ++letter;
    }
    banner_wave();
    while (*words == ' ')
        ++words;
    return words;
}

void banner_wave(void)
{
    uint8_t slot, phase = frame_count >> 2;

    for (slot = 0; slot < CAR_SLOTS; ++slot, --phase)
        cars[slot].y = scroll_y + BANNER_Y + wave[phase & 15];
}
