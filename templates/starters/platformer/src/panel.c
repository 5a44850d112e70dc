// The two rows of text under the playfield.
#include <string.h>

#include "decimal_print.h"
#include "frame_sync_loop.h"
#include "game.h"
#include "text.h"
#include "world_scroll.h"

#define ROW WORLD_SCROLL_PANEL_ROW
#define SCORE_COLUMN 7
#define MESSAGE_COLUMN 16
#define PURSE_COLUMN 22
#define LIVES_COLUMN 37
#define OWL_COLUMN 33
#define OWL_CELLS 5

uint8_t panel_stale, panel_owl_health;

// Rewrites one figure that has changed, so that no frame pays for them all.
void panel_update(void)
{
    uint8_t cell;

    if (panel_stale & PANEL_SCORE) {
        panel_stale &= ~PANEL_SCORE;
        print_at(panel_page, SCORE_COLUMN, ROW);
        print_score();
    } else if (panel_stale & PANEL_OWL) {
        panel_stale &= ~PANEL_OWL;
        for (cell = 0; cell < OWL_CELLS; ++cell)
            panel_page[SCREEN_CELL(ROW + 2, OWL_COLUMN) + cell] = cell < panel_owl_health ? '*' : ' ';
    } else if (panel_stale & PANEL_PURSE) {
        panel_stale &= ~PANEL_PURSE;
        print_at(panel_page, PURSE_COLUMN, ROW);
        print_number(purse, 2);
    } else {
        panel_stale = 0;
        print_at(panel_page, LIVES_COLUMN - 1, ROW);
        print_number(lives, 2);
        if (lives < 10)
            panel_page[SCREEN_CELL(ROW, LIVES_COLUMN - 1)] = ' ';
    }
}

void panel_draw(const char *message)
{
    frame_cut();
    memset(panel_page + SCREEN_CELL(ROW, 0), ' ', 3 * SCREEN_COLUMNS);
    memset(COLOUR_RAM + SCREEN_CELL(ROW, 0), WHITE, 3 * SCREEN_COLUMNS);
    memset(COLOUR_RAM + SCREEN_CELL(ROW + 2, OWL_COLUMN), LIGHT_RED, OWL_CELLS);
    text_print(panel_page, ROW, SCORE_COLUMN - 6, LIGHT_BLUE, "SCORE");
    text_print(panel_page, ROW, PURSE_COLUMN - 6, LIGHT_BLUE, "COINS");
    text_print(panel_page, ROW, LIVES_COLUMN - 6, LIGHT_BLUE, "LIVES");
    text_print(panel_page, ROW + 2, SCORE_COLUMN - 6, LIGHT_BLUE, "HI");
    text_print(panel_page, ROW + 2, MESSAGE_COLUMN, YELLOW, message);
    print_at(panel_page, SCORE_COLUMN, ROW + 2);
    print_best();
    panel_owl_health = 0;
    panel_stale = PANEL_SCORE | PANEL_PURSE | PANEL_LIVES;
    while (panel_stale)
        panel_update();
}
