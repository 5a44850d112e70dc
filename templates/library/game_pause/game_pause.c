#include "game_pause.h"

#include <string.h>

#include "c64.h"
#include "frame_sync_loop.h"
#include "text.h"
#ifdef USES_SID_PLAY_ROUTINE_PATTERN
#include "sid_play_routine_pattern.h"
#else
#define music_pause()
#define music_resume()
#endif

// Both keys lie on lines of the matrix that no joystick uses.
#define LAST_COLUMN 0x7F
#define NO_COLUMN 0xFF
#define STOP_KEY 0x80
#define Q_KEY 0x40
#define FIRST_CELL SCREEN_CELL(GAME_PAUSE_ROW, 0)

#if GAME_PAUSE_QUIT
#define MESSAGE "PAUSED   RUN/STOP: GO ON   Q: QUIT"
#define ENDING_KEYS (STOP_KEY | Q_KEY)
#else
#define MESSAGE "PAUSED"
#define ENDING_KEYS STOP_KEY
#endif

unsigned char *pause_page;
static unsigned char keys_down;

static unsigned char keys_pressed(void)
{
    unsigned char before = keys_down;

    CIA1_DIRECTION_A = 0xFF;
    CIA1_PORT_A = LAST_COLUMN;
    keys_down = CIA1_PORT_B ^ 0xFF;
    CIA1_PORT_A = NO_COLUMN;
    keys_down &= CIA1_PORT_B; // a line that is still low is another key, through joystick 2
    return keys_down & (unsigned char)~before;
}

// Returns the key that ended it.
static unsigned char stand_still(void)
{
    static unsigned char codes[SCREEN_COLUMNS], colours[SCREEN_COLUMNS];
    unsigned char key;

    game_paused = 1;
    music_pause();
    frame_wait();
    memcpy(codes, pause_page + FIRST_CELL, SCREEN_COLUMNS);
    memcpy(colours, COLOUR_RAM + FIRST_CELL, SCREEN_COLUMNS);
    memset(pause_page + FIRST_CELL, ' ', SCREEN_COLUMNS);
    frame_wait();
    text_centre(pause_page, GAME_PAUSE_ROW, WHITE, MESSAGE);
    do {
        frame_wait();
        key = keys_pressed() & ENDING_KEYS;
    } while (!key);
    memcpy(pause_page + FIRST_CELL, codes, SCREEN_COLUMNS);
    memcpy(COLOUR_RAM + FIRST_CELL, colours, SCREEN_COLUMNS);
    frame_wait();
    music_resume();
    game_paused = 0;
    return key;
}

unsigned char pause_poll(void)
{
    if (keys_pressed() & STOP_KEY)
        return stand_still() == Q_KEY;
    return 0;
}
