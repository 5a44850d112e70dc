/* Saves and restores the state of a story, and takes a turn back. */
#ifndef STORY_SAVES_H
#define STORY_SAVES_H

#include "file_storage.h"
#include "story_runner.h"

/* Besides those of storage_status. */
enum { SAVE_OF_OTHER_STORY = STORAGE_ERROR + 1, SAVE_DAMAGED };

/* Each returns STORAGE_OK or why not, and takes as long as file_storage does: call frame_cut()
   first. A restore that fails changes nothing. `name` is a file's, as file_storage takes it. */
uint8_t story_save(const char *name);
uint8_t story_restore(const char *name);

void story_remember(void); /* call it before each turn */
void story_forget(void);   /* and this at the start of a game */
uint8_t story_undo(void);  /* returns 0 if nothing is remembered */

#endif
