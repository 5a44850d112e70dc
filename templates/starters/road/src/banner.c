// Big waving words over the road, made of the eight sprites while no car needs them.
#include <string.h>

#include "frame_sync_loop.h"
#include "game.h"

#define LETTER_WIDTH 24
#define BANNER_Y 120

static const uint8_t wave[16] = {0, 0, 1, 2, 4, 6, 7, 8, 8, 8, 7, 6, 4, 2, 1, 0};

// Shows up to eight capitals, and the spaces between them.
void banner_show(const char *words, uint8_t colour)
{
    uint8_t x = 128 - (strlen(words) - 1) * (LETTER_WIDTH / 2);
    uint8_t slot = 0;

    cars_clear();
    for (; *words && slot < SLOTS; ++words, x += LETTER_WIDTH) {
        if (*words < 'A' || *words > 'Z')
            continue;
        car_crashed[slot] = PROP;
        car_pointer[slot] = letters_pointer[*words - 'A'];
        car_colour[slot] = colour;
        car_tall[slot] = 1;
        car_x[slot] = x;
        ++slot;
    }
    banner_wave();
}

void banner_wave(void)
{
    uint8_t slot;

    for (slot = 0; slot < SLOTS; ++slot)
        car_y[slot] = BANNER_Y + wave[((frame_count >> 2) - slot) & 15];
}
