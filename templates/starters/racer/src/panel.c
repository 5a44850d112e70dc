// The figures and messages, which are written on the sky.
#include "game.h"
#include "text.h"

#define FIGURES_ROW 1
#define MESSAGE_ROW GAME_SHELL_PAUSE_ROW
#define HAZE_ROW (ROAD_SKY_ROWS - 2)
#define MULTICOLOUR_CELL 8

static uint8_t message_column, message_length;

void panel_draw_sky(void)
{
    memset(COLOUR_RAM, WHITE, SCREEN_CELL(HAZE_ROW, 0));
    memset(COLOUR_RAM + SCREEN_CELL(HAZE_ROW, 0), road_colours.low_sky | MULTICOLOUR_CELL,
           2 * SCREEN_COLUMNS);
    memset(road_page + SCREEN_CELL(HAZE_ROW, 0), SKY_HAZE1, SCREEN_COLUMNS);
    memset(road_page + SCREEN_CELL(HAZE_ROW + 1, 0), SKY_HAZE2, SCREEN_COLUMNS);
    message_length = 0;
    banner_show("");
}

// The banner shows a long title a part at a time, so that is also written out whole.
void panel_draw_title(void)
{
    const char *title = GAME_TITLE;

    text_print(road_page, FIGURES_ROW - 1, 14, YELLOW, "BEST");
    print_at(road_page, 20, FIGURES_ROW - 1);
    print_best();
    if (strlen(title) > BANNER_LETTERS)
        text_centre(road_page, FIGURES_ROW, WHITE, title);
}

void panel_draw(void)
{
    text_print(road_page, FIGURES_ROW - 1, 2, YELLOW, "SCORE    PLACE   TIME    KM/H   GEAR");
    print_at(road_page, 13, FIGURES_ROW);
    print_text("/");
    print_number(RIVALS + 1, 1);
    panel_show_score();
    panel_show_place();
    panel_show_time();
    panel_show_speed();
}

// In place of the last message.
void panel_say(const char *text)
{
    if (message_length) {
        print_at(road_page, message_column, MESSAGE_ROW);
        print_spaces(message_length);
    }
    message_length = strlen(text);
    message_column = (uint8_t)(SCREEN_COLUMNS - message_length) >> 1;
    print_at(road_page, message_column, MESSAGE_ROW);
    print_text(text);
}

void panel_show_score(void)
{
    print_at(road_page, 2, FIGURES_ROW);
    print_score();
}

void panel_show_place(void)
{
    road_page[SCREEN_CELL(FIGURES_ROW, 12)] = '0' + place;
}

void panel_show_time(void)
{
    print_at(road_page, 20, FIGURES_ROW);
    print_number(seconds, 2);
}

void panel_show_speed(void)
{
    print_at(road_page, 27, FIGURES_ROW);
    print_number(speed >> 3, 3);
    print_at(road_page, 35, FIGURES_ROW);
    print_text(gear == LOW_GEAR ? "LO" : "HI");
}
