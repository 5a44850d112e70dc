#include "text_window.h"

#include <string.h>

#include "c64.h"
#include "keyboard_matrix_scan.h"
#include "time_slices.h"

#define ROWS (SCREEN_ROWS - TEXT_WINDOW_FIRST_ROW)
#define ROWS_IN_A_FRAME 13 // that can be scrolled
#define QUEUE_SIZE 128
#define BLINK 16 // frames

// Text goes on the bottom row. Only DEL can take the cursor back to the row above.
#define FIRST_CELL SCREEN_CELL(SCREEN_ROWS - 2, 0)
#define ROW_START SCREEN_COLUMNS
#define ROW_END (2 * SCREEN_COLUMNS)

void window_scroll_top(void);
void window_scroll_rest(void);

char window_line[WINDOW_LINE_SIZE];
unsigned char window_waiting;

static uint8_t cursor, ink, unread_rows;
static uint8_t word[SCREEN_COLUMNS], word_length, space_is_due;
static char queue[QUEUE_SIZE];
static uint8_t keys_kept, keys_read;

void window_keep_key(void)
{
    char key = key_char;

    if (!key || (uint8_t)(keys_kept - keys_read) == QUEUE_SIZE)
        return;
    if (key >= ',' && key <= '9' && (key_held(KEY_LEFT_SHIFT) || key_held(KEY_RIGHT_SHIFT)))
        key ^= key == '0' || key == '-' ? 0 : 0x10; // the sign on the key's top
    queue[keys_kept++ & (QUEUE_SIZE - 1)] = key;
    window_waiting = 0;
}

unsigned char window_code(char character)
{
    return character >= 'a' ? character - 'a' + TEXT_WINDOW_SMALL_LETTERS : character & 0x3F;
}

static void show(uint8_t code)
{
    (window_page + FIRST_CELL)[cursor] = code;
    (COLOUR_RAM + FIRST_CELL)[cursor] = ink;
}

// It starts with a frame, so that the rows move ahead of the beam.
static void scroll(void)
{
#if ROWS > ROWS_IN_A_FRAME
    game_next_frame();
    window_scroll_top();
#endif
    game_next_frame();
    window_scroll_rest();
    slice_check();
    cursor = ROW_START;
    ++unread_rows;
}

// The key that turns the page is kept, as part of the next command, unless it is only a nudge.
static void await_reader(void)
{
    static const char more[] = "[MORE]";
    uint8_t i;

    if (unread_rows < ROWS - 1)
        return;
    for (i = 0; more[i]; ++i) {
        (window_page + FIRST_CELL + ROW_START)[i] = more[i] & 0x3F;
        (COLOUR_RAM + FIRST_CELL + ROW_START)[i] = TEXT_WINDOW_PROMPT_COLOUR;
    }
    window_waiting = 1;
    do
        game_next_frame();
    while (!key_char);
    window_waiting = unread_rows = 0;
    if ((uint8_t)(keys_kept - keys_read) == 1 && key_char <= ' ')
        ++keys_read;
    memset(window_page + FIRST_CELL + ROW_START, ' ', sizeof more);
}

static void show_word(void)
{
    uint8_t i;

    if (!word_length)
        return;
    if (cursor > ROW_START)
        cursor += space_is_due;
    if (cursor + word_length > ROW_END)
        scroll();
    await_reader();
    for (i = 0; i < word_length; ++i) {
        show(word[i]);
        ++cursor;
        slice_check();
    }
    word_length = space_is_due = 0;
}

void window_open(void)
{
    uint8_t *row = window_page + SCREEN_CELL(TEXT_WINDOW_FIRST_ROW, 0);

    keys_read = keys_kept;
    window_waiting = word_length = space_is_due = unread_rows = 0;
    cursor = ROW_START;
    for (; row < window_page + SCREEN_CELLS; row += SCREEN_COLUMNS) {
        memset(row, ' ', SCREEN_COLUMNS);
        slice_check();
    }
}

void window_ink(unsigned char colour)
{
    show_word();
    ink = colour;
}

void window_end_line(void)
{
    show_word();
    if (cursor > ROW_START)
        scroll();
}

void window_put(char character)
{
    slice_check();
    if (character == WINDOW_RETURN) {
        window_end_line();
    } else if (character == ' ') {
        show_word();
        space_is_due = 1;
    } else {
        if (word_length == SCREEN_COLUMNS)
            show_word();
        word[word_length] = window_code(character);
        ++word_length;
    }
}

void window_print(const char *text)
{
    for (; *text; ++text)
        window_put(*text);
}

void window_print_number(unsigned int number)
{
    char digits[6];
    uint8_t first = sizeof digits - 1;

    digits[first] = 0;
    do {
        slice_check();
        digits[--first] = '0' + number % 10;
        number /= 10;
    } while (number);
    window_print(digits + first);
}

static char next_key(void)
{
    uint8_t frames;

    slice_check();
    for (frames = 0; keys_read == keys_kept; ++frames) {
        show(frames & BLINK ? ' ' : TEXT_WINDOW_CURSOR);
        window_waiting = 1;
        game_next_frame();
    }
    show(' ');
    unread_rows = 0;
    return queue[keys_read++ & (QUEUE_SIZE - 1)];
}

char window_read_key(void)
{
    window_end_line();
    return next_key();
}

static void echo(char key)
{
    show(key & 0x3F);
    if (++cursor == ROW_END)
        scroll();
}

void window_read_line(void)
{
    uint8_t length = 0, usual_ink = ink;
    char key;

    window_end_line();
    ink = TEXT_WINDOW_PROMPT_COLOUR;
    echo('>');
    while ((key = next_key()) != WINDOW_RETURN) {
        if (key == WINDOW_DELETE) {
            if (length) {
                --length;
                --cursor;
            }
        } else if (length < WINDOW_LINE_SIZE - 1) {
            window_line[length] = key;
            ++length;
            echo(key);
        }
    }
    window_line[length] = 0;
    window_end_line();
    cursor = ROW_START;
    unread_rows = 0;
    ink = usual_ink;
}
