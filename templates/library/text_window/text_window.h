/* The lower rows of a text screen as a terminal: words wrap, long text waits at MORE, and keys may
 * be typed at any time. Its calls take as many frames as they need, through time_slices. */
#ifndef TEXT_WINDOW_H
#define TEXT_WINDOW_H

#define WINDOW_LINE_SIZE 78 /* of window_line, with its 0 */
#define WINDOW_RETURN 13
#define WINDOW_DELETE 8

extern unsigned char window_page[]; /* the screen page that it writes on */

/* Call it in game_next_frame(), after key_scan(). It keeps key_char until it is read. */
void window_keep_key(void);

void window_open(void);                /* clears its rows, and forgets any keys */
void window_ink(unsigned char colour); /* for what follows */
void window_put(char character);       /* ASCII; WINDOW_RETURN starts a new line */
void window_print(const char *text);
void window_print_number(unsigned int number);
void window_end_line(void);            /* shows the last word; and a new line, if this one has any */

/* Prompts with >, and leaves what is typed in window_line, in capitals. */
void window_read_line(void);
extern char window_line[WINDOW_LINE_SIZE];

char window_read_key(void);

/* The screen code that shows an ASCII character. */
unsigned char window_code(char character);

/* Not 0 while it waits for a key that has not been typed yet. */
extern unsigned char window_waiting;

#endif
