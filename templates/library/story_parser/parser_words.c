#include "parser_words.h"

#include "story_needed.h"
#include "story_runner.h"
#include "time_slices.h"

#define BUCKETS 32
#define LENGTH_BITS 0x3F

// The dictionary has one for each meaning of each word, in buckets by first character.
typedef struct {
    uint16_t hash;
    uint8_t kind_and_length;
    uint8_t meaning; // a thing if DESCRIBES is set, and else a group
} Entry;

char command_text[COMMAND_SIZE];
uint8_t word_count, word_start[MOST_WORDS + 1], word_meanings[MOST_WORDS + 1];
static const Entry *word_entry[MOST_WORDS + 1];

// Returns where the next word starts.
static uint8_t look_up(uint8_t word, uint8_t start)
{
    uint8_t bucket = command_text[start] % BUCKETS, length, meanings = 0;
    const Entry *entry = (const Entry *)story_entry(story_bucket, bucket + 1);
    const Entry *first = (const Entry *)story_entry(story_bucket, bucket);
    uint16_t hash = 0;

    for (length = 0; command_text[start] != ' '; ++length, ++start) {
        hash = hash * 37 + command_text[start];
        slice_check();
    }
    while (entry != first) {
        --entry;
        slice_check();
        if (entry->hash == hash && (entry->kind_and_length & LENGTH_BITS) == length) {
            word_entry[word] = entry;
            ++meanings;
        }
    }
    word_meanings[word] = meanings;
    return start + 1;
}

static uint8_t find(uint8_t word, uint8_t meaning, uint8_t kind)
{
    const Entry *entry = word_entry[word];
    uint8_t left;

    for (left = word_meanings[word]; left; --left, ++entry) {
        slice_check();
        if (entry->meaning == meaning && (entry->kind_and_length & DESCRIBES) == kind)
            return entry->kind_and_length;
    }
    return 0;
}

uint8_t word_is(uint8_t word, uint8_t group)
{
    return word < word_count && find(word, group, 0);
}

uint8_t word_names(uint8_t word, uint8_t thing)
{
    return find(word, thing, DESCRIBES) & (DESCRIBES | IS_NOUN);
}

uint8_t word_thing(uint8_t word, uint8_t meaning)
{
    const Entry *entry = word_entry[word] + meaning;

    slice_check();
    return entry->kind_and_length & DESCRIBES ? entry->meaning : 0;
}

const char *words_read(const char *line)
{
    uint8_t start = 0, end = 0, is_over;
    char character;

    do {
        slice_check();
        character = *line;
        if (character)
            ++line;
        is_over = !character || character == '.' || character == ',' || character == ';';
        if ((character >= 'A' && character <= 'Z') || (character >= '0' && character <= '9')) {
            if (end < COMMAND_SIZE - 2)
                command_text[end++] = character;
        } else if (end > start && character != '\'') {
            command_text[end++] = ' ';
            look_up(0, start);
            if (character == '.' && find(0, ABBREVIATION, 0))
                is_over = 0;
            is_over |= find(0, THEN, 0);
            if (find(0, THEN, 0) || find(0, IGNORED, 0))
                end = start;
            start = end;
        }
    } while (character && !(is_over && end));
    command_text[end] = 0;
    return line;
}

void words_split(void)
{
    uint8_t start = 0;

    for (word_count = 0; word_count <= MOST_WORDS; ++word_count) {
        word_start[word_count] = start;
        if (!command_text[start])
            break;
        start = look_up(word_count, start);
    }
}
