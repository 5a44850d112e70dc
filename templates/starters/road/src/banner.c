// Big waving words over the road, made of the eight sprites while no car needs them.
#include "frame_sync_loop.h"
#include "game.h"

#define LETTER_WIDTH 24
#define WIDEST 10 // letters and spaces
#define BANNER_Y 65

static const uint8_t wave[16] = {0, 0, 1, 2, 4, 6, 7, 8, 8, 8, 7, 6, 4, 2, 1, 0};

static const char *next_letter;
static uint8_t letters_left, letter_colour;
static Car *free_slot;
static int letter_x;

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
static uint8_t length_to_show(register const char *words)
{
    uint8_t length, widest = CAR_SLOTS, fits = 0;

    for (length = 0; length <= widest && words[length]; ++length) {
        if (words[length] != ' ')
            continue;
        fits = length;
        if (widest < WIDEST)
            ++widest; // a space needs no sprite
    }
    if (length <= widest)
        return length;
    if (fits)
        return fits;
    while (length < 2 * CAR_SLOTS && words[length] && words[length] != ' ')
        ++length;
    return (length + 1) / 2;
}

// banner_wave() adds the letters, one in each frame. Returns the words that did not fit.
const char *banner_show(const char *words, uint8_t colour)
{
    cars_clear();
    free_slot = cars;
    next_letter = words;
    letters_left = length_to_show(words);
    letter_x = VIEW_WIDTH / 2 - (letters_left - 1) * (LETTER_WIDTH / 2);
    letter_colour = colour;
    words += letters_left;
    while (*words == ' ')
        ++words;
    return words;
}

static void add_letter(void)
{
    register Car *letter = free_slot;
    uint8_t shape = shape_of(*next_letter++);

    if (shape != LETTERS_COUNT) {
        letter->state = CAR_PROP;
        letter->pointer = letters_pointer[shape];
        letter->colour = letter_colour;
        letter->tall = 1;
        letter->x = letter_x;
        ++free_slot;
    }
    letter_x += LETTER_WIDTH;
    --letters_left;
}

void banner_wave(void)
{
    uint8_t slot, phase = frame_count >> 2;

    if (letters_left)
        add_letter();
    for (slot = 0; slot < CAR_SLOTS; ++slot, --phase)
        cars[slot].y = scroll_y + BANNER_Y + wave[phase & 15];
}
