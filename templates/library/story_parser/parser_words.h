/* The words of one command, and what the story's dictionary says of them. */
#ifndef PARSER_WORDS_H
#define PARSER_WORDS_H

#include <stdint.h>

#define MOST_WORDS 12
#define COMMAND_SIZE 80

/* The first groups of words. The others are those of the verbs' patterns. */
enum { IGNORED = 1, THEN, IT, ALL, AGAIN, ABBREVIATION };

/* What word_names() gives. */
#define DESCRIBES 0x80
#define IS_NOUN 0x40

extern char command_text[COMMAND_SIZE]; /* each word with a space after it */
extern uint8_t word_count;
extern uint8_t word_start[MOST_WORDS + 1];
extern uint8_t word_meanings[MOST_WORDS + 1]; /* how many; 0 for an unknown word */

/* Takes the next command from a line into command_text, and returns the rest of the line. */
const char *words_read(const char *line);

/* Looks up the words of command_text. word_count is above MOST_WORDS if there are too many. */
void words_split(void);

uint8_t word_is(uint8_t word, uint8_t group);
uint8_t word_names(uint8_t word, uint8_t thing);
uint8_t word_thing(uint8_t word, uint8_t meaning); /* 0 if that meaning is no thing */

#endif
