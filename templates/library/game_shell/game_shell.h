/* All that goes round a game: title, demo and best scores in turn until fire is pressed, pause
 * and quit in play, and then a name for the table, which is saved.
 *
 * The game supplies three functions. The first two each start with the display off, draw all of
 * their screen, and run their own frames with shell_input() in place of joy_read(). That call may
 * never return: it is how the shell ends a title, a demo or a game that is given up. */
#ifndef GAME_SHELL_H
#define GAME_SHELL_H

#include "joystick_edge_detect.h"

void game_title(void);         /* shows the title, for ever or until it has had enough */
void game_play(void);          /* plays one game, and leaves its points in score_digits */
unsigned char game_demo(void); /* gives the JOY_ bits that the demo holds in this frame */

/* Call it last in main(), after every technique's init. The shell writes its own screens and
   PAUSED on `page`, such as the panel's; `font` has the letters at screen codes 0 to 63. */
void shell_run(unsigned char *page, const unsigned char *font);

/* Call it once a step of the game. With the option keyboard it calls key_scan() too, and what
   game_demo() gives is then key_char: a character, or 0. */
void shell_input(void);

enum { SHELL_TITLE, SHELL_DEMO, SHELL_SCORES, SHELL_PLAY, SHELL_NAME, SHELL_DISK };
extern unsigned char shell_state;

/* The tune for the shell's own screens, or 0 for none. */
extern unsigned char shell_tune;

#endif
