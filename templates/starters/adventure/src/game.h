// What the game's own files share. The story is in assets/, and src/lib/ plays it.
#ifndef GAME_H
#define GAME_H

#include "c64.h"
#include "story_runner.h"

#define STATUS_ROW (TEXT_WINDOW_FIRST_ROW - 1)

// view.c
void view_init(void);
void view_open(void);
void view_title(void);
void view_status(void);
void view_hide_picture(void);

// saving.c
void save_game(void);
void restore_game(void);

// demo.c
void demo_start(void);

#endif
