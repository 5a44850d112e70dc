// Matches a command's words with the verbs' patterns, and then chooses the things that they mean.
#include "story_parser.h"

#include <string.h>

#include "parser_words.h"
#include "story_needed.h"
#include "story_runner.h"
#include "text_window.h"
#include "time_slices.h"

// A pattern is its length, its verb and its parts. A part is a group of words, or a slot.
#define SLOT 0xF0
#define SLOT_SECOND 1
#define SLOT_HELD 2
#define SLOT_ALL 4
#define ANY_WORDS 0xF8

static const char *line;
static uint8_t it;

// For the thing and the second: the pattern's slot or 0, its first word, and the one after its last.
static uint8_t slot[2], slot_first[2], slot_end[2];
static uint8_t furthest, lacks_a_thing; // of the patterns that failed

// The last command. A bare thing, as an answer or after "and", goes into its gap.
static char last_text[COMMAND_SIZE];
static uint8_t gap_start, gap_end;

static uint8_t all_is_at; // the last thing done for "all", or 0

// Says a message in which {word} is these words. Returns 0.
static uint8_t refuse(uint8_t message, uint8_t first, uint8_t end)
{
    story_word = command_text + word_start[first];
    story_word_end = command_text + word_start[end] - 1;
    story_tell(message);
    window_end_line();
    line = "";
    return 0;
}

static uint8_t all_name(uint8_t thing, uint8_t first, uint8_t end)
{
    for (; first < end; ++first) {
        if (!word_names(first, thing))
            return 0;
    }
    return 1;
}

static uint8_t name_one_thing(uint8_t first, uint8_t end)
{
    uint8_t meaning, thing;

    for (meaning = 0; meaning < word_meanings[first]; ++meaning) {
        thing = word_thing(first, meaning);
        if (thing && all_name(thing, first + 1, end))
            return 1;
    }
    return 0;
}

// The word after those that fill a slot. They stop at `following`, the pattern's next part.
static uint8_t end_of_thing(uint8_t first, uint8_t part, uint8_t following)
{
    uint8_t end = first;

    if (word_is(first, IT) || ((part & SLOT_ALL) && word_is(first, ALL)))
        return first + 1;
    while (end < word_count && name_one_thing(first, end + 1)) {
        if (word_is(++end, following))
            break;
    }
    return end;
}

static uint8_t matches(const uint8_t *pattern)
{
    uint8_t length = pattern[0], word = 0, end, i, part;

    slot[0] = slot[1] = 0;
    for (i = 2; i < length; ++i) {
        part = pattern[i];
        if (part == ANY_WORDS)
            return 1;
        if (part < SLOT) {
            end = word + word_is(word, part);
        } else {
            end = end_of_thing(word, part, i + 1 < length ? pattern[i + 1] : 0);
            lacks_a_thing |= word == word_count;
            slot[part & SLOT_SECOND] = part;
            slot_first[part & SLOT_SECOND] = word;
            slot_end[part & SLOT_SECOND] = end;
        }
        if (end == word)
            return 0;
        word = end;
        if (word > furthest)
            furthest = word;
    }
    return word == word_count;
}

static uint8_t find_verb(void)
{
    const uint8_t *pattern;

    words_split();
    furthest = lacks_a_thing = 0;
    if (word_count > MOST_WORDS) {
        furthest = word_count = MOST_WORDS;
        return 0;
    }
    for (pattern = story_data + STORY_PATTERNS; pattern[0]; pattern += pattern[0]) {
        slice_check();
        if (word_is(0, pattern[2]) && matches(pattern))
            return pattern[1];
    }
    return 0;
}

static void copy_text(char *target, const char *source)
{
    slice_check();
    strcpy(target, source);
    slice_check();
}

static void leave_gap(uint8_t first, uint8_t end)
{
    copy_text(last_text, command_text);
    gap_start = word_start[first];
    gap_end = word_start[end];
}

static uint8_t fill_gap(void)
{
    static char filled[COMMAND_SIZE];
    uint8_t size = word_start[word_count];

    if (!gap_start || !(word_is(0, IT) || word_is(0, ALL) || name_one_thing(0, 1)) ||
        strlen(last_text) + size >= COMMAND_SIZE)
        return 0;
    copy_text(filled, last_text);
    copy_text(filled + gap_start, command_text);
    copy_text(filled + gap_start + size, last_text + gap_end);
    copy_text(command_text, filled);
    return 1;
}

