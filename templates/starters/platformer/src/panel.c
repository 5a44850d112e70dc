// The two rows of text under the playfield.
#include <string.h>

#include "decimal_print.h"
#include "frame_sync_loop.h"
#include "game.h"
#include "text.h"

#define ROW SCROLL_PANEL_SPLIT_ROW
#define SCORE_COLUMN 7
#define PURSE_COLUMN 24
#define LIVES_COLUMN 38

uint8_t panel_stale;

// Rewrites one figure that has changed, so that no frame pays for them all.
void panel_update(void)
{
    if (panel_stale & PANEL_SCORE) {
        panel_stale &= ~PANEL_SCORE;
        score_add(points_due);
        points_due = 0;
        print_at(panel_page, SCORE_COLUMN, ROW);
        print_score();
        return;
    }
    panel_stale = 0;
    print_at(panel_page, PURSE_COLUMN, ROW);
    print_number(purse, 2);
    panel_page[SCREEN_CELL(ROW, LIVES_COLUMN)] = '0' + lives;
}

void panel_draw(const char *message)
{
    frame_cut();
    memset(panel_page + SCREEN_CELL(ROW, 0), ' ', 3 * SCREEN_COLUMNS);
    memset(COLOUR_RAM + SCREEN_CELL(ROW, 0), WHITE, 3 * SCREEN_COLUMNS);
    text_print(panel_page, ROW, SCORE_COLUMN - 6, LIGHT_BLUE, "SCORE");
    text_print(panel_page, ROW, PURSE_COLUMN - 6, LIGHT_BLUE, "COINS");
    text_print(panel_page, ROW, LIVES_COLUMN - 6, LIGHT_BLUE, "LIVES");
    text_print(panel_page, ROW + 2, SCORE_COLUMN - 6, LIGHT_BLUE, "HI");
    text_print(panel_page, ROW + 2, PURSE_COLUMN - 6, YELLOW, message);
    print_at(panel_page, SCORE_COLUMN, ROW + 2);
    print_best();
    panel_stale = PANEL_SCORE | PANEL_PURSE | PANEL_LIVES;
    while (panel_stale)
        panel_update();
}
