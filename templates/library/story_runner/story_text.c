// Unpacks the story's texts, and fills in their blanks.
#include <stddef.h>

#include "story_needed.h"
#include "story_runner.h"
#include "text_window.h"
#include "time_slices.h"

enum {
    THE_THING = 1, THE_THING_FIRST, THE_SECOND, THE_SECOND_FIRST, WORD, WORD_FIRST, LIST, SCORE,
    TOP_SCORE, TURNS
};
enum { NO_ARTICLE, THE = 4 };
#define SMALL 0x20 // the bit that makes a capital a small letter
#define DEEPEST 8  // pairs within pairs

const char *story_word, *story_word_end;
uint8_t story_listed_place;

static const char *const articles[] = {"", "a ", "an ", "some ", "the "};
static char *unpacked;
static uint8_t starts_sentence;

static void put(char character)
{
    if (starts_sentence && character >= 'a')
        character -= SMALL;
    starts_sentence = 0;
    if (unpacked) {
        *unpacked++ = character;
        slice_check();
    } else {
        window_put(character);
    }
}

static void say_thing(uint8_t thing, uint8_t is_definite)
{
    uint8_t article = story_thing_article[thing];
    const char *letter = articles[article && is_definite ? THE : article];

    for (; *letter; ++letter)
        put(*letter);
    story_say_name(thing);
}

uint8_t story_is_listed(uint8_t thing, uint8_t place)
{
    slice_check();
    if (story.place[thing] != place)
        return 0;
    if (place == STORY_HAND)
        return 1;
    if (story_thing_traits[thing] & STORY_TRAIT_SCENERY)
        return 0;
    return story.has_moved[thing] || !(story_thing_traits[thing] & STORY_TRAIT_UNLISTED);
}

// Each thing is said once the next is known, so that "and" comes before the last.
static void say_list(void)
{
    uint8_t thing, waiting = 0, has_begun = 0;

    for (thing = 1; thing <= STORY_THINGS; ++thing) {
        if (!story_is_listed(thing, story_listed_place))
            continue;
        if (waiting) {
            if (has_begun)
                window_print(", ");
            say_thing(waiting, 0);
            has_begun = 1;
        }
        waiting = thing;
    }
    if (has_begun) {
        window_put(' ');
        story_tell(STORY_SAYS_LIST_AND);
    }
    say_thing(waiting, 0);
}

static void fill_blank(uint8_t blank)
{
    const char *letter;

    starts_sentence = blank <= WORD_FIRST && !(blank & 1);
    if (blank <= THE_SECOND_FIRST) {
        say_thing(blank < THE_SECOND ? story_thing : story_second, 1);
    } else if (blank <= WORD_FIRST) {
        for (letter = story_word; letter != story_word_end; ++letter)
            put(*letter | SMALL);
    } else if (blank == LIST) {
        say_list();
    } else {
        window_print_number(blank == SCORE ? story.score
                            : blank == TURNS ? story.turns : STORY_TOP_SCORE);
    }
    starts_sentence = 0;
}

// A code stands for a character, or for a pair of codes.
void story_say(const uint8_t *text)
{
    uint8_t later[DEEPEST], count = 0, code;

    while ((code = count ? later[--count] : *text++) != 0) {
        while (story_pair_second[code]) {
            later[count] = story_pair_second[code];
            ++count;
            code = story_pair_first[code];
        }
        code = story_pair_first[code];
        if (code <= TURNS)
            fill_blank(code);
        else
            put(code);
    }
}

void story_tell(uint8_t message)
{
    story_say(story_entry(story_message, message));
    window_put(' ');
}

void story_say_name(uint8_t thing)
{
    story_say(story_entry(story_thing_name, thing));
}

// A scene may end in any frame, and so while this is at work.
void story_text_reset(void)
{
    unpacked = NULL;
    starts_sentence = 0;
}

void story_unpack(char *target, const uint8_t *name)
{
    unpacked = target;
    story_say(name);
    *unpacked = 0;
    unpacked = NULL;
}