static uint8_t explain(void)
{
    uint8_t word;

    for (word = 0; word < word_count; ++word) {
        if (!word_meanings[word])
            return refuse(STORY_SAYS_UNKNOWN_WORD, word, word + 1);
    }
    if (lacks_a_thing) {
        leave_gap(word_count, word_count);
        return refuse(STORY_SAYS_WHAT, 0, word_count);
    }
    return furthest ? refuse(STORY_SAYS_NOT_UNDERSTOOD, 0, furthest) : refuse(STORY_SAYS_NO_VERB, 0, 1);
}

// A noun outranks a word that only describes, and then what is held where the verb needs that.
static uint8_t choose(uint8_t position)
{
    uint8_t first = slot_first[position], end = slot_end[position];
    uint8_t must_be_held = slot[position] & SLOT_HELD;
    uint8_t meaning, thing, rank, best_rank = 0, best = 0, rival = 0;

    if (word_is(first, IT)) {
        best = it;
        if (!story_is_present(it))
            return refuse(STORY_SAYS_NO_IT, first, end);
    }
    for (meaning = 0; meaning < word_meanings[first]; ++meaning) {
        thing = word_thing(first, meaning);
        if (!thing || !all_name(thing, first, end) || !story_is_present(thing))
            continue;
        rank = word_names(end - 1, thing) + (must_be_held && story.place[thing] == STORY_HAND);
        if (rank > best_rank) {
            best_rank = rank;
            best = thing;
            rival = 0;
        } else if (rank == best_rank) {
            rival = thing;
        }
    }
    if (!best)
        return refuse(STORY_SAYS_NOT_HERE, first, end);
    if (!rival && (!must_be_held || story.place[best] == STORY_HAND))
        return best;
    story_thing = best;
    story_second = rival;
    if (rival)
        leave_gap(first, first);
    return refuse(rival ? STORY_SAYS_WHICH : STORY_SAYS_NOT_HELD, first, end);
}

static uint8_t next_of_all(void)
{
    uint8_t place = slot[0] & SLOT_HELD ? STORY_HAND : story.room;

    while (all_is_at < STORY_THINGS) {
        if (story_is_listed(++all_is_at, place)) {
            it = story_thing = all_is_at;
            story_say_name(it);
            window_print(": ");
            return 1;
        }
    }
    all_is_at = 0;
    return 0;
}

static uint8_t choose_things(void)
{
    uint8_t thing = 0, second = 0;

    if (slot[0] && word_is(slot_first[0], ALL) && (slot[0] & SLOT_ALL)) {
        story_second = 0;
        return next_of_all() || refuse(STORY_SAYS_NOTHING_FOR_ALL, 0, word_count);
    }
    if ((slot[0] && !(thing = choose(0))) || (slot[1] && !(second = choose(1))))
        return 0;
    if (thing)
        it = thing;
    if (thing && *line) {
        gap_start = word_start[slot_first[0]];
        gap_end = word_start[slot_end[0]];
    }
    story_thing = thing;
    story_second = second;
    return 1;
}

void parser_reset(void)
{
    it = last_text[0] = gap_start = 0;
}

void parser_start(const char *typed)
{
    line = typed;
    all_is_at = 0;
}

uint8_t parser_next(void)
{
    if (all_is_at && next_of_all())
        return 1;
    line = words_read(line);
    if (!command_text[0])
        return 0;
    story_verb = find_verb();
    if (!story_verb && word_count == 1 && word_is(0, AGAIN)) {
        if (!last_text[0])
            return refuse(STORY_SAYS_NOTHING_TO_REPEAT, 0, 1);
        copy_text(command_text, last_text);
        story_verb = find_verb();
    } else if (!story_verb && (!furthest || name_one_thing(0, word_count)) && fill_gap()) {
        story_verb = find_verb();
    }
    if (!story_verb) {
        gap_start = 0;
        return explain();
    }
    leave_gap(0, 0);
    return choose_things();
}
