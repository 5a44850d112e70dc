// The three rows of text under the playfield.
#include <string.h>

#include "decimal_print.h"
#include "frame_sync_loop.h"
#include "game.h"
#include "text.h"
#include "world_scroll.h"

#define ROW WORLD_SCROLL_PANEL_ROW
#define CELL(row, column) SCREEN_CELL(ROW + (row), column)
#define FIRST_COLUMN 1
#define SECOND_COLUMN 27
#define SCORE_COLUMN 17
#define BEACONS_COLUMN 9
#define CREW_COLUMN 20
#define RESERVES_COLUMN 37
#define BAR_COLUMN 14
#define NAME_LETTERS 6

static const char *const weapon_names[] = {"RIFLE ", "SPREAD", "RAPID ", "OUT   "};
static const uint8_t shields[2 * FULL_ARMOUR] = {
    FONT_ARMOUR, FONT_ARMOUR, FONT_ARMOUR, FONT_ARMOUR,
    FONT_NO_ARMOUR, FONT_NO_ARMOUR, FONT_NO_ARMOUR, FONT_NO_ARMOUR,
};

uint8_t panel_news, panel_bar;
unsigned owed; // tens of points that are not yet in the score

void award(uint8_t tens)
{
    owed += tens;
    panel_news |= PANEL_SCORE;
}

static void show_ranger(register const Ranger *ranger)
{
    if (ranger->state == RANGER_ABSENT) {
        print_text("PRESS FIRE ");
        return;
    }
    memcpy(print_cursor, shields + FULL_ARMOUR - ranger->armour, FULL_ARMOUR);
    print_cursor[FULL_ARMOUR] = ' ';
    print_cursor += FULL_ARMOUR + 1;
    print_text(weapon_names[ranger->weapon]);
}

// Rewrites one thing that has changed, so that no frame pays for them all.
void panel_update(void)
{
    if (panel_news & PANEL_FIRST) {
        panel_news &= ~PANEL_FIRST;
        print_at(panel_page, FIRST_COLUMN, ROW);
        show_ranger(&rangers[0]);
    } else if (panel_news & PANEL_SECOND) {
        panel_news &= ~PANEL_SECOND;
        print_at(panel_page, SECOND_COLUMN, ROW);
        show_ranger(&rangers[1]);
    } else if (panel_news & PANEL_COUNTS) {
        panel_news &= ~PANEL_COUNTS;
        panel_page[CELL(2, BEACONS_COLUMN)] = '0' + beacons;
        if (!beacons) {
            print_at(panel_page, FIRST_COLUMN, ROW + 2);
            print_colour = LIGHT_GREEN;
            print_text("GATE OPEN");
            print_colour = PRINT_KEEP_COLOUR;
        }
        panel_page[CELL(2, CREW_COLUMN)] = '0' + crew;
        panel_page[CELL(2, RESERVES_COLUMN)] = '0' + reserves;
    } else if (panel_news & PANEL_BAR) {
        panel_news &= ~PANEL_BAR;
        memset(panel_page + CELL(1, BAR_COLUMN), FONT_BAR, panel_bar);
        memset(panel_page + CELL(1, BAR_COLUMN) + panel_bar, ' ', BAR_CELLS - panel_bar);
    } else if (owed) {
        score_add(10 * owed);
        owed = 0;
    } else {
        panel_news = 0;
        print_at(panel_page, SCORE_COLUMN, ROW);
        print_score();
    }
}

void panel_say(uint8_t row, uint8_t colour, const char *text)
{
    frame_cut();
    memset(panel_page + CELL(row, 0), ' ', SCREEN_COLUMNS);
    text_centre(panel_page, ROW + row, colour, text);
}

void panel_draw(void)
{
    memset(COLOUR_RAM + CELL(0, FIRST_COLUMN), rangers[0].colour, FULL_ARMOUR + 1 + NAME_LETTERS);
    memset(COLOUR_RAM + CELL(0, SECOND_COLUMN), rangers[1].colour, FULL_ARMOUR + 1 + NAME_LETTERS);
    memset(COLOUR_RAM + CELL(1, BAR_COLUMN), LIGHT_RED, BAR_CELLS);
    text_print(panel_page, ROW + 2, BEACONS_COLUMN - 8, LIGHT_BLUE, "BEACONS");
    text_print(panel_page, ROW + 2, CREW_COLUMN - 5, LIGHT_BLUE, "CREW");
    text_print(panel_page, ROW + 2, RESERVES_COLUMN - 9, LIGHT_BLUE, "RESERVES");
    panel_news = PANEL_FIRST | PANEL_SECOND | PANEL_COUNTS | PANEL_SCORE;
    while (panel_news)
        panel_update();
}
