/* Plays the game's story asset: it obeys commands by the story's rules, and writes in text_window. */
#ifndef STORY_RUNNER_H
#define STORY_RUNNER_H

#include <stdint.h>

#include "assets.h"

#ifndef STORY_ROOMS /* a plan's sketch has no story */
#define STORY_THINGS 0
#define STORY_FLAGS 0
#endif

/* A thing's place is a room, or one of these. */
enum { STORY_NOWHERE, STORY_HERE = 252, STORY_SEVERAL, STORY_EVERYWHERE, STORY_HAND };
enum { STORY_GOES_ON, STORY_WON, STORY_LOST };

/* All that changes in play. Rooms, things and pictures are numbered from 1. */
typedef struct {
    uint8_t room, picture, ending;
    uint16_t score, turns;
    uint8_t place[STORY_THINGS + 1];
    uint8_t has_moved[STORY_THINGS + 1];
    uint8_t flag[STORY_FLAGS + 1];
} StoryState;

extern StoryState story;

/* The game supplies these two. They may print, but not call story_obey() or story_look(). */
void game_show(void);              /* the room or the picture may have changed */
void game_signal(uint8_t signal);  /* a rule has said `signal NAME`: STORY_SIGNAL_NAME */

void story_begin(void); /* from the start, with its opening text and first room */
void story_look(void);

/* Carries out this command. A thing that was not given is 0. */
extern uint8_t story_verb, story_thing, story_second;
void story_obey(void);

uint8_t story_is_present(uint8_t thing); /* in the room, or in hand */
uint8_t story_is_listed(uint8_t thing, uint8_t place);

/* Entry `index` of one of the asset's tables of texts. */
#define story_entry(table, index) (story_data + ((const uint16_t *)(table))[index])
#define story_packed_picture(number) (story_pictures + ((const uint16_t *)story_picture_at)[number])

void story_say(const uint8_t *text);
void story_tell(uint8_t message); /* a STORY_SAYS_ number; a space follows it */
void story_say_name(uint8_t thing);

/* Unpacks a name, of 38 characters at most, as a C string. */
void story_unpack(char *target, const uint8_t *name);

/* What {word} stands for, up to story_word_end. */
extern const char *story_word, *story_word_end;

#endif
