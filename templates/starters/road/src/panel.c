// The four rows under the road: a dashboard in play, and words at other times.
#include <string.h>

#include "decimal_print.h"
#include "game.h"
#include "game_shell.h"

#define CELL(row, column) SCREEN_CELL(VIEW_ROWS + (row), column)
#define TRACK_CELLS 29
#define TIME_COLUMN 37
#define SCORE_COLUMN 1
#define LIVES_COLUMN 8
#define NAME_COLUMN 14
#define WEAPON_COLUMN 25
#define GAUGE_COLUMN 32

static const uint8_t gauge_colours[TOP_GEAR] = {
    GREEN, GREEN, GREEN, YELLOW, YELLOW, LIGHT_RED, LIGHT_RED,
};
static const char *const weapon_names[] = {"GUN   ", "ROCKET", "OIL   "};
static uint8_t marker;
static int marker_moves_at, marker_step;

void panel_setup(void)
{
    panel_d016 = CONTROL2_40_COLUMNS;
    panel_d018 = VIC_MEMORY_FOR(0, panel_chars);
    panel_background = BLACK;
    scroll_init();
}

static void fill(uint16_t cell, uint8_t code, uint8_t colour, uint8_t count)
{
    memset(panel_page + cell, code, count);
    memset(COLOUR_RAM + cell, colour, count);
}

// Centres up to 40 letters on a row.
void panel_say(uint8_t row, uint8_t colour, const char *text)
{
    fill(CELL(row, 0), ' ', colour, SCREEN_COLUMNS);
    print_cursor = panel_page + CELL(row, (SCREEN_COLUMNS - strlen(text)) / 2);
    print_text(text);
}

void panel_show_best(void)
{
    panel_say(2, BLACK, "");
    fill(CELL(0, 0), PANEL_TRACK_DONE, BLUE, SCREEN_COLUMNS);
    panel_say(3, LIGHT_BLUE, "SCORE 000000   BEST 000000");
    print_cursor = panel_page + CELL(3, 13);
    print_score();
    print_cursor = panel_page + CELL(3, 27);
    print_best();
}

void panel_show_dashboard(void)
{
    fill(CELL(0, 0), ' ', LIGHT_BLUE, 4 * SCREEN_COLUMNS);
    fill(CELL(0, 1), PANEL_TRACK, GREY, TRACK_CELLS);
    fill(CELL(0, 1), PANEL_MARKER, LIGHT_RED, 1);
    fill(CELL(0, 1 + TRACK_CELLS), PANEL_FLAG, WHITE, 1);
    marker = 0;
    marker_step = (uint16_t)(scroll_y - FINISH_Y) / (TRACK_CELLS - 1);
    marker_moves_at = scroll_y - marker_step;

    print_cursor = panel_page + CELL(0, TIME_COLUMN - 5);
    print_text("TIME");
    print_cursor = panel_page + CELL(2, SCORE_COLUMN);
    print_text("SCORE  CARS  STAGE 0           SPEED");
    panel_page[CELL(2, NAME_COLUMN + 6)] = '1' + course;
    fill(CELL(3, 0), ' ', WHITE, SCREEN_COLUMNS);
    fill(CELL(3, NAME_COLUMN), ' ', YELLOW, WEAPON_COLUMN - NAME_COLUMN);
    print_cursor = panel_page + CELL(3, NAME_COLUMN);
    if (shell_state == SHELL_DEMO)
        print_text("DEMO");
    else
        print_text(course_names[course]);
    memcpy(COLOUR_RAM + CELL(3, GAUGE_COLUMN), gauge_colours, TOP_GEAR);
    panel_show_lives();
    panel_show_score();
    panel_show_time();
    panel_show_weapon();
    panel_show_progress();
}

void panel_show_lives(void)
{
    fill(CELL(3, LIVES_COLUMN), ' ', LIGHT_RED, NAME_COLUMN - LIVES_COLUMN);
    memset(panel_page + CELL(3, LIVES_COLUMN), PANEL_LIFE, lives);
}

// Points wait in points_due until now, so that a pile-up costs one addition.
void panel_show_score(void)
{
    score_add(points_due * 10);
    points_due = 0;
    print_cursor = panel_page + CELL(3, SCORE_COLUMN);
    print_score();
}

void panel_show_time(void)
{
    print_cursor = panel_page + CELL(0, TIME_COLUMN);
    print_colour = seconds < HURRY_SECONDS ? LIGHT_RED : WHITE;
    print_number(seconds, 2);
    print_colour = PRINT_KEEP_COLOUR;
}

void panel_show_weapon(void)
{
    print_cursor = panel_page + CELL(2, WEAPON_COLUMN);
    print_text(weapon_names[weapon]);
    panel_page[CELL(3, WEAPON_COLUMN)] = weapon == GUN ? '-' : '0' + rounds;
}

void panel_show_progress(void)
{
    uint8_t cell;

    for (cell = 0; cell < TOP_GEAR; ++cell)
        panel_page[CELL(3, GAUGE_COLUMN) + cell] = cell < gear ? PANEL_GAUGE_LIT : PANEL_GAUGE;
    if (scroll_y > marker_moves_at || marker == TRACK_CELLS - 1)
        return;
    marker_moves_at -= marker_step;
    panel_page[CELL(0, 1) + marker] = PANEL_TRACK_DONE;
    COLOUR_RAM[CELL(0, 1) + marker] = BLUE;
    ++marker;
    panel_page[CELL(0, 1) + marker] = PANEL_MARKER;
    COLOUR_RAM[CELL(0, 1) + marker] = LIGHT_RED;
}
