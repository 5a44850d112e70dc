/* Turns a typed line into commands for story_runner, by the words and verbs of the story asset. */
#ifndef STORY_PARSER_H
#define STORY_PARSER_H

#include <stdint.h>

void parser_reset(void); /* forgets "it", the last command and any question */

/* `line` is in capitals, as text_window gives it, and must last until it is used up. */
void parser_start(const char *line);

/* Puts the line's next command in story_verb, story_thing and story_second, and returns 1. At the
   end it returns 0; so it does after a command that it cannot follow, once it has said why. */
uint8_t parser_next(void);

#endif
