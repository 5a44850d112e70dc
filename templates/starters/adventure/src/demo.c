// The demo's typist, who reads for a while and then types the next command.
#include "game.h"
#include "game_shell.h"
#include "text_window.h"

#define READING_TIME 200 // frames
#define KEY_TIME 5

static const char commands[] = "EXAMINE THE CAT\rTAKE THE PARCEL\rGO SOUTH THEN EAST\r"
                               "TAKE BUTTER. LOOK AT IT\rTALK TO MRS ODDIE\r";
static uint8_t typed, wait;

void demo_start(void)
{
    typed = 0;
    wait = READING_TIME;
}

uint8_t game_demo(void)
{
    char key = commands[typed];

    if (!window_waiting || !key || --wait)
        return 0;
    ++typed;
    wait = key == WINDOW_RETURN ? READING_TIME : KEY_TIME;
    return key;
}
