// The panel under the playfield: the boss's energy, the scores, the ships and the power.
#include "game.h"

#include <string.h>

#include "decimal_print.h"
#include "text.h"

#define RULE_ROW ROWS
#define SCORE_ROW (ROWS + 1)
#define SHIPS_ROW (ROWS + 2)
#define CELL(row, column) (panel_page + SCREEN_CELL(row, column))
#define COLOUR(row, column) (COLOUR_RAM + SCREEN_CELL(row, column))

#define ENERGY_CELLS (BOSS_ENERGY / 2)
#define ENERGY_COLUMN ((SCREEN_COLUMNS - ENERGY_CELLS) / 2)
#define MESSAGE_CELLS 12
#define MESSAGE_COLUMN 14

uint8_t panel_stale;
uint16_t unpaid;
static const char *message;

void panel_say(const char *text)
{
    message = text;
    panel_stale |= SHOW_MESSAGE;
}

static void draw_energy(void)
{
    uint8_t full = boss_energy >> 1;

    memset(CELL(RULE_ROW, ENERGY_COLUMN), PANEL_ENERGY, full);
    if (full == ENERGY_CELLS) {
        memset(COLOUR(RULE_ROW, ENERGY_COLUMN), LIGHT_RED, ENERGY_CELLS);
        return;
    }
    memset(CELL(RULE_ROW, ENERGY_COLUMN) + full, PANEL_RULE, ENERGY_CELLS - full);
    if (boss_energy & 1)
        CELL(RULE_ROW, ENERGY_COLUMN)[full] = PANEL_HALF_ENERGY;
}

static void draw_message(void)
{
    print_at(panel_page, MESSAGE_COLUMN, SCORE_ROW);
    print_spaces(MESSAGE_CELLS);
    print_at(panel_page, MESSAGE_COLUMN + (MESSAGE_CELLS - strlen(message)) / 2, SCORE_ROW);
    print_text(message);
}

// Draws one of the things in panel_stale, so that no frame pays for them all.
void panel_update(void)
{
    uint8_t i;

    if (panel_stale & SHOW_SCORE) {
        score_add(unpaid);
        unpaid = 0;
        print_at(panel_page, 7, SCORE_ROW);
        print_score();
    } else if (panel_stale & SHOW_SHIPS) {
        for (i = 0; i < MAX_LIVES; ++i)
            CELL(SHIPS_ROW, 7)[i] = i < lives ? PANEL_SHIP : ' ';
    } else if (panel_stale & SHOW_POWER) {
        for (i = 0; i <= MAX_POWER; ++i)
            CELL(SHIPS_ROW, 33)[i] = i <= power ? PANEL_CHARGED : PANEL_EMPTY;
    } else if (panel_stale & SHOW_ENERGY) {
        draw_energy();
    } else {
        draw_message();
    }
    panel_stale &= panel_stale - 1; // clears the lowest bit, which was the one drawn
}

// Draws all of it, between scenes.
void panel_draw(void)
{
    static const uint8_t fade[] = {DARK_GREY, BLUE, BLUE, LIGHT_BLUE, LIGHT_BLUE, CYAN, WHITE};
    uint8_t i;

    memset(CELL(RULE_ROW, 0), PANEL_RULE, SCREEN_COLUMNS);
    memset(COLOUR(RULE_ROW, 0), LIGHT_BLUE, SCREEN_COLUMNS);
    for (i = 0; i < sizeof fade; ++i)
        COLOUR(RULE_ROW, 0)[i] = COLOUR(RULE_ROW, 0)[SCREEN_COLUMNS - 1 - i] = fade[i];
    memset(CELL(SCORE_ROW, 0), ' ', 2 * SCREEN_COLUMNS);
    memset(COLOUR(SCORE_ROW, 0), WHITE, 2 * SCREEN_COLUMNS);
    memset(COLOUR(SCORE_ROW, MESSAGE_COLUMN), YELLOW, MESSAGE_CELLS);
    memset(COLOUR(SHIPS_ROW, 7), CYAN, MAX_LIVES);
    memset(COLOUR(SHIPS_ROW, 33), LIGHT_GREEN, MAX_POWER + 1);
    text_print(panel_page, SCORE_ROW, 1, LIGHT_BLUE, "SCORE");
    text_print(panel_page, SCORE_ROW, 27, LIGHT_BLUE, "BEST");
    text_print(panel_page, SHIPS_ROW, 1, LIGHT_BLUE, "SHIPS");
    text_print(panel_page, SHIPS_ROW, 27, LIGHT_BLUE, "POWER");
    text_print(panel_page, SHIPS_ROW, 16, GREY, "STAGE");
    *CELL(SHIPS_ROW, 22) = '1' + stage;
    print_at(panel_page, 33, SCORE_ROW);
    print_best();
    panel_stale = SHOW_SCORE | SHOW_SHIPS | SHOW_POWER;
    while (panel_stale)
        panel_update();
}
