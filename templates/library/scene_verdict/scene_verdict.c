#include "scene_verdict.h"

#include <string.h>

#include "c64.h"
#include "decimal_print.h"
#include "frame_meter.h"
#include "frame_sync_loop.h"
#include "game_pause.h"
#include "joystick_edge_detect.h"
#include "text.h"

#define RESULT REGISTER(0x02FF)
#define UNDECIDED 0
#define PASSED 1
#define FAILED 2

#define VERDICT_ROW 22
#define PANEL_CELL SCREEN_CELL(VERDICT_FIRST_ROW, 0)
#define DIGITS 4
#define LABEL_CELLS 9
#define ROW_OF(figure) (VERDICT_FIRST_ROW + 1 + (figure) / 2)
#define COLUMN_OF(figure) ((figure) & 1 ? 21 : 1)

static const unsigned char hex_codes[] = {48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 1, 2, 3, 4, 5, 6};

static unsigned char *panel;
static const Figure *table;
static unsigned int cell_of[VERDICT_FIGURES]; // where what was found is shown
static unsigned char turn;

static void print_figure(unsigned char *cells, unsigned int value, unsigned char base)
{
    if (base == FIGURE_HEX) {
        cells[0] = hex_codes[(unsigned char)(value >> 8) >> 4];
        cells[1] = hex_codes[(unsigned char)(value >> 8) & 15];
        cells[2] = hex_codes[(unsigned char)value >> 4];
        cells[3] = hex_codes[(unsigned char)value & 15];
    } else {
        print_cursor = cells;
        print_number(value, DIGITS);
    }
}

static void show_found(unsigned char index)
{
    const Figure *figure = table + index;

    print_figure(panel + cell_of[index], *figure->found, figure->base);
}

static void say(unsigned char colour, const char *words)
{
    memset(panel + SCREEN_CELL(VERDICT_ROW, 0), ' ', SCREEN_COLUMNS);
    text_centre(panel, VERDICT_ROW, colour, words);
}

void verdict_begin(unsigned char *page, const Figure *figures)
{
    unsigned char i;

    frame_cut();
    panel = pause_page = meter_page = page;
    table = figures;
    RESULT = UNDECIDED;
    VIC_BORDER = BLACK;
    memset(panel + PANEL_CELL, ' ', SCREEN_CELLS - PANEL_CELL);
    text_centre(panel, VERDICT_FIRST_ROW, YELLOW, GAME_TITLE);
    for (i = 0; i < VERDICT_FIGURES; ++i) {
        text_print(panel, ROW_OF(i), COLUMN_OF(i), LIGHT_BLUE, table[i].label);
        text_print(panel, ROW_OF(i), COLUMN_OF(i) + LABEL_CELLS, GREY, "0000/0000");
        cell_of[i] = SCREEN_CELL(ROW_OF(i), COLUMN_OF(i) + LABEL_CELLS);
        memset(COLOUR_RAM + cell_of[i], WHITE, DIGITS);
        print_figure(panel + cell_of[i] + DIGITS + 1, table[i].expected, table[i].base);
    }
    say(GREY, "FOUND SO FAR/EXPECTED AT THE END");
    meter_reset();
    meter_held = 0;
}

void verdict_step(void)
{
    pause_poll();
    show_found(turn);
    if (++turn == VERDICT_FIGURES)
        turn = 0;
}

void verdict_give(void)
{
    unsigned char i, agrees, passed = 1;

    frame_cut();
    meter_held = 1;
    for (i = 0; i < VERDICT_FIGURES; ++i) {
        agrees = *table[i].found == table[i].expected;
        passed &= agrees;
        show_found(i);
        memset(COLOUR_RAM + cell_of[i], agrees ? LIGHT_GREEN : LIGHT_RED, DIGITS);
    }
    if (passed)
        say(LIGHT_GREEN, "PASS   FIRE RUNS IT AGAIN");
    else
        say(LIGHT_RED, "FAIL   FIRE RUNS IT AGAIN");
    VIC_BORDER = passed ? GREEN : RED;
    RESULT = passed ? PASSED : FAILED;
    do {
        frame_wait();
        pause_poll();
        joy_read();
    } while (!(joy_pressed & JOY_FIRE));
}
