// The pool's counts, and Fletcher-16 checksums of the terrain's pixels and of the creatures.
#include <stdint.h>

#include "c64.h"
#include "creature_state_machine.h"
#include "destructible_char_terrain.h"
#include "scene.h"

#define POOL DESTRUCTIBLE_CHAR_TERRAIN_POOL
#define FIRST_CELL SCREEN_CELL(DESTRUCTIBLE_CHAR_TERRAIN_FIRST_ROW, 0)
#define CELLS SCREEN_CELL(DESTRUCTIBLE_CHAR_TERRAIN_ROWS, 0)
#define MODULUS 255

unsigned int terrain_sum, creature_sum, glyphs_used, most_glyphs, glyphs_freed, dead;

static uint16_t low, high;

void take_counts(void)
{
    glyphs_used = POOL - terrain_free;
    most_glyphs = POOL - terrain_least_free();
    glyphs_freed = terrain_freed;
    dead = creatures_dead;
}

static void add(uint8_t value)
{
    low += value;
    if (low >= MODULUS)
        low -= MODULUS;
    high += low;
    if (high >= MODULUS)
        high -= MODULUS;
}

static uint16_t finish(void)
{
    uint16_t sum = high << 8 | low;

    low = high = 0;
    return sum;
}

void take_sums(void)
{
    const uint8_t *glyph;
    uint16_t cell;
    uint8_t i;

    for (cell = FIRST_CELL; cell < FIRST_CELL + CELLS; ++cell) {
        glyph = terrain_chars + 8 * terrain_cells[cell];
        for (i = 0; i < 8; ++i)
            add(glyph[i]);
    }
    terrain_sum = finish();
    for (i = 0; i < creatures_released; ++i) {
        add(creature_x[i]);
        add(creature_y[i]);
        add(creature_state[i]);
        add(creature_direction[i]);
    }
    creature_sum = finish();
}
