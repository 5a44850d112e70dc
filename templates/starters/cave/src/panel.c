// The two rows of text under the cave: its figures, and a message.
#include <string.h>

#include "decimal_print.h"
#include "game.h"
#include "text.h"
#include "world_scroll.h"

#define ROW WORLD_SCROLL_PANEL_ROW
#define MESSAGE_ROW (ROW + 2)
#define GEMS_COLUMN 6
#define CLOCK_COLUMN 16
#define LIVES_COLUMN 28
#define SCORE_COLUMN 32

uint8_t panel_stale;
static const char *message;

void panel_say(const char *text)
{
    message = text;
    panel_stale |= PANEL_MESSAGE;
}

// Rewrites one thing that has changed, so that no frame pays for them all.
void panel_update(void)
{
    if (panel_stale & PANEL_GEMS) {
        panel_stale &= ~PANEL_GEMS;
        print_at(panel_page, GEMS_COLUMN, ROW);
        print_number(gems_wanted, 2);
    } else if (panel_stale & PANEL_SCORE) {
        panel_stale &= ~PANEL_SCORE;
        print_at(panel_page, SCORE_COLUMN, ROW);
        print_score();
    } else if (panel_stale & PANEL_CLOCK) {
        panel_stale &= ~PANEL_CLOCK;
        print_at(panel_page, CLOCK_COLUMN, ROW);
        print_number(seconds_left, 3);
    } else if (panel_stale & PANEL_LIVES) {
        panel_stale &= ~PANEL_LIVES;
        panel_page[SCREEN_CELL(ROW, LIVES_COLUMN)] = '0' + lives;
    } else {
        panel_stale = 0;
        print_at(panel_page, 0, MESSAGE_ROW);
        print_spaces(SCREEN_COLUMNS);
        print_at(panel_page, (SCREEN_COLUMNS - strlen(message)) / 2, MESSAGE_ROW);
        print_text(message);
    }
}

void panel_draw(const char *text)
{
    memset(panel_page + SCREEN_CELL(ROW, 0), ' ', 2 * SCREEN_COLUMNS);
    memset(COLOUR_RAM + SCREEN_CELL(ROW, 0), WHITE, SCREEN_COLUMNS);
    memset(COLOUR_RAM + SCREEN_CELL(MESSAGE_ROW, 0), YELLOW, SCREEN_COLUMNS);
    text_print(panel_page, ROW, GEMS_COLUMN - 5, CYAN, "GEMS");
    text_print(panel_page, ROW, CLOCK_COLUMN - 5, LIGHT_GREEN, "TIME");
    text_print(panel_page, ROW, LIVES_COLUMN - 6, LIGHT_BLUE, "MOLES");
    panel_stale = PANEL_SCORE | PANEL_GEMS | PANEL_CLOCK | PANEL_LIVES;
    panel_say(text);
    while (panel_stale)
        panel_update();
}
